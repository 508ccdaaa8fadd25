package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDimension;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Repeats, passes that run once, mipmaps, stores, sizes from parameters, and vectors. */
class DirectivesTest {
    private static final String PIXEL = "\nfn pixel(p: vec2f) -> vec4f { return vec4f(1); }\n";
    private static final Frame FRAME = Frame.of(4, 2);

    record Place(float x, float y) {}

    record Particle(Place place, int age) {}

    @TempDir
    Path folder;

    private Renderer renderer(String wgsl) {
        return new Renderer(TestGpu.get(), TestGpu.effect(folder, wgsl));
    }

    private static Frame step(int number) {
        return FRAME.at(number / 60.0);
    }

    private static float[] texels(Renderer renderer, Frame frame, String texture) {
        renderer.draw(frame);
        return renderer.texture(texture).readFloats();
    }

    private static Input change(double time, String parameter, String value) {
        return new Input(List.of(new InputEvent.Change(time, parameter, value)));
    }

    @ParameterizedTest
    @EnumSource(names = {"RENDER", "COMPUTE"})
    void eachRepeatSeesTheOneBeforeAndItsOwnNumber(PipelineKind kind) {
        Effect effect = TestGpu.effect(folder, """
                #texture digits: r32float size 1, 1
                #pass clear -> digits
                #pass append -> digits repeat params.rounds
                #param rounds: i32 = 4 in 0..6
                fn clear(p: vec2f) -> vec4f { return vec4f(f32(textureDimensions(digits).x) + 8); }
                fn append(p: vec2f) -> vec4f { return 10 * textureLoad(digits, vec2i(p), 0) + f32(repeat_index); }
                """ + PIXEL);
        assertThat(effect.isSimulation()).isFalse();
        try (Renderer renderer = new Renderer(TestGpu.get(), effect.withPipeline(kind))) {
            assertThat(texels(renderer, FRAME, "digits")).containsExactly(90123);
            assertThat(texels(renderer, FRAME.withInput(change(0, "rounds", "5")), "digits"))
                    .containsExactly(901234);
            assertThat(texels(renderer, FRAME.withInput(change(0, "rounds", "0")), "digits"))
                    .containsExactly(9);
        }
    }

    @Test
    void aSimulationStartsFromItsOncePassesAndAgainWhenASizeChanges() {
        try (Renderer renderer = renderer("""
                #param count: i32 = 2 in 1..8
                #param pace: i32 = 1 in 1..8
                struct Particle { place: vec2f, age: u32 }
                #buffer particles: array<Particle> size params.count
                #compute scatter over particles once
                #compute advance over particles repeat 2 * params.pace
                @compute @workgroup_size(1) fn scatter(@builtin(global_invocation_id) id: vec3u) {
                    particles[id.x] = Particle(vec2f(f32(id.x), f32(params.count)), 100 + frame.index);
                }
                @compute @workgroup_size(1) fn advance(@builtin(global_invocation_id) id: vec3u) { particles[id.x].age++; }
                fn pixel(p: vec2f) -> vec4f { return vec4f(f32(arrayLength(&particles)), f32(params.count), 0, 255) / 255; }
                """)) {
            assertThatThrownBy(() -> renderer.readBuffer("particles", Particle[].class))
                    .hasMessage("no frame has used particles yet");
            Input input = new Input(List.of(
                    new InputEvent.Change(2.5 / 60, "pace", "3"), new InputEvent.Change(4.5 / 60, "count", "3")));
            // Until the next step the picture has the old size, and the old value to go with it.
            assertThat(renderer.pixels(FRAME.at(4.7 / 60).withInput(input))).startsWith(2, 2, 0);
            assertThat(renderer.readBuffer("particles", Particle[].class))
                    .containsExactly(new Particle(new Place(0, 2), 118), new Particle(new Place(1, 2), 118));
            assertThat(renderer.pixels(step(6).withInput(input))).startsWith(3, 3, 0);
            assertThat(renderer.readBuffer("particles", Particle[].class))
                    .extracting(Particle::age)
                    .containsExactly(112, 112, 112);
            renderer.draw(step(0).withInput(input));
            assertThat(renderer.readBuffer("particles", Particle[].class))
                    .extracting(Particle::age)
                    .containsExactly(102, 102);

            assertThatThrownBy(() -> renderer.readBuffer("particle", Particle[].class))
                    .hasMessageContaining("did you mean 'particles'");
            assertThatThrownBy(() -> renderer.readBuffer("particles", String.class))
                    .isInstanceOf(SwellException.class)
                    .hasMessageStartingWith("cannot read particles: ");
        }
    }

