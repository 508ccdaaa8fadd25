package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the code in the pages about writing effects. */
class ManualTest {
    @TempDir
    Path folder;

    private static List<MatchResult> blocks(String page) throws IOException {
        return Pattern.compile("(?s)```(\\w+)\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .toList();
    }

    @Test
    void theTutorialLeadsToAVideo() throws IOException {
        Path shader = folder.resolve("sunset.wgsl");
        String errors = "";
        for (MatchResult block : blocks("tutorial.md")) {
            String text = block.group(2);
            switch (block.group(1)) {
                case "sh" -> errors = text.lines().map(this::run).collect(Collectors.joining());
                case "text" -> assertThat(errors.replace(folder + "/", "")).isEqualTo(text);
                case "wgsl" -> Files.writeString(shader, text, StandardOpenOption.APPEND);
                default -> {
                    String before = Files.readString(shader);
                    assertThat(before).containsOnlyOnce(side(text, '+'));
                    Files.writeString(shader, before.replace(side(text, '+'), side(text, '-')));
                }
            }
        }
        Path first = folder.resolve("first.png");
        Child.run(new ProcessBuilder("ffmpeg", "-i", folder + "/sunset.mp4", "-frames:v", "1", first.toString()));
        Effect effect = Effect.load(shader).with("sun_height", 0.15);
        assertThat(Pictures.compare(
                                Pictures.read(first),
                                TestGpu.draw(effect, Frame.of(64, 36).withSupersampling(2)))
                        .psnr())
                .isGreaterThan(30);
        assertThat(folder.resolve("sunset.gif")).isNotEmptyFile();
    }

    @Test
    void eachWholeShaderInTheReferenceCompiles() throws IOException {
        List<String> shaders = blocks("writing-effects.md").stream()
                .filter(block -> block.group(1).equals("wgsl"))
                .map(block -> block.group(2))
                .toList();
        assertThat(shaders).hasSizeGreaterThan(3);
        for (String shader : shaders) {
            assertThat(Cli.run("check", Files.writeString(folder.resolve("a.wgsl"), shader))
                            .err())
                    .isEmpty();
        }
    }

    /** Returns a diff's text without the lines of one sign. */
    private static String side(String diff, char without) {
        return diff.lines()
                .filter(line -> line.charAt(0) != without)
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }

    /** Runs a command at a small size, with a check in place of a window, and returns its errors. */
    private String run(String line) {
        String command = line.replaceAll("\\d+x\\d+", "64x36").replace("swell run", "swell check");
        Child.Result result = Cli.run(Arrays.stream(command.split(" +"))
                .skip(1)
                .map(word -> word.startsWith("sunset.") ? folder.resolve(word) : word)
                .toArray());
        assertThat(result.status())
                .as("%s: %s", line, result.err())
                .isEqualTo(line.startsWith("swell check") || line.contains("--debug") ? 1 : 0);
        return result.err();
    }
}
