package dev.swell.host.internal;

import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.TextureViewDimension;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Something that a pass can have bound. */
public sealed interface Resource {
    /** Returns its name, which no other resource of the program has. */
    String name();

    /** Tells whether a buffer is an array whose length the host decides. */
    static boolean isOpen(DataLayout layout) {
        return layout.kind() == DataLayout.Kind.ARRAY && layout.length() == 0;
    }

    /** What the host fills in for any effect. */
    enum BuiltIn implements Resource {
        /** The {@code SwellFrame} struct of {@code host/frame.wgsl}. */
        FRAME,
        /** The numbers and colours among the parameters, each in a slot of 16 bytes. */
        PARAMS,
        /** The ring of ripples. */
        RIPPLES,
        /** One u32 that counts a pass's runs within a step: the faces of a cube, or the repeats of a pass. */
        TURN
    }

    /** What {@code <water>} reads. */
    enum OfWater implements Resource {
        UNIFORM("water", "<uniform>", "Water"),
        MAPS("water_maps", "", "texture_2d_array<f32>"),
        NOISE("water_noise", "", "texture_2d<f32>"),
        BED("water_bed_map", "", "texture_2d<f32>"),
        TRAINS("water_trains", "", "texture_2d_array<f32>"),
        SAMPLER("water_sampler", "", "sampler");

        public final String variable;
        public final String space;
        public final String type;

        OfWater(String variable, String space, String type) {
            this.variable = variable;
            this.space = space;
            this.type = type;
        }
    }

    /** A sampler, which may blend between texels, and between mip levels. */
    record Sampler(boolean smooth, boolean blendsLevels, boolean repeats) implements Resource {
        public static final Sampler CLAMPED = new Sampler(true, true, false);
        public static final Sampler REPEATING = new Sampler(true, true, true);
        public static final Sampler NEAREST = new Sampler(false, false, false);

        @Override
        public String name() {
            return toString();
        }
    }

    /** Read-only storage that never changes. */
    record Table(String name, ByteBuffer bytes) implements Resource {}

    /** A uniform of a format's own. Each frame, {@code writer} fills so many bytes, which start as zeros. */
    record Uniform(String name, int size, BiConsumer<FrameState, ByteBuffer> writer) implements Resource {}

    /**
     * A slot for one of the user's images. If there are too few it shows its file or its site's media, or nothing if it
     * is optional. With both, the file is of the media's kind.
     */
    record Image(
            String name,
            Colors colors,
            @Nullable Path file,
            boolean optional,
            @Nullable Media media) implements Resource {

        public Image(String name, Colors colors, @Nullable Path file, boolean optional) {
            this(name, colors, file, optional, null);
        }

        /** Tells whether one of the user's images may take the slot. */
        public boolean isOpen() {
            return media == null || media.kind() == Media.Kind.PICTURE || media.kind() == Media.Kind.VIDEO;
        }

        public TextureViewDimension shape() {
            return media == null ? TextureViewDimension.D2 : media.kind().shape();
        }
    }

    /** What a shader gets when it reads an image. */
    enum Colors {
        /** sRGB values, multiplied by alpha. */
        SRGB(false, true),
        /** The same in linear light. */
        LINEAR(true, true),
        /** sRGB values beside alpha, as the file has them. */
        AS_STORED(false, false),
        /** Linear light beside alpha. */
        LINEAR_BESIDE_ALPHA(true, false);

        public final boolean linear;
        public final boolean premultiplied;

        Colors(boolean linear, boolean premultiplied) {
            this.linear = linear;
            this.premultiplied = premultiplied;
        }
    }

    /**
     * A texture that passes draw into; its format is spelled as in WGSL. A cube or an array has its size's z for layers.
     *
     * @param mipmapped whether its smaller levels are made after each draw
     * @param bottomUp whether its first row is the bottom of its picture
     */
    record Target(
            String name, String format, Sizing size, TextureViewDimension shape, boolean mipmapped, boolean bottomUp)
            implements Resource {
        /** The sides that an adapter allows would come to 128 GiB. */
        public static final int MOST_VOLUME_TEXELS = 512 * 512 * 512;

        public Target(String name, String format, Sizing size, TextureViewDimension shape, boolean mipmapped) {
            this(name, format, size, shape, mipmapped, false);
        }

        public Target(String name, String format, Sizing size) {
            this(name, format, size, TextureViewDimension.D2, false);
        }
    }

    /** A target of which a pass reads only the size. */
    record Measured(Target target) implements Resource {
        @Override
        public String name() {
            return target.name();
        }
    }

    /**
     * A target as a storage texture.
     *
     * @param whole whether the pass writes every texel, so that nothing lasts from the frame before
     */
    record Writable(Target target, boolean whole) implements Resource {
        @Override
        public String name() {
            return target.name();
        }
    }

    /** A buffer that passes read and write; a scratch one carries nothing from one frame to the next. */
    record Storage(String name, DataLayout layout, Sizing length, boolean scratch) implements Resource {}

    /** A buffer that the effect's driver fills: a uniform, or read-only storage if its layout is open. */
    record DriverData(String name, DataLayout layout) implements Resource {}
}
