package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.kernels.Fft;
import dev.swell.webgpu.kernels.NumberType;
import dev.swell.webgpu.kernels.PrefixSum;
import dev.swell.webgpu.kernels.RadixSort;
import dev.swell.webgpu.kernels.Reduction;
import dev.swell.webgpu.support.GpuTest;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a pass has set is still set after a kernel, or after a pipeline that never ran. */
class PassStateTest extends GpuTest {
    private BindGroupLayout group;
    private ComputePipeline adder;

    @BeforeEach
    void compile() {
        group = gpu.createBindGroupLayout(
                new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.STORAGE, true, 4, ShaderStage.COMPUTE));
        PipelineLayout layout =
                gpu.createPipelineLayout(new PipelineLayoutDescriptor(group).pushConstants(4, ShaderStage.COMPUTE));
        adder = gpu.createComputePipeline(new ComputePipelineDescriptor(gpu.createShaderModule("""
                        @group(0) @binding(0) var<storage, read_write> total: u32;
                        var<push_constant> amount: u32;
                        @compute @workgroup_size(1) fn main() { total += amount; }""")).layout(layout));
    }

    @Test
    void aKernelLeavesThePipelineTheGroupsAndThePushConstants() {
        GpuBuffer work = gpu.createBuffer(16);
        var sum = new Reduction(gpu, NumberType.U32, Reduction.Operator.SUM);
        var prefixSum = new PrefixSum(gpu, NumberType.U32);
        var sort = new RadixSort(gpu, NumberType.U32);
        var fft = new Fft(gpu, 2);
        List<Consumer<ComputePassEncoder>> kernels = List.of(
                pass -> sum.reduce(pass, work, 4, work),
                pass -> prefixSum.inclusive(pass, work, 4, work),
                pass -> sort.sort(pass, work, 4),
                pass -> fft.forward(pass, work, 1));
        GpuBuffer totals = gpu.createBuffer(512);
        BindGroup byIndex = gpu.createBindGroup(group, totals.range(0, 4));
        List<Consumer<ComputePassEncoder>> setUps = List.of(
                pass -> pass.setBindGroup(0, byIndex, 256).setPushConstants(0, new int[] {3}),
                pass -> pass.bind("total", totals.range(0, 4)).bind("amount", 5));
        for (Consumer<ComputePassEncoder> setUp : setUps) {
            gpu.submit(commands -> commands.computePass(pass -> {
                setUp.accept(pass.setPipeline(adder));
                for (Consumer<ComputePassEncoder> kernel : kernels) {
                    kernel.accept(pass);
                    pass.dispatchWorkgroups(1);
                }
            }));
        }
        int[] sums = totals.readInts();
        assertThat(List.of(sums[64], sums[0])).containsExactly(12, 20);

        gpu.submit(commands -> commands.computePass(pass -> {
            kernels.getFirst().accept(pass);
            assertRefused(() -> pass.dispatchWorkgroups(1), "needs setPipeline");
        }));
    }

    @Test
    void pushConstantsBoundByNameOutlastAPipelineThatNeverRan() {
        ComputePipeline idle = gpu.createComputePipeline("@compute @workgroup_size(1) fn main() {}");
        GpuBuffer total = gpu.createBuffer(4);
        gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(adder)
                .bind("total", total)
                .bind("amount", 5)
                .dispatchWorkgroups(1)
                .setPipeline(idle)
                .setPipeline(adder)
                .dispatchWorkgroups(1)));
        assertThat(total.readInts()).containsExactly(10);
    }
}
