package dev.swell.water;

import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderReflection;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Runs {@code drops.wgsl}: keeps the spectrum of each slice of time, and adds them up for a frame. */
final class DropKernels implements AutoCloseable {
    /** The struct {@code Slice}. */
    record Range(
            int first,
            int count,
            int slot,
            int seed,
            DropField.Edge outer,
            DropField.Edge inner,
            int level,
            double cell,
            double rain,
            double unit) {}

    record Aged(double slot, double age, double waves, double foam) {}

    record Field(
            Vector2dc focus,
            double cell,
            double depth,
            double highest,
            double reach,
            double hole,
            double scale,
            int layer,
            int first) {}

    private static final int FIRST_DROP_BYTES = 1 << 16;

    /** Workgroups that share the drops of one slice. */
    private static final int MOST_DRAWERS = 256;

    /** The share of a side of a spectrum that is kept, as {@code KEPT_32NDS} has it. */
    private static final double KEPT = 27.0 / 32;

    /** A field's spectra are added so many at a time, and are followed by as many that mark their end. */
    private static final int AT_A_TURN = 4;

    /** The share of the waves' lifetime in which their foam falls to a third. */
    private static final double FOAM_LIFE = 0.33;

    /** The impulse that rain of 1 mm an hour gives to a square metre in a second, rms. It is more than life. */
    private static final double RAIN_IMPULSE = 1.2e-5;

    private final ObjectScope owned = new ObjectScope();
    private final WakeKernels.Tools tools;
    private final int side;
    private final int slicesAtOnce;
    private final DataLayout agedLayout;
    private final GpuBuffer sums;
    private final GpuBuffer spectra;
    private final GpuBuffer aged;
    private final ComputePipeline drawDrops;
    private final ComputePipeline pressSignals;
    private final ComputePipeline keepSpectra;
    private final ComputePipeline addSpectra;
    private final ComputePipeline dropMaps;
    private final DropField.@Nullable Source[] kept = new DropField.Source[DropField.SLOTS];

    private GpuBuffer drops;

    /** Where drops are put side by side on their way to that buffer. */
    private MemorySegment gathered = Arena.ofAuto().allocate(FIRST_DROP_BYTES);

    DropKernels(WakeKernels.Tools tools) {
        this.tools = tools;
        Gpu gpu = tools.gpu();
        side = tools.side();
        drops = gpu.createBuffer(FIRST_DROP_BYTES);
        try (ShaderModule module = gpu.createShaderModule(Shaders.load("drops"))) {
            ShaderReflection reflection = module.reflection();
            slicesAtOnce = (int) reflection.constant("SLICES_AT_ONCE");
            agedLayout = reflection.layoutOf("aged");
            drawDrops = owned.add(Shaders.kernel(gpu, module, "draw_drops", side));
            pressSignals = owned.add(Shaders.kernel(gpu, module, "press_signals", side));
            keepSpectra = owned.add(Shaders.kernel(gpu, module, "keep_spectra", side));
            addSpectra = owned.add(Shaders.kernel(gpu, module, "add_spectra", side));
            dropMaps = owned.add(Shaders.kernel(gpu, module, "drop_maps", side));
        }
        sums = owned.add(gpu.createBuffer(2L * slicesAtOnce * side * side * Integer.BYTES));
        spectra = owned.add(gpu.createBuffer(spectraBytes(side)));
        aged = owned.add(gpu.createBuffer(agedLayout.stride() * (DropField.SLOTS + AT_A_TURN * DropField.LEVELS)));
    }

    static long spectraBytes(int side) {
        return DropField.SLOTS * (long) Math.pow(KEPT * side, 2) * Integer.BYTES;
    }

    void forget() {
        Arrays.fill(kept, null);
    }

    Consumer<ComputePassEncoder> upload(WaterFrame frame, WakeFields fields) {
        List<Range> stale = uploadStale(frame.wakes().drops(), fields);
        List<Field> shown = uploadAges(frame, fields);
        return pass -> {
            keep(pass, stale);
            add(pass, shown, fields.drops.size());
        };
    }

    /** Uploads the drops of the spectra that are out of date. */
    private List<Range> uploadStale(Drops told, WakeFields fields) {
        List<DropField.Batch> stale = new ArrayList<>();
        NavigableMap<Long, Slice> needed = new TreeMap<>();
        for (DropField field : fields.drops) {
            for (DropField.Batch batch : field.batches()) {
                DropField.Source source = batch.source();
                if (!source.equals(kept[source.slot()])) {
                    kept[source.slot()] = source;
                    stale.add(batch);
                    if (source.count() > 0) {
                        needed.putAll(fields.fallen.subMap(source.firstSlice(), true, source.lastSlice(), true));
                    }
                }
            }
        }
        NavigableMap<Long, Integer> firsts = uploadDrops(needed);
        List<Range> ranges = new ArrayList<>();
        for (DropField.Batch batch : stale) {
            DropField.Source source = batch.source();
            ranges.add(new Range(
                    source.count() == 0
                            ? 0
                            : firsts.ceilingEntry(source.firstSlice()).getValue(),
                    source.count(),
                    source.slot(),
                    (int) source.index(),
                    source.outer(),
                    source.inner(),
                    source.level(),
                    source.size() / side,
                    RAIN_IMPULSE * Math.sqrt(source.rain() * told.sliceSeconds()) * side / told.size,
                    unit(batch)));
        }
        return ranges;
    }

