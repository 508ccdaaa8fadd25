package dev.swell.benchmarks.device;

import dev.swell.SwellException;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** Makes the jobs' inputs and checks their outputs, a part at a time, so that the heap need not hold them. */
final class Words {
    private static final int PART = 1 << 20;

    /** A dear model is asked about this many words. */
    private static final int SAMPLES = 1000;

    private Words() {}

    /** Returns a word that looks random, and is another for each index. */
    static int scrambled(int index) {
        int mixed = (index + 1) * 0x9e3779b1;
        mixed = (mixed ^ (mixed >>> 15)) * 0x85ebca6b;
        return mixed ^ (mixed >>> 13);
    }

    static GpuBuffer buffer(Gpu gpu, int count, IntUnaryOperator word) {
        GpuBuffer buffer = gpu.createBuffer((long) count * Integer.BYTES);
        int[] part = new int[Math.min(count, PART)];
        for (int start = 0; start < count; start += part.length) {
            int length = Math.min(part.length, count - start);
            for (int i = 0; i < length; i++) {
                part[i] = word.applyAsInt(start + i);
            }
            buffer.write(4L * start, MemorySegment.ofArray(part).asSlice(0, 4L * length));
        }
        return buffer;
    }

    /** Holds every word to the model, which is asked in order. */
    static void checkAll(GpuBuffer buffer, IntUnaryOperator model) {
        check(buffer, 1, 0, model);
    }

    /** Holds words from all over the buffer to the model. */
    static void checkSome(GpuBuffer buffer, double tolerance, IntUnaryOperator model) {
        check(buffer, (int) (buffer.size() / Integer.BYTES / SAMPLES) | 1, tolerance, model);
    }

    private static void check(GpuBuffer buffer, int step, double tolerance, IntUnaryOperator model) {
        int count = (int) (buffer.size() / Integer.BYTES);
        int[] part = new int[Math.min(count, PART)];
        for (int start = 0; start < count; start += part.length) {
            int length = Math.min(part.length, count - start);
            buffer.read(4L * start, MemorySegment.ofArray(part).asSlice(0, 4L * length));
            for (int i = (length - 1) % step; i < length; i += step) {
                checkValue(start + i, part[i], model.applyAsInt(start + i), tolerance);
            }
        }
    }

    static void checkValue(int index, double actual, double expected, double tolerance) {
        if (!(Math.abs(actual - expected) <= tolerance)) {
            throw new SwellException(String.format(
                    Locale.ROOT, "a wrong result: element %d is %s, and should be %s", index, actual, expected));
        }
    }
}
