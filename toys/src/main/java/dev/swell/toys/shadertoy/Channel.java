package dev.swell.toys.shadertoy;

import dev.swell.host.internal.Media;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.Names;
import dev.swell.toys.glsl.SamplerKind;
import dev.swell.webgpu.internal.glsl.Token;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What one of a Shadertoy tab's four channels reads, and how. */
record Channel(Source source, Filter filter, boolean repeats, boolean flipped) {
    static final int COUNT = 4;
    static final List<String> NAMES =
            Stream.of(0, 1, 2, 3).map("iChannel%s"::formatted).toList();

    private static final List<String> OPTIONS =
            List.of("nearest", "linear", "mipmap", "clamp", "repeat", "flip", "noflip");

    sealed interface Source {}

    /** What a tab has drawn. */
    record Drawn(Tab tab) implements Source {}

    record Slot(Resource.Image image) implements Source {}

    /** Nothing, which reads as opaque black. */
    record Empty() implements Source {}

    enum Filter {
        NEAREST,
        LINEAR,
        MIPMAP
    }

    /** Returns a source with the settings that Shadertoy starts it with. */
    static Channel of(Source source) {
        if (!(source instanceof Slot(Resource.Image image))) {
            return new Channel(source, Filter.LINEAR, false, false);
        }
        Media media = image.media();
        return switch (media == null ? Media.Kind.PICTURE : media.kind()) {
            case PICTURE, TABLE, RED_TABLE -> new Channel(source, Filter.MIPMAP, true, true);
            case CUBE, VOLUME -> new Channel(source, Filter.MIPMAP, true, false);
            case VIDEO -> new Channel(source, Filter.LINEAR, false, true);
            case MUSIC -> new Channel(source, Filter.LINEAR, false, false);
        };
    }

    Channel with(Token option) {
        return switch (option.text()) {
            case "nearest", "linear", "mipmap" ->
                new Channel(source, Filter.valueOf(option.text().toUpperCase(Locale.ROOT)), repeats, flipped);
            case "clamp", "repeat" -> new Channel(source, filter, option.text().equals("repeat"), flipped);
            case "flip", "noflip" ->
                new Channel(source, filter, repeats, option.text().equals("flip"));
            default -> throw option.error(Names.unknown("option", option.text(), OPTIONS));
        };
    }

    SamplerKind shape() {
        return switch (source) {
            case Drawn(Tab tab) when tab == Tab.CUBE -> SamplerKind.CUBE;
            case Slot(Resource.Image image) ->
                switch (image.shape()) {
                    case CUBE -> SamplerKind.CUBE;
                    case D3 -> SamplerKind.VOLUME;
                    default -> SamplerKind.FLAT;
                };
            default -> SamplerKind.FLAT;
        };
    }

    Resource.Sampler sampler() {
        return new Resource.Sampler(filter != Filter.NEAREST, filter == Filter.MIPMAP, repeats);
    }
}
