package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuTextureCreateView;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUTextureViewDescriptor;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes a {@link TextureView}. The default is the whole texture, in its own format, under its own label. */
public final class TextureViewDescriptor extends Descriptor<TextureViewDescriptor> {
    private record Span(int first, int count) {}

    private @Nullable TextureFormat format;
    private @Nullable TextureViewDimension dimension;
    private @Nullable Span mipLevels;
    private @Nullable Span arrayLayers;
    private TextureAspect aspect = TextureAspect.ALL;
    private List<TextureUsage> usage = List.of();

    /** Starts from the defaults. */
    public TextureViewDescriptor() {}

    /** Sees the texels in one of the texture's {@link TextureDescriptor#viewFormats}. */
    public TextureViewDescriptor format(TextureFormat format) {
        this.format = requireNonNull(format);
        return this;
    }

    /** Sets how shaders address the view. The default is the texture's dimension, as an array if it spans layers. */
    public TextureViewDescriptor dimension(TextureViewDimension dimension) {
        this.dimension = requireNonNull(dimension);
        return this;
    }

    /** Covers {@code count} mip levels from {@code base}. */
    public TextureViewDescriptor mipLevels(int base, int count) {
        mipLevels = new Span(base, count);
        return this;
    }

    /** Covers {@code count} layers from {@code base}. */
    public TextureViewDescriptor arrayLayers(int base, int count) {
        arrayLayers = new Span(base, count);
        return this;
    }

    /** Covers only depth or only stencil. */
    public TextureViewDescriptor aspect(TextureAspect aspect) {
        this.aspect = requireNonNull(aspect);
        return this;
    }

    /** Narrows the usage. The default is the texture's, less {@code STORAGE_BINDING} in an sRGB view. */
    public TextureViewDescriptor usage(TextureUsage... usage) {
        this.usage = List.of(usage);
        return this;
    }

    TextureView create(Call call, Texture texture) {
        MemorySegment source = call.use(texture);
        String name = label != null ? label : texture.label();
        int layerTotal = texture.dimension() == TextureDimension.D3 ? 1 : texture.depthOrArrayLayers();
        Span levels = span(texture, "mip levels", mipLevels, texture.mipLevelCount());
        Span layers = span(texture, "array layers", arrayLayers, layerTotal);
        TextureFormat seenAs = format != null ? format : texture.format();
        Set<TextureUsage> flags = EnumSet.copyOf(usage.isEmpty() ? texture.usage() : usage);
        if (usage.isEmpty() && seenAs.isSrgb()) {
            flags.remove(TextureUsage.STORAGE_BINDING);
        }
        if (flags.contains(TextureUsage.STORAGE_BINDING)) {
            flags.clear(); // wgpu-native drops that flag from a view's usage; none means all of the texture's.
        }
        TextureViewDimension usual = switch (texture.dimension()) {
            case D1 -> TextureViewDimension.D1;
            case D2 -> layers.count() == 1 ? TextureViewDimension.D2 : TextureViewDimension.D2_ARRAY;
            case D3 -> TextureViewDimension.D3;
        };

        TextureViewDimension addressedAs = dimension != null ? dimension : usual;

        MemorySegment descriptor = call.descriptor(WGPUTextureViewDescriptor.layout(), name);
        WGPUTextureViewDescriptor.format(descriptor, formatCode(format));
        WGPUTextureViewDescriptor.dimension(descriptor, addressedAs.code);
        WGPUTextureViewDescriptor.baseMipLevel(descriptor, levels.first());
        WGPUTextureViewDescriptor.mipLevelCount(descriptor, levels.count());
        WGPUTextureViewDescriptor.baseArrayLayer(descriptor, layers.first());
        WGPUTextureViewDescriptor.arrayLayerCount(descriptor, layers.count());
        WGPUTextureViewDescriptor.aspect(descriptor, aspect.code);
        WGPUTextureViewDescriptor.usage(descriptor, Structs.bits(flags, flag -> flag.code));
        MemorySegment handle = wgpuTextureCreateView(source, descriptor);
        return new TextureView(name, handle, texture, seenAs, addressedAs, levels.first(), layers.first());
    }

    private static Span span(Texture texture, String items, @Nullable Span span, int total) {
        if (span == null) {
            return new Span(0, total);
        }
        Rules.atLeast(texture, "a view's count of " + items, span.count(), 1);
        Rules.range(texture, items, span.first(), span.count(), total);
        return span;
    }
}
