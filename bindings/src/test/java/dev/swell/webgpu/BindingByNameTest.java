package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BindingByNameTest extends GpuTest {
    private static final String RULE = """
            struct Rule { scale: u32, limit: u32 }
            @group(2) @binding(5) var<uniform> rule: Rule;
            @group(0) @binding(1) var<storage, read_write> values: array<u32>;
            @group(0) @binding(0) var spare: texture_2d<f32>;
            override lanes = 64;
            @compute @workgroup_size(lanes) fn main(@builtin(global_invocation_id) id: vec3u) {
                if id.x < arrayLength(&values) { values[id.x] = min((values[id.x] + 1) * rule.scale, rule.limit); }
            }""";

    private record Rule(int scale, int limit) {}

    private void compute(Consumer<ComputePassEncoder> work) {
        gpu.submit(commands -> commands.computePass(work));
    }

    @Test
    void eachPassAndEachDispatchHasItsOwnValueAndASteadyFrameCreatesNothing() {
        ComputePipeline pipeline = gpu.createComputePipeline(
                new ComputePipelineDescriptor(gpu.createShaderModule(RULE)).constant("lanes", 48));
        GpuBuffer values = gpu.createBuffer(4000);
        Texture spare = gpu.createTexture(1, 1, TextureFormat.R8_UNORM);
        long created = 0;
        for (int frame = 1; frame <= 3; frame++) {
            int scale = frame;
            created = gpu.objectsCreated();
            gpu.submit(commands -> {
                commands.clearBuffer(values);
                commands.computePass(pass -> pass.setPipeline(pipeline)
                        .bind("rule", new Rule(3, 999))
                        .bind("values", values)
                        .dispatchThreads(1000));
                commands.computePass(pass -> pass.setPipeline(pipeline)
                        .bind("values", values)
                        .bind("spare", spare)
                        .bind("rule", new Rule(10, 39))
                        .dispatchThreads(1000)
                        .bind("rule", new Rule(scale, 999))
                        .dispatchThreads(1000));
            });
            created = gpu.objectsCreated() - created;
            assertThat(values.readInts()).containsOnly(40 * frame);
        }
        assertThat(created).isZero();
    }

    @Test
    void namesOutlastAPipelineAndLeaveAGroupThatIsSetByIndex() {
        ComputePipeline first = gpu.createComputePipeline(RULE);
        ComputePipeline second =
                gpu.createComputePipeline(RULE.replace("@group(2) @binding(5)", "@group(0) @binding(7)"));
        GpuBuffer values = gpu.createBuffer(4);
        BindGroup doubling = first.createBindGroup(
                2, gpu.createBuffer(first.layoutOf("rule"), new Rule(2, 999), BufferUsage.UNIFORM));
        compute(pass -> pass.setPipeline(first)
                .bind("values", values)
                .bind("rule", new Rule(3, 999))
                .dispatchThreads(1)
                .setPipeline(second)
                .dispatchThreads(1)
                .setPipeline(first)
                .setBindGroup(2, doubling)
                .dispatchThreads(1)
                .bind("rule", new Rule(10, 999))
                .dispatchThreads(1));
        assertThat(values.readInts()).containsExactly(270);

        ComputePipeline swapped =
                gpu.createComputePipeline(RULE.replace("scale: u32, limit: u32", "limit: u32, scale: u32"));
        assertRefused(
                () -> compute(pass -> pass.setPipeline(first)
                        .bind("values", values)
                        .bind("rule", new Rule(1, 1))
                        .setPipeline(swapped)
                        .dispatchThreads(1)),
                "'rule'",
                "bind it again");
    }

    @Test
    void whatIsBoundUnderOnePipelineReachesTheNext() {
        BindGroupLayout group =
                gpu.createBindGroupLayout(new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.STORAGE));
        BiFunction<String, Integer, ComputePipeline> pipeline =
                (statement, pushed) -> gpu.createComputePipeline(new ComputePipelineDescriptor(
                                gpu.createShaderModule("var<push_constant> gain: f32;" + Shaders.once(statement)))
                        .layout(gpu.createPipelineLayout(
                                new PipelineLayoutDescriptor(group).pushConstants(pushed, ShaderStage.COMPUTE))));
        ComputePipeline idle = pipeline.apply("_ = gain;", 4);
        ComputePipeline writer = pipeline.apply("out[0] = gain;", 8);
        GpuBuffer earlier = gpu.createBuffer(4);
        GpuBuffer later = gpu.createBuffer(4);
        compute(pass -> pass.setPipeline(idle)
                .setBindGroup(0, gpu.createBindGroup(group, earlier))
                .bind("out", later)
                .bind("gain", 7f)
                .dispatchThreads(1)
                .setPipeline(writer)
                .dispatchThreads(1));
        assertThat(List.of(earlier.readFloats()[0], later.readFloats()[0])).containsExactly(0f, 7f);
    }

    @Test
    void aMistakeNamesTheBinding() {
        ComputePipeline pipeline = gpu.createComputePipeline(RULE);
        GpuBuffer values = gpu.createBuffer(4);
        assertRefused(
                () -> compute(pass ->
                        pass.setPipeline(pipeline).bind("values", values).dispatchThreads(1)),
                "nothing is bound to 'rule' (Rule)");
        assertRefused(
                () -> compute(pass -> pass.setPipeline(pipeline).bind("valeus", values)),
                "no binding is named 'valeus'",
                "values");
        assertRefused(
                () -> compute(pass -> pass.setPipeline(pipeline).bind("values", new int[4])),
                "'values'",
                "needs a buffer");
        assertRefused(
                () -> compute(pass -> pass.setPipeline(pipeline).bind("spare", values)),
                "'spare' (texture_2d<f32>)",
                "buffer");
        assertRefused(
                () -> compute(pass -> pass.setPipeline(pipeline)
                        .bind("values", values)
                        .bind("rule", gpu.createBuffer(8))
                        .dispatchThreads(1)),
                "UNIFORM",
                "'rule'");
        assertRefused(
                () -> compute(pass -> pass.setPipeline(pipeline).dispatchThreads(100_000_000)), "dispatchInSlices");
        assertRefused(() -> compute(pass -> pass.bind("values", values)), "setPipeline first");
    }

    @Test
    void positionsPassOverBindingsThatAreUnusedOrSkipped() {
        ComputePipeline pipeline = gpu.createComputePipeline("""
                @group(0) @binding(0) var<storage> a: f32;
                @group(0) @binding(1) var<storage> b: f32;
                @group(0) @binding(4) var<storage, read_write> sum: f32;
                @compute @workgroup_size(1) fn main() { sum += a; }""");
        GpuBuffer a = gpu.createBuffer(new float[] {3});
        GpuBuffer sum = gpu.createBuffer(4);
        dispatch(pipeline, 1, a, gpu.createBuffer(4), sum);
        compute(pass -> pass.setPipeline(pipeline)
                .setBindGroup(0, pipeline.createBindGroup(0, a, sum))
                .dispatchThreads(1));
        assertThat(sum.readFloats()).containsExactly(6);
        assertRefused(() -> pipeline.createBindGroup(0, a), "[0, 1, 4], of which the shader uses [0, 4]");
    }

    @Test
    void aKeptGroupGoesWithItsBuffer() {
        ComputePipeline pipeline = gpu.createComputePipeline(Shaders.DOUBLE);
        GpuBuffer values = gpu.createBuffer(new float[] {1});
        compute(pass -> pass.setPipeline(pipeline).bind("values", values).dispatchThreads(1));
        BindGroup kept;
        try (var call = new Call(gpu)) {
            kept = gpu.bindGroups.use(call, pipeline.getBindGroupLayout(0), List.of(0), new BindingResource[] {values});
        }
        values.close();
        assertThat(kept.isClosed()).isTrue();
        assertRefused(
                () -> compute(pass ->
                        pass.setPipeline(pipeline).bind("values", values).dispatchThreads(1)),
                "after it was closed");
    }

    @Test
    void slicesReachPastTheLimitsOnWorkgroupsAndOnABindingsSize() {
        String wgsl = """
                @group(0) @binding(0) var<storage, read_write> wide: array<vec3u>;
                @group(0) @binding(1) var<storage, read_write> narrow: array<u32>;
                @group(1) @binding(0) var<uniform> first: u32;
                @compute @workgroup_size(3) fn main(@builtin(global_invocation_id) id: vec3u) {
                    if id.x < arrayLength(&narrow) { narrow[id.x] += first + id.x; wide[id.x].z += first + id.x; }
                }""";
        int count = 200_003;
        for (long bindingSize : new long[] {1 << 20, 1 << 24}) {
            try (Gpu small = Gpu.open(new GpuOptions().limit(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE, bindingSize))) {
                ComputePipeline pipeline = small.createComputePipeline(wgsl);
                GpuBuffer wide = small.createBuffer(16L * count);
                GpuBuffer narrow = small.createBuffer(4L * count + 4);
                small.submit(commands -> commands.computePass(pass -> pass.setPipeline(pipeline)
                        .bind("wide", wide)
                        .bind("narrow", narrow)
                        .dispatchInSlices(count, first -> pass.bind("first", first), "wide", "narrow")));
                int[] wides = wide.readInts();
                assertThat(narrow.readInts())
                        .isEqualTo(IntStream.rangeClosed(0, count)
                                .map(i -> i % count)
                                .toArray());
                assertThat(IntStream.range(0, count).filter(i -> wides[4 * i + 2] != i))
                        .isEmpty();
                assertRefused(
                        () -> small.submit(commands -> commands.computePass(pass ->
                                pass.setPipeline(pipeline).bind("wide", wide).dispatchInSlices(count + 1, "wide"))),
                        "elements of 'wide'");
            }
        }
    }

    @Test
    void drawsBundlesAndPushConstantsTakeValuesToo() {
        String paint = Shaders.COVER + "@group(0) @binding(0) var<storage> shades: array<f32>;"
                + "@fragment fn paint(@builtin(position) p: vec4f) -> @location(0) vec4f { return vec4f(shades[u32(p.x)] * f32(arrayLength(&shades))); }";
        Texture target = gpu.createTexture(2, 1, TextureFormat.R32_FLOAT);
        RenderPipeline pipeline = gpu.createRenderPipeline(paint, target.format());
        RenderBundle bundle = gpu.createRenderBundle(
                new RenderBundleDescriptor(target.format()),
                draws -> draws.setPipeline(pipeline)
                        .bind("shades", new float[] {1, 2})
                        .draw(3));
        gpu.submit(commands -> commands.renderPass(
                target,
                pass -> pass.setPipeline(pipeline)
                        .bind("shades", List.of(5f, 6f, 7f))
                        .draw(3)));
        assertThat(target.readFloats()).containsExactly(15, 18);
        gpu.submit(commands -> commands.renderPass(target, pass -> pass.executeBundles(bundle)));
        assertThat(target.readFloats()).containsExactly(2, 4);

        BindGroupLayout group = gpu.createBindGroupLayout(
                new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.STORAGE, true, 0));
        ComputePipeline pushed = gpu.createComputePipeline(new ComputePipelineDescriptor(
                        gpu.createShaderModule("var<push_constant> gain: f32;" + Shaders.once("out[0] = gain;")))
                .layout(gpu.createPipelineLayout(
                        new PipelineLayoutDescriptor(group).pushConstants(4, ShaderStage.COMPUTE))));
        GpuBuffer out = gpu.createBuffer(4);
        compute(pass ->
                pass.setPipeline(pushed).bind("gain", 2.5).bind("out", out).dispatchThreads(1));
        assertThat(out.readFloats()).containsExactly(2.5f);
    }

    @Test
    void threadsThatShareADeviceKeepTheirOwnValues() {
        ComputePipeline pipeline = gpu.createComputePipeline(RULE);
        List<Integer> results = IntStream.range(1, 200)
                .parallel()
                .mapToObj(scale -> {
                    try (GpuBuffer values = gpu.createBuffer(4)) {
                        compute(pass -> pass.setPipeline(pipeline)
                                .bind("rule", new Rule(scale, 999))
                                .bind("values", values)
                                .dispatchThreads(1));
                        return values.readInts()[0];
                    }
                })
                .toList();
        assertThat(results).isEqualTo(IntStream.range(1, 200).boxed().toList());
    }
}
