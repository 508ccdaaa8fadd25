package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.internal.repair.Repairs;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.Shaders;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The repair for lavapipe's null address. Without it, each of these shaders ends the process. */
class UniformAfterLoopTest {
    private static final String RESOURCES = """
            struct Steps { sizes: array<vec4u, 2> }
            @group(0) @binding(0) var<uniform> steps: Steps;
            @group(0) @binding(1) var<storage> stored: u32;
            @group(0) @binding(2) var image: texture_2d<f32>;
            fn step_size() -> u32 { return steps.sizes[0].x; }
            """;

    /** Each is 3. */
    private static final List<String> FIRST_USES =
            List.of("steps.sizes[0].x", "stored", "textureDimensions(given).x", "(*pointer)[0].x", "step_size()");

    /** The first invocation of four skips both loops. The second loop has a last round in which none is active. */
    private static final String WALK = """
            fn walk(id: u32, given: texture_2d<f32>) -> u32 {
                _ = stored;
                let pointer = &steps.sizes;
                var sum = 0u;
                if id > 0 {
                    loop {
                        sum += %s;
                        if sum == 1000 { sum = textureDimensions(given, id).x; }
                        if sum > 2 * id { break; }
                    }
                    for (var i = 0u; i < id; i++) { sum += steps.sizes[i & 1].y; }
                }
                return sum;
            }
            """;

    private static final String COMPUTE = """
            @group(0) @binding(3) var<storage, read_write> out: array<u32>;
            var<workgroup> sums: array<u32, 4>;
            @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) id: u32) {
                sums[3 - id] = walk(id, image);
                workgroupBarrier();
                out[3 - id] = sums[id];
            }
            """;

    private static final String FRAGMENT = Shaders.COVER + """
            struct Pixel { @location(0) sum: u32 }
            @fragment fn main(@builtin(position) at: vec4f) -> Pixel { return Pixel(walk(u32(at.x), image)); }
            """;

    /** Prints a line of sums for each shader. */
    public static void main(String[] arguments) {
        try (Gpu gpu = Gpu.open()) {
            GpuBuffer steps = gpu.createBuffer(new int[] {3, 10, 0, 0, 0, 100, 0, 0}, BufferUsage.UNIFORM);
            GpuBuffer stored = gpu.createBuffer(new int[] {3});
            Texture image = gpu.createTexture(3, 3, TextureFormat.RGBA8_UNORM);
            for (String use : FIRST_USES) {
                GpuBuffer out = gpu.createBuffer(16);
                ComputePipeline pipeline = gpu.createComputePipeline(RESOURCES + WALK.formatted(use) + COMPUTE);
                gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(pipeline)
                        .bind(0, steps, stored, image, out)
                        .dispatchWorkgroups(1)));
                System.out.println(Arrays.toString(out.readInts()));
            }
            Texture target = gpu.createTexture(4, 1, TextureFormat.R32_UINT);
            RenderPipeline pipeline =
                    gpu.createRenderPipeline(RESOURCES + WALK.formatted("stored") + FRAGMENT, target.format());
            gpu.submit(commands -> commands.renderPass(
                    target,
                    pass -> pass.setPipeline(pipeline)
                            .bind(0, steps, stored, image)
                            .draw(3)));
            System.out.println(Arrays.toString(target.readInts()));
        }
    }

    @Test
    void aUniformIsReadAfterALoopThatFirstUsedItsGroup() {
        String output = Child.run(Child.mainOf(UniformAfterLoopTest.class)).succeeded();
        assertThat(output.lines().filter(line -> line.startsWith("[")))
                .hasSize(FIRST_USES.size() + 1)
                .containsOnly("[0, 13, 116, 129]");
    }

    @Test
    void aShaderIsLeftAloneUnlessItHasAUniformAndAResourceInALoop() {
        assertThat(repairs("var x = step_size(); while x < 9 { x *= 2; } out[0] = f32(x);"))
                .isEmpty();
        assertThat(repairs("while out[0] < 9 { out[0] += f32(stored); }")).isEmpty();
        assertThat(repairs("while out[0] < 9 { out[0] += 1; } out[1] = f32(step_size());"))
                .containsExactly("UniformAfterLoop");
    }

    private static List<String> repairs(String statements) {
        return new Repairs(Wgsl.read(RESOURCES + Shaders.once(statements)))
                .uniformAfterLoop()
                .result()
                .repairs();
    }
}
