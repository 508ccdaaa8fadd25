package dev.swell.webgpu.hazards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.ShaderException;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.ShaderStage;
import dev.swell.webgpu.support.Shaders;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** Shaders and pipelines. */
final class ShaderHazards extends Hazards {
    public void invalidSourceGivesNoModule() {
        for (ShaderSource source : List.of(
                ShaderSource.wgsl("fn main( {}"),
                ShaderSource.glsl(ShaderStage.COMPUTE, "#version 450\nvoid main( {}"),
                ShaderSource.glsl(ShaderStage.COMPUTE, ""),
                ShaderSource.spirv(new int[] {0x07230203, 0x10000, 0, 9, 0, 0x7fff0011}),
                ShaderSource.spirv(new int[0]))) {
            assertThatThrownBy(() -> gpu.createShaderModule(source)).isInstanceOf(ShaderException.class);
        }
        assertThat(Gpu.liveHandles()).containsEntry("shaderModules", 0L);
    }

    public void wrongEntryPointOrGroup() {
        ShaderModule module = gpu.createShaderModule(Shaders.DOUBLE);
        assertRefused(() -> gpu.createComputePipeline(new ComputePipelineDescriptor(module, "mian")), "mian");
        assertRefused(() -> gpu.createComputePipeline(new ComputePipelineDescriptor(module, "")), "entry point ''");
        assertRefused(() -> gpu.createComputePipeline(""), "entry point");
        assertRefused(() -> doubler().getBindGroupLayout(3), "group index 3");
    }

    public void missingOrUnknownOverride() {
        ShaderModule module = gpu.createShaderModule("override gain: f32;" + Shaders.once("out[0] = gain;"));
        assertRefused(() -> gpu.createComputePipeline(new ComputePipelineDescriptor(module)), "gain");
        var misspelt = new ComputePipelineDescriptor(module).constant("gain", 1).constant("gian", 2);
        assertRefused(() -> gpu.createComputePipeline(misspelt), "no override is named 'gian'", "[gain]");
    }

    public void workgroupSizeOverTheLimitThroughAnOverride() {
        ShaderModule module = gpu.createShaderModule("override n = 1; @compute @workgroup_size(n, n) fn main() {}");
        assertRefused(
                () -> gpu.createComputePipeline(new ComputePipelineDescriptor(module).constant("n", 512)),
                "maxComputeInvocationsPerWorkgroup");
    }

    public void veryDeepExpression() throws InterruptedException {
        String sum = "let x = out[0] + 1; out[0] = x" + " + x".repeat(3199) + ";";
        var result = new AtomicReference<float[]>();
        Thread.ofPlatform()
                .stackSize(256 << 10)
                .start(() -> result.set(evaluate("", sum, 1)))
                .join();
        assertThat(result.get()).containsExactly(3200);
    }

    public void accessOutOfRangeInAShader() {
        assertThat(evaluate("", "let far = u32(out[0]) + 1000000000; out[far] = 5; out[0] = out[far + 1] + 1;", 4))
                .containsExactly(1, 0, 0, 0);
    }
}
