package dev.swell.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    @Test
    void itsProgramPrintsWhatItSays(@TempDir Path folder) throws Exception {
        Matcher readme = Pattern.compile("(?s)prints `(.*?)`.*?```java\n(.*?)```")
                .matcher(Files.readString(Path.of("../README.md")));
        assertThat(readme.find()).isTrue();
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Files.writeString(folder.resolve("Squares.java"), readme.group(2))
                                .toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .contains(readme.group(1));
    }
}
