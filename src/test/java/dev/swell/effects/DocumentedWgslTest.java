package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The sea's shaders use nothing of the water's or the host's that the manual does not give to all. */
class DocumentedWgslTest {
    private static final Pattern OTHERS_NAME = Pattern.compile(
            "\\b(?:water_\\w+|water(?:\\.(?:sky\\.)?[a-z_]+)|WATER_\\w+|Water[A-Z]\\w+|[Ss]well[_A-Z]\\w+)");

    private static Set<String> names(String text) {
        return new TreeSet<>(
                OTHERS_NAME.matcher(text).results().map(MatchResult::group).toList());
    }

    @Test
    void eachNameOfTheWatersThatTheSeaUsesIsInTheManual() throws IOException {
        Set<String> used = new TreeSet<>();
        try (var files = Files.walk(Path.of("main/wgsl/sea"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                used.addAll(names(Files.readString(file).replaceAll("//.*", "")));
            }
        }
        assertThat(used).contains("water_surface").isSubsetOf(names(Files.readString(Path.of("../docs/water.md"))));
    }
}
