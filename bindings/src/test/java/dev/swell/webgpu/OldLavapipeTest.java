package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.internal.repair.Repairs;
import dev.swell.webgpu.internal.repair.Rewritten;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The repair for lavapipe in Mesa 22 and 23, which is the driver that Debian 12 installs. */
class OldLavapipeTest extends GpuTest {
    private static final int FRAMES = 60;

    /** The driver sees a great gain in knowing the count: with 0, nearly all of the shader goes. */
    private static final String COUNTED = "@group(0) @binding(1) var<uniform> count: u32;"
            + Shaders.once("for (var i = 0u; i < count; i++) { %s } out[0] += 1;"
                    .formatted("out[1] = sin(out[1]) * out[2] + cos(out[3]);".repeat(100)));

    /** Prints the KiB by which the process grows in some frames, and the count of frames that the shader saw. */
    public static void main(String[] arguments) throws IOException {
        try (Gpu gpu = Gpu.open()) {
            ComputePipeline pipeline = gpu.createComputePipeline(COUNTED);
            GpuBuffer out = gpu.createBuffer(16);
            GpuBuffer count = gpu.createBuffer(4, BufferUsage.UNIFORM);
            long before = 0;
            for (int frame = 0; frame < FRAMES; frame++) {
                gpu.submit(commands -> commands.computePass(
                        pass -> pass.setPipeline(pipeline).bind(0, out, count).dispatchWorkgroups(1)));
                gpu.waitIdle();
                before = frame == 0 ? residentKib() : before;
            }
            System.out.println("\n" + (residentKib() - before) + " " + (int) out.readFloats()[0]);
        }
    }

    private static long residentKib() throws IOException {
        String status = Files.readString(Path.of("/proc/self/status"));
        return Long.parseLong(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
    }

    @Test
    void aBranchOnAUniformIsCompiledOnce() throws IOException {
        try (var drivers = Files.newDirectoryStream(Path.of("/usr/share/vulkan/icd.d"), "lvp_icd*.json")) {
            var environment =
                    Map.of("VK_DRIVER_FILES", drivers.iterator().next().toString());
            String output =
                    Child.run(Child.mainOf(OldLavapipeTest.class), environment).succeeded();
            String[] figures = output.lines().toList().getLast().split(" ", 0);
            assertThat(Long.parseLong(figures[0])).isLessThan(FRAMES * 50);
            assertThat(Integer.parseInt(figures[1])).isEqualTo(FRAMES);
        }
    }

    @Test
    void everyWayOfReadingAUniformKeepsItsValue() {
        String wgsl = "struct U { v: vec4f, m: mat2x4f, a: array<vec4f, 2> } @group(0) @binding(1) var<uniform> u: U;"
                + Shaders.once("""
                        let whole = u; let p = &u.v; let a = (u).a;
                        out[0] = whole.v.y; out[1] = p.wz.x + (*p).x; out[2] = (u.m * u.v.xy).z;
                        out[3] = u.a[u32(u.v.y)][2]; out[4] = a[0].y;""");
        Rewritten repaired = new Repairs(Wgsl.read(wgsl)).uniformInlining().result();
        assertThat(repaired.repairs()).containsExactly("UniformInlining");
        GpuBuffer out = gpu.createBuffer(20);
        GpuBuffer u = gpu.createBuffer(
                new float[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19},
                BufferUsage.UNIFORM);
        dispatch(gpu.createComputePipeline(repaired.text()), 1, out, u);
        assertThat(out.readFloats()).containsExactly(1, 3, 10, 18, 13);
    }
}
