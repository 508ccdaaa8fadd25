package dev.swell.water;

import dev.swell.webgpu.AddressMode;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.ComputePassDescriptor;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.kernels.Fft;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** What shaders read of the water, and the one compute pass that brings it up to a time. */
final class WaterMaps implements AutoCloseable {
    private static final DataLayout UNIFORM = Shaders.MAPS.layoutOf("water");
    private static final int LAYERS = (int) Shaders.MAPS.constant("WATER_LAYERS");
    private static final int WAKE_LAYER = (int) Shaders.MAPS.constant("WATER_WAKES");

    /** The most signals that a kernel hands to the FFT at once. */
    private static final int SIGNALS = 12;

    final int side;
    final Map<String, BindingResource> bindings;
    private final Gpu gpu;
    private final ObjectScope owned = new ObjectScope();
    private final Texture texture;
    private final List<TextureView> levels = new ArrayList<>();
    private final GpuBuffer uniform;
    private final GpuBuffer signals;
    private final Fft fft;
    private final CascadeKernels cascades;
    private final ComputePipeline shrink;
    private @Nullable WakeKernels wakeKernels;
    private @Nullable ComputePipeline paintSky;
    private @Nullable ComputePipeline paintCube;
    private WakeHeights.@Nullable Place wakePlace;

    WaterMaps(Gpu gpu, Water.Quality quality) {
        this.gpu = gpu;
        side = quality.side;
        var compilingFft = new Compiling<>(() -> new Fft(gpu, quality.side, quality.side));
        int levelCount = Integer.numberOfTrailingZeros(side) + 1;
        texture = owned.add(gpu.createTexture(new TextureDescriptor(side, side, TextureFormat.RGBA16_FLOAT)
                .depthOrArrayLayers(LAYERS)
                .mipLevelCount(levelCount)
                .usage(TextureUsage.STORAGE_BINDING, TextureUsage.TEXTURE_BINDING, TextureUsage.COPY_SRC)
                .label("water: maps")));
        for (int level = 0; level < levelCount; level++) {
            levels.add(owned.add(texture.createView(new TextureViewDescriptor().mipLevels(level, 1))));
        }
        uniform = owned.add(gpu.createBuffer(UNIFORM.size(), BufferUsage.UNIFORM));
        signals = owned.add(gpu.createBuffer(2L * SIGNALS * side * side * Float.BYTES));
        var sampler = new SamplerDescriptor()
                .addressMode(AddressMode.REPEAT)
                .filter(FilterMode.LINEAR)
                .maxAnisotropy(quality.anisotropy);
        bindings = Map.of(
                "water",
                uniform,
                "water_maps",
                texture,
                "water_noise",
                owned.add(Noise.texture(gpu)),
                "water_sampler",
                owned.add(gpu.createSampler(sampler)));
        cascades = new CascadeKernels(gpu, side);
        shrink = owned.add(gpu.createComputePipeline(Shaders.read("shrink")));
        fft = compilingFft.get();
    }

    /** Returns what shaders will read as {@code water}. */
    WaterUniform record(CommandEncoder commands, WaterFrame frame) {
        requireOpen();
        commands.ifDropped(this::forget);
        Wakes wakes = frame.wakes();
        List<LiveSlice> live = LiveSlice.all(wakes, side, frame.seconds());
        wakePlace = live.isEmpty()
                ? null
                : new WakeHeights.Place(wakes.focusX(), wakes.focusZ(), wakes.size(), wakes.reach());
        WaterUniform values = WaterUniform.of(frame, !live.isEmpty());
        uniform.write(0, UNIFORM.pack(values));
        WeatherChange weather = frame.weather();
        cascades.upload(weather);
        List<WakeKernels.Range> stale =
                live.isEmpty() ? List.of() : wakeKernels().upload(wakes, live, frame.seconds());
        commands.computePass(new ComputePassDescriptor().label("water: maps"), pass -> {
            cascades.record(pass, fft, signals, levels.getFirst(), weather, frame.seconds());
            if (!live.isEmpty()) {
                recordWakes(pass, frame, live, stale);
            }
            recordDome(pass, frame.sky().cube);
            pass.setPipeline(shrink);
            for (int level = 1; level < levels.size(); level++) {
                pass.bind("larger", levels.get(level - 1))
                        .bind("smaller", levels.get(level))
                        .dispatchThreads(side >> level, side >> level, LAYERS);
            }
        });
        return values;
    }

    private WakeKernels wakeKernels() {
        if (wakeKernels == null) {
            wakeKernels = new WakeKernels(gpu, side);
        }
        return wakeKernels;
    }

    private void recordWakes(
            ComputePassEncoder pass, WaterFrame frame, List<LiveSlice> live, List<WakeKernels.Range> stale) {
        Wakes wakes = frame.wakes();
        var field =
                new WakeKernels.Field(wakes.size() / side, frame.waves().state().depth(), WAKE_LAYER);
        wakeKernels().keep(pass, fft, signals, stale);
        wakeKernels().add(pass, fft, signals, levels.getFirst(), WakeKernels.aged(wakes, live, frame.seconds()), field);
    }

    private void recordDome(ComputePassEncoder pass, @Nullable TextureView cube) {
        if (cube == null) {
            paintSky = paintSky == null ? painter("paint_sky") : paintSky;
            pass.setPipeline(paintSky);
        } else {
            paintCube = paintCube == null ? painter("paint_cube") : paintCube;
            pass.setPipeline(paintCube).bind("cube", cube);
        }
        bindings.forEach(pass::bind);
        pass.bind("painted", levels.getFirst()).dispatchThreads(side, side, 1);
    }

    private ComputePipeline painter(String name) {
        try (ShaderModule module = gpu.createShaderModule(Water.wgsl(0) + Shaders.read("dome"))) {
            return owned.add(gpu.createComputePipeline(new ComputePipelineDescriptor(module, name)));
        }
    }

    private void requireOpen() {
        if (texture.isClosed()) {
            throw new IllegalStateException("the water has been closed");
        }
    }

    private void forget() {
        cascades.forget();
        if (wakeKernels != null) {
            wakeKernels.forget();
        }
    }

    CompletableFuture<DoubleBinaryOperator> readWakes() {
        requireOpen();
        WakeHeights.Place place = wakePlace;
        if (place == null) {
            return CompletableFuture.completedFuture((_, _) -> 0);
        }
        var halves = new short[4 * side * side];
        return texture.region()
                .layers(WAKE_LAYER, 1)
                .readAsync(MemorySegment.ofArray(halves))
                .thenApply(_ -> new WakeHeights(place, side, halves));
    }

    @Override
    public void close() {
        if (wakeKernels != null) {
            wakeKernels.close();
        }
        cascades.close();
        fft.close();
        owned.close();
    }
}
