package dev.swell.window.internal;

import dev.swell.host.settings.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a command line that a shell reads back as the same words. */
final class Shell {
    private Shell() {}

    /** Returns the command that opens an effect as it is now. */
    static String command(EffectSource source, List<Path> opened, Settings settings, int width, int height) {
        List<String> words = new ArrayList<>(List.of("swell", "run", source.name(), "--size", width + "x" + height));
        Stream.concat(source.images().stream(), opened.stream())
                .forEach(image -> Collections.addAll(
                        words, "--image", image.toAbsolutePath().toString()));
        settings.changes().forEach((name, value) -> Collections.addAll(words, "--set", name + "=" + value));
        boolean windows = File.separatorChar == '\\';
        return words.stream().map(word -> quote(word, windows)).collect(Collectors.joining(" "));
    }

    /** Quotes for a POSIX shell, or for PowerShell. In both, nothing but a single quote is special within them. */
    static String quote(String word, boolean powerShell) {
        if (word.matches("[\\w/-][\\w=./:+-]*")) {
            return word;
        }
        // PowerShell takes typographic single quotes for plain ones.
        return "'" + (powerShell ? word.replaceAll("['‘’‚‛]", "$0$0") : word.replace("'", "'\\''")) + "'";
    }
}
