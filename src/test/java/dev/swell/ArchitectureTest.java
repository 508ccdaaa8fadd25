package dev.swell;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.Slice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the packages to docs/architecture.md. */
class ArchitectureTest {
    /** From the top down. A layer may use those after it. */
    private static final List<List<String>> LAYERS =
            List.of(List.of("cli"), List.of("window", "export"), List.of("effects"), List.of("toys"), List.of("host"));

    private static final JavaClasses SWELL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/webgpu/")
                    && !location.contains("/canvas/")
                    && !location.contains("/dev/swell/panel/")
                    && !location.contains("/dev/swell/water/")
                    && !location.contains("test/"))
            .importPackages("dev.swell");

    /** The compiler holds each module's code to what it requires. */
    @ParameterizedTest
    @CsvSource({
        "bindings, ''",
        "canvas, webgpu",
        "panel, canvas",
        "water, webgpu",
        "host, water",
        "toys, host",
        "., host panel toys"
    })
    void eachModuleRequiresOnlyThoseBelowIt(String folder, String required) throws IOException {
        String module = Files.readString(Path.of("..", folder, "src/main/java/module-info.java"));
        assertThat(Pattern.compile("(?m)^ +requires .*dev\\.swell\\.(\\w+);")
                        .matcher(module)
                        .results()
                        .map(found -> found.group(1))
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .isEqualTo(required);
    }

    @Test
    void eachLayerUsesOnlyThoseBelowIt() {
        for (int level = 0; level < LAYERS.size(); level++) {
            for (String part : LAYERS.get(level)) {
                String[] forbidden = LAYERS.subList(0, level + 1).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(part))
                        .map(other -> "dev.swell." + other + "..")
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage("dev.swell." + part + "..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .check(SWELL);
            }
        }
    }

    @Test
    void noPackagesFormACycle() {
        // That package lets others reach the host's package-private methods, so the two name each other.
        slices().matching("dev.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage("dev.swell.host.internal.access"), alwaysTrue())
                .check(SWELL);
    }

    @Test
    void onlyTheLibraryTouchesTheBindings() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.swell.webgpu.ffi", "dev.swell.webgpu.internal")
                .check(SWELL);
    }

    @Test
    void eachShaderFormatKeepsToItsPackage() {
        slices().matching("dev.swell.toys.(*)")
                .that(describe(
                        "are formats", (Slice slice) -> slice.getNamePart(1).matches("shadertoy|computetoys")))
                .should()
                .notDependOnEachOther()
                .check(SWELL);
        slices().matching("dev.swell.host.internal.formats.(*)")
                .should()
                .notDependOnEachOther()
                .check(SWELL);
        noClasses()
                .that()
                .resideInAPackage("dev.swell.host..")
                .and()
                .resideOutsideOfPackage("dev.swell.host.internal.formats..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.swell.host.internal.formats.*")
                .check(SWELL);
    }

    @Test
    void lwjglStaysBehindTheCanvasAndThePanel() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(SWELL);
    }

    @Test
    void builtInEffectsHaveNoPrivateDoors() {
        noClasses()
                .that()
                .resideInAPackage("dev.swell.effects.*..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.swell.host.internal..", "dev.swell.webgpu..")
                .check(SWELL);
    }

    @Test
    void noPublicSignatureNamesAnInternalType() {
        assertThat(SWELL.stream()
                        .filter(type -> isPublic(type) && !isInternal(type))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)))
                .isNotEmpty()
                .allSatisfy(member -> assertThat(member.getAllInvolvedRawTypes())
                        .as(member.getFullName())
                        .noneMatch(ArchitectureTest::isInternal));
    }

    private static boolean isPublic(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isPublic).orElse(true);
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().matches(".*\\.(internal|toys)\\b.*");
    }
}
