package dev.swell.webgpu;

import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** A way of seeing a texture, for a shader to sample or a pass to draw on. */
public final class TextureView extends GpuObject implements BindingResource {
    private final Texture texture;
    private final TextureFormat format;
    private final TextureViewDimension dimension;
    private final int baseMipLevel;
    final int baseLayer;

    TextureView(
            String label,
            MemorySegment handle,
            Texture texture,
            TextureFormat format,
            TextureViewDimension dimension,
            int baseMipLevel,
            int baseLayer) {
        super(texture.gpu, ObjectKind.TEXTURE_VIEW, label, handle, List.of(texture));
        ofWindow = texture.ofWindow;
        this.texture = texture;
        this.format = format;
        this.dimension = dimension;
        this.baseMipLevel = baseMipLevel;
        this.baseLayer = baseLayer;
    }

    /** {@return the texture that this is a view of} */
    public Texture texture() {
        return texture;
    }

    /** {@return the format that the texels are seen in} */
    public TextureFormat format() {
        return format;
    }

    /** {@return how shaders address this view} */
    public TextureViewDimension dimension() {
        return dimension;
    }

    /** {@return the width of the view's first mip level} */
    public int width() {
        return Math.max(1, texture.width() >> baseMipLevel);
    }

    /** {@return the height of the view's first mip level} */
    public int height() {
        return Math.max(1, texture.height() >> baseMipLevel);
    }

    void requireFlat(String role) {
        if (dimension != TextureViewDimension.D2 && dimension != TextureViewDimension.D2_ARRAY) {
            throw new ValidationException(this, role + " cannot have the dimension " + dimension);
        }
    }

    int depthSlices() {
        return Math.max(1, texture.depthOrArrayLayers() >> baseMipLevel);
    }
}