    /** Returns where each slice's first drop went. */
    private NavigableMap<Long, Integer> uploadDrops(NavigableMap<Long, Slice> slices) {
        long bytes = slices.values().stream()
                .mapToLong(slice -> slice.packed().byteSize())
                .sum();
        // They have a buffer of their own, since a value whose size changes would need a new bind group in each frame.
        if (bytes >= drops.size()) {
            drops.close();
            drops = tools.gpu().createBuffer(2 * Long.highestOneBit(bytes));
            gathered = Arena.ofAuto().allocate(drops.size());
        }
        NavigableMap<Long, Integer> firsts = new TreeMap<>();
        int first = 0;
        for (var entry : slices.entrySet()) {
            firsts.put(entry.getKey(), first);
            gathered.asSlice((long) first * Slice.DROP_WORDS * Integer.BYTES)
                    .copyFrom(entry.getValue().packed());
            first += entry.getValue().count();
        }
        if (bytes > 0) {
            drops.write(0, gathered.asSlice(0, bytes));
        }
        return firsts;
    }

    private static double unit(DropField.Batch batch) {
        return Math.max(1, batch.deepest() * Math.sqrt(batch.widest()));
    }

    private List<Field> uploadAges(WaterFrame frame, WakeFields fields) {
        double lifetime = frame.wakes().drops().lifetime();
        List<Aged> ages = new ArrayList<>();
        List<Field> shown = new ArrayList<>();
        for (DropField field : fields.drops) {
            WakeFields.Field place = fields.all.get(shown.size());
            shown.add(new Field(
                    new Vector2d(place.column(), place.row()),
                    place.cell(),
                    frame.waves().state().depth(),
                    field.highest(),
                    place.halfSide() / place.cell(),
                    field.hole() / place.cell(),
                    DropField.scale(field.level()),
                    place.layer(),
                    ages.size()));
            for (DropField.Batch batch : field.batches()) {
                double left = unit(batch) * (1 - Numbers.smoothstep(0.5, 0.98, batch.age() / lifetime));
                double foam = left * Math.exp(-batch.age() / (FOAM_LIFE * lifetime));
                ages.add(new Aged(batch.source().slot(), batch.age(), left, foam));
            }
            ages.addAll(Collections.nCopies(AT_A_TURN, new Aged(-1, 0, 0, 0)));
        }
        aged.write(0, agedLayout.pack(ages));
        return padded(shown, DropField.LEVELS);
    }

    private static <T> List<T> padded(List<T> some, int size) {
        List<T> all = new ArrayList<>(some);
        all.addAll(Collections.nCopies(size - some.size(), some.getFirst()));
        return all;
    }

    /** Makes the spectra of the slices that have been uploaded. */
    private void keep(ComputePassEncoder pass, List<Range> ranges) {
        for (int first = 0; first < ranges.size(); first += slicesAtOnce) {
            int count = Math.min(slicesAtOnce, ranges.size() - first);
            List<Range> some = padded(ranges.subList(first, first + count), slicesAtOnce);
            int most = some.stream().mapToInt(Range::count).max().orElseThrow();
            start(pass, drawDrops)
                    .bind("slices", some)
                    .bind("drops", drops)
                    .dispatchWorkgroups(Math.clamp(most, 1, MOST_DRAWERS), count);
            start(pass, pressSignals).dispatchThreads(side, side, count);
            tools.fft().forward(pass, tools.signals(), count);
            start(pass, keepSpectra).dispatchThreads(side, side, count);
        }
    }

    /** Fills the maps of so many fields from the spectra that have been kept. */
    private void add(ComputePassEncoder pass, List<Field> fields, int count) {
        start(pass, addSpectra)
                .bind("aged", aged)
                .bind("fields", fields)
                .dispatchThreads(side / 2 + 1, side / 2 + 1, count);
        tools.fft().inverse(pass, tools.signals(), 2 * count);
        start(pass, dropMaps).bind("map", tools.map()).dispatchThreads(side, side, count);
    }

    private ComputePassEncoder start(ComputePassEncoder pass, ComputePipeline kernel) {
        return pass.setPipeline(kernel)
                .bind("sums", sums)
                .bind("signals", tools.signals())
                .bind("spectra", spectra);
    }

    @Override
    public void close() {
        drops.close();
        owned.close();
    }
}
