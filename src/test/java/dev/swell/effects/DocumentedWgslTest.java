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

/** The built-in effects' shaders use nothing of the water's or the host's that the manual does not give to all. */
class DocumentedWgslTest {
    private static final Pattern OTHERS_NAME =
            Pattern.compile("\\b(?:water_\\w+|water(?:\\.(?:sky\\.)?[a-z_]+)|WATER_\\w+|Water[A-Z]\\w+)");

    private static final Pattern DECLARED = Pattern.compile("(?m)^(?:fn|const|struct|alias) (\\w+)");

    private static Set<String> names(String text) {
        return new TreeSet<>(
                OTHERS_NAME.matcher(text).results().map(MatchResult::group).toList());
    }

    private static String code(String folder) throws IOException {
        StringBuilder code = new StringBuilder();
        try (var files = Files.walk(Path.of(folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                code.append(Files.readString(file).replaceAll("//.*", ""));
            }
        }
        return code.toString();
    }

    @Test
    void eachNameOfTheWatersThatAnEffectUsesIsInTheManual() throws IOException {
        Set<String> used = new TreeSet<>();
        for (String effect : Effects.names()) {
            String code = code("main/wgsl/" + effect);
            used.addAll(code.contains("#include <water>") ? names(code) : Set.of());
        }
        String manual = Files.readString(Path.of("../docs/water.md"))
                + Files.readString(Path.of("../docs/lighting.md"))
                + Files.readString(Path.of("../docs/coast.md"));
        assertThat(used).contains("water_surface").isSubsetOf(names(manual));
    }

    @Test
    void eachNameOfTheHostsThatAnEffectUsesIsInTheManual() throws IOException {
        String effects = code("main/wgsl");
        assertThat(effects).doesNotContainPattern("\\b[Ss]well[_A-Z]");
        String manual = Files.readString(Path.of("../docs/writing-effects.md"));
        assertThat(DECLARED.matcher(code("../host/src/main/resources/dev/swell/wgsl/library")
                                + code("../bindings/src/main/resources/dev/swell/webgpu/library"))
                        .results()
                        .map(found -> found.group(1))
                        .filter(name -> !name.matches("KEY_.")) // The manual gives the letters as a range.
                        .filter(name -> Pattern.compile("\\b" + name + "\\b")
                                .matcher(effects)
                                .find()))
                .contains("camera_ray")
                .allSatisfy(name -> assertThat(manual).as(name).containsPattern("`" + name + "[`(]"));
    }
}
