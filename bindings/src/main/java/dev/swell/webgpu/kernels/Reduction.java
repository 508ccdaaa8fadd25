package dev.swell.webgpu.kernels;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.Map;

/**
 * The sum, the least or the greatest of any count of numbers.
 *
 * <p>Integer sums wrap around. Floats are added as a tree, which is more accurate than adding them in turn, and gives
 * the same bits each time on one device. WGSL leaves open what a NaN does to the result.
 */
public final class Reduction implements AutoCloseable {
    /** How two numbers become one. */
    public enum Operator {
        /** Their sum. That of no numbers is 0. */
        SUM("a + b", "subgroupAdd(a)"),
        /** The lesser. That of no numbers is the type's greatest value, or infinity. */
        MIN("min(a, b)", "subgroupMin(a)"),
        /** The greater. That of no numbers is the type's least value, or minus infinity. */
        MAX("max(a, b)", "subgroupMax(a)");

        final String ofPair;
        final String ofSubgroup;

        Operator(String ofPair, String ofSubgroup) {
            this.ofPair = ofPair;
            this.ofSubgroup = ofSubgroup;
        }
    }

    private record Job(int count, int span, int firstTotal, int identity) {}

    private final Shader shader;
    private final GpuBuffer spanTotals;
    private final int identity;

    /** Compiles the kernel for one type and operator. */
    public Reduction(Gpu gpu, NumberType type, Operator operator) {
        shader = new KernelSource(gpu, "reduce.wgsl")
                .overTiles(type, operator)
                .include("cells.wgsl")
                .compile("reduce");
        spanTotals = Buffers.create(gpu, "a reduction's totals", (long) Spans.MOST * Integer.BYTES);
        boolean least = operator == Operator.MIN;
        identity = operator == Operator.SUM
                ? 0
                : switch (type) {
                    case F32 -> Float.floatToIntBits(least ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY);
                    case I32 -> least ? Integer.MAX_VALUE : Integer.MIN_VALUE;
                    case U32 -> least ? -1 : 0;
                };
    }

    /** Reduces the first {@code count} numbers of {@code values}, into the first element of {@code result}. */
    public void reduce(ComputePassEncoder pass, GpuBuffer values, long count, GpuBuffer result) {
        reduce(pass, values, count, result, 0);
    }

    /** Does the same into element {@code index} of {@code results}, which may be {@code values} itself. */
    public void reduce(ComputePassEncoder pass, GpuBuffer values, long count, GpuBuffer results, int index) {
        Buffers.requireHolds(values, count, Integer.BYTES, "numbers");
        if (index < 0 || index >= results.size() / Integer.BYTES) {
            throw new IllegalArgumentException(
                    results + " holds " + results.size() / Integer.BYTES + " numbers, and has none at index " + index);
        }
        Spans spans = Spans.of(count);
        long window = Long.highestOneBit(Buffers.mostBound(shader.gpu()));
        long offset = (long) index * Integer.BYTES;
        var job = new Job(spans.size(), Spans.MOST, (int) (offset % window / Integer.BYTES), identity);
        BindingResource result = Buffers.part(results, offset - offset % window, window);
        pass.preservingState(() -> dispatch(pass, job, totalEachSpan(pass, values, spans), result, 1));
    }

    /** Returns the buffer that will hold a total for each span. */
    GpuBuffer totalEachSpan(ComputePassEncoder pass, GpuBuffer values, Spans spans) {
        for (Spans.Window window : spans.windows(shader.gpu())) {
            var job = new Job(window.count(), spans.length(), window.firstSpan(), identity);
            dispatch(pass, job, window.of(values), spanTotals, window.spans());
        }
        return spanTotals;
    }

    private void dispatch(ComputePassEncoder pass, Job job, BindingResource values, BindingResource totals, int spans) {
        shader.bind(pass, Map.of("job", job, "values", values, "totals", totals))
                .dispatchWorkgroups(spans);
    }

    /** Frees the kernel. Commands already recorded still run. */
    @Override
    public void close() {
        shader.close();
        spanTotals.close();
    }
}
