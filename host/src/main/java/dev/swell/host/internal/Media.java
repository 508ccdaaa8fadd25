package dev.swell.host.internal;

import dev.swell.host.internal.media.Pixels;
import dev.swell.webgpu.TextureViewDimension;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A texture that a shader's site supplies. It comes from the user's media folder if it is there, and is made if not.
 *
 * @param file its name in that folder, or empty if it is always made
 */
public record Media(String file, Kind kind, StandIn standIn) {
    /** What a file holds. */
    public enum Kind {
        /** A photograph or a painting, which the user's own image may replace. */
        PICTURE,
        /** An image whose values matter, such as noise or a font. */
        TABLE,
        /** The same with only its red. */
        RED_TABLE,
        /** Six images, of which the later five have _1 to _5 in their names. */
        CUBE,
        VOLUME,
        VIDEO,
        /** Sound, shown as a spectrum above a wave. */
        MUSIC;

        public TextureViewDimension shape() {
            return this == CUBE
                    ? TextureViewDimension.CUBE
                    : this == VOLUME ? TextureViewDimension.D3 : TextureViewDimension.D2;
        }
    }

    /** What is shown when there is no file. */
    public sealed interface StandIn {}

    public record Still(Supplier<Pixels> pixels) implements StandIn {}

    /** Each renderer gets a function of its own, which may keep what it has worked out. */
    public record Moving(Supplier<Function<FrameState, Pixels>> frames) implements StandIn {}

    public static Media still(String file, Kind kind, Supplier<Pixels> standIn) {
        return new Media(file, kind, new Still(standIn));
    }

    /** Returns the last part of a path or an address from someone else's file, as a name that can lead nowhere else. */
    public static String fileName(String address) {
        String name = address.replaceFirst("(?s)[?#].*", "");
        name = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        name = name.substring(Math.max(0, name.length() - 200)).replaceAll("[^\\p{L}\\p{N} _.+()-]|^\\.", "_");
        return name.isEmpty() ? "_" : name;
    }
}
