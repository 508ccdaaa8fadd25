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
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.kernels.Fft;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What shaders read of the water, and the one compute pass that brings it up to a time. */
final class WaterMaps implements AutoCloseable {
    private static final DataLayout UNIFORM = Shaders.MAPS.layoutOf("water");

    /** The most signals that a kernel hands to the FFT at once. */
    private static final int SIGNALS = 12;

    final int side;
    private final Gpu gpu;
    private final ObjectScope owned = new ObjectScope();
    private final Texture texture;
    private final Texture noise;
    private final Sampler sampler;
    private final List<TextureView> levels = new ArrayList<>();
    private final GpuBuffer uniform;
    private final GpuBuffer signals;
    private final Fft fft;
    private final CascadeKernels cascades;
    private final ComputePipeline shrink;
    private final WakeKernels wakeKernels;
    private @Nullable ComputePipeline paintSky;
    private @Nullable ComputePipeline paintCube;
    private CoastMaps coastMaps;
    private List<WakeFields.Field> wakeFields = List.of();

    WaterMaps(Gpu gpu, Water.Quality quality) {
        this.gpu = gpu;
        side = quality.side;
        var compilingFft = new Compiling<>(() -> new Fft(gpu, quality.side, quality.side));
        int levelCount = Integer.numberOfTrailingZeros(side) + 1;
        texture = owned.add(gpu.createTexture(new TextureDescriptor(side, side, TextureFormat.RGBA16_FLOAT)
                .depthOrArrayLayers(WakeFields.mostLayers(side))
                .mipLevelCount(levelCount)
                .usage(TextureUsage.STORAGE_BINDING, TextureUsage.TEXTURE_BINDING, TextureUsage.COPY_SRC)
                .label("water: maps")));
        for (int level = 0; level < levelCount; level++) {
            levels.add(owned.add(texture.createView(new TextureViewDescriptor().mipLevels(level, 1))));
        }
        uniform = owned.add(gpu.createBuffer(UNIFORM.size(), BufferUsage.UNIFORM));
        signals = owned.add(gpu.createBuffer(2L * SIGNALS * side * side * Float.BYTES));
        sampler = owned.add(gpu.createSampler(new SamplerDescriptor()
                .addressMode(AddressMode.REPEAT)
                .filter(FilterMode.LINEAR)
                .maxAnisotropy(quality.anisotropy)));
        noise = owned.add(Noise.texture(gpu));
        coastMaps = new CoastMaps(gpu, null);
        cascades = new CascadeKernels(gpu, side);
        shrink = owned.add(gpu.createComputePipeline(Shaders.load("shrink")));
        fft = compilingFft.get();
        wakeKernels =
                new WakeKernels(new WakeKernels.Tools(gpu, side, fft, signals, levels.getFirst(), noise, sampler));
    }

    /** Returns the bindings of the last frame. */
    Map<String, BindingResource> bindings() {
        return Map.ofEntries(
                Map.entry("water", uniform),
                Map.entry("water_maps", texture),
                Map.entry("water_noise", noise),
                Map.entry("water_sampler", sampler),
                Map.entry("water_bed_map", coastMaps.bed),
                Map.entry("water_trains", coastMaps.trains));
    }

    /** Returns the bindings of frames over a seabed. */
    Map<String, BindingResource> bindings(@Nullable Seabed seabed) {
        if (!Objects.equals(seabed, coastMaps.seabed) && !texture.isClosed()) {
            var next = new CoastMaps(gpu, seabed);
            coastMaps.close();
            coastMaps = next;
        }
        return bindings();
    }

    /** Returns what shaders will read as {@code water}. */
    WaterUniform record(CommandEncoder commands, WaterFrame frame, Predicate<HullWake> inView) {
        requireOpen();
        commands.ifDropped(this::forget);
        var wakes = new WakeFields(frame, inView);
        wakeFields = wakes.all;
        var _ = bindings(frame.waves().cache.seabed);
        Coast coast = frame.waves().coast(frame.seconds());
        if (coast != null) {
            coastMaps.upload(coast);
        }
        WaterUniform values = WaterUniform.of(frame, wakes, coast);
        uniform.write(0, UNIFORM.pack(values));
        WeatherChange weather = frame.weather();
        cascades.upload(weather);
        Consumer<ComputePassEncoder> wakeWork = wakeKernels.upload(frame, wakes);
        commands.computePass(new ComputePassDescriptor().label("water: maps"), pass -> {
            cascades.record(pass, fft, signals, levels.getFirst(), weather, frame.seconds());
            wakeWork.accept(pass);
            recordDome(pass, frame.sky().cube);
            pass.setPipeline(shrink);
            for (int level = 1; level < levels.size(); level++) {
                pass.bind("larger", levels.get(level - 1))
                        .bind("smaller", levels.get(level))
                        .dispatchThreads(side >> level, side >> level, wakes.layers());
            }
        });
        return values;
    }

    private void recordDome(ComputePassEncoder pass, @Nullable TextureView cube) {
        if (cube == null) {
            paintSky = paintSky == null ? painter("paint_sky") : paintSky;
            pass.setPipeline(paintSky);
        } else {
            paintCube = paintCube == null ? painter("paint_cube") : paintCube;
            pass.setPipeline(paintCube).bind("cube", cube);
        }
        bindings().forEach(pass::bind);
        pass.bind("painted", levels.getFirst()).dispatchThreads(side, side, 1);
    }

    private ComputePipeline painter(String name) {
        try (ShaderModule module =
                gpu.createShaderModule(Shaders.load("dome").append(Shaders.declarations(0, true, false)))) {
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
        coastMaps.forget();
        wakeKernels.forget();
    }

    CompletableFuture<DoubleBinaryOperator> readWakes() {
        requireOpen();
        return WakeHeights.read(texture, wakeFields);
    }

    @Override
    public void close() {
        wakeKernels.close();
        cascades.close();
        coastMaps.close();
        fft.close();
        owned.close();
    }
}
