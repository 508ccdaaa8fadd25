package dev.swell.panel;

import static org.lwjgl.nuklear.Nuklear.NK_FONT_ATLAS_ALPHA8;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_add_from_memory;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_begin;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_cleanup;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_clear;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_end;
import static org.lwjgl.nuklear.Nuklear.nk_font_atlas_init;
import static org.lwjgl.nuklear.Nuklear.nk_font_config;
import static org.lwjgl.nuklear.Nuklear.nk_font_find_glyph;
import static org.lwjgl.nuklear.Nuklear.nnk_font_atlas_bake;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.BufferUtils;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkDrawNullTexture;
import org.lwjgl.nuklear.NkFont;
import org.lwjgl.nuklear.NkFontAtlas;
import org.lwjgl.nuklear.NkFontConfig;
import org.lwjgl.nuklear.NkHandle;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The typefaces, baked at one display scale into one texture. */
final class Fonts implements AutoCloseable {
    /** A typeface and its height in points. */
    enum Face {
        BODY("inter/Inter-Regular.otf", 15),
        TITLE("inter/Inter-SemiBold.otf", 18),
        CODE("jetbrains_mono/JetBrainsMono-Regular.ttf", 16);

        private final String file;
        private final float height;

        Face(String file, float height) {
            this.file = file;
            this.height = height;
        }
    }

    /** First and last code points: Latin, Greek, Cyrillic, punctuation, arrows and the rules of a shader error. */
    private static final int[] RANGES = {
        0x20, 0x17f, 0x391, 0x3c9, 0x400, 0x45f, 0x2013, 0x2026, 0x2190, 0x2193, 0x2500, 0x2514, 0
    };

    private final NkFontAtlas atlas = NkFontAtlas.create();
    private final IntBuffer ranges = BufferUtils.createIntBuffer(RANGES.length).put(0, RANGES);
    private final Map<Face, NkFont> fonts = new EnumMap<>(Face.class);

    /** Returns the opaque texel with which plain shapes are drawn. */
    final NkDrawNullTexture white = NkDrawNullTexture.create();

    final Texture texture;

    Fonts(Gpu gpu, NkAllocator allocator, float scale) {
        nk_font_atlas_init(atlas, allocator);
        nk_font_atlas_begin(atlas);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            for (Face face : Face.values()) {
                float height = Math.round(face.height * scale);
                NkFontConfig config =
                        nk_font_config(height, NkFontConfig.calloc(stack)).range(ranges);
                if (scale >= 1.5) {
                    config.oversample_h(true); // LWJGL's boolean is a count: one sample a pixel, in place of three.
                }
                byte[] bytes = Resources.read("com/formdev/flatlaf/fonts/" + face.file);
                ByteBuffer file = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
                fonts.put(face, Objects.requireNonNull(nk_font_atlas_add_from_memory(atlas, file, height, config)));
                MemoryUtil.memFree(file); // The atlas has made its own copy.
            }
            IntBuffer width = stack.mallocInt(1);
            IntBuffer height = stack.mallocInt(1);
            long coverage = nnk_font_atlas_bake(
                    atlas.address(), MemoryUtil.memAddress(width), MemoryUtil.memAddress(height), NK_FONT_ATLAS_ALPHA8);
            texture = gpu.createTexture(
                    width.get(0),
                    height.get(0),
                    TextureFormat.R8_UNORM,
                    TextureUsage.TEXTURE_BINDING,
                    TextureUsage.COPY_DST);
            texture.write(MemoryUtil.memByteBuffer(coverage, width.get(0) * height.get(0)));
            nk_font_atlas_end(atlas, NkHandle.calloc(stack), white);
            nk_font_atlas_cleanup(atlas);
        }
    }

    NkUserFont handle(Face face) {
        return font(face).handle();
    }

    /** Returns a text's width in pixels. */
    float width(Face face, String text) {
        NkFont font = font(face);
        return (float) text.codePoints()
                .mapToDouble(point ->
                        Objects.requireNonNull(nk_font_find_glyph(font, point)).xadvance())
                .sum();
    }

    private NkFont font(Face face) {
        return Objects.requireNonNull(fonts.get(face));
    }

    @Override
    public void close() {
        texture.close();
        nk_font_atlas_clear(atlas);
    }
}
