package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.testing.Child;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.DebugMessage;
import dev.swell.webgpu.Gpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Printing and checks in effects, whose first frame is always drawn in pieces. */
class DebugOptionTest {
    @TempDir
    Path folder;

    /** Returns the lines of standard error. */
    private List<String> render(String name, String shader, int status, String... options) throws IOException {
        Path picture = folder.resolve("out.png");
        Files.deleteIfExists(picture);
        Object file = Files.writeString(folder.resolve(name), shader);
        Child.Result result =
                Cli.run(Stream.concat(Stream.of("render", file, "--size", "200x70", "-o", picture), Stream.of(options))
                        .toArray());
        assertThat(result.status()).as(result.err()).isEqualTo(status);
        assertThat(picture).isNotEmptyFile();
        return result.err().replace(folder + "/", "").lines().toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"render", "compute"})
    void namesTheUsersFileLineAndPixel(String pipeline) throws IOException {
        Files.writeString(folder.resolve("dome.wgsl"), "\nfn dome(r: f32) -> f32 { return sqrt(150 - r); }");
        String shader = """
                #include "dome.wgsl"
                fn pixel(p: vec2f) -> vec4f {
                    if p.y > 65 || p.x > 199 { debugPrintf("// %g", p.x); }
                    return vec4f(dome(p.x));
                }""";
        List<String> lines = render("main.wgsl", shader, 1, "--debug", "--pipeline", pipeline);
        assertThat(lines.subList(0, 100))
                .isEqualTo(IntStream.range(0, 100)
                        .mapToObj(i -> "main.wgsl:3: pixel (%s, %s): // %1$s.5"
                                .formatted(i < 65 ? 199 : i - 65, Math.min(i, 65)))
                        .toList());
        assertThat(lines.subList(100, lines.size()))
                .containsExactly(
                        "main.wgsl:3: and 965 more lines; print from fewer pixels or threads",
                        "dome.wgsl:2: `sqrt(150 - r)` makes a NaN: 150 - r = -0.5; at pixel (150, 0) and 3,499 more",
                        "swell: the checks found a fault");
    }

    @Test
    void countsAComputePassesThreadsFromItsStartAndPrintsWithNoOption() throws IOException {
        String shader = """
                #buffer counts: array<u32, 1000>
                #compute count over 1000
                @compute @workgroup_size(64) fn count(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {
                    counts[64 * group.x + i] += 1;
                    if 64 * group.x + i == 999 { debugPrintf("step %u: %u", frame.index, counts[999]); }
                }
                fn pixel(p: vec2f) -> vec4f { debugAssert(counts[0] < 2); return vec4f(1); }""";
        List<String> printed = IntStream.range(0, 3)
                .mapToObj(step -> "sum.wgsl:5: thread (999, 0, 0): step " + step + ": " + (step + 1))
                .toList();
        assertThat(render("sum.wgsl", shader, 0, "--time", "0.034")).isEqualTo(printed);
        assertThat(render("sum.wgsl", shader, 1, "--time", "0.034", "--debug"))
                .startsWith(printed.toArray(String[]::new))
                .endsWith(
                        "sum.wgsl:4: `counts[64 * group.x + i]` is out of range: 64 * group.x + i = 1000, the length ="
                                + " 1000; at thread (1000, 0, 0) and 71 more",
                        "sum.wgsl:7: `counts[0] < 2` is false: counts[0] = 3; at pixel (0, 0) and 13,999 more",
                        "swell: the checks found 2 faults");
    }

    @Test
    void quotesAStoreAsItWasWrittenAndPrintsAnyWholeLiteral() throws IOException {
        assertThat(render("store.wgsl", """
                        #texture t: r32float size 2, 2
                        #compute fill over 1
                        @compute @workgroup_size(1) fn fill() {
                            debugPrintf("%x %d %d", 0xffffffff, 7, -7);
                            textureStore(t, vec2(2 + frame.index), vec4f());
                        }
                        fn pixel(p: vec2f) -> vec4f { return vec4f(1); }""", 1, "--debug"))
                .satisfiesExactly(
                        line -> assertThat(line).endsWith(": ffffffff 7 -7"),
                        line -> assertThat(line).startsWith("store.wgsl:5: `textureStore(t, vec2(2 + frame.index), "),
                        line -> assertThat(line).contains("a fault"));
    }

    @Test
    void theTinyFrameThatReadiesAWindowSaysNothing() {
        Effect effect = TestGpu.effect(folder, """
                fn pixel(p: vec2f) -> vec4f {
                    if p.x + p.y == 1 { debugPrintf("%g", frame.size); }
                    return vec4f(sqrt(frame.size.x - 3));
                }""");
        List<DebugMessage> messages = new ArrayList<>();
        try (Gpu gpu = Gpu.open(Renderer.gpuOptions().debug(true));
                Renderer renderer = new Renderer(gpu, effect)) {
            gpu.debugger().onMessage(messages::add);
            renderer.prepare();
            renderer.pixels(Frame.of(4, 3));
        }
        assertThat(messages).map(DebugMessage::text).containsExactly("(4, 3)");
    }

    @Test
    void worksInAFragmentShaderAndInOneFromComputeToys() throws IOException {
        assertThat(render("own.wgsl", """
                        @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
                            if all(vec2i(at.xy) == vec2(130, 66)) { debugPrintf("%.1f", at.xy); }
                            return vec4f(1 / (at.x + 1));
                        }""", 0, "--debug")).containsExactly("own.wgsl:2: pixel (130, 66): (130.5, 66.5)");
        assertThat(render("toy.wgsl", """
                        #include <string>
                        #define N 7
                        @compute @workgroup_size(16, 16) fn main_image(@builtin(global_invocation_id) id: uint3) {
                            if id.x + id.y == 0 { debugPrintf("N { is %d in a text of %u", N, "abc".len); }
                            textureStore(screen, id.xy, float4(1));
                        }""", 1, "--debug"))
                .containsExactly(
                        "toy.wgsl:4: thread (0, 0, 0): N { is 7 in a text of 3",
                        "toy.wgsl:5: `textureStore(screen, id.xy, float4(1))` is out of range: id.xy = (200, 0), the"
                                + " size = (200, 70); at thread (200, 0, 0) and 2,639 more",
                        "swell: the checks found a fault");
    }
}
