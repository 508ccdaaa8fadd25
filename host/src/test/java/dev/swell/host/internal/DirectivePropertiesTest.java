package dev.swell.host.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.swell.host.internal.formats.Formats;
import dev.swell.host.settings.Parameter;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded properties: directives mean the same however they are typed and saved. */
class DirectivePropertiesTest {
    private static final String PIXEL = "fn pixel(p: vec2f) -> vec4f { return vec4f(); }\n";

    private final Random random = new Random(6);

    @TempDir
    Path folder;

    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** A ~ stands for optional space and a _ for needed space. */
    private Path save(String name, String text) throws IOException {
        StringBuilder typed = new StringBuilder();
        String newline = any("\n", "\r\n", "\r");
        text.chars()
                .forEach(c -> typed.append(
                        switch (c) {
                            case '~' -> any("", " ", "\t", " /* é */ ");
                            case '_' -> any(" ", "\t", "   ", "\u00a0");
                            case '\n' -> any("", " ", "\t") + newline;
                            default -> Character.toString(c);
                        }));
        Charset charset = any(
                StandardCharsets.UTF_8, StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE);
        String mark = charset.equals(StandardCharsets.UTF_8) ? any("", "\ufeff") : "\ufeff";
        return Files.writeString(folder.resolve(name), mark + typed, charset);
    }

    private static Program load(Path file) {
        return Formats.read(new ShaderFile.OnDisk(file), _ -> {});
    }

    @Test
    void directivesDeclareWhatTheySay() throws IOException {
        for (int i = 0; i < 300; i++) {
            int low = random.nextInt(200) - 100;
            int high = low + 1 + random.nextInt(100);
            int a = 1 + random.nextInt(50);
            int b = 1 + random.nextInt(50);
            Program program = load(save("a.wgsl", """
                    ~#~param_speed~:~f32~=~%1$s.0_in_%1$s~..~%2$s.5~// Vite, 速い
                    // #param hidden: bool = true
                    const_N~=~%3$s;
                    ~#texture_t~:~rgba16float_size_N~*~(%4$s~+~1)~,~%4$s
                    #buffer_b~:~array<~vec3f~>_size_screen~/~N
                    #image_i~:~linear~=~"é\u202f1.png"
                    #pass_pixel~->~t
                    """.formatted(low, high, a, b) + PIXEL));
            assertThat(program.parameters())
                    .extracting(
                            Parameter::name,
                            Parameter::defaultValue,
                            Parameter::min,
                            Parameter::max,
                            Parameter::description)
                    .containsExactly(
                            tuple("speed", "" + low, (double) low, Double.parseDouble(high + ".5"), "Vite, 速い"));
            Resource.Target target = new Resource.Target("t", "rgba16float", Extent.of(a * (b + 1), b, 1));
            assertThat(program.resources())
                    .contains(
                            target,
                            new Resource.Image("i", Resource.Colors.LINEAR, folder.resolve("é\u202f1.png"), false));
            assertThat(program.resources())
                    .filteredOn(Resource.Storage.class::isInstance)
                    .map(Resource.Storage.class::cast)
                    .extracting(
                            Resource::name,
                            buffer -> buffer.layout().toString(),
                            Resource.Storage::length,
                            Resource.Storage::scratch)
                    .containsExactly(tuple("b", "array<vec3<f32>>", new Extent(1, 1, 1, a), false));
            assertThat(((Pass.Draw) program.passes().getFirst().work()).target())
                    .isEqualTo(target);
        }
    }

    @Test
    void anyGraphOfIncludesGivesEachFileOnceOrNamesItsCycle() throws IOException {
        for (int round = 0; round < 60; round++) {
            Set<Integer> reached = new TreeSet<>(Set.of(0));
            for (int file = 0; file < 7; file++) {
                StringBuilder text =
                        new StringBuilder("#param p" + file + ": bool = true\n" + (file == 0 ? PIXEL : ""));
                for (int other = file + 1; other < 7; other++) {
                    if (random.nextInt(3) == 0) {
                        text.append("#include~\"" + any("", "./", "../" + folder.getFileName() + "/") + other
                                + ".wgsl\"\n");
                        reached.addAll(reached.contains(file) ? Set.of(other) : Set.of());
                    }
                }
                save(file + ".wgsl", text.toString());
            }
            assertThat(load(folder.resolve("0.wgsl")).parameters())
                    .map(Parameter::name)
                    .containsExactlyInAnyOrderElementsOf(
                            reached.stream().map(file -> "p" + file).toList());
            List<Integer> files = new ArrayList<>(reached);
            String looping = files.get(random.nextInt(files.size())) + ".wgsl";
            save(looping, "#include \"0.wgsl\"");
            assertThatThrownBy(() -> load(folder.resolve("0.wgsl")))
                    .hasMessageContainingAll("include cycle", looping + ":1:1");
        }
    }
}
