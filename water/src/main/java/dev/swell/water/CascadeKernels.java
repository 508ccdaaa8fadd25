package dev.swell.water;

import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.kernels.Fft;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Runs {@code cascades.wgsl}, which fills the maps of the waves and their foam for a time. */
final class CascadeKernels implements AutoCloseable {
    private record Lattice(Vector2dc axis, double step, int reach, int first) {}

    private record WaveClock(int clock, Vector3dc shares, double choppiness, double pastTick) {}

    private record Ticks(List<Breaking> all, int count, boolean fresh) {}

    private static final List<Lattice> LATTICES = Cascade.ALL.stream()
            .map(cascade -> new Lattice(
                    new Vector2d(cascade.cos(), cascade.sin()), cascade.step(), cascade.reach(), cascade.first()))
            .toList();

    private static final int MODE_INTS = 6;

    private final ObjectScope owned = new ObjectScope();
    private final int side;
    private final int signalsOfEach;
    private final int ticksAtOnce;
    private final int foamTicks;
    private final GpuBuffer modes;
    private final GpuBuffer foam;
    private final ComputePipeline waveSpectra;
    private final ComputePipeline waveMaps;
    private final ComputePipeline breakingSpectra;
    private final ComputePipeline breakingFoam;
    private @Nullable WeatherChange uploaded;

    /** The tick that the foam has reached, if it has any. */
    private @Nullable Long reached;

    CascadeKernels(Gpu gpu, int side) {
        this.side = side;
        try (ShaderModule module = gpu.createShaderModule(Shaders.load("cascades"))) {
            signalsOfEach = (int) module.reflection().constant("SIGNALS");
            ticksAtOnce = (int) module.reflection().constant("TICKS_AT_ONCE");
            foamTicks = (int) module.reflection().constant("FOAM_TICKS");
            waveSpectra = owned.add(Shaders.kernel(gpu, module, "wave_spectra", side));
            waveMaps = owned.add(Shaders.kernel(gpu, module, "wave_maps", side));
            breakingSpectra = owned.add(Shaders.kernel(gpu, module, "breaking_spectra", side));
            breakingFoam = owned.add(Shaders.kernel(gpu, module, "breaking_foam", side));
        }
        modes = owned.add(gpu.createBuffer((long) Cascade.MODES * MODE_INTS * Integer.BYTES));
        foam = owned.add(gpu.createBuffer((long) side * side * Integer.BYTES));
    }

    /** Makes the next frame count on nothing from the earlier ones. */
    void forget() {
        uploaded = null;
        reached = null;
    }

    /** Comes before the pass in which {@link #record} is called. */
    @SuppressWarnings("ReferenceEquality") // The same object has the same tables, and another is cheap to send.
    void upload(WeatherChange weather) {
        if (weather == uploaded) {
            return;
        }
        var words = new int[Cascade.MODES * MODE_INTS];
        float[][] seas = Stream.of(weather.unjoined(), weather.before(), weather.heading(), weather.after())
                .map(sea -> sea.spectrum().variances)
                .toArray(float[][]::new);
        for (int mode = 0, word = 0; mode < Cascade.MODES; mode++) {
            for (float[] variances : seas) {
                words[word++] = Float.floatToRawIntBits(variances[mode]);
            }
            words[word++] = weather.phases().starts[mode];
            words[word++] = weather.phases().turns[mode];
        }
        modes.write(0, words);
        uploaded = weather;
        reached = null;
    }

    void record(
            ComputePassEncoder pass,
            Fft fft,
            GpuBuffer signals,
            TextureView maps,
            WeatherChange weather,
            double seconds) {
        long next = (long) Math.floor(seconds / Breaking.TICK) + 1;
        boolean fresh = reached == null || reached > next || reached < next - foamTicks;
        for (long tick = reached == null || fresh ? next - foamTicks : reached + 1; tick <= next; tick += ticksAtOnce) {
            int count = (int) Math.min(ticksAtOnce, next + 1 - tick);
            List<Breaking> all = LongStream.range(tick, tick + ticksAtOnce)
                    .mapToObj(each -> Breaking.at(weather, each))
                    .toList();
            var ticks = new Ticks(all, count, fresh && tick == next - foamTicks);
            start(pass, breakingSpectra, signals).bind("ticks", ticks).dispatchThreads(side, side, count);
            fft.inverse(pass, signals, count);
            start(pass, breakingFoam, signals).bind("ticks", ticks).dispatchThreads(side, side, 1);
        }
        reached = next;

        var now = new WaveClock(
                Phases.clock(seconds),
                weather.transition().shares(seconds),
                weather.at(seconds, WeatherChange.Sea::choppiness),
                Numbers.fract(seconds / Breaking.TICK));
        start(pass, waveSpectra, signals).bind("now", now).dispatchThreads(side, side, LATTICES.size());
        fft.inverse(pass, signals, signalsOfEach * LATTICES.size());
        start(pass, waveMaps, signals).bind("now", now).bind("maps", maps).dispatchThreads(side, side, LATTICES.size());
    }

    private ComputePassEncoder start(ComputePassEncoder pass, ComputePipeline kernel, GpuBuffer signals) {
        return pass.setPipeline(kernel)
                .bind("lattices", LATTICES)
                .bind("modes", modes)
                .bind("signals", signals)
                .bind("foam", foam);
    }

    @Override
    public void close() {
        owned.close();
    }
}
