package dev.swell.water;

import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.kernels.Fft;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs {@code wakes.wgsl}: keeps the spectrum of each slice of time, and adds them up for a frame. */
final class WakeKernels implements AutoCloseable {
    /** The struct {@code Slice}. */
    record Range(int first, int count, int slot, int seed, Slice.Cell focus, double rain) {}

    private record Batch(List<Range> slices, double whole, double gone) {}

    record Aged(double slot, double age, double waves, double foam) {}

    record Field(double cell, double depth, int layer) {}

    private static final int FIRST_PRESS_BYTES = 1 << 16;

    /** Workgroups that share the presses of one slice. */
    private static final int MOST_DRAWERS = 256;

    /** The share of the waves' lifetime in which their foam falls to a third. */
    private static final double FOAM_LIFE = 0.33;

    /** The impulse that rain of 1 mm an hour gives to a square metre in a second, rms. It is more than life. */
    private static final double RAIN_IMPULSE = 1.2e-5;

    private final ObjectScope owned = new ObjectScope();
    private final Gpu gpu;
    private final int side;
    private final DataLayout pressLayout;
    private final int slicesAtOnce;
    private final GpuBuffer sums;
    private final GpuBuffer spectra;
    private final ComputePipeline drawPresses;
    private final ComputePipeline pressSignals;
    private final ComputePipeline keepSpectra;
    private final ComputePipeline addSpectra;
    private final ComputePipeline wakeMap;
    private final @Nullable LiveSlice[] kept = new LiveSlice[Wakes.SLICES];
    private GpuBuffer presses;

    /** Where presses are put side by side on their way to that buffer. */
    private MemorySegment gathered = Arena.ofAuto().allocate(FIRST_PRESS_BYTES);

    WakeKernels(Gpu gpu, int side) {
        this.gpu = gpu;
        this.side = side;
        presses = gpu.createBuffer(FIRST_PRESS_BYTES);
        try (ShaderModule module = gpu.createShaderModule(Shaders.read("wakes"))) {
            slicesAtOnce = (int) module.reflection().constant("SLICES_AT_ONCE");
            pressLayout = module.reflection().layoutOf("presses");
            drawPresses = owned.add(Shaders.kernel(gpu, module, "draw_presses", side));
            pressSignals = owned.add(Shaders.kernel(gpu, module, "press_signals", side));
            keepSpectra = owned.add(Shaders.kernel(gpu, module, "keep_spectra", side));
            addSpectra = owned.add(Shaders.kernel(gpu, module, "add_spectra", side));
            wakeMap = owned.add(Shaders.kernel(gpu, module, "wake_map", side));
        }
        sums = owned.add(gpu.createBuffer(2L * slicesAtOnce * side * side * Integer.BYTES));
        spectra = owned.add(gpu.createBuffer(spectraBytes(side)));
    }

    static long spectraBytes(int side) {
        return (long) Wakes.SLICES * side * side * Integer.BYTES;
    }

    void forget() {
        Arrays.fill(kept, null);
    }

    /** Uploads the presses of the slices whose spectra are out of date, for {@link #keep}. It comes before the pass. */
    List<Range> upload(Wakes wakes, List<LiveSlice> live, double seconds) {
        List<LiveSlice> stale =
                live.stream().filter(each -> !each.equals(kept[each.slot()])).toList();
        long bytes = pressLayout.stride()
                * stale.stream().mapToLong(LiveSlice::presses).sum();
        // They have a buffer of their own, since a value whose size changes would need a new bind group in each frame.
        if (bytes >= presses.size()) {
            presses.close();
            presses = gpu.createBuffer(2 * Long.highestOneBit(bytes));
            gathered = Arena.ofAuto().allocate(presses.size());
        }
        List<Range> ranges = new ArrayList<>();
        int first = 0;
        for (LiveSlice each : stale) {
            double rain = RAIN_IMPULSE * Math.sqrt(each.rain() * wakes.sliceSeconds()) * side / wakes.size();
            ranges.add(new Range(first, each.presses(), each.slot(), (int) each.index(), each.focus(), rain));
            if (each.presses() > 0) {
                gathered.asSlice(first * pressLayout.stride())
                        .copyFrom(MemorySegment.ofArray(each.slice().packedBy(seconds, pressLayout)));
            }
            first += each.presses();
            kept[each.slot()] = each;
        }
        if (bytes > 0) {
            presses.write(0, gathered.asSlice(0, bytes));
        }
        return ranges;
    }

    /** Makes the spectra of the slices that have been uploaded. */
    void keep(ComputePassEncoder pass, Fft fft, GpuBuffer signals, List<Range> ranges) {
        for (int first = 0; first < ranges.size(); first += slicesAtOnce) {
            int count = Math.min(slicesAtOnce, ranges.size() - first);
            List<Range> some = new ArrayList<>(ranges.subList(first, first + count));
            int most = some.stream().mapToInt(Range::count).max().orElseThrow();
            some.addAll(Collections.nCopies(slicesAtOnce - count, some.getFirst()));
            start(pass, drawPresses, signals)
                    .bind("batch", new Batch(some, LiveSlice.WHOLE * side, LiveSlice.GONE * side))
                    .bind("presses", presses)
                    .dispatchWorkgroups(Math.clamp(most, 1, MOST_DRAWERS), count);
            start(pass, pressSignals, signals).dispatchThreads(side, side, count);
            fft.forward(pass, signals, count);
            start(pass, keepSpectra, signals).dispatchThreads(side, side, count);
        }
    }

    /** Fills the map from slices that have been kept. */
    void add(ComputePassEncoder pass, Fft fft, GpuBuffer signals, TextureView map, List<Aged> aged, Field field) {
        start(pass, addSpectra, signals)
                .bind("aged", aged)
                .bind("field", field)
                .dispatchThreads(side / 2 + 1, side / 2 + 1, 1);
        fft.inverse(pass, signals, 2);
        start(pass, wakeMap, signals).bind("map", map).dispatchThreads(side, side, 1);
    }

    static List<Aged> aged(Wakes wakes, List<LiveSlice> live, double seconds) {
        List<Aged> aged = new ArrayList<>();
        for (LiveSlice each : live) {
            // A slice counts as one moment: the middle of the part of it that has passed.
            double sinceStart = seconds - (double) each.index() * wakes.sliceSeconds();
            double age = Math.max(sinceStart / 2, sinceStart - wakes.sliceSeconds() / 2);
            double left = 1 - Numbers.smoothstep(0.5, 0.98, age / wakes.lifetime());
            aged.add(new Aged(each.slot(), age, left, left * Math.exp(-age / (FOAM_LIFE * wakes.lifetime()))));
        }
        while (aged.size() <= Wakes.SLICES) {
            aged.add(new Aged(-1, 0, 0, 0));
        }
        return aged;
    }

    private ComputePassEncoder start(ComputePassEncoder pass, ComputePipeline kernel, GpuBuffer signals) {
        return pass.setPipeline(kernel)
                .bind("sums", sums)
                .bind("signals", signals)
                .bind("spectra", spectra);
    }

    @Override
    public void close() {
        presses.close();
        owned.close();
    }
}
