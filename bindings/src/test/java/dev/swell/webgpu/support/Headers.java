package dev.swell.webgpu.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The C headers that the bindings were generated from, without their comments. */
public final class Headers {
    public static final Path FOLDER = Path.of(System.getProperty("wgpu.output"), "include");

    private Headers() {}

    /** Returns the first group of each match. */
    public static List<String> find(String regex) throws IOException {
        String text = Files.readString(FOLDER.resolve("webgpu.h")) + Files.readString(FOLDER.resolve("wgpu.h"));
        String code = text.replaceAll("(?s:/\\*.*?\\*/)|//.*", "");
        return Pattern.compile(regex)
                .matcher(code)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
