package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferGetSize;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferUnmap;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderClearBuffer;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDevicePoll;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DeviceTest extends GpuTest {
    @Test
    void theDefaultAdapterIsTheFirstListed() {
        AdapterInfo first = Gpu.adapters().getFirst();
        assertThat(gpu.adapter().name()).isEqualTo(first.name()).isNotBlank();
        assertThat(first.toString())
                .contains(first.name(), first.driver(), first.backend().name());
        assertThat(gpu.features()).isEqualTo(first.features());
        assertThat(gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D)).isEqualTo(first.limit(Limit.MAX_TEXTURE_DIMENSION_2D));
        assertThat(gpu.limit(Limit.MAX_BUFFER_SIZE)).isEqualTo(first.limit(Limit.MAX_BUFFER_SIZE));
    }

    @Test
    void anAdapterIsChosenByTextOrByPredicate() {
        try (Gpu byText = Gpu.open(new GpuOptions().adapter("LLVMpipe"));
                Gpu byType = Gpu.open(new GpuOptions().adapter(adapter -> adapter.type() == AdapterType.CPU))) {
            assertThat(byText.adapter().backend()).isEqualTo(BackendType.VULKAN);
            assertThat(byType.adapter().driver()).contains("Mesa");
            assertThat(byText.features()).isEmpty();
        }
    }

    @Test
    void eachAdapterThatWillNotDoIsListedWithItsReason() {
        Map<GpuOptions, String> reasons = Map.of(
                new GpuOptions().adapter("abacus"), "does not match 'abacus'",
                new GpuOptions().requiredFeatures(Feature.RAY_QUERY), "lacks the feature RAY_QUERY",
                new GpuOptions().limit(Limit.MAX_BIND_GROUPS, 1L << 32), "cannot give 4294967296",
                new GpuOptions().limit(Limit.MIN_STORAGE_BUFFER_OFFSET_ALIGNMENT, 300), "cannot give 300");
        reasons.forEach((options, reason) -> assertThatThrownBy(() -> Gpu.open(options))
                .isInstanceOf(GpuUnavailableException.class)
                .hasMessageContainingAll(gpu.adapter().name(), reason));
    }

    @Test
    void aLoweredLimitIsEnforcedByName() {
        try (Gpu small = Gpu.open(new GpuOptions().limit(Limit.MAX_TEXTURE_DIMENSION_2D, 64))) {
            assertThat(small.createTexture(64, 64, TextureFormat.R8_UNORM).width())
                    .isEqualTo(64);
            assertRefused(
                    () -> small.createTexture(65, 1, TextureFormat.R8_UNORM),
                    "width 65 is over the limit maxTextureDimension2D of 64");
        }
    }

    @Test
    void closingTheDeviceClosesWhatItMade() {
        GpuBuffer buffer = gpu.createBuffer(16);
        TextureView view = gpu.createTexture(1, 1, TextureFormat.R8_UNORM).view();
        assertThat(Gpu.liveHandles()).containsEntry("textureViews", 1L).containsEntry("buffers", 1L);
        Submission work = gpu.submit(commands -> commands.clearBuffer(buffer));
        gpu.close();
        assertThat(List.of(buffer, view)).allMatch(GpuObject::isClosed);
        assertThat(work.isDone()).isTrue();
    }

    @Test
    void aSteadyFrameCreatesNothingAndTheShortcutIsCounted() {
        ComputePipeline doubler = gpu.createComputePipeline(Shaders.DOUBLE);
        GpuBuffer values = gpu.createBuffer(4);
        BindGroup group = doubler.createBindGroup(0, values);
        long before = gpu.objectsCreated();
        values.write(0, new float[] {1});
        gpu.submit(commands -> commands.computePass(
                pass -> pass.setPipeline(doubler).setBindGroup(0, group).dispatchWorkgroups(1)));
        assertThat(gpu.objectsCreated()).isEqualTo(before);
        dispatch(doubler, 1, values);
        assertThat(gpu.objectsCreated()).isEqualTo(before + 1);
        assertThat(Gpu.liveHandles()).containsEntry("bindGroups", 1L);
    }

    @Test
    @Timeout(60)
    void aSubmissionCanBeAwaitedPolledOrFollowed() {
        Submission awaited = gpu.submit(commands -> {});
        awaited.await();
        assertThat(awaited.hasFinished()).isTrue();

        Submission polled = gpu.submit(commands -> {});
        while (!polled.isDone()) {
            Thread.onSpinWait();
        }
        Submission followed = gpu.submit(commands -> {});
        assertThat(followed.whenDone().join()).isSameAs(followed);
    }

    @Test
    void rawCallsWorkOnHandlesAndTheirErrorsSurface() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {7, 8});
        assertThat(wgpuBufferGetSize(buffer.handle())).isEqualTo(8);
        gpu.submit(commands -> wgpuCommandEncoderClearBuffer(commands.handle(), buffer.handle(), 4, 4));
        assertThat(buffer.readInts()).containsExactly(7, 0);

        wgpuBufferUnmap(buffer.handle());
        assertRefused(gpu::checkErrors, "an earlier raw call", "not mapped");
        gpu.checkErrors();
    }

    @Test
    void theRawPollReturnsACleanBoolean() {
        gpu.submit(commands -> {});
        assertThat(wgpuDevicePoll(gpu.handle(), 1, MemorySegment.NULL)).isIn(0, 1);
    }
}
