package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RendererTest {
    private static final String COORDINATES =
            "fn pixel(p: vec2f) -> vec4f { return vec4f(floor(p) % 256 / 255, 0.5, 0); }";
    private static final String COUNTER = """
            #texture steps: r32float size 1, 1
            #buffer calls: atomic<u32>
            #pass count -> steps
            #compute call over 3, 2
            fn count(p: vec2f) -> vec4f { return textureLoad(steps, vec2i(0), 0) + 1; }
            @compute @workgroup_size(1) fn call() { atomicAdd(&calls, 1); }
            fn pixel(p: vec2f) -> vec4f {
                return vec4f(textureLoad(steps, vec2i(0), 0).x, f32(atomicLoad(&calls)), f32(frame.index), 1) / 255;
            }""";

    @TempDir
    Path folder;

    private Renderer renderer(String wgsl) {
        return new Renderer(TestGpu.get(), TestGpu.effect(folder, wgsl));
    }

    private static int[] first(Renderer renderer, Frame frame) {
        return Pictures.rgb(renderer.image(frame), 0, 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"RENDER", "COMPUTE"})
    void everyPixelLandsInItsPlaceAtOddSizes(PipelineKind pipeline) {
        try (Renderer renderer =
                new Renderer(TestGpu.get(), TestGpu.effect(folder, COORDINATES).withPipeline(pipeline))) {
            assertThat(renderer.pipeline()).isEqualTo(pipeline);
            for (Frame frame : List.of(Frame.of(1, 1), Frame.of(65, 3), Frame.of(333, 77))) {
                ByteBuffer expected = ByteBuffer.allocate(4 * frame.width() * frame.height());
                for (int i = 0; expected.hasRemaining(); i++) {
                    expected.put((byte) (i % frame.width()))
                            .put((byte) (i / frame.width()))
                            .put((byte) 128)
                            .put((byte) 255);
                }
                assertThat(renderer.pixels(frame)).isEqualTo(expected.array());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RGBA8_UNORM", "RGBA8_UNORM_SRGB"})
    void aUsersTextureGetsTheSameValues(TextureFormat format) {
        try (Renderer renderer = renderer(COORDINATES);
                Texture target = TestGpu.get().createTexture(200, 5, format)) {
            renderer.draw(Frame.of(200, 5), target).await();
            assertThat(target.readBytes()).isEqualTo(renderer.pixels(Frame.of(200, 5)));
        }
    }

    @ParameterizedTest
    @CsvSource({"' = none',64,1,1", "'',8,240,150", "'',121,480,300", "'',481,1920,1200"})
    void anImageThatIsNotGivenIsNoLargerThanItNeedsToBe(String fallback, int frameWidth, int width, int height) {
        Effect probe = TestGpu.effect(folder, """
                #image photo%s
                fn pixel(p: vec2f) -> vec4f { return vec4f(f32(all(textureDimensions(photo) == vec2u(%s, %s)))); }
                """.formatted(fallback, width, height));
        assertThat(Pictures.rgb(TestGpu.draw(probe, Frame.of(frameWidth, 1)), 0, 0))
                .containsOnly(255);
    }

    @Test
    void supersamplingAveragesLight() {
        try (Renderer renderer =
                renderer("fn pixel(p: vec2f) -> vec4f { return vec4f(floor(p.x) % 2, frame.size / 255, 1); }")) {
            assertThat(first(renderer, Frame.of(5, 3).withSupersampling(2))).containsExactly(188, 10, 6);
        }
    }

    @Test
    void aSizePastTheLimitIsRefusedByNameAndTheRendererGoesOn() {
        int limit = (int) TestGpu.get().limit(Limit.MAX_TEXTURE_DIMENSION_2D);
        try (Renderer renderer = renderer(COORDINATES)) {
            assertThatThrownBy(() -> renderer.draw(Frame.of(limit + 1, 1)))
                    .isInstanceOf(SwellException.class)
                    .hasMessageContaining("limit is " + limit);
            assertThat(renderer.pixels(Frame.of(limit, 1))).hasSize(4 * limit);
        }
    }

    @Test
    void anImagePastTheLimitIsScaledToFit() {
        int limit = (int) TestGpu.get().limit(Limit.MAX_TEXTURE_DIMENSION_2D);
        Effect effect = TestGpu.effect(folder, """
                #image photo
                fn pixel(p: vec2f) -> vec4f { return textureSampleLevel(photo, clamp_sampler, p, 3); }
                """).withImage(Pictures.solid(limit + 1, 4, 0x336699));
        assertThat(TestGpu.draw(effect, Frame.of(1, 1)).getRGB(0, 0)).isEqualTo(0xff336699);
    }

    @Test
    void aSimulationGivesTheSameFrameInAnyOrder() {
        try (Renderer renderer = renderer(COUNTER)) {
            for (int step : new int[] {0, 1, 40, 40, 7, 8, 0}) {
                assertThat(first(renderer, Frame.of(2, 2).at(step / 60.0)))
                        .containsExactly(step + 1, 6 * (step + 1), step);
            }
            assertThatThrownBy(() -> renderer.draw(Frame.of(2, 2).at(1e6))).hasMessageContaining("limit");
        }
    }

    @Test
    void anEventAddedToThePastIsPlayed() {
        Input input = new Input();
        Frame frame = Frame.of(1, 1).at(2).withInput(input);
        try (Renderer renderer = renderer("""
                #buffer seen: u32
                #compute add over 1
                @compute @workgroup_size(1) fn add() { seen += frame.new_ripples * frame.index; }
                fn pixel(p: vec2f) -> vec4f { return vec4f(f32(seen) / 255); }""")) {
            assertThat(first(renderer, frame)[0]).isZero();
            input.add(new Ripple(0, 0, 1, 1));
            assertThat(first(renderer, frame)[0]).isEqualTo(60);
        }
    }

    @Test
    void aDispatchPastTheLimitIsRefusedWithItsPlaceAndItsCure() {
        try (Renderer renderer = renderer("""
                #compute go over 2000000000
                @compute @workgroup_size(64) fn go() {}
                fn pixel(p: vec2f) -> vec4f { return vec4f(1); }""")) {
            assertThatThrownBy(() -> renderer.draw(Frame.of(1, 1)))
                    .isInstanceOf(SwellException.class)
                    .hasMessageContainingAll("effect.wgsl:2", "31250000 workgroups", "two sides");
        }
    }

    @Test
    void aLiveSimulationStartsNowAndNeverFallsBehind() {
        try (Renderer renderer = renderer(COUNTER)) {
            renderer.prepare();
            renderer.setLive();
            assertThat(first(renderer, Frame.of(2, 2).at(1e6))[0]).isEqualTo(1);
            assertThat(first(renderer, Frame.of(2, 2).at(1e6 + 9))[0]).isEqualTo(5);
        }
    }

    @Test
    void passesThatReadOnlyWhatThisFrameDrewAreNoSimulation() {
        Effect effect = TestGpu.effect(folder, """
                #texture small: rgba16float size screen / 4
                #pass fill -> small
                fn fill(p: vec2f) -> vec4f { return vec4f(100); }
                fn pixel(p: vec2f) -> vec4f { return vec4f(vec2f(textureDimensions(small)), textureLoad(small, vec2i(0), 0).xy) / 255; }
                """);
        assertThat(effect.isSimulation()).isFalse();
        assertThat(Pictures.rgb(TestGpu.draw(effect, Frame.of(41, 8).at(1e8)), 0, 0))
                .containsExactly(11, 2, 100);
    }

    @Test
    void eachStepOfASimulationSeesANewRippleOnce() {
        Input input = new Input(IntStream.range(0, 50)
                .mapToObj(i -> new Ripple(0, 0, i / 60.0 + i % 2 * 0.004, 1))
                .toList());
        try (Renderer renderer = renderer("""
                #buffer seen: u32
                #compute add over 1
                @compute @workgroup_size(1) fn add() { seen += frame.new_ripples; }
                fn pixel(p: vec2f) -> vec4f { return vec4f(f32(seen) / 255); }""")) {
            assertThat(first(renderer, Frame.of(1, 1).at(1).withInput(input))[0])
                    .isEqualTo(50);
        }
    }

    @Test
    void parametersReachTheShaderAndFollowChanges() {
        Effect effect = TestGpu.effect(folder, """
                #param gain: f32 = 0.2 in 0..1
                #param mode: choice = plain in plain|lit|numbers
                #param ink: color = #804020
                #param count: i32 = -3 in -5..5
                #param light: linear_color = #808080
                #param off: bool = false
                fn pixel(p: vec2f) -> vec4f {
                    if MODE == MODE_NUMBERS { return vec4f(params.gain, f32(-params.count) / 255, f32(OFF), 1); }
                    return vec4f(select(params.ink, params.light, MODE == MODE_LIT), 1);
                }""").with("off", "on");
        Frame frame = Frame.of(1, 1)
                .withInput(new Input(List.of(
                        new InputEvent.Change(1, "mode", "lit"),
                        new InputEvent.Change(2, "mode", "numbers"),
                        new InputEvent.Change(3, "gain", "0.4"))));
        try (Renderer renderer = new Renderer(TestGpu.get(), effect)) {
            assertThat(first(renderer, frame.at(3))).containsExactly(102, 3, 255);
            assertThat(first(renderer, frame.at(0))).containsExactly(0x80, 0x40, 0x20);
            assertThat(first(renderer, frame.at(1))).containsExactly(55, 55, 55);
            assertThat(first(renderer, frame.at(2))).containsExactly(51, 3, 255);
        }
    }

    @Test
    void thePointerTheKeysAndTheClockReachTheShader() {
        Frame frame = Frame.of(200, 100)
                .at(1e8 + 1.25)
                .withInput(new Input(List.of(
                        new InputEvent.Press(1e8, 0.1, 0.2, Button.LEFT),
                        new InputEvent.Release(1e8, 0.3, 0.4, Button.LEFT),
                        new InputEvent.Press(1e8, 0.5, 0.6, Button.RIGHT),
                        new InputEvent.Wheel(1e8, 7),
                        new InputEvent.KeyDown(1e8, Key.W),
                        new InputEvent.KeyDown(1e8, Key.LEFT),
                        new InputEvent.KeyUp(1e8, Key.LEFT))));
        try (Renderer renderer = renderer("""
                #include <keys>
                #include <time>
                fn pixel(p: vec2f) -> vec4f {
                    var values = array(
                        vec3f(frame.pointer, f32(frame.buttons)), vec3f(frame.press, frame.press_age * 100),
                        vec3f(frame.drag, frame.wheel), vec3f(f32(key_down(KEY_W)), f32(key_down(KEY_LEFT)), time_wrapped(2.4) * 100));
                    return vec4f(values[min(u32(p.x), 3)] / 255, 1);
                }""")) {
            BufferedImage image = renderer.image(frame);
            assertThat(Pictures.rgb(image, 0, 0)).containsExactly(100, 60, 2);
            assertThat(Pictures.rgb(image, 1, 0)).containsExactly(20, 20, 125);
            assertThat(Pictures.rgb(image, 2, 0)).containsExactly(60, 40, 7);
            assertThat(Pictures.rgb(image, 3, 0)).containsExactly(1, 0, 45);
        }
    }

    @Test
    void aDriversChoiceLastsOneFrame() {
        Effect effect = TestGpu.effect(folder, """
                #param lit: bool = false
                #param level: f32 = 1 in 0..1
                fn pixel(p: vec2f) -> vec4f { return vec4f(f32(LIT) * params.level); }""");
        try (Renderer renderer = new Renderer(TestGpu.get(), effect.withDriver(() -> stage -> {
            if (stage.frame().time() == 1) {
                stage.choose("lit", "true");
            }
        }))) {
            assertThat(first(renderer, Frame.of(1, 1).at(1))[0]).isEqualTo(255);
            assertThat(first(renderer, Frame.of(1, 1).at(2))[0]).isZero();
        }
        assertThatThrownBy(() ->
                        TestGpu.draw(effect.withDriver(() -> stage -> stage.choose("level", "0")), Frame.of(1, 1)))
                .hasMessage("level is neither a bool nor a choice");
    }

    @Test
    void aDriverFillsStructsAsWgslLaysThemOut() {
        Effect effect = TestGpu.effect(folder, """
                const N = 2u * (1 + 1);
                alias Turn = mat3x3f;
                struct Item { a: f32, b: vec3f, c: u32, m: mat2x2<f32>, t: Turn, list: array<vec3i, N>, }
                #data items: array<Item>
                fn pixel(p: vec2f) -> vec4f {
                    let item = items[arrayLength(&items) - 1];
                    return vec4f(item.b.z + f32(item.c), item.m[1].x + item.t[2].y, f32(-item.list[3].y), 1) / 255;
                }""").withDriver(() -> stage -> {
            stage.resize("items", 3);
            Data item = stage.data("items").at(2);
            item.field("b").set(1, 2, 3);
            item.field("c").set(10);
            item.field("m").set(1, 2, 30, 4);
            item.field("t").set(1, 2, 3, 4, 5, 6, 7, 8, 9);
            item.field("list").at(3).set(0, -77, 0);
        });
        assertThat(Pictures.rgb(TestGpu.draw(effect, Frame.of(1, 1)), 0, 0)).containsExactly(13, 38, 77);
        assertThatThrownBy(() -> TestGpu.draw(effect.withDriver(() -> stage -> stage.data("item")), Frame.of(1, 1)))
                .hasMessageContaining("did you mean 'items'");
    }

    @Test
    void derivativesRuleOutComputeByName() {
        Effect effect = TestGpu.effect(folder, "fn pixel(p: vec2f) -> vec4f { return vec4f(fwidth(p.x)); }");
        assertThat(TestGpu.draw(effect, Frame.of(2, 2)).getRGB(0, 0)).isEqualTo(-1);
        assertThatThrownBy(() -> TestGpu.draw(effect.withPipeline(PipelineKind.COMPUTE), Frame.of(2, 2)))
                .hasMessageContainingAll("fwidth", "--pipeline render");
    }

    @ParameterizedTest
    @EnumSource(names = {"RENDER", "COMPUTE"})
    void aFileInTheOriginalsStyleIsFedAllItsBindings(PipelineKind pipeline) {
        Effect effect = TestGpu.effect(folder, """
                @group(0) @binding(0) var s: sampler;
                @group(0) @binding(1) var t: texture_2d<f32>;
                @group(0) @binding(2) var<uniform> clock: f32;
                @group(0) @binding(3) var<uniform> hand: vec2<f32>;
                @fragment
                fn main(@location(0) uvs: vec2<f32>) -> @location(0) vec4<f32> {
                    if uvs.x < 0 { return vec4f(clock / 255, hand / 2 / 255, 1); }
                    if uvs.x > 1 { return textureSampleLevel(t, s, uvs, 0); }
                    return vec4f(uvs, 0, 1);
                }""").withPipeline(pipeline).withImage(Pictures.solid(2, 2, 0x123456));
        Input pointer = new Input(List.of(new InputEvent.Move(0, 0.25, 0.75)));
        BufferedImage image = TestGpu.draw(effect, Frame.of(8, 4).at(9).withInput(pointer));
        assertThat(Pictures.rgb(image, 0, 0)).containsExactly(9, 64, 192);
        assertThat(Pictures.rgb(image, 2, 0)).containsExactly(32, 223, 0);
        assertThat(Pictures.rgb(image, 7, 0)).containsExactly(0x12, 0x34, 0x56);
    }

    @Test
    void aLiveRendererKeepsItsPictureWhenAnImageIsBroken() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.png"), "not a picture");
        Effect effect = TestGpu.effect(folder, """
                #image photo
                fn pixel(p: vec2f) -> vec4f { return textureLoad(photo, vec2i(0), 0); }
                """).withImage(Pictures.solid(1, 1, 0x010203));
        InputEvent open = new InputEvent.Open(1, broken);
        try (Renderer renderer = new Renderer(TestGpu.get(), effect)) {
            renderer.prepare();
            renderer.setLive();
            assertThatThrownBy(() -> renderer.prepare(open).join()).hasMessageContaining("broken.png");
            assertThat(first(renderer, Frame.of(1, 1).at(2).withInput(new Input(List.of(open)))))
                    .containsExactly(1, 2, 3);
            assertThat(renderer.takeProblem().orElseThrow()).hasMessageContaining("broken.png");
            assertThat(renderer.takeProblem()).isEmpty();
        }
    }
}
