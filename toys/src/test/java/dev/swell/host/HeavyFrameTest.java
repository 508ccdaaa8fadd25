package dev.swell.host;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Frames in pieces and in tiles. The clocks here count work or readings, so no test depends on the machine's speed. */
class HeavyFrameTest {
    @TempDir
    Path folder;

    static Stream<Arguments> shaders() {
        return Stream.of(PipelineKind.RENDER, PipelineKind.COMPUTE)
                .flatMap(pipeline -> Stream.of(
                        Arguments.of(pipeline, "own.wgsl", """
                                #texture under: rgba16float size 150, 70
                                #scratch marks: array<f32, 150 * 70>
                                #compute mark over 150, 70
                                #pass fill -> under
                                fn fill(p: vec2f) -> vec4f { return vec4f(marks[u32(p.y) * 150 + u32(p.x)]); }
                                @compute @workgroup_size(10, 2)
                                fn mark(@builtin(global_invocation_id) at: vec3u, @builtin(workgroup_id) group: vec3u) {
                                    marks[at.y * 150 + at.x] = fract(f32(at.x * at.y + group.y) / 97);
                                }
                                fn pixel(p: vec2f) -> vec4f {
                                    return vec4f(fract(p / 61), textureLoad(under, vec2i(p) % vec2i(150, 70), 0).x, 1);
                                }"""),
                        Arguments.of(pipeline, "toy.glsl", """
                                void mainImage(out vec4 c, vec2 p) { c = vec4(fract(p / 61.0), p.y / iResolution.y, 1); }"""),
                        Arguments.of(pipeline, "original.wgsl", """
                                @fragment fn main(@builtin(position) p: vec4f, @location(0) uvs: vec2f) -> @location(0) vec4f {
                                    return vec4f(fract(p.xy / 61), step(0.5, uvs.y), 1);
                                }""")));
    }

