package dev.swell.benchmarks.device;

import static dev.swell.benchmarks.device.Workload.THREADS;
import static dev.swell.benchmarks.device.Workload.dispatch;

import dev.swell.benchmarks.device.Workload.Work;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;

/** Jobs that touch almost no memory. Java repeats each thread's sums, so the counts here cannot drift from the WGSL. */
final class ArithmeticWorkloads {
    private static final int LANES = 4;
    private static final int MULTIPLY_ADD_STEPS = 512;
    private static final int SINE_ROUNDS = 16;
    private static final int SINES_IN_ROUND = 16;

    private ArithmeticWorkloads() {}

    /** Floats get factors of 1 and -1, which go round a cycle of small integers that even f16 holds exactly. */
    static Workload multiplyAdds(Gpu gpu, String type, int threads) {
        boolean integer = type.equals("i32");
        int a = integer ? 0x2c9277b5 : 1;
        int b = integer ? 0x108ef2d9 : -1;
        ComputePipeline pipeline = gpu.createComputePipeline((type.equals("f16") ? "enable f16;\n" : "")
                + Shaders.text("multiply_add.wgsl")
                + "alias Number = " + type + ";\n"
                + "fn multiply_add(a: vec4<Number>, b: vec4<Number>, c: vec4<Number>) -> vec4<Number> { return "
                + (integer ? "a * b + c" : "fma(a, b, c)") + "; }");
        GpuBuffer out = gpu.createBuffer(4L * threads);
        GpuBuffer factors = gpu.createBuffer(new int[] {a, b, 0, 0}, BufferUsage.UNIFORM);
        // A step is four multiply-adds in each lane, and a multiply-add counts as two operations.
        return Workload.compute(
                new Work(2.0 * 4 * LANES * MULTIPLY_ADD_STEPS * threads, integer ? "OP" : "FLOP"),
                out,
                dispatch(pipeline, threads / THREADS, out, factors),
                () -> Words.checkSome(out, 0, thread -> multiplyAddsOf(thread, a, b)));
    }

    private static int multiplyAddsOf(int thread, int a, int b) {
        int sum = 0;
        for (int lane = 1; lane <= LANES; lane++) {
            int x = thread % 13 + lane;
            int y = x + 5;
            int z = x + 11;
            int w = x + 23;
            for (int step = 0; step < MULTIPLY_ADD_STEPS; step++) {
                x += y * a;
                y += x * b;
                z += w * a;
                w += z * b;
            }
            sum += x + 3 * y + 5 * z + 7 * w;
        }
        return sum;
    }

    static Workload sines(Gpu gpu, int threads) {
        GpuBuffer out = gpu.createBuffer(4L * threads);
        return Workload.compute(
                new Work((double) LANES * SINE_ROUNDS * SINES_IN_ROUND * threads, "sines"),
                out,
                dispatch(Shaders.pipeline(gpu, "sine.wgsl", "main"), threads / THREADS, out),
                // WGSL lets each sine be wrong by 2^-11.
                () -> Words.checkSome(out, 200, ArithmeticWorkloads::sinesOf));
    }

    private static int sinesOf(int thread) {
        double sum = 0;
        for (int lane = 1; lane <= LANES; lane++) {
            double value = (thread % 13 + lane) / 6.0 - 1.25;
            for (int i = 1; i <= SINE_ROUNDS * SINES_IN_ROUND; i++) {
                value = Math.sin(value) * (i % SINES_IN_ROUND == 0 ? 3 : 1);
            }
            sum += lane * value;
        }
        return (int) (1000 * sum);
    }
}
