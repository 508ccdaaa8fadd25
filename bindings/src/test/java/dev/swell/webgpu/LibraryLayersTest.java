package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The API uses the insides. But for {@code access}, they know only its enums and exceptions, and no user can name them. */
class LibraryLayersTest {
    private static final Path API = Path.of("src/main/java/dev/swell/webgpu");
    private static final Path INSIDES = API.resolve("internal");

    /** From the top down: a package may use those after it. The empty name is {@code internal} itself. */
    private static final List<String> LAYERS = List.of(
            "access",
            "texels",
            "guards",
            "interop",
            "opengl",
            "data",
            "errors",
            "glsl",
            "repair",
            "debug",
            "uniformity",
            "source",
            "wgsl",
            "");

    private static final Pattern REFERENCE = Pattern.compile("dev\\.swell\\.webgpu\\.((?:[a-z]+\\.)*)([A-Z]\\w*)");

    @Test
    void dependenciesRunOneWay() throws IOException, ClassNotFoundException {
        for (Path file : sources(INSIDES)) {
            String layer = INSIDES.relativize(file.getParent()).toString();
            assertThat(LAYERS).contains(layer);
            for (MatchResult used :
                    REFERENCE.matcher(Files.readString(file)).results().toList()) {
                if (used.group(1).startsWith("internal.")) {
                    assertThat(LAYERS.subList(LAYERS.indexOf(layer), LAYERS.size()))
                            .as("%s uses %s", file, used.group())
                            .contains(used.group(1).replaceAll("internal|\\.", ""));
                } else if (!used.group(1).equals("ffi.") && !layer.equals("access")) {
                    assertThat(load(used.group()))
                            .as("%s uses %s", file, used.group())
                            .matches(type -> type.isEnum() || GpuException.class.isAssignableFrom(type));
                }
            }
        }
    }

    @Test
    void noPublicSignatureNamesAnInternalType() throws IOException, ClassNotFoundException {
        List<String> signatures = new ArrayList<>();
        for (Path file : sources(API)) {
            if (!file.startsWith(INSIDES)) {
                String name =
                        API.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
                signatures(load("dev.swell.webgpu." + name)).forEach(signatures::add);
            }
        }
        assertThat(signatures).isNotEmpty().noneMatch(signature -> signature.contains(".internal."));
    }

    private static Stream<String> signatures(Class<?> type) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return Stream.empty();
        }
        Stream<String> members = Stream.of(type.getDeclaredFields(), type.getDeclaredMethods(), type.getConstructors())
                .<Member>flatMap(Stream::of)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString());
        return Stream.of(
                        members,
                        Stream.of(type.getGenericSuperclass() + " " + List.of(type.getGenericInterfaces())),
                        Stream.of(type.getDeclaredClasses()).flatMap(LibraryLayersTest::signatures))
                .flatMap(part -> part);
    }

    private static Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, Gpu.class.getClassLoader());
    }

    private static List<Path> sources(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> found = files.filter(
                            file -> file.getFileName().toString().matches("\\w+\\.java"))
                    .toList();
            assertThat(found).isNotEmpty();
            return found;
        }
    }
}