    @Test
    void aTableIsFilledAgainOnlyWhenWhatItReadsChanges() {
        try (Renderer renderer = renderer("""
                #param seed: f32 = 1 in 0..9
                #param other: f32 = 1 in 0..9
                #texture table: r32float size 1, 1
                #pass fill -> table once repeat 2
                fn fill(p: vec2f) -> vec4f { return textureLoad(table, vec2i(), 0) + params.seed + frame.size.x; }
                """ + PIXEL)) {
            assertThat(renderer.effect().isSimulation()).isFalse();
            Input input =
                    new Input(List.of(new InputEvent.Change(1, "other", "2"), new InputEvent.Change(3, "seed", "2")));
            assertThat(texels(renderer, FRAME.withInput(input), "table")).containsExactly(10);
            renderer.texture("table").write(new float[] {-1});
            assertThat(texels(renderer, FRAME.withInput(input).at(2), "table")).containsExactly(-1);
            assertThat(texels(renderer, FRAME.withInput(input).at(4), "table")).containsExactly(12);
            assertThat(texels(renderer, Frame.of(5, 2).withInput(input).at(5), "table"))
                    .containsExactly(14);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            texture ~ #pass plain -> t once                          ~ false
            texture ~ #compute store over t once                     ~ false
            scratch ~ #compute store over t                          ~ false
            texture ~ #pass plain -> t;#compute store over t         ~ false
            texture ~ #pass plain -> t once;#pass copy -> u once     ~ false
            texture ~ #compute store over t                          ~ true
            texture ~ #pass plain -> t repeat 0                      ~ true
            texture ~ #pass timed -> t once                          ~ true
            texture ~ #pass plain -> t once;#pass copy -> t          ~ true
            texture ~ #pass plain -> t;#pass copy -> u once          ~ true
            texture ~ #pass copy -> u;#pass plain -> t once          ~ true
            """)
    void onlyWhatDependsOnEarlierStepsIsASimulation(String declaration, String passes, boolean simulation) {
        Effect effect = TestGpu.effect(folder, "#" + declaration + " t: r32float\n" + passes.replace(';', '\n') + """

                #texture u: r32float
                fn plain(p: vec2f) -> vec4f { return p.xyxy / frame.size.y; }
                fn timed(p: vec2f) -> vec4f { return vec4f(frame.time); }
                fn copy(p: vec2f) -> vec4f { return textureLoad(t, vec2i(p), 0); }
                @compute @workgroup_size(1) fn store() { textureStore(t, vec2u(), vec4f(1)); }
                fn pixel(p: vec2f) -> vec4f { return copy(p); }
                """);
        assertThat(effect.isSimulation()).isEqualTo(simulation);
    }

    @Test
    void aComputePassReadsWhatWasThereAndKeepsWhatItDoesNotStore() {
        try (Renderer renderer = renderer("""
                #texture row: r32float size 4, 1
                #pass count -> row once
                #compute swap over 2
                fn count(p: vec2f) -> vec4f { return vec4f(ceil(p.x)); }
                @compute @workgroup_size(1) fn swap(@builtin(global_invocation_id) id: vec3u) {
                    textureStore(row, id.xy, 10 * textureLoad(row, vec2u(1 - id.x, 0), 0));
                }
                """ + PIXEL)) {
            assertThat(texels(renderer, step(0), "row")).containsExactly(20, 10, 3, 4);
            assertThat(texels(renderer, step(1), "row")).containsExactly(100, 200, 3, 4);
        }
    }

    @Test
    void mipmapsFollowADrawAndAStoreInTwoDimensionsAndThree() {
        try (Renderer renderer = renderer("""
                #param detail: choice = low in low|high
                #texture sheet: rgba16float size 4, 4 mipmaps
                #scratch stored: rgba16float mipmaps size sheet
                #scratch volume: rgba16float size 2, 2, 2 << DETAIL mipmaps
                #pass ramp -> sheet
                #compute copy over stored
                #compute fill over volume
                fn ramp(p: vec2f) -> vec4f { return vec4f(p.x); }
                @compute @workgroup_size(2, 2) fn copy(@builtin(global_invocation_id) id: vec3u) {
                    textureStore(stored, id.xy, 2 * textureLoad(sheet, id.xy / 2, 1));
                }
                @compute @workgroup_size(2, 2, 2) fn fill(@builtin(global_invocation_id) id: vec3u) {
                    textureStore(volume, id, vec4f(f32(id.z * textureDimensions(volume).z)));
                }
                fn pixel(p: vec2f) -> vec4f {
                    let middle = textureSampleLevel(volume, clamp_sampler, vec3f(0.5), 9).x;
                    return vec4f(textureLoad(sheet, vec2i(), 2).x, textureLoad(stored, vec2i(), 2).x, middle, 255) / 255;
                }
                """)) {
            assertThat(renderer.pixels(FRAME)).startsWith(2, 4, 1);
            assertThat(renderer.pixels(FRAME.withInput(change(0, "detail", "high"))))
                    .startsWith(2, 4, 6);
            Texture volume = renderer.texture("volume");
            assertThat(List.of(volume.dimension(), volume.depthOrArrayLayers()))
                    .containsExactly(TextureDimension.D3, 4);
        }
    }

    @Test
    void vectorsReachTheShaderFromTheirDefaultsFromJavaAndFromEvents() {
        Effect effect = TestGpu.effect(folder, """
                #param preset: choice = calm in calm|gale
                #param wind: vec2f = 1, 2 | 7, 8 in -9..9
                #param between: f32 = 3 in 0..9
                #param sun: vec3f = vec3f(4) in 0..9
                #param box: vec4f = (5, 6, 7, 0.1) in 0.1..9
                #texture seen: rgba32float size 3, 1
                #pass show -> seen
                fn show(p: vec2f) -> vec4f {
                    return array(vec4f(params.wind, params.between, 0), vec4f(params.sun, 0), params.box)[u32(p.x)];
                }
                """ + PIXEL);
        assertThat(effect.with("preset", "gale").settings().numbers("wind")).containsExactly(7, 8);
        assertThat(effect.with("wind", -1, 0.1f).settings().changes())
                .containsOnlyKeys("wind")
                .containsValue("-1,0.1");
        assertThatThrownBy(() -> effect.with("wind", 1)).hasMessageContaining("wind takes 2 numbers");
        assertThatThrownBy(() -> effect.with("wind", "1,10")).hasMessageContaining("from -9 to 9");
        assertThatThrownBy(() -> effect.settings().number("wind")).hasMessageContaining("is a vector");
        try (Renderer renderer = new Renderer(TestGpu.get(), effect.with("sun", 1, 0, 9))) {
            assertThat(texels(renderer, FRAME, "seen")).containsExactly(1, 2, 3, 0, 1, 0, 9, 0, 5, 6, 7, 0.1f);
            assertThat(texels(renderer, FRAME.withInput(change(0, "wind", "-3,0.5")), "seen"))
                    .startsWith(-3, 0.5f, 3);
        }
    }

    private static final String AROUND = """
            #param n: i32 = 4 in 0..8
            #param share: f32 = 1 in 1..2
            #texture sheet: r32float
            #texture volume: r32float size 2, 2, 2
            #buffer sum: u32
            #image photo
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            `#pass draw -> sheet onse`                       ~ did you mean 'once'
            `#pass draw -> sheet 40 times`                   ~ write 'repeat 40'
            `#pass draw -> sheet x8`                         ~ write 'repeat 8'
            `#pass draw -> sheet repeat 4 times`             ~ 'times' is out of place
            `#pass draw -> sheet repeat`                     ~ as in 'repeat 20'
            `#pass draw -> sheet repeat -1`                  ~ from 0 to 1000
            `#pass draw -> sheet repeat 1001`                ~ from 0 to 1000
            `#pass draw -> sheet repeat 2, 3`                ~ write one whole number
            `#pass draw -> sheet repeat n`                   ~ write params.n
            `#pass draw -> sheet repeat ROUNDS`              ~ there is no constant ROUNDS
            `#pass draw -> sheet once once`                  ~ given twice
            `#pass draw -> sheet once, repeat 2`             ~ no comma goes before 'repeat'
            `#pass draw -> sheet mipmaps`                    ~ belongs on a #texture
            `#pass draw -> volume`                           ~ write '#compute draw over volume'
            `#pass fill -> sheet`                            ~ write '#compute fill over sheet'
            `#pass draw -> sum`                              ~ fill a buffer in a #compute pass
            `#pass drew -> sheet`                            ~ did you mean 'draw'
            `#pass stamp -> sheet`                           ~ store in a #compute pass
            `#compute fill`                                  ~ as in '#compute fill over 1024'
            `#compute fill once`                             ~ as in '#compute fill over 1024'
            `#compute fill -> sheet`                         ~ call textureStore(sheet,
            `#compute fill over 8 8`                         ~ put commas between sizes
            `#compute fill over sum`                         ~ sum has no size
            `#compute fill over shet`                        ~ the name of a texture or a buffer
            `#texture t: r32float once`                      ~ belongs on a #pass or #compute
            `#texture t: r32float mipmap`                    ~ did you mean 'mipmaps'
            `#texture t: r32float 64, 64`                    ~ as 'size 256, 256'
            `#texture t: r32float size 64x64`                ~ as in '256, params.rows'
            `#texture t: r32float size screen * 2`           ~ 'screen / 2'
            `#texture t: r32float size 1, 2, 3, 4`           ~ up to three
            `#texture t: r32float size params.m`             ~ did you mean 'n'
            `#texture t: r32float size params.n`             ~ with n=0, a size must be from 1
            `#texture t: r32float size screen / params.n`    ~ narrow the range of n
            `#texture t: r32float size params.share`         ~ convert it with u32()
            `#texture t: r32float size photo`                ~ use 'screen'
            `#texture t: r32float size 600, 600, 600`        ~ the limit of 512x512x512
            `#texture t: r32float, mipmaps`                  ~ no comma goes before 'mipmaps'
            `#texture t: r32float mipmaps = 4`               ~ remove '= 4'
            `#compute wide over 64`                          ~ put the parameter after 'over'
            `#buffer b: array<u32, params.n>`                ~ 'array<u32> size params.count'
            `#buffer b: array<u32> size 4 mipmaps`           ~ belongs on a #texture
            `#buffer b: r32float`                            ~ write '#texture b: r32float'
            `#param v: vec3f = 1, 2 in 0..2`                 ~ as in 1,0,0
            `#param v: vec2f = 1, 2`                         ~ as in '= 1, 2 in 0..10'
            `#param v: vec2f = 1, 3 in 0..2`                 ~ from 0 to 2
            `#param v: vec2<f32> = 1, 2 in 0..2`             ~ vec2f
            `fn f() { textureStore(photo, vec2u(), vec4f()); }`                  ~ photo is not a #texture
            `fn f(t: texture_2d<f32>) { textureStore(t, vec2u(), vec4f()); }`    ~ the name of a #texture itself
            """)
    void aMistakeGetsItsLineAndACure(String line, String cure) {
        assertThatThrownBy(() -> TestGpu.effect(folder, AROUND + line + PIXEL + """
                fn draw(p: vec2f) -> vec4f { return p.xyxy; }
                fn stamp(p: vec2f) -> vec4f { textureStore(sheet, vec2u(p), p.xyxy); return p.xyxy; }
                @compute @workgroup_size(1) fn fill() {}
                @compute @workgroup_size(params.n) fn wide() {}
                """))
                .isInstanceOf(SwellException.class)
                .hasMessageStartingWith(folder.resolve("effect.wgsl") + ":7:")
                .hasMessageContaining(cure);
    }

    @Test
    void aMistakeAfterAStoreKeepsItsColumn() {
        try (Renderer renderer = renderer(AROUND + "fn f() { textureStore(sheet, vec2u(), missing); }" + PIXEL)) {
            assertThatThrownBy(renderer::check).hasMessageStartingWith(folder.resolve("effect.wgsl") + ":7:39: ");
        }
    }

    @Test
    void aHugeVolumeIsRefusedBeforeItIsMade() {
        try (Renderer renderer = renderer("""
                #scratch cells: array<u32> size 2000, 2000, 2000
                #texture fog: rgba32float size cells
                fn pixel(p: vec2f) -> vec4f { return textureLoad(fog, vec3u(), 0); }
                """)) {
            assertThatThrownBy(() -> renderer.draw(FRAME))
                    .hasMessageContainingAll("fog would be 2000x2000x2000", "smaller");
        }
    }
}
