package dev.swell.window.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;

/**
 * Where an effect comes from.
 *
 * @param name a built-in effect's name, or a shader's absolute path
 * @param images the files and folders of images that it is given
 * @param loader reads the effect, and may fail until a file is mended
 */
public record EffectSource(String name, List<Path> images, Supplier<Effect> loader) {
    /** Wraps an effect that is loaded already. */
    public static EffectSource of(Effect effect) {
        List<Path> files = HOST.shaderFiles(effect);
        return new EffectSource(
                files.isEmpty()
                        ? effect.name()
                        : files.getFirst().toAbsolutePath().toString(),
                List.of(),
                () -> effect);
    }

    /** Returns a built-in effect with the same images. */
    EffectSource builtIn(String other) {
        return sibling(other, () -> Effects.load(other));
    }

    /** Returns a shader file with the same images. */
    EffectSource shader(Path file) {
        return sibling(file.toAbsolutePath().toString(), () -> Effect.load(file));
    }

    /** Returns this source with other images. */
    EffectSource showing(List<Path> others) {
        return new EffectSource(name, others, loader).sibling(name, loader);
    }

    private EffectSource sibling(String other, Supplier<Effect> bare) {
        return new EffectSource(other, images, () -> bare.get().withImages(images.toArray(Path[]::new)));
    }

    /** Returns a short name for people. */
    String title() {
        return FilenameUtils.getName(name);
    }
}
