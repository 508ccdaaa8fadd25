package dev.swell.webgpu;

import static dev.swell.webgpu.PassTimes.Kind.COMPUTE;
import static dev.swell.webgpu.PassTimes.Kind.RENDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.PassTimes.Pass;
import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassTimerTest extends GpuTest {
    private PassTimer timer;
    private ComputePipeline counting;
    private GpuBuffer counter;

    @BeforeEach
    void prepare() {
        timer = new PassTimer(gpu);
        counter = gpu.createBuffer(4);
        counting = gpu.createComputePipeline(
                new ComputePipelineDescriptor(gpu.createShaderModule(Shaders.once("out[0] += 1;"))).label("count"));
    }

    private void count(ComputePassEncoder pass) {
        pass.setPipeline(counting).bind(0, counter).dispatchWorkgroups(1);
    }

    private void countOnce() {
        gpu.submit(commands -> commands.computePass(this::count));
    }

    @Test
    void everyPassOfEverySubmitIsTimedUnderItsLabel() {
        Texture texture = gpu.createTexture(new TextureDescriptor(8, 8, TextureFormat.RGBA8_UNORM).mipmaps());
        PassTimes times = timer.measure(() -> {
            gpu.submit(commands -> commands.computePass(new ComputePassDescriptor().label("mine"), this::count)
                    .generateMipmaps(texture));
            countOnce();
        });
        assertThat(times.passes())
                .extracting(Pass::label, Pass::kind, Pass::count)
                .containsExactly(tuple("mine", COMPUTE, 1), tuple("mipmaps", RENDER, 3), tuple("count", COMPUTE, 1));
        assertThat(times.millis(RENDER) + times.millis(COMPUTE)).isCloseTo(times.millis(), within(1e-9));
        assertThat(times.millis()).isPositive().isLessThanOrEqualTo(times.spanMillis() + 1e-9);
        assertThat(times.toString()).contains("render   mipmaps (x3)");
        assertThat(counter.readFloats()).containsExactly(2);
    }

    @Test
    void framesArriveWithoutAWaitAndMakeNoObjects() {
        timer.measure(this::countOnce);
        Map<String, Long> handles = Gpu.liveHandles();
        for (int frame = 1; frame < 20; frame++) {
            PassTimer.Pending pending = timer.time(this::countOnce);
            gpu.waitIdle();
            assertThat(timer.latest()).containsSame(pending.times().orElseThrow());
        }
        assertThat(Gpu.liveHandles()).isEqualTo(handles);
    }

    @Test
    void bytesFollowLoadsStoresResolvesAndCopies() {
        Texture samples = gpu.createTexture(new TextureDescriptor(16, 8, TextureFormat.RGBA16_FLOAT).sampleCount(4));
        Texture depth = gpu.createTexture(new TextureDescriptor(16, 8, TextureFormat.DEPTH32_FLOAT).sampleCount(4));
        Texture picture = gpu.createTexture(16, 8, TextureFormat.RGBA16_FLOAT);
        Texture half = gpu.createTexture(new TextureDescriptor(16, 8, TextureFormat.RGBA16_FLOAT).mipLevelCount(2));
        var resolving = new RenderPassDescriptor(
                        new ColorAttachment(samples).load().discard().resolveTarget(picture.view()))
                .depthStencil(new DepthStencilAttachment(depth).loadDepth());
        PassTimes times = timer.measure(() -> gpu.submit(commands -> commands.renderPass(resolving, _ -> {})
                .copyTextureToTexture(picture, half)
                .generateMipmaps(half)));
        long pass = 128 * (4 * 8 + 8 + 2 * 4 * 4);
        long halving = 128 * 8 + 32 * 8;
        assertThat(times.passes()).extracting(Pass::bytes).containsExactly(pass, halving);
        assertThat(times.bytes()).isEqualTo(pass + halving + 2 * 128 * 8);
    }

    @Test
    void whatIsNotThisFramesIsLeftOut() {
        QuerySet own = gpu.createQuerySet(QueryType.TIMESTAMP, 2);
        var inner = new PassTimer(gpu);
        timer.measure(
                () -> gpu.submit(commands -> commands.computePass(this::count).computePass(this::count)));
        PassTimes times = timer.measure(() -> {
            assertRefused(
                    () -> gpu.submit(
                            commands -> commands.computePass(this::count).clearBuffer(counter, 1, 1)),
                    "multiple of 4");
            gpu.submit(commands ->
                    commands.computePass(new ComputePassDescriptor().timestampWrites(own, 0, 1), this::count));
            CompletableFuture.runAsync(this::countOnce).join();
            inner.time(this::countOnce);
            countOnce();
        });
        assertThat(times.passes()).extracting(Pass::count).containsExactly(1);
        assertThat(own.read()).doesNotContain(0);
        assertThat(inner.latest().orElseThrow().passes()).hasSize(1);
        assertRefused(() -> gpu.submit(_ -> timer.time(() -> {})), "put the whole submit in its lambda");
    }

    @Test
    void passesPastTheLastQueryCountAsOne() {
        PassTimes times = timer.measure(() -> gpu.submit(commands -> {
            for (int i = 0; i < 2100; i++) {
                commands.computePass(this::count);
            }
        }));
        assertThat(times.passes())
                .extracting(Pass::label, Pass::count)
                .containsExactly(tuple("count", 2047), tuple("all later passes", 1));
    }

    @Test
    void aDeviceWithNoTimestampsSaysSoAndGivesWallTime() {
        try (Gpu plain = Gpu.open(new GpuOptions());
                var wall = new PassTimer(plain)) {
            PassTimes times = wall.measure(() -> plain.submit(commands -> commands.computePass(_ -> {})));
            assertThat(wall.hasTimestamps()).isFalse();
            assertThat(wall.latest()).isEmpty();
            assertThat(times.millis()).isPositive();
            assertThat(times.toString()).contains("wall time", "no timestamps");
        }
    }

    /** Gives a frame of passes that ran a shader these timestamps. */
    private Optional<PassTimes> given(double nanosPerTick, long... ticks) {
        var frame = new TimedFrame(gpu.createQuerySet(QueryType.TIMESTAMP, ticks.length));
        gpu.queue.timedFrame.set(frame);
        for (int i = 0; i < ticks.length / 2; i++) {
            var descriptor = new ComputePassDescriptor().label("pass " + i);
            gpu.submit(commands -> commands.computePass(descriptor, this::count));
        }
        gpu.queue.timedFrame.remove();
        return frame.times(ticks, nanosPerTick);
    }

    @Test
    void overlapCountsOnceAndAGapOnlyInTheSpan() {
        PassTimes times = given(1e6, 10, 14, 12, 17, 20, 21).orElseThrow();
        assertThat(times.passes()).extracting(Pass::millis).containsExactly(4.0, 3.0, 1.0);
        assertThat(times.spanMillis()).isEqualTo(11);
        assertThat(given(40, Long.MAX_VALUE, Long.MIN_VALUE + 49_999)
                        .orElseThrow()
                        .millis())
                .as("ticks are unsigned")
                .isCloseTo(2, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 1", "0, 5000, 1", "5000, 0, 1", "5000, 4000, 1", "5000, 5000, 1", "5000, -1, 1", "4000, 5000, 0"
    })
    void zeroOrReversedTimestampsGiveNoTime(long start, long end, double period) {
        assertThat(given(period, start, end)).isEmpty();
    }
}