    @ParameterizedTest
    @MethodSource("shaders")
    void piecesAndTilesGiveTheBytesOfAWholeFrame(PipelineKind pipeline, String name, String text) throws IOException {
        Effect effect =
                Effect.load(Files.writeString(folder.resolve(name), text)).withPipeline(pipeline);
        AtomicLong slow = new AtomicLong();
        try (Gpu small = Gpu.open(new GpuOptions().limit(Limit.MAX_TEXTURE_DIMENSION_2D, 200));
                Renderer whole = new Renderer(TestGpu.get(), effect);
                Renderer inPieces = new Renderer(TestGpu.get(), effect, () -> slow.addAndGet(1_000_000_000));
                Renderer inTiles = new Renderer(small, effect)) {
            assertThat(small.limit(Limit.MAX_TEXTURE_DIMENSION_2D)).isEqualTo(200);
            for (Frame frame : List.of(Frame.of(431, 210), Frame.of(151, 90).withSupersampling(3))) {
                try (Texture target =
                        TestGpu.get().createTexture(frame.width(), frame.height(), TextureFormat.RGBA8_UNORM)) {
                    TestGpu.get().submit(commands -> whole.record(commands, frame, target));
                    assertThat(inPieces.pixels(frame)).isEqualTo(target.readBytes());
                    assertThat(inTiles.pixels(frame)).isEqualTo(target.readBytes());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "const WIDTH = SCREEN_WIDTH;"})
    void aComputeToysDispatchGoesInPiecesToo(String sized) throws IOException {
        Effect effect = Effect.load(Files.writeString(folder.resolve("toy.wgsl"), sized + """
                struct Place { @builtin(workgroup_id) group: uint3, @builtin(num_workgroups) groups: uint3 }
                const ROWS = 4;
                #workgroup_count main_image 16 8 1
                @compute @workgroup_size(8, ROWS)
                fn main_image(@builtin(global_invocation_id) id: uint3, place: Place) {
                    let across = f32(place.group.x) / f32(place.groups.x);
                    textureStore(screen, id.xy, vec4f(fract(vec2f(id.xy) / 61), across, 1));
                }"""));
        AtomicLong readings = new AtomicLong();
        Frame frame = Frame.of(128, 64);
        try (Renderer whole = new Renderer(TestGpu.get(), effect);
                Renderer inPieces =
                        new Renderer(TestGpu.get(), effect, () -> 1_000_000_000 * readings.incrementAndGet());
                Texture target = TestGpu.get().createTexture(128, 64, TextureFormat.RGBA8_UNORM)) {
            TestGpu.get().submit(commands -> whole.record(commands, frame, target));
            assertThat(inPieces.pixels(frame)).isEqualTo(target.readBytes());
        }
        // The clock is read twice for each piece, which has a slab for each core.
        assertThat(readings.get())
                .isGreaterThanOrEqualTo(6 + 2L * 16 / Runtime.getRuntime().availableProcessors());
    }

    @Test
    void anErrorDoesNotNameTheFunctionThatCallsADividedOne() throws IOException {
        Effect effect = Effect.load(Files.writeString(folder.resolve("toy.wgsl"), """
                @compute @workgroup_size(8, 8)
                fn main_image(@builtin(position) id: vec4f) { textureStore(screen, vec2u(0), id); }"""));
        assertThatThrownBy(() -> TestGpu.draw(effect, Frame.of(8, 8)))
                .hasMessageContaining("toy.wgsl:1")
                .message()
                .doesNotContain("swell_");
    }

    @Test
    void aTextureOfTheEffectsOwnIsNotTiled() {
        Effect effect = TestGpu.effect(folder, """
                #texture under: rgba8unorm
                #pass pixel -> under
                fn pixel(p: vec2f) -> vec4f { return vec4f(1); }""");
        int limit = (int) TestGpu.get().limit(Limit.MAX_TEXTURE_DIMENSION_2D);
        assertThatThrownBy(() -> TestGpu.draw(effect, Frame.of(limit + 1, 1)))
                .hasMessageContainingAll("under would be", "limit is " + limit);
    }

    @Test
    void noSubmissionRunsLongAndALightFrameGoesWhole() {
        try (Gpu gpu = Gpu.open();
                PieceUniform piece = new PieceUniform(gpu)) {
            // A pixel of the water takes so many nanoseconds, and one of the sky none.
            GpuBuffer spent = gpu.createBuffer(4);
            GpuBuffer each = gpu.createBuffer(4);
            RenderPipeline pipeline = gpu.createRenderPipeline("""
                    @group(0) @binding(0) var<storage, read_write> spent: atomic<u32>;
                    @group(0) @binding(1) var<storage> each: u32;
                    @vertex fn v(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                        return vec4f(vec2f(vec2u(i & 1, i >> 1)) * 4 - 1, 0, 1);
                    }
                    @fragment fn f(@builtin(position) p: vec4f) -> @location(0) vec4f {
                        if p.y > 1024 { atomicAdd(&spent, each); }
                        return vec4f(1);
                    }""", TextureFormat.R8_UNORM);
            Texture target = gpu.createTexture(2048, 2048, TextureFormat.R8_UNORM);
            List<Job> jobs = List.of(new Job.Render(pipeline, List.of(spent, each), target.view(), null));
            List<Long> lengths = new ArrayList<>();
            AtomicLong now = new AtomicLong();
            Runnable tick = () -> {
                long nanos = Integer.toUnsignedLong(spent.readInts()[0]);
                spent.write(0, new int[1]);
                if (nanos > 0) {
                    lengths.add(nanos);
                }
                now.addAndGet(nanos);
            };
            Pacer pacer = new Pacer(gpu, piece, () -> {
                tick.run();
                return now.get();
            });
            for (int nanos : new int[] {10, 10, 10, 1500, 1500, 10, 10}) {
                each.write(0, new int[] {nanos});
                lengths.clear();
                boolean afterALightFrame = now.get() > 0 && nanos == 10 && pacer.waitedNanos() < Pacer.SAFE_NANOS;
                pacer.startFrame(false);
                pacer.submit(
                        new Batch(jobs, new Tile(0, 0, 2048, 2048), "frame", PARAMETERS.defaults(List.of()), nanos));
                tick.run();
                assertThat(lengths.stream().mapToLong(Long::longValue).sum()).isEqualTo(2048L * 1024 * nanos);
                assertThat(lengths).allMatch(length -> length < 4 * Pacer.SAFE_NANOS);
                if (afterALightFrame) {
                    assertThat(lengths).hasSize(1);
                    assertThat(pacer.waitedNanos()).isZero();
                } else {
                    assertThat(lengths).hasSizeBetween(2, 40);
                }
            }
        }
    }
}
