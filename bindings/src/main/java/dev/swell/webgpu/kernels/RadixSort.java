package dev.swell.webgpu.kernels;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sorts 32-bit keys in place, least first, each with a 32-bit value if wanted. Equal keys keep their order.
 *
 * <p>Floats sort as by {@link Float#compare}, with every NaN last. The keys must fit in one storage binding. The kernel
 * keeps working memory as large as the most keys and values that it has been given.
 */
public final class RadixSort implements AutoCloseable {
    private static final int DIGITS = 1 << Byte.SIZE;

    private record Job(int count, int span, int spans, int shift, int withValues) {}

    private record Pairs(BindingResource keys, BindingResource values) {}

    private final Gpu gpu;
    private final Shader countDigits;
    private final Shader scatter;
    private final PrefixSum prefixSum;
    private final GrowingBuffer places;
    private final GrowingBuffer spareKeys;
    private final GrowingBuffer spareValues;
    private final GpuBuffer noValues;

    /** Compiles the kernel for one type of key. */
    public RadixSort(Gpu gpu, NumberType keyType) {
        this.gpu = gpu;
        KernelSource source = new KernelSource(gpu, "sort.wgsl")
                .overTiles(NumberType.U32, Reduction.Operator.SUM)
                .constant("ROWS", Spans.THREADS / 16)
                .constant("FLIP_ALWAYS", keyType == NumberType.U32 ? 0 : Integer.MIN_VALUE)
                .constant("FLIP_IF_NEGATIVE", keyType == NumberType.F32 ? Integer.MAX_VALUE : 0);
        countDigits = source.compile("count_digits");
        scatter = source.compile("scatter");
        prefixSum = new PrefixSum(gpu, NumberType.U32);
        places = new GrowingBuffer(gpu, "a sort's places");
        spareKeys = new GrowingBuffer(gpu, "a sort's spare keys");
        spareValues = new GrowingBuffer(gpu, "a sort's spare values");
        noValues = Buffers.create(gpu, "a sort's absent values", Integer.BYTES);
    }

    /** Sorts the first {@code count} keys. */
    public void sort(ComputePassEncoder pass, GpuBuffer keys, long count) {
        pass.preservingState(() -> record(pass, keys, null, spansOf(keys, count)));
    }

    /** Sorts the first {@code count} keys, and moves the value at each key's index along with it. */
    public void sort(ComputePassEncoder pass, GpuBuffer keys, GpuBuffer values, long count) {
        if (keys.equals(values)) {
            throw new IllegalArgumentException(keys + " cannot hold both the keys and the values of a sort");
        }
        Buffers.requireHolds(values, count, Integer.BYTES, "values");
        pass.preservingState(() -> record(pass, keys, values, spansOf(keys, count)));
    }

    private Spans spansOf(GpuBuffer keys, long count) {
        Buffers.requireHolds(keys, count, Integer.BYTES, "keys");
        Buffers.requireBindable(gpu, "a sort of " + count + " keys", count * Integer.BYTES);
        return Spans.of(count);
    }

    synchronized void record(ComputePassEncoder pass, GpuBuffer keys, @Nullable GpuBuffer values, Spans spans) {
        int count = (int) spans.count();
        if (count < 2) {
            return;
        }
        boolean withValues = values != null;
        long bytes = (long) count * Integer.BYTES;
        long most = Buffers.mostBound(gpu);
        List<Pairs> sides = List.of(
                new Pairs(Buffers.part(keys, 0, most), values == null ? noValues : Buffers.part(values, 0, most)),
                new Pairs(spareKeys.atLeast(bytes), spareValues.atLeast(withValues ? bytes : 0)));
        int placeCount = DIGITS * spans.size();
        GpuBuffer table = places.atLeast((long) placeCount * Integer.BYTES);
        // An even number of rounds ends in the caller's buffers.
        for (int round = 0; round < Integer.BYTES; round++) {
            Pairs from = sides.get(round % 2);
            Pairs to = sides.get(1 - round % 2);
            var job = new Job(count, spans.length(), spans.size(), round * Byte.SIZE, withValues ? 1 : 0);
            Map<String, Object> variables = Map.of(
                    "job",
                    job,
                    "places",
                    table,
                    "keys",
                    from.keys(),
                    "values",
                    from.values(),
                    "sorted_keys",
                    to.keys(),
                    "sorted_values",
                    to.values());
            countDigits.bind(pass, variables).dispatchWorkgroups(spans.size());
            prefixSum.exclusive(pass, table, placeCount, table);
            scatter.bind(pass, variables).dispatchWorkgroups(spans.size());
        }
    }

    /** Frees the kernel and its working memory. Commands already recorded still run. */
    @Override
    public synchronized void close() {
        countDigits.close();
        scatter.close();
        prefixSum.close();
        places.close();
        spareKeys.close();
        spareValues.close();
        noValues.close();
    }
}
