package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_SurfaceConfigurationExtras;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSurfaceConfigure;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUSurfaceConfiguration;
import dev.swell.webgpu.ffi.WGPUSurfaceConfigurationExtras;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The size and kind of a surface's frames, as a mutable builder. The default is the preferred format, with vsync. */
public final class SurfaceConfiguration {
    private final int width;
    private final int height;
    private @Nullable TextureFormat format;
    private final Set<TextureUsage> usage = EnumSet.of(TextureUsage.RENDER_ATTACHMENT);
    private PresentMode presentMode = PresentMode.FIFO;
    private CompositeAlphaMode alphaMode = CompositeAlphaMode.AUTO;
    private int maxFrameLatency = 2;

    /** Describes frames of this size in pixels. Neither may be 0, so draw nothing while a window is minimised. */
    public SurfaceConfiguration(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Chooses one of {@link SurfaceCapabilities#formats()}. */
    public SurfaceConfiguration format(TextureFormat format) {
        this.format = requireNonNull(format);
        return this;
    }

    /** Adds usages from {@link SurfaceCapabilities#usages()} to {@code RENDER_ATTACHMENT}, which frames always have. */
    public SurfaceConfiguration usage(TextureUsage... usage) {
        this.usage.addAll(List.of(usage));
        return this;
    }

    /** Chooses one of {@link SurfaceCapabilities#presentModes()}. */
    public SurfaceConfiguration presentMode(PresentMode mode) {
        presentMode = requireNonNull(mode);
        return this;
    }

    /** Chooses one of {@link SurfaceCapabilities#alphaModes()}. */
    public SurfaceConfiguration alphaMode(CompositeAlphaMode mode) {
        alphaMode = requireNonNull(mode);
        return this;
    }

    /** Asks that at most this many frames queue for the display. The default is 2; 1 answers input sooner. */
    public SurfaceConfiguration maxFrameLatency(int frames) {
        maxFrameLatency = Rules.atLeast("surface configuration", "maxFrameLatency", frames, 1);
        return this;
    }

    SurfaceConfiguration copy() {
        var copy = new SurfaceConfiguration(width, height);
        copy.format = format;
        copy.usage.addAll(usage);
        return copy.presentMode(presentMode).alphaMode(alphaMode).maxFrameLatency(maxFrameLatency);
    }

    /** Checks everything on which wgpu would abort, configures the surface, and describes its frames. */
    TextureDescriptor apply(Call call, Surface surface) {
        Rules.atLeast(surface, "width", width, 1);
        Rules.atLeast(surface, "height", height, 1);
        call.gpu.capabilities.requireWithin(surface, "width", width, Limit.MAX_TEXTURE_DIMENSION_2D);
        call.gpu.capabilities.requireWithin(surface, "height", height, Limit.MAX_TEXTURE_DIMENSION_2D);
        var supported = new SurfaceCapabilities(call, call.use(surface), call.gpu.adapterHandle);
        if (supported.formats().isEmpty()) {
            throw new SurfaceLostException(surface);
        }
        TextureFormat chosen = format != null ? format : supported.formats().getFirst();
        requireAmong(surface, "format", chosen, supported.formats());
        requireAmong(surface, "presentMode", presentMode, supported.presentModes());
        usage.forEach(flag -> requireAmong(surface, "usage", flag, supported.usages()));
        if (alphaMode != CompositeAlphaMode.AUTO) {
            requireAmong(surface, "alphaMode", alphaMode, supported.alphaModes());
        }

        MemorySegment extras = Structs.extension(
                call, WGPUSurfaceConfigurationExtras.layout(), WGPUSType_SurfaceConfigurationExtras());
        WGPUSurfaceConfigurationExtras.desiredMaximumFrameLatency(extras, maxFrameLatency);
        MemorySegment struct = WGPUSurfaceConfiguration.allocate(call);
        WGPUSurfaceConfiguration.nextInChain(struct, extras);
        WGPUSurfaceConfiguration.device(struct, call.gpu.handle);
        WGPUSurfaceConfiguration.format(struct, chosen.code);
        WGPUSurfaceConfiguration.usage(struct, Structs.bits(usage, flag -> flag.code));
        WGPUSurfaceConfiguration.width(struct, width);
        WGPUSurfaceConfiguration.height(struct, height);
        WGPUSurfaceConfiguration.alphaMode(struct, alphaMode.code);
        WGPUSurfaceConfiguration.presentMode(struct, presentMode.code);
        wgpuSurfaceConfigure(surface.handle, struct);
        return new TextureDescriptor(width, height, chosen).usage(usage.toArray(TextureUsage[]::new));
    }

    private static <E> void requireAmong(Surface surface, String field, E value, Collection<E> supported) {
        if (!supported.contains(value)) {
            throw new ValidationException(surface, field + " " + value + " is not among the supported " + supported);
        }
    }
}
