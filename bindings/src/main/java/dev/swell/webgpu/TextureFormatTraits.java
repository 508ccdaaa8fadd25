package dev.swell.webgpu;

/** What every {@link TextureFormat} can tell about itself. */
public sealed interface TextureFormatTraits permits TextureFormat {
    /** {@return the texels across one block: 1 unless the format is compressed} */
    default int blockWidth() {
        return facts().blockWidth();
    }

    /** {@return the texels down one block: 1 unless the format is compressed} */
    default int blockHeight() {
        return facts().blockHeight();
    }

    /** {@return the bytes of one texel or compressed block in a copy, or 0 if the format cannot be copied whole} */
    default int bytesPerBlock() {
        return facts().bytesPerBlock();
    }

    /** {@return whether the format has a depth aspect} */
    default boolean hasDepth() {
        return facts().depth();
    }

    /** {@return whether the format has a stencil aspect} */
    default boolean hasStencil() {
        return facts().stencil();
    }

    /** {@return whether values are encoded as sRGB on writing and decoded on reading} */
    default boolean isSrgb() {
        return toString().endsWith("_SRGB");
    }

    /** {@return the sRGB format with the same bytes, or this one if there is none} */
    default TextureFormat srgb() {
        return FormatFacts.named(this + "_SRGB").orElse((TextureFormat) this);
    }

    /** {@return the format with the same bytes and no sRGB conversion} */
    default TextureFormat linear() {
        return TextureFormat.valueOf(toString().replace("_SRGB", ""));
    }

    private FormatFacts facts() {
        return FormatFacts.of((TextureFormat) this);
    }
}
