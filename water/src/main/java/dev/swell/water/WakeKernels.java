package dev.swell.water;

import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.kernels.Fft;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs {@code wakes.wgsl}: keeps the spectrum of each slice of time, and adds them up for a frame. */
final class WakeKernels implements AutoCloseable {
    /** A slice as it stands at a time. Its spectrum must be made again if that is not how it stood before. */
    record Due(long index, Slice slice, int presses, double rain) {
        int slot() {
            return Math.floorMod(index, Wakes.SLICES);
        }
    }

    private record Range(int first, int count, int slot, int seed, double rain) {}

    private record Batch(List<Range> slices) {}

    record Aged(double slot, double age, double waves, double foam) {}

    record Field(double cell, double depth, int layer) {}

    private static final int FIRST_PRESS_BYTES = 1 << 16;

    /** Workgroups that share the presses of one slice. */
    private static final int MOST_DRAWERS = 256;

    /** The share of the waves' lifetime in which their foam falls to a third. */
    private static final double FOAM_LIFE = 0.33;

    /** The impulse that rain of 1 mm an hour gives to a square metre in a second, rms. It is more than life. */
    private static final double RAIN_IMPULSE = 1.2e-5;

    private final Owned owned = new Owned();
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
    private final @Nullable Due[] kept = new Due[Wakes.SLICES];
    private GpuBuffer presses;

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

    /** Returns the slices that hold anything at a time, oldest first. */
    static List<Due> due(Wakes wakes, double seconds) {
        List<Due> due = new ArrayList<>();
        long newest = wakes.sliceAt(seconds);
        for (long index = newest - Wakes.SLICES + 1; index <= newest; index++) {
            double rain = wakes.rainAt((double) index * wakes.sliceSeconds());
            Slice slice = rain > 0 ? wakes.slices.computeIfAbsent(index, _ -> new Slice()) : wakes.slices.get(index);
            if (slice == null) {
                continue;
            }
            int presses = slice.pressesBy(seconds).size();
            if (rain > 0 || presses > 0) {
                due.add(new Due(index, slice, presses, rain));
            }
        }
        return due;
    }

    void forget() {
        Arrays.fill(kept, null);
    }

    /** Brings the spectra of some slices up to date. */
    void keep(ComputePassEncoder pass, Fft fft, GpuBuffer signals, Wakes wakes, List<Due> due, double seconds) {
        List<Due> stale =
                due.stream().filter(each -> !each.equals(kept[each.slot()])).toList();
        List<Slice.Press> all = new ArrayList<>();
        List<Range> ranges = new ArrayList<>();
        for (Due each : stale) {
            double rain = RAIN_IMPULSE * Math.sqrt(each.rain * wakes.sliceSeconds()) * side / wakes.size();
            ranges.add(new Range(all.size(), each.presses, each.slot(), (int) each.index, rain));
            all.addAll(each.slice.pressesBy(seconds));
            kept[each.slot()] = each;
        }
        upload(all);
        for (int first = 0; first < ranges.size(); first += slicesAtOnce) {
            int count = Math.min(slicesAtOnce, ranges.size() - first);
            List<Range> some = new ArrayList<>(ranges.subList(first, first + count));
            int most = some.stream().mapToInt(Range::count).max().orElseThrow();
            some.addAll(Collections.nCopies(slicesAtOnce - count, some.getFirst()));
            start(pass, drawPresses, signals)
                    .bind("batch", new Batch(some))
                    .bind("presses", presses)
                    .dispatchWorkgroups(Math.clamp(most, 1, MOST_DRAWERS), count);
            start(pass, pressSignals, signals).dispatchThreads(side, side, count);
            fft.forward(pass, signals, count);
            start(pass, keepSpectra, signals).dispatchThreads(side, side, count);
        }
    }

    /** They have a buffer of their own, since a value whose size changes would need a new bind group in each frame. */
    private void upload(List<Slice.Press> all) {
        if (all.isEmpty()) {
            return;
        }
        byte[] bytes = pressLayout.pack(all);
        if (bytes.length >= presses.size()) {
            presses.close();
            presses = gpu.createBuffer(2 * Long.highestOneBit(bytes.length));
        }
        presses.write(0, bytes);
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

    static List<Aged> aged(Wakes wakes, List<Due> due, double seconds) {
        List<Aged> aged = new ArrayList<>();
        for (Due each : due) {
            // A slice counts as one moment: the middle of the part of it that has passed.
            double sinceStart = seconds - (double) each.index * wakes.sliceSeconds();
            double age = Math.max(sinceStart / 2, sinceStart - wakes.sliceSeconds() / 2);
            // The grid wraps, so what has been left behind must fade before it comes round in front.
            double behind = each.slice.distance(wakes.focusX(), wakes.focusZ()) / wakes.size();
            double left = (1 - Numbers.smoothstep(0.5, 0.98, age / wakes.lifetime()))
                    * (1 - Numbers.smoothstep(0.38, 0.58, behind));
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
