package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateTexture;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUTextureDescriptor;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.Structs;
import dev.swell.webgpu.internal.opengl.OpenGlTextures;
import dev.swell.webgpu.internal.texels.FormatFacts;
import java.lang.foreign.MemorySegment;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Describes a {@link Texture}. The default is 2D, with one layer, one mip level and one sample. */
public final class TextureDescriptor extends Descriptor<TextureDescriptor> {
    final int width;
    final int height;
    final TextureFormat format;
    int depthOrArrayLayers = 1;
    TextureDimension dimension = TextureDimension.D2;
    int sampleCount = 1;
    private int mipLevelCount = 1;
    private boolean mipmaps;
    private List<TextureUsage> usage = List.of();
    private List<TextureFormat> viewFormats = List.of();

    /** Describes a texture of this size in texels. */
    public TextureDescriptor(int width, int height, TextureFormat format) {
        this.width = width;
        this.height = height;
        this.format = requireNonNull(format);
    }

    /** Sets the depth of a 3D texture or the layers of a 2D one. A cube has 6 layers. */
    public TextureDescriptor depthOrArrayLayers(int count) {
        depthOrArrayLayers = count;
        return this;
    }

    /** Makes the texture 1D, 2D or 3D. */
    public TextureDescriptor dimension(TextureDimension dimension) {
        this.dimension = requireNonNull(dimension);
        return this;
    }

    /** Sets the number of mip levels. {@link Texture#generateMipmaps} fills them. */
    public TextureDescriptor mipLevelCount(int count) {
        mipLevelCount = count;
        mipmaps = false;
        return this;
    }

    /** Gives the texture every mip level, down to one texel. A 3D one can then be rendered to by default. */
    public TextureDescriptor mipmaps() {
        mipmaps = true;
        return this;
    }

    int levels() {
        int side = Math.max(Math.max(width, height), dimension == TextureDimension.D3 ? depthOrArrayLayers : 1);
        return mipmaps ? Integer.SIZE - Integer.numberOfLeadingZeros(side) : mipLevelCount;
    }

    /** Sets the samples in each texel. Every adapter supports 1 and 4. */
    public TextureDescriptor sampleCount(int count) {
        sampleCount = count;
        return this;
    }

    /**
     * Sets exactly what the texture is for. With none it may be sampled, copied both ways unless it is multisampled,
     * and rendered to if it is 2D and of a format that every adapter can render to. A 3D texture that can be
     * rendered to also gets {@code COPY_DST}, and one of depth and stencil that can be copied to also gets {@code
     * RENDER_ATTACHMENT}. On OpenGL a multisampled texture can only be rendered to.
     */
    public TextureDescriptor usage(TextureUsage... usage) {
        this.usage = List.of(usage);
        return this;
    }

    /** Allows views in these formats too. They may differ from the texture's own only in being sRGB or not. */
    public TextureDescriptor viewFormats(TextureFormat... formats) {
        viewFormats = List.of(formats);
        return this;
    }

    Set<TextureUsage> effectiveUsage(Gpu gpu) {
        if (!usage.isEmpty()) {
            Set<TextureUsage> asked = EnumSet.copyOf(usage);
            if (dimension == TextureDimension.D3 && asked.contains(TextureUsage.RENDER_ATTACHMENT)) {
                asked.add(TextureUsage.COPY_DST);
            }
            if (format.hasDepth() && format.hasStencil() && asked.contains(TextureUsage.COPY_DST)) {
                asked.add(TextureUsage.RENDER_ATTACHMENT); // See Texture.initializeDepth.
            }
            return asked;
        }
        if (sampleCount > 1 && gpu.onOpenGl) {
            return EnumSet.of(TextureUsage.RENDER_ATTACHMENT);
        }
        Set<TextureUsage> usual = EnumSet.of(TextureUsage.TEXTURE_BINDING);
        if (sampleCount == 1) {
            usual.addAll(List.of(TextureUsage.COPY_SRC, TextureUsage.COPY_DST));
        }
        if ((dimension == TextureDimension.D2 || mipmaps)
                && FormatFacts.of(format).renderable()) {
            usual.add(TextureUsage.RENDER_ATTACHMENT);
        }
        return usual;
    }

    Texture create(Call call) {
        String name = labelOrNumber();
        check(ObjectKind.TEXTURE.describe(name), call.gpu);
        MemorySegment descriptor = call.descriptor(WGPUTextureDescriptor.layout(), name);
        WGPUTextureDescriptor.usage(descriptor, Structs.bits(effectiveUsage(call.gpu), flag -> flag.code));
        WGPUTextureDescriptor.dimension(descriptor, dimension.code);
        Structs.extent(WGPUTextureDescriptor.size(descriptor), width, height, depthOrArrayLayers);
        WGPUTextureDescriptor.format(descriptor, format.code);
        WGPUTextureDescriptor.mipLevelCount(descriptor, levels());
        WGPUTextureDescriptor.sampleCount(descriptor, sampleCount);
        WGPUTextureDescriptor.viewFormatCount(descriptor, viewFormats.size());
        WGPUTextureDescriptor.viewFormats(descriptor, Structs.codes(call, viewFormats, other -> other.code));
        var texture = new Texture(call.gpu, name, wgpuDeviceCreateTexture(call.gpu.handle, descriptor), this, null);
        return isVolumeTarget(call.gpu) ? GpuObject.prepared(texture, this::zeroEveryLevel) : texture;
    }

    private boolean isVolumeTarget(Gpu gpu) {
        return dimension == TextureDimension.D3 && effectiveUsage(gpu).contains(TextureUsage.RENDER_ATTACHMENT);
    }

    /** Drawing on one slice makes wgpu skip zeroing the others. Writing one texel makes it zero the whole level. */
    private void zeroEveryLevel(Texture texture) {
        for (int level = 0; level < levels(); level++) {
            texture.region().mipLevel(level).rectangle(0, 0, 1, 1).layers(0, 1).write(new byte[format.bytesPerBlock()]);
        }
    }

    private void check(String subject, Gpu gpu) {
        Limit side = switch (dimension) {
            case D1 -> Limit.MAX_TEXTURE_DIMENSION_1D;
            case D2 -> Limit.MAX_TEXTURE_DIMENSION_2D;
            case D3 -> Limit.MAX_TEXTURE_DIMENSION_3D;
        };
        Limit deep = dimension == TextureDimension.D3 ? side : Limit.MAX_TEXTURE_ARRAY_LAYERS;
        gpu.capabilities.requireWithin(subject, "width", Rules.atLeast(subject, "width", width, 1), side);
        gpu.capabilities.requireWithin(subject, "height", Rules.atLeast(subject, "height", height, 1), side);
        Rules.atLeast(subject, "depthOrArrayLayers", depthOrArrayLayers, 1);
        gpu.capabilities.requireWithin(subject, "depthOrArrayLayers", depthOrArrayLayers, deep);
        Rules.atLeast(subject, "mipLevelCount", levels(), 1);
        Rules.atLeast(subject, "sampleCount", sampleCount, 1);
        if (sampleCount > 1 && gpu.onOpenGl) {
            OpenGlTextures.requireMultisampleUsage(subject, effectiveUsage(gpu));
        }
    }
}
