package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code render --show} writes a texture or a buffer in place of the picture. */
class ShowTest {
    private static final int MAGENTA = 0xff00ff;
    private static final int CYAN = 0x00ffff;

    @TempDir
    Path folder;

    private Path shader;

    @BeforeEach
    void save() throws IOException {
        shader = Files.writeString(folder.resolve("a.wgsl"), """
                #param wind: vec2f = 0, 0 in -9..9
                struct Drop { place: vec2f, age: u32 }
                struct Totals { count: atomic<i32>, turn: mat2x2f }
                #buffer drops: array<Drop> size 2
                #buffer totals: Totals
                #texture heat: r32float size 5, 1
                #texture fog: rgba16float size 1, 1, 3
                #texture unused: r32float
                #pass warm -> heat
                #compute fill over 3
                fn special(bits: u32) -> f32 { return bitcast<f32>(bits + frame.buttons); }
                fn warm(p: vec2f) -> vec4f {
                    return vec4f(array(-2, 0.4, 2 + f32(frame.index), special(0x7fc00000), special(0xff800000))[u32(p.x)]);
                }
                @compute @workgroup_size(1) fn fill(@builtin(global_invocation_id) id: vec3u) {
                    textureStore(fog, id.zyx, vec4f(1, 0, 0, f32(id.x + 2) / 4));
                    if id.x == 1 { drops[1] = Drop(params.wind, 0xffffffff); totals.turn[1].x = 0.1; }
                    atomicSub(&totals.count, 1);
                }
                fn pixel(p: vec2f) -> vec4f { return vec4f(0, 4, select(0, special(0x7fc00000), p.x > 1), 1); }
                """);
    }

    private Child.Result render(String output, String options) {
        return Cli.run(Stream.concat(
                        Stream.of("render", shader, "--size", "2x1", "-o", folder.resolve(output)),
                        Stream.of(options.split(" +")))
                .toArray());
    }

    private List<Integer> colors(String file) {
        BufferedImage picture = Pictures.read(folder.resolve(file));
        return IntStream.range(0, picture.getWidth() * picture.getHeight())
                .mapToObj(i -> picture.getRGB(i % picture.getWidth(), i / picture.getWidth()) & 0xffffff)
                .toList();
    }

    @Test
    void aTextureHasAPixelForEachTexelInItsRangeWithNansMarked() {
        Child.Result result = render("%d.png", "--show heat --range -2..4 --fps 30 --frames 0..1");
        assertThat(colors("0.png")).containsExactly(0, 0x666666, 0xaaaaaa, MAGENTA, CYAN);
        assertThat(colors("1.png")).containsExactly(0, 0x666666, 0xffffff, MAGENTA, CYAN);
        assertThat(result.err()).endsWith("heat: 5x1 r32float; from -2 to 4; 1 NaN, the first at (3, 0); 1 infinite\n");

        render("pixel.png", "--show pixel --range 0..10");
        assertThat(colors("pixel.png")).containsExactly(0x006600, MAGENTA);
    }

    @Test
    void aVolumesLayersLieSideBySideAndTheGapDoesNotCount() {
        assertThat(render("fog.png", "--show fog.a --range 0..1.25").err())
                .endsWith("fog: 1x1x3 rgba16float; from 0.5 to 1\n");
        assertThat(colors("fog.png")).hasSize(4).startsWith(0x666666, 0x999999, 0xcccccc);
    }

    @Test
    void aShadertoyBufferIsTheRightWayUp() throws IOException {
        shader = Files.writeString(
                folder.resolve("toy.glsl"),
                "void mainImage(out vec4 O, vec2 U) { O = texelFetch(iChannel0, ivec2(U), 0); }");
        Files.writeString(
                folder.resolve("toy.a.glsl"), "void mainImage(out vec4 O, vec2 U) { O = vec4(floor(U.y), 0, 0, 1); }");
        Cli.run("render", shader, "--size", "1x2", "--show", "Buffer A", "-o", folder.resolve("a.png"));
        assertThat(colors("a.png")).containsExactly(0xff0000, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            drops --set wind=1.5,-2 ~ index,place.x,place.y,age 0,0.0,0.0,0 1,1.5,-2.0,4294967295
            totals ~ field,value totals.count,-3 totals.turn[0].x,0.0 totals.turn[0].y,0.0 totals.turn[1].x,0.1 totals.turn[1].y,0.0
            heat --time 0.05 ~ x,y,r 0,0,-2.0 1,0,0.4 2,0,5.0 3,0,NaN 4,0,-Infinity
            fog.w  ~ x,y,z,a 0,0,0,0.5 0,0,1,0.75 0,0,2,1.0
            """)
    void aTableHasEveryNumberUnderItsName(String options, String rows) {
        assertThat(render("t.csv", "--show " + options).err()).isEmpty();
        assertThat(folder.resolve("t.csv")).hasContent(rows.replace(' ', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            x.png ~ --show haet                ~ did you mean 'heat'
            x.png ~ --show unused              ~ no pass uses it
            x.png ~ --show heat.g              ~ leave out .g
            x.png ~ --show drops               ~ write it to a .csv
            x.png ~ --show heat --range 1      ~ as in -1..1
            x.png ~ --show heat --range 1..1   ~ two different ends
            x.png ~ --range 0..2               ~ name one with --show
            x.csv ~ --time 1                   ~ name one with --show
            x.csv ~ --show heat --frames 3     ~ choose it with --time
            """)
    void aMistakeIsExplainedAndWritesNothing(String output, String options, String cure) {
        Child.Result result = render(output, options);
        assertThat(result.status()).isPositive();
        assertThat(result.err()).contains(cure);
        assertThat(folder.resolve(output)).doesNotExist();
    }
}
