package dev.swell.host.internal.inspect;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.Names;
import dev.swell.webgpu.Texture;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Something of an effect's that can be looked at.
 *
 * @param bottomUp whether a texture's first row is shown at the bottom
 * @param channels how many it has. The picture's alpha is always 1, and does not count
 * @param channel the one that its name asks for, or {@link Look#COLORS}
 */
public record Subject(String name, Kind kind, boolean bottomUp, int channels, int channel) {
    /** What the picture is called. No texture can have the name, since the function that draws has it. */
    public static final Subject PICTURE = new Subject("pixel", Kind.PICTURE, false, 3, Look.COLORS);

    private static final Pattern WITH_CHANNEL = Pattern.compile("(.+)\\.([rgbaxyzw])");

    public enum Kind {
        /** The picture, as its function returns it. */
        PICTURE,
        TEXTURE,
        BUFFER
    }

    /** Lists the picture, and then the textures and buffers that an effect's passes use. */
    public static List<Subject> all(Effect effect) {
        List<Subject> all = new ArrayList<>(List.of(PICTURE));
        Program program = HOST.program(effect);
        Set<String> used = new HashSet<>();
        for (Pass pass : program.passes()) {
            pass.bindings().values().forEach(resource -> used.add(resource.name()));
            pass.written().forEach(target -> used.add(target.name()));
        }
        for (Resource resource : program.resources()) {
            switch (resource) {
                case Resource.Target target
                when used.contains(target.name()) ->
                    all.add(new Subject(
                            target.name(),
                            Kind.TEXTURE,
                            target.bottomUp(),
                            target.format().startsWith("rgba") ? 4 : 1,
                            Look.COLORS));
                case Resource.Storage buffer
                when used.contains(buffer.name()) ->
                    all.add(new Subject(buffer.name(), Kind.BUFFER, false, 0, Look.COLORS));
                default -> {}
            }
        }
        return all;
    }

    /** Finds one by its name, which for a texture may end in a channel, as in {@code flow.a}. */
    public static Subject named(Effect effect, String text) {
        Matcher parts = WITH_CHANNEL.matcher(text);
        boolean hasChannel = parts.matches();
        String name = hasChannel ? parts.group(1) : text;
        List<Subject> all = all(effect);
        boolean declared = HOST.program(effect).resources().stream()
                .anyMatch(resource -> resource.name().equals(name)
                        && (resource instanceof Resource.Target || resource instanceof Resource.Storage));
        if (declared && all.stream().noneMatch(subject -> subject.name.equals(name))) {
            throw new SwellException(name + " holds nothing, since no pass uses it; is a #pass or a #compute missing?");
        }
        Subject found = all.stream()
                .filter(subject -> subject.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new SwellException(Names.unknown(
                        "texture or buffer",
                        name,
                        all.stream().map(Subject::name).toList())));
        if (!hasChannel) {
            return found;
        }
        int channel = "rgbaxyzw".indexOf(parts.group(2)) % 4;
        if (channel >= found.channels) {
            throw new SwellException(name + " has no channel " + parts.group(2) + "; leave out ." + parts.group(2));
        }
        return new Subject(name, found.kind, found.bottomUp, found.channels, channel);
    }

    /** Draws a frame, and returns the texture that this is, or for a buffer the picture. */
    public Texture draw(Renderer renderer, Frame frame) {
        HOST.drawUnrounded(renderer, frame);
        return lastDrawn(renderer);
    }

    /** Returns that texture again. */
    public Texture lastDrawn(Renderer renderer) {
        return kind == Kind.TEXTURE ? renderer.texture(name) : HOST.unroundedPicture(renderer);
    }

    @Override
    public String toString() {
        return name;
    }
}
