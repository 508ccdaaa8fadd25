package dev.swell.webgpu.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.ValidationException;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a device with every feature, and checks that closing it releases every native handle. */
public abstract class GpuTest {
    protected Gpu gpu;
    private Map<String, Long> handlesBefore;

    @BeforeEach
    public final void openDevice() {
        handlesBefore = Gpu.liveHandles();
        gpu = Gpu.open(new GpuOptions().optionalFeatures(Feature.values()));
    }

    @AfterEach
    public final void closeDevice() {
        gpu.close();
        assertThat(Gpu.liveHandles()).isEqualTo(handlesBefore);
    }

    protected static byte[] randomBytes(long seed, long count) {
        var bytes = new byte[Math.toIntExact(count)];
        new SplittableRandom(seed).nextBytes(bytes);
        return bytes;
    }

    protected static void assertRefused(Runnable call, String... words) {
        assertThatThrownBy(call::run).isInstanceOf(ValidationException.class).hasMessageContainingAll(words);
    }

    protected final void dispatch(ComputePipeline pipeline, int workgroups, BindingResource... resources) {
        gpu.submit(commands -> commands.computePass(
                pass -> pass.setPipeline(pipeline).bind(0, resources).dispatchWorkgroups(workgroups)));
    }

    /** Runs statements once, with {@code out} an array of {@code count} floats and other resources from binding 1. */
    protected final float[] evaluate(String declarations, String statements, int count, BindingResource... inputs) {
        GpuBuffer out = gpu.createBuffer(4L * count);
        ComputePipeline pipeline = gpu.createComputePipeline(declarations + Shaders.once(statements));
        dispatch(pipeline, 1, Stream.concat(Stream.of(out), Stream.of(inputs)).toArray(BindingResource[]::new));
        return out.readFloats();
    }
}
