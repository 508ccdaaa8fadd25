package dev.swell.host.internal.formats.shadertoy;

import dev.swell.host.internal.ShaderFile;
import dev.swell.host.internal.text.Line;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Finds a Shadertoy shader's tabs: {@code toy.glsl} is Image, beside {@code toy.common.glsl} and {@code toy.a.glsl}. */
public final class ShadertoyFiles {
    private static final Pattern TAB = Pattern.compile("(?is)(.+)\\.(?:common|[a-d])(\\.\\w+)");

    private final ShaderFile image;
    private final Consumer<Path> touched;

    /** Any tab stands for the whole, so that an editor can check the file that it has open. */
    ShadertoyFiles(ShaderFile anyTab, Consumer<Path> touched) {
        Matcher tab = TAB.matcher(FilenameUtils.getName(anyTab.name()));
        ShaderFile whole = tab.matches() ? anyTab.neighbour(tab.group(1) + tab.group(2)) : anyTab;
        image = anyTab.exists() && whole.exists() ? whole : anyTab;
        this.touched = touched;
    }

    /** Tells whether a file's extension is one of Shadertoy's dialect. */
    public static boolean isShadertoy(String name) {
        return FilenameUtils.isExtension(name.toLowerCase(Locale.ROOT), "glsl", "frag");
    }

    ShaderFile imageFile() {
        return image;
    }

    List<Line> image() {
        image.touch(touched);
        return Line.split(image.name(), image.read());
    }

    /** Reads a tab if it is there. One that is not is watched all the same, since it may be added. */
    Optional<List<Line>> tab(String tab) {
        ShaderFile lower = file(tab.toLowerCase(Locale.ROOT));
        ShaderFile file = !lower.exists() && file(tab).exists() ? file(tab) : lower;
        file.touch(touched);
        return file.exists() ? Optional.of(Line.split(file.name(), file.read())) : Optional.empty();
    }

    ShaderFile file(String tab) {
        return image.neighbour(
                FilenameUtils.getBaseName(image.name()) + "." + tab + "." + FilenameUtils.getExtension(image.name()));
    }
}
