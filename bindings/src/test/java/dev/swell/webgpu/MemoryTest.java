package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Finds the native leaks that handle counts cannot show. */
@EnabledOnOs(OS.LINUX)
class MemoryTest {
    private static final int WARM_UP_FRAMES = 5_000;
    private static final int FRAMES = 100_000;

    /** The smallest block that malloc gives, leaked once a frame, would come to 3,125 KiB. */
    private static final long TOLERANCE_KIB = 2048;

    @Test
    void residentMemoryIsFlatOver100000Frames() {
        // The heap is fixed and touched in advance, and the JIT compiler is done early, so only native memory can grow.
        List<String> command = Child.mainOf(
                MemoryTest.class, "-Xms24m", "-Xmx24m", "-XX:+AlwaysPreTouch", "-XX:CompileThresholdScaling=0.1");
        assertThat(Long.parseLong(Child.run(command).succeeded().strip())).isLessThan(TOLERANCE_KIB);
    }

    public static void main(String[] args) throws IOException {
        try (Gpu gpu = Gpu.open()) {
            ComputePipeline doubler = gpu.createComputePipeline(Shaders.DOUBLE);
            RenderPipeline red = gpu.createRenderPipeline(Shaders.RED, TextureFormat.R8_UNORM);
            GpuBuffer values = gpu.createBuffer(4);
            Map<String, Long> handles = Map.of();
            long resident = 0;
            for (int frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
                values.write(0, new float[] {frame});
                Submission work = gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(doubler)));
                if (frame % 4 == 0) {
                    work.await();
                }
                if (frame % (frame < 0 ? 10 : 100) == 0) {
                    busyFrame(gpu, red, doubler, values);
                }
                if (frame == 0) {
                    handles = Gpu.liveHandles();
                    resident = residentKib();
                }
            }
            gpu.waitIdle();
            System.out.println(residentKib() - resident);
            assertThat(Gpu.liveHandles()).isEqualTo(handles);
        }
    }

    /** Creates, draws, reads back and closes, and makes a mistake that only wgpu can see. */
    private static void busyFrame(Gpu gpu, RenderPipeline red, ComputePipeline doubler, GpuBuffer values) {
        try (Texture target = gpu.createTexture(4, 4, TextureFormat.R8_UNORM)) {
            gpu.submit(commands ->
                    commands.renderPass(target, pass -> pass.setPipeline(red).draw(3)));
            assertThat(target.readInts()).containsOnly(-1);
        }
        gpu.submit(commands -> commands.computePass(
                pass -> pass.setPipeline(doubler).bind(0, values).dispatchWorkgroups(1)));
        assertThatThrownBy(() -> gpu.submit(
                        c -> c.computePass(pass -> pass.setPipeline(doubler).dispatchWorkgroups(1))))
                .isInstanceOf(ValidationException.class);
    }

    private static long residentKib() throws IOException {
        return Long.parseLong(
                Files.readString(Path.of("/proc/self/status")).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
    }
}
