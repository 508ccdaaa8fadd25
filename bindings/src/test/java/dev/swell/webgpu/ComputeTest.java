package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComputeTest extends GpuTest {
    @Test
    void dispatchesRunDirectlyAndIndirectlyInsideDebugGroups() {
        ComputePipeline doubler = gpu.createComputePipeline(Shaders.DOUBLE);
        GpuBuffer values = gpu.createBuffer(new float[] {1, 2, 3});
        GpuBuffer arguments = gpu.createBuffer(new int[] {0, 2, 1, 1}, BufferUsage.INDIRECT);
        gpu.submit(commands -> commands.debugGroup(
                "outer",
                () -> commands.computePass(pass -> pass.setPipeline(doubler)
                        .bind(0, values)
                        .insertDebugMarker("here")
                        .dispatchWorkgroups(3)
                        .debugGroup("inner", () -> pass.dispatchWorkgroupsIndirect(arguments, 4)))));
        assertThat(values.readFloats()).containsExactly(4, 8, 6);
    }

    @Test
    void dynamicOffsetsMoveTheBoundRange() {
        BindGroupLayout layout = gpu.createBindGroupLayout(
                new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.STORAGE, true, 4));
        ComputePipeline doubler =
                gpu.createComputePipeline(new ComputePipelineDescriptor(gpu.createShaderModule(Shaders.DOUBLE), "main")
                        .layout(gpu.createPipelineLayout(layout)));
        var ones = new float[129];
        Arrays.fill(ones, 1);
        GpuBuffer values = gpu.createBuffer(ones);
        BindGroup group = gpu.createBindGroup(layout, values.range(0, 4));
        gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(doubler)
                .setBindGroup(0, group, 256)
                .dispatchWorkgroups(1)
                .setBindGroup(0, group, 512)
                .dispatchWorkgroups(1)
                .dispatchWorkgroups(1)));
        ones[64] = 2;
        ones[128] = 4;
        assertThat(values.readFloats()).containsExactly(ones);
    }

    @Test
    void whatIsWrittenAtADynamicOffsetOfAFreshBufferIsKept() {
        BindGroupLayout layout = gpu.createBindGroupLayout(
                new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.STORAGE, true, 4));
        ComputePipeline adder = gpu.createComputePipeline(
                new ComputePipelineDescriptor(gpu.createShaderModule(Shaders.once("out[0] += 5;")))
                        .layout(gpu.createPipelineLayout(layout)));
        int far = 17 << 20;
        for (BufferUsage also : List.of(BufferUsage.COPY_SRC, BufferUsage.MAP_READ)) {
            GpuBuffer out = gpu.createBuffer(far + 4, BufferUsage.STORAGE, also);
            out.write(4, new float[] {3});
            BindGroup group = gpu.createBindGroup(layout, out.range(0, 4));
            gpu.submit(commands -> commands.computePass(
                    pass -> pass.setPipeline(adder).setBindGroup(0, group, far).dispatchWorkgroups(1)));
            float[] values = out.readFloats();
            assertThat(new float[] {values[0], values[1], values[far / 4]}).containsExactly(0, 3, 5);
        }
    }

    @Test
    void severalDynamicOffsetsFollowTheOrderOfTheirBindings() {
        BindGroupLayout layout = gpu.createBindGroupLayout(new BindGroupLayoutDescriptor()
                .buffer(1, BufferBindingType.UNIFORM, true, 4)
                .buffer(0, BufferBindingType.STORAGE, true, 4));
        ShaderModule module = gpu.createShaderModule(
                "@group(0) @binding(1) var<uniform> given: f32;" + Shaders.once("out[0] = given;"));
        ComputePipeline copier = gpu.createComputePipeline(
                new ComputePipelineDescriptor(module).layout(gpu.createPipelineLayout(layout)));
        GpuBuffer out = gpu.createBuffer(516);
        GpuBuffer given = gpu.createBuffer(516, BufferUsage.UNIFORM);
        given.write(512, new float[] {7});
        BindGroup group = gpu.createBindGroup(layout, out.range(0, 4), given.range(0, 4));
        gpu.submit(commands -> commands.computePass(pass ->
                pass.setPipeline(copier).setBindGroup(0, group, 256, 512).dispatchWorkgroups(1)));
        assertThat(out.readFloats()[64]).isEqualTo(7);
        assertRefused(() -> gpu.submit(c -> c.computePass(pass -> pass.setBindGroup(0, group, -256))), "offset -256");
    }

    @Test
    void anExplicitLayoutTakesSparseBindingsAndStorageTextures() {
        TextureFormat format = TextureFormat.R32_FLOAT;
        BindGroupLayout layout = gpu.createBindGroupLayout(new BindGroupLayoutDescriptor()
                .buffer(7, BufferBindingType.UNIFORM)
                .storageTexture(3, StorageTextureAccess.WRITE_ONLY, format, TextureViewDimension.D2));
        ShaderModule module = gpu.createShaderModule("""
                @group(0) @binding(7) var<uniform> base: f32;
                @group(0) @binding(3) var image: texture_storage_2d<r32float, write>;
                @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {
                    textureStore(image, id.xy, vec4f(base + f32(id.x + 10 * id.y)));
                }
                """);
        ComputePipeline pipeline = gpu.createComputePipeline(
                new ComputePipelineDescriptor(module).layout(gpu.createPipelineLayout(layout)));
        Texture image = gpu.createTexture(2, 2, format, TextureUsage.STORAGE_BINDING, TextureUsage.COPY_SRC);
        BindGroup group = gpu.createBindGroup(new BindGroupDescriptor(layout)
                .entry(3, image)
                .entry(7, gpu.createBuffer(new float[] {100}, BufferUsage.UNIFORM)));
        gpu.submit(commands -> commands.computePass(
                pass -> pass.setPipeline(pipeline).setBindGroup(0, group).dispatchWorkgroups(2, 2)));
        assertThat(image.readFloats()).containsExactly(100, 101, 110, 111);
    }

    @Test
    void overridesAreSetByNameOrId() {
        ShaderModule module = gpu.createShaderModule(
                """
                override plain: f32 = 1; // override commented: f32;
                /* /* nested */ override hidden = 1; */
                @id(7) override numbered: u32;
                @id(8) override flag = true;
                """ + Shaders.once("out[0] = plain; out[1] = f32(numbered); out[2] = f32(flag);"));
        var descriptor = new ComputePipelineDescriptor(module)
                .constant("plain", 2.5)
                .constant("numbered", 3)
                .constant("8", 0);
        GpuBuffer out = gpu.createBuffer(12);
        dispatch(gpu.createComputePipeline(descriptor), 1, out);
        assertThat(out.readFloats()).containsExactly(2.5f, 3, 0);

        for (String unknown : List.of("commented", "hidden", "9")) {
            assertRefused(
                    () -> gpu.createComputePipeline(new ComputePipelineDescriptor(module).constant(unknown, 1)),
                    "no override is named '" + unknown + "'; there are [flag, numbered, plain]");
        }
    }

    @Test
    void pushConstantsChangeBetweenDispatches() {
        BindGroupLayout group =
                gpu.createBindGroupLayout(new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.STORAGE));
        ShaderModule module = gpu.createShaderModule(
                "struct P { at: u32, value: f32 } var<push_constant> p: P;" + Shaders.once("out[p.at] = p.value;"));
        ComputePipeline pipeline = gpu.createComputePipeline(new ComputePipelineDescriptor(module)
                .layout(gpu.createPipelineLayout(
                        new PipelineLayoutDescriptor(group).pushConstants(8, ShaderStage.COMPUTE))));
        GpuBuffer out = gpu.createBuffer(12);
        gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(pipeline)
                .bind(0, out)
                .setPushConstants(4, new float[] {5})
                .dispatchWorkgroups(1)
                .setPushConstants(0, new int[] {2})
                .dispatchWorkgroups(1)));
        assertThat(out.readFloats()).containsExactly(5, 0, 5);
    }

    @Test
    void halfFloatsRoundAsHalfFloats() {
        GpuBuffer input = gpu.createBuffer(new short[] {Float.floatToFloat16(2048), Float.floatToFloat16(0.5f)});
        float[] sum = evaluate(
                "enable f16; @group(0) @binding(1) var<storage> h: vec2<f16>;", "out[0] = f32(h.x + h.y);", 1, input);
        assertThat(sum).containsExactly(2048);
    }

    @Test
    void subgroupsAddAcrossTheirLanes() {
        GpuBuffer out = gpu.createBuffer(8);
        dispatch(gpu.createComputePipeline("""
                @group(0) @binding(0) var<storage, read_write> out: vec2u;
                @compute @workgroup_size(64) fn main(@builtin(subgroup_size) size: u32) {
                    out = vec2u(size, subgroupAdd(3u));
                }
                """), 1, out);
        int[] seen = out.readInts();
        assertThat(seen[0]).isGreaterThan(1);
        assertThat(seen[1]).isEqualTo(3 * seen[0]);
    }

    @Test
    void closedObjectsLiveOnInWhatWasMadeFromThem() {
        ComputePipeline doubler = gpu.createComputePipeline(Shaders.DOUBLE);
        GpuBuffer values = gpu.createBuffer(new float[] {21});
        GpuBuffer result = gpu.createBuffer(4);
        gpu.submit(commands -> {
            commands.computePass(
                    pass -> pass.setPipeline(doubler).bind(0, values).dispatchWorkgroups(1));
            commands.copyBufferToBuffer(values, result);
            doubler.close();
            values.close();
        });
        assertThat(result.readFloats()).containsExactly(42);
    }

    @Test
    void aLambdaThatThrowsSendsNothing() {
        GpuBuffer values = gpu.createBuffer(new int[] {1});
        var failure = new ArithmeticException();
        assertThatThrownBy(() ->
                        gpu.submit(commands -> commands.clearBuffer(values).computePass(pass -> {
                            throw failure;
                        })))
                .isSameAs(failure);
        assertThat(values.readInts()).containsExactly(1);
    }
}
