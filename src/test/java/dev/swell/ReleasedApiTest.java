package dev.swell;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiField;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiMethod;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares the public classes with the last release's, in whichever jar each lies. scripts/test builds that release. */
class ReleasedApiTest {
    private static final Pattern NOT_API =
            Pattern.compile("\\.(internal|cli|ffi|toys|effects\\.(sea|ocean|ripple|wake|pulse))\\.");

    @TempDir
    Path folder;

    @Test
    void whatWouldBreakAProgramIsNamedInTheChangelog() throws IOException {
        String removed = Files.readString(Path.of("../CHANGELOG.md"))
                .replaceFirst("(?s).*?\n### Removed\n(.*?)(\n#.*|$)|.*", "$1");
        List<JApiClass> classes = compare();
        assertThat(classes)
                .extracting(JApiClass::getFullyQualifiedName)
                .contains(
                        "dev.swell.host.Effect",
                        "dev.swell.canvas.Canvas",
                        "dev.swell.water.Water",
                        "dev.swell.webgpu.Gpu");
        Set<String> broken = new TreeSet<>();
        classes.stream()
                .filter(type -> !NOT_API.matcher(type.getFullyQualifiedName()).find() && canBeNamed(type, classes))
                .forEach(type -> broken.addAll(breaks(type)));
        broken.removeIf(name -> removed.contains("`" + name + "`"));
        assertThat(broken)
                .as("names that the changelog's section Removed lacks")
                .isEmpty();
    }

    /** A record in an interface is public, even if the interface is not. */
    private static boolean canBeNamed(JApiClass type, List<JApiClass> classes) {
        String outermost = type.getFullyQualifiedName().replaceFirst("\\$.*", "");
        return classes.stream().anyMatch(other -> other.getFullyQualifiedName().equals(outermost) && wasPublic(other));
    }

    /** Returns the class's name if it is broken as a whole or in a constructor, and otherwise those of its broken members. */
    private static List<String> breaks(JApiClass type) {
        String name = type.getFullyQualifiedName().replaceFirst(".*\\.", "").replace('$', '.');
        boolean whole = type.getCompatibilityChanges().stream()
                        .anyMatch(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                || isBroken(type.getSuperclass())
                || type.getInterfaces().stream().anyMatch(ReleasedApiTest::isBroken)
                || type.getConstructors().stream()
                        .filter(ReleasedApiTest::wasPublic)
                        .anyMatch(ReleasedApiTest::isBroken);
        return whole
                ? List.of(name)
                : Stream.concat(
                                type.getMethods().stream()
                                        .filter(method -> wasPublic(method) && isBroken(method))
                                        .map(JApiMethod::getName),
                                type.getFields().stream()
                                        .filter(field -> wasPublic(field) && isBroken(field))
                                        .map(JApiField::getName))
                        .map(member -> name + "." + member)
                        .toList();
    }

    private static boolean wasPublic(JApiHasAccessModifier part) {
        return part.getAccessModifier()
                .getOldModifier()
                .filter(access -> access == AccessModifier.PUBLIC || access == AccessModifier.PROTECTED)
                .isPresent();
    }

    private static boolean isBroken(JApiCompatibility part) {
        return !part.isBinaryCompatible() || !part.isSourceCompatible();
    }

    private List<JApiClass> compare() throws IOException {
        List<JApiCmpArchive> now = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.endsWith("/classes")) {
                Path jar = folder.resolve(now.size() + ".jar");
                assertThat(ToolProvider.findFirst("jar")
                                .orElseThrow()
                                .run(System.out, System.err, "-c0f", jar.toString(), "-C", entry, "dev"))
                        .isZero();
                now.add(new JApiCmpArchive(jar.toFile(), "now"));
            } else if (entry.matches(".*/swell-[^/]*\\.jar")) {
                now.add(new JApiCmpArchive(new File(entry), "now"));
            }
        }
        List<JApiCmpArchive> released = new ArrayList<>();
        try (var jars = Files.newDirectoryStream(Path.of(System.getenv("SWELL_RELEASED")), "swell-*.jar")) {
            jars.forEach(jar -> released.add(new JApiCmpArchive(jar.toFile(), "released")));
        }
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
        return new JarArchiveComparator(options).compare(released, now);
    }
}
