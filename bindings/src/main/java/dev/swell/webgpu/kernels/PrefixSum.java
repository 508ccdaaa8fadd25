package dev.swell.webgpu.kernels;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.Map;

/**
 * The running sums of any count of numbers, also called a scan.
 *
 * <p>Integer sums wrap around. Floats give the same bits each time on one device. Neighbouring sums of floats are
 * rounded along different paths, so one can be a rounding error below the one before it, though no value is negative.
 */
public final class PrefixSum implements AutoCloseable {
    private record Job(int count, int span, int firstStart, int inclusive, int inPlace) {}

    private final Reduction reduction;
    private final Shader shader;
    private final GpuBuffer zero;

    /** Compiles the kernel for one type. */
    public PrefixSum(Gpu gpu, NumberType type) {
        reduction = new Reduction(gpu, type, Reduction.Operator.SUM);
        shader = new KernelSource(gpu, "prefix_sum.wgsl")
                .overTiles(type, Reduction.Operator.SUM)
                .include("cells.wgsl")
                .compile("prefix_sum");
        zero = Buffers.create(gpu, "a prefix sum's start", Integer.BYTES);
    }

    /**
     * Sets each of the first {@code count} elements of {@code sums} to the sum of the values before it: 3, 1, 4 gives
     * 0, 3, 4. The two buffers may be the same.
     */
    public void exclusive(ComputePassEncoder pass, GpuBuffer values, long count, GpuBuffer sums) {
        pass.preservingState(() -> record(pass, values, spansOf(values, count, sums), sums, false));
    }

    /** Does the same with each value counted in its own sum: 3, 1, 4 gives 3, 4, 8. */
    public void inclusive(ComputePassEncoder pass, GpuBuffer values, long count, GpuBuffer sums) {
        pass.preservingState(() -> record(pass, values, spansOf(values, count, sums), sums, true));
    }

    private static Spans spansOf(GpuBuffer values, long count, GpuBuffer sums) {
        Buffers.requireHolds(values, count, Integer.BYTES, "numbers");
        Buffers.requireHolds(sums, count, Integer.BYTES, "numbers");
        return Spans.of(count);
    }

    void record(ComputePassEncoder pass, GpuBuffer values, Spans spans, GpuBuffer sums, boolean inclusive) {
        GpuBuffer starts = zero;
        if (spans.size() > 1) {
            starts = reduction.totalEachSpan(pass, values, spans);
            sumEachSpan(pass, starts, new Spans(spans.size(), Spans.MOST), zero, starts, false);
        }
        sumEachSpan(pass, values, spans, starts, sums, inclusive);
    }

    private void sumEachSpan(
            ComputePassEncoder pass,
            GpuBuffer values,
            Spans spans,
            GpuBuffer starts,
            GpuBuffer sums,
            boolean inclusive) {
        boolean inPlace = values.equals(sums);
        for (Spans.Window window : spans.windows(shader.gpu())) {
            var job = new Job(window.count(), spans.length(), window.firstSpan(), inclusive ? 1 : 0, inPlace ? 1 : 0);
            BindingResource source = inPlace ? zero : window.of(values);
            shader.bind(pass, Map.of("job", job, "values", source, "starts", starts, "sums", window.of(sums)))
                    .dispatchWorkgroups(window.spans());
        }
    }

    /** Frees the kernel. Commands already recorded still run. */
    @Override
    public void close() {
        reduction.close();
        shader.close();
        zero.close();
    }
}
