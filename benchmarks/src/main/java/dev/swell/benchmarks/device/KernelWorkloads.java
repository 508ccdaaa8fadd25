package dev.swell.benchmarks.device;

import dev.swell.benchmarks.device.Workload.Work;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.kernels.Fft;
import dev.swell.webgpu.kernels.NumberType;
import dev.swell.webgpu.kernels.PrefixSum;
import dev.swell.webgpu.kernels.RadixSort;
import dev.swell.webgpu.kernels.Reduction;
import java.util.stream.IntStream;

/** The library's compute kernels, on input that looks random. */
final class KernelWorkloads {
    private static final int FFT_SIDE = 256;
    private static final int FFT_POINTS = FFT_SIDE * FFT_SIDE;

    /** Two transforms make the numbers 65,536 times as large, and they must not overflow. */
    private static final int FFT_REPEATS = 6;

    private KernelWorkloads() {}

    private static float fraction(int index) {
        return (Words.scrambled(index) >>> 8) * 0x1p-24f;
    }

    private static GpuBuffer fractions(Gpu gpu, int count) {
        return Words.buffer(gpu, count, i -> Float.floatToRawIntBits(fraction(i)));
    }

    static Workload sum(Gpu gpu, int count) {
        var sum = new Reduction(gpu, NumberType.F32, Reduction.Operator.SUM);
        GpuBuffer values = fractions(gpu, count);
        GpuBuffer out = gpu.createBuffer(Float.BYTES);
        return Workload.compute(new Work(count, "numbers"), out, pass -> sum.reduce(pass, values, count, out), () -> {
            double expected = IntStream.range(0, count)
                    .mapToDouble(KernelWorkloads::fraction)
                    .sum();
            Words.checkValue(0, out.readFloats()[0], expected, 2e-6 * expected);
        });
    }

    static Workload prefixSum(Gpu gpu, int count) {
        var prefixSum = new PrefixSum(gpu, NumberType.I32);
        GpuBuffer values = Words.buffer(gpu, count, Words::scrambled);
        GpuBuffer out = gpu.createBuffer(values.size());
        return Workload.compute(
                new Work(count, "numbers"), out, pass -> prefixSum.inclusive(pass, values, count, out), () -> {
                    int[] sum = {0};
                    Words.checkAll(out, i -> sum[0] += Words.scrambled(i));
                });
    }

    /** Each run gets the keys afresh, since sorted ones are another job. */
    static Workload sort(Gpu gpu, int count) {
        var sort = new RadixSort(gpu, NumberType.I32);
        GpuBuffer unsorted = Words.buffer(gpu, count, Words::scrambled);
        GpuBuffer indices = Words.buffer(gpu, count, i -> i);
        GpuBuffer keys = gpu.createBuffer(unsorted.size());
        GpuBuffer values = gpu.createBuffer(unsorted.size());
        return Workload.compute(
                new Work(count, "keys"),
                1,
                keys,
                commands -> commands.copyBufferToBuffer(unsorted, keys).copyBufferToBuffer(indices, values),
                pass -> sort.sort(pass, keys, values, count),
                () -> {
                    int[] origins = values.readInts();
                    Words.checkAll(keys, i -> Words.scrambled(Math.clamp(origins[i], 0, count - 1)));
                    // No two keys are equal, so if these rise then each is there once.
                    for (int i = 1; i < count; i++) {
                        int order = Integer.compare(Words.scrambled(origins[i]), Words.scrambled(origins[i - 1]));
                        Words.checkValue(i, order, 1, 0);
                    }
                });
    }

    static Workload fft(Gpu gpu, int count) {
        var fft = new Fft(gpu, FFT_SIDE, FFT_SIDE);
        GpuBuffer signals = fractions(gpu, 2 * FFT_POINTS * count);
        GpuBuffer out = gpu.createBuffer(signals.size());
        return Workload.compute(
                new Work((double) FFT_POINTS * count, "points"),
                FFT_REPEATS,
                out,
                commands -> commands.copyBufferToBuffer(signals, out),
                pass -> fft.forward(pass, out, count),
                () -> {
                    float[] spectra = out.readFloats();
                    for (int signal = 0; signal < count; signal++) {
                        checkFrequency(spectra, signal, Words.scrambled(signal) & (FFT_POINTS - 1));
                    }
                });
    }

    /** Works out one point of a spectrum from the definition. */
    private static void checkFrequency(float[] spectra, int signal, int frequency) {
        int first = 2 * FFT_POINTS * signal;
        double real = 0;
        double imaginary = 0;
        for (int point = 0; point < FFT_POINTS; point++) {
            int turn = point % FFT_SIDE * (frequency % FFT_SIDE) + point / FFT_SIDE * (frequency / FFT_SIDE);
            double cos = Math.cos(-2 * Math.PI * turn / FFT_SIDE);
            double sin = Math.sin(-2 * Math.PI * turn / FFT_SIDE);
            real += fraction(first + 2 * point) * cos - fraction(first + 2 * point + 1) * sin;
            imaginary += fraction(first + 2 * point) * sin + fraction(first + 2 * point + 1) * cos;
        }
        int at = first + 2 * frequency;
        Words.checkValue(at, spectra[at], real, 0.02);
        Words.checkValue(at + 1, spectra[at + 1], imaginary, 0.02);
    }
}
