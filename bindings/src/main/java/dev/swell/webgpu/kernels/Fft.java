package dev.swell.webgpu.kernels;

import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.BackendType;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Fourier transforms of complex signals of one size, in one or two dimensions, in place and any number at a time.
 *
 * <p>A point is two floats, the real part first, as in WGSL's {@code array<vec2f>}. Rows follow each other with no gap,
 * and so do signals. Frequency 0 comes first, and the negative frequencies are the second half. Neither direction
 * scales, so {@link #forward} and then {@link #inverse} multiplies a signal by its count of points.
 */
public final class Fft implements AutoCloseable {
    private static final int THREADS = 128;
    private static final int MOST_POINTS_IN_THREAD = 16;

    /** As many points as fit in the workgroup memory that WebGPU promises. */
    private static final int LONGEST_LINE = THREADS * MOST_POINTS_IN_THREAD;

    private static final int LONGEST_AXIS = LONGEST_LINE * LONGEST_LINE;
    private static final int STRIDE_OF_JOB = 0;
    private static final int POINT_BYTES = 2 * Float.BYTES;
    private static final int MOST_WORKGROUPS = 65_535;

    /** Which way a pass moves the points. The two passes over a long axis go out to the spare buffer and back. */
    private enum Route {
        IN_PLACE,
        OUT,
        BACK
    }

    private record Pass(Shader shader, int length, int stride, int linesInWorkgroup, Route route) {}

    private record Job(int lines, float direction, int stride) {}

    private final Gpu gpu;
    private final boolean direct3d;
    private final long signalBytes;
    private final String signalsName;
    private final List<Pass> passes = new ArrayList<>();
    private final GrowingBuffer spare;

    /** Compiles the transform of signals of {@code length} points, a power of two up to 4,194,304. */
    public Fft(Gpu gpu, int length) {
        this(gpu, length, 1);
    }

    /** Compiles the transform of signals of {@code height} rows of {@code width} points. Each is such a power of two. */
    public Fft(Gpu gpu, int width, int height) {
        this(gpu, width, height, gpu.adapter().backend() == BackendType.D3D12);
    }

    /** Direct3D's kernels run on any adapter, so a test can ask for them. */
    Fft(Gpu gpu, int width, int height, boolean direct3d) {
        for (int side : new int[] {width, height}) {
            if (side < 1 || side > LONGEST_AXIS || Integer.bitCount(side) != 1) {
                throw new IllegalArgumentException(
                        "an FFT's size must be a power of two from 1 to " + LONGEST_AXIS + ", and is " + side);
            }
        }
        this.gpu = gpu;
        this.direct3d = direct3d;
        String size = (height == 1 ? "" + width : width + "x" + height) + " complex points";
        signalsName = "signals of " + size;
        signalBytes = (long) width * height * POINT_BYTES;
        Buffers.requireBindable(gpu, "an FFT of " + size, signalBytes);
        boolean compilesSlowly = gpu.adapter().type() == AdapterType.CPU || direct3d;
        if (compilesSlowly && width == height && width > 1 && width <= LONGEST_LINE) {
            Pass either = compile(width, STRIDE_OF_JOB, STRIDE_OF_JOB, 1, Route.IN_PLACE);
            for (int stride : new int[] {1, width}) {
                passes.add(new Pass(either.shader(), width, stride, either.linesInWorkgroup(), Route.IN_PLACE));
            }
        } else {
            addAxis(width, 1);
            addAxis(height, width);
        }
        spare = new GrowingBuffer(gpu, "an FFT's spare points");
    }

    private void addAxis(int length, int axisStride) {
        if (length > LONGEST_LINE) {
            int first = 1 << (Integer.numberOfTrailingZeros(length) / 2);
            passes.add(compile(first, length / first * axisStride, axisStride, 1, Route.OUT));
            passes.add(compile(length / first, first * axisStride, axisStride, first, Route.BACK));
        } else if (length > 1) {
            passes.add(compile(length, axisStride, axisStride, 1, Route.IN_PLACE));
        }
    }

    private Pass compile(int length, int stride, int axisStride, int earlier, Route route) {
        // FXC's time grows steeply with a kernel's workgroup memory and its code. So a workgroup has half as many
        // points: by fewer in each thread for 512, where that takes no more stages, and otherwise by fewer threads.
        boolean fewerInThread = direct3d && length == 512;
        int points = Math.min(length, fewerInThread ? MOST_POINTS_IN_THREAD / 2 : MOST_POINTS_IN_THREAD);
        int levels = Integer.numberOfTrailingZeros(points);
        int threads = direct3d && !fewerInThread ? Math.max(THREADS / 2, length / points) : THREADS;
        Shader shader = new KernelSource(gpu, "fft.wgsl")
                .constant("THREADS", threads)
                .constant("LENGTH", length)
                .constant("STRIDE", stride)
                .constant("AXIS_STRIDE", axisStride)
                .constant("EARLIER", earlier)
                .constant("POINTS", points)
                .constant("PAIRS", points / 2)
                .constant("LEVELS", levels)
                .constant("STAGES", Math.ceilDiv(Integer.numberOfTrailingZeros(length), levels))
                .line("fn load(i: u32) -> vec2f { return " + (route == Route.IN_PLACE ? "signals" : "source")
                        + "[i]; }")
                .compile("fft");
        return new Pass(shader, length, stride, threads * points / length, route);
    }

    /** Replaces each of the first {@code count} signals x by X[k] = Σ x[j] exp(-2πi jk / n), along each axis. */
    public void forward(ComputePassEncoder pass, GpuBuffer signals, int count) {
        pass.preservingState(() -> record(pass, signals, count, 1));
    }

    /** Replaces each of the first {@code count} signals X by x[j] = Σ X[k] exp(2πi jk / n), along each axis. */
    public void inverse(ComputePassEncoder pass, GpuBuffer signals, int count) {
        pass.preservingState(() -> record(pass, signals, count, -1));
    }

    private synchronized void record(ComputePassEncoder encoder, GpuBuffer signals, int count, float direction) {
        Buffers.requireHolds(signals, count, signalBytes, signalsName);
        long window = Long.highestOneBit(Buffers.mostBound(gpu));
        for (long start = 0; start < count * signalBytes; start += window) {
            long bytes = Math.min(window, count * signalBytes - start);
            BindingResource part = Buffers.part(signals, start, window);
            for (Pass pass : passes) {
                int lines = (int) (bytes / POINT_BYTES / pass.length());
                var job = new Job(lines, direction, pass.stride());
                BindingResource to = pass.route() == Route.OUT ? spare.atLeast(bytes) : part;
                BindingResource from = pass.route() == Route.BACK ? spare.atLeast(bytes) : part;
                pass.shader().bind(encoder, Map.of("job", job, "signals", to, "source", from));
                int workgroups = Math.ceilDiv(lines, pass.linesInWorkgroup());
                int rows = Math.ceilDiv(workgroups, MOST_WORKGROUPS);
                encoder.dispatchWorkgroups(Math.ceilDiv(workgroups, rows), rows);
            }
        }
    }

    /** Frees the kernel and its working memory. Commands already recorded still run. */
    @Override
    public synchronized void close() {
        passes.forEach(pass -> pass.shader().close());
        spare.close();
    }
}
