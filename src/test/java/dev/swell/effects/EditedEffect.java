package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Effect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A copy of a built-in effect's shaders, for a test to change. */
public final class EditedEffect {
    private final Path folder;
    private final String name;

    public EditedEffect(Path scratch, String name) {
        folder = scratch.resolve(name);
        this.name = name;
        try {
            FileUtils.copyDirectory(Path.of("main/wgsl").toFile(), scratch.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces a text, which must be there, in one of the effect's files. */
    public EditedEffect replace(String file, String text, String replacement) {
        try {
            String wgsl = Files.readString(folder.resolve(file));
            assertThat(wgsl).contains(text);
            Files.writeString(folder.resolve(file), wgsl.replace(text, replacement));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds WGSL that defines a new {@code pixel}. The effect's own is then {@code own_pixel}. */
    public EditedEffect withPixel(String wgsl) {
        return replace(name + ".wgsl", "fn pixel(", wgsl + "fn own_pixel(");
    }

    /** Loads the copy, which has no driver yet. */
    public Effect load() {
        return Effect.load(folder.resolve(name + ".wgsl"));
    }
}
