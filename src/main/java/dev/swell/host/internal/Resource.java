package dev.swell.host.internal;

import dev.swell.webgpu.DataLayout;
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
        /** A sampler that filters and clamps. */
        CLAMPED,
        /** A sampler that filters and repeats. */
        REPEATING,
        /** A sampler that clamps and does not filter. */
        NEAREST
    }

    /** What {@code <water>} reads. */
    enum OfWater implements Resource {
        UNIFORM("water", "<uniform>", "Water"),
        MAPS("water_maps", "", "texture_2d_array<f32>"),
        NOISE("water_noise", "", "texture_2d<f32>"),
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

    /** A uniform of a format's own. Each frame, {@code writer} fills so many bytes, which start as zeros. */
    record Uniform(String name, int size, BiConsumer<Moment, ByteBuffer> writer) implements Resource {}

    /** A slot for one of the user's images. If there are too few it shows its file, or nothing if it is optional. */
    record Image(String name, Colors colors, @Nullable Path file, boolean optional) implements Resource {
        public Image(String name, Colors colors, @Nullable Path file) {
            this(name, colors, file, false);
        }
    }

    /** What a shader gets when it reads an image. */
    enum Colors {
        /** sRGB values, multiplied by alpha. */
        SRGB,
        /** The same in linear light. */
        LINEAR,
        /** sRGB values beside alpha, as the file has them. */
        AS_STORED
    }

    /** A texture that passes draw into; its format is spelled as in WGSL. */
    record Target(String name, String format, Extent size) implements Resource {}

    /** A buffer that passes read and write; a scratch one carries nothing from one frame to the next. */
    record Storage(String name, DataLayout layout, Extent length, boolean scratch) implements Resource {}

    /** A buffer that the effect's driver fills: a uniform, or read-only storage if its layout is open. */
    record DriverData(String name, DataLayout layout) implements Resource {}
}
