package dev.swell.host.internal.formats.shadertoy;

import dev.swell.host.internal.Resource;
import dev.swell.host.internal.glsl.Token;
import dev.swell.internal.Names;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What one of a Shadertoy tab's four channels reads, and how. */
record Channel(Source source, Filter filter, boolean repeats, boolean flipped) {
    static final int COUNT = 4;

    private static final List<String> OPTIONS = List.of("nearest", "linear", "mipmap", "clamp", "repeat", "noflip");

    sealed interface Source {}

    /** An image or a buffer. */
    record Bound(Resource texture) implements Source {}

    /** A texture that a function of {@code host/shadertoy.glsl} stands in for. */
    enum Computed implements Source {
        KEYBOARD(3),
        NOISE(256);

        static final int WIDTH = 256;

        final int height;

        Computed(int height) {
            this.height = height;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    enum Filter {
        NEAREST,
        LINEAR,
        MIPMAP
    }

    /** Returns a source with the settings that Shadertoy starts it with. */
    static Channel of(Source source) {
        boolean image = source instanceof Bound(Resource.Image _);
        Filter filter = image ? Filter.MIPMAP : source == Computed.KEYBOARD ? Filter.NEAREST : Filter.LINEAR;
        return new Channel(source, filter, image || source == Computed.NOISE, image);
    }

    static List<String> names() {
        return Stream.of(0, 1, 2, 3).map(number -> "iChannel" + number).toList();
    }

    Channel with(Token option) {
        return switch (option.text()) {
            case "nearest", "linear", "mipmap" ->
                new Channel(source, Filter.valueOf(option.text().toUpperCase(Locale.ROOT)), repeats, flipped);
            case "clamp", "repeat" -> new Channel(source, filter, option.text().equals("repeat"), flipped);
            case "noflip" -> new Channel(source, filter, repeats, false);
            default -> throw option.error(Names.unknown("option", option.text(), OPTIONS));
        };
    }

    /** Only images have smaller levels. */
    boolean hasMipmaps() {
        return filter == Filter.MIPMAP && source instanceof Bound(Resource.Image _);
    }

    Resource.BuiltIn sampler() {
        return filter == Filter.NEAREST
                ? Resource.BuiltIn.NEAREST
                : repeats ? Resource.BuiltIn.REPEATING : Resource.BuiltIn.CLAMPED;
    }
}
