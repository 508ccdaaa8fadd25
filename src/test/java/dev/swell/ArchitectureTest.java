package dev.swell;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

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
        slices().matching("dev.(**)").should().beFreeOfCycles().check(SWELL);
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
                .resideInAPackage("dev.swell.effects..")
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
        return type.getPackageName().contains(".internal");
    }
}
