package dev.swell.toys.shadertoy;

import dev.swell.SwellException;
import dev.swell.host.internal.EffectFiles;
import dev.swell.host.internal.Media;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.media.SoundFile;
import dev.swell.host.internal.text.Names;
import dev.swell.toys.glsl.SamplerKind;
import dev.swell.webgpu.internal.glsl.Token;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out what a shader's channels read: from its pragmas, or else by a guess. */
final class Wiring {
    private static final Map<String, Function<String, Media>> MEDIA = Map.of(
            "texture", SiteMedia::texture,
            "cubemap", SiteMedia::cube,
            "volume", SiteMedia::volume,
            "video", SiteMedia::video,
            "music", SiteMedia::music);

    private static final List<String> SOURCES =
            List.of("A B C D CubeA image noise keyboard none texture cubemap volume video music".split(" "));

    private final ShaderFile file;
    private final Set<Tab> tabs;

    /** By name, so that tabs which read the same thing share a texture. */
    private final Map<String, Channel.Slot> slots = new HashMap<>();

    private final List<String> guesses = new ArrayList<>();

    /** The file is the one from whose folder paths are taken. */
    Wiring(ShaderFile file, Set<Tab> tabs) {
        this.file = file;
        this.tabs = tabs;
    }

    /** Reads {@code #pragma iChannel0 SOURCE OPTION...} into a tab's channels. Any other pragma is passed over. */
    void obey(List<Token> pragma, Map<Integer, Channel> wired) {
        if (pragma.isEmpty()
                || !pragma.getFirst().text().toLowerCase(Locale.ROOT).contains("channel")) {
            return;
        }
        Token name = pragma.getFirst();
        int number = Channel.NAMES.indexOf(name.text());
        if (number < 0) {
            throw name.error(Names.unknown("channel", name.text(), Channel.NAMES));
        }
        if (pragma.size() == 1) {
            throw name.error("say what the channel reads, as in: #pragma " + name.text() + " \"photo.jpg\"");
        }
        Token word = pragma.get(1);
        Function<String, Media> media = MEDIA.get(word.text());
        if (media != null && (pragma.size() == 2 || pragma.get(2).kind() != Token.Kind.STRING)) {
            throw word.error("name a file of the media folder, as in: " + word.text() + " \"name\"");
        }
        Channel channel = media == null
                ? source(number, word)
                : Channel.of(slot(word.text() + " " + pragma.get(2).text(), null, media.apply(quoted(pragma.get(2)))));
        for (Token option : pragma.subList(media == null ? 2 : 3, pragma.size())) {
            channel = channel.with(option);
        }
        wired.put(number, channel);
    }

    private Channel source(int number, Token word) {
        if (word.kind() == Token.Kind.STRING) {
            try {
                String path = quoted(word);
                return Channel.of(slot(
                        word.text(),
                        EffectFiles.image(file, path),
                        SoundFile.hasSoundName(path) ? SiteMedia.music(path) : null));
            } catch (SwellException e) {
                throw word.error(String.valueOf(e.getMessage()));
            }
        }
        for (Tab tab : List.of(Tab.A, Tab.B, Tab.C, Tab.D, Tab.CUBE)) {
            if (tab.word.equalsIgnoreCase(word.text())) {
                if (!tabs.contains(tab)) {
                    throw word.error("there is no " + tab.title + "; save it as "
                            + ShadertoyFiles.file(file, tab).name());
                }
                return Channel.of(new Channel.Drawn(tab));
            }
        }
        return switch (word.text().toLowerCase(Locale.ROOT)) {
            case "image" -> Channel.of(given(number));
            case "none" -> Channel.of(new Channel.Empty());
            case "noise" -> new Channel(slot("noise", null, SiteMedia.NOISE), Channel.Filter.LINEAR, true, false);
            case "keyboard" ->
                new Channel(slot("keyboard", null, SiteMedia.KEYBOARD), Channel.Filter.NEAREST, false, false);
            default -> throw word.error(Names.unknown("source", word.text(), SOURCES) + ", or a file's path in quotes");
        };
    }

    /** Tells whether a channel that is not wired is taken for a buffer. */
    boolean suggestsBuffer(int number) {
        return tabs.contains(Tab.BUFFERS.get(number));
    }

    /** Flat channels are Buffers A to D, and images where there is no such buffer. */
    Channel guess(Tab tab, int number, SamplerKind shape) {
        Channel.Source source = switch (shape) {
            case FLAT -> suggestsBuffer(number) ? new Channel.Drawn(Tab.BUFFERS.get(number)) : given(number);
            case CUBE ->
                tabs.contains(Tab.CUBE) ? new Channel.Drawn(Tab.CUBE) : slot("a cube map", null, SiteMedia.cube(""));
            case VOLUME -> slot("a volume of noise", null, SiteMedia.volume(""));
        };
        String what = source instanceof Channel.Drawn(Tab drawn)
                ? drawn.title
                : shape == SamplerKind.FLAT
                        ? "an image"
                        : ((Channel.Slot) source).image().name();
        guesses.add((tabs.size() > 1 ? tab.title + "'s " : "") + Channel.NAMES.get(number) + " reads " + what);
        return Channel.of(source);
    }

    /** Returns a line about every guess so far, if there has been one. */
    Optional<String> note() {
        return guesses.isEmpty()
                ? Optional.empty()
                : Optional.of("pasted code does not say how its channels are wired, so Swell guesses that "
                        + String.join(", ", guesses)
                        + ". Say so or otherwise with '#pragma iChannel0 SOURCE', or run the shader's JSON export");
    }

    private Channel.Slot given(int number) {
        return slot(Channel.NAMES.get(number), null, null);
    }

    private Channel.Slot slot(String name, @Nullable Path path, @Nullable Media media) {
        return slots.computeIfAbsent(
                name, _ -> new Channel.Slot(new Resource.Image(name, Resource.Colors.AS_STORED, path, false, media)));
    }

    private static String quoted(Token string) {
        return string.text().substring(1, string.text().length() - 1);
    }
}
