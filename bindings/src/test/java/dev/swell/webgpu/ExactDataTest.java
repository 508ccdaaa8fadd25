package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Each number lands where its name, its index and its byte order say, and nothing else changes. */
@SuppressWarnings("ArrayRecordComponent") // Users do have arrays in records.
class ExactDataTest extends GpuTest {
    private static final ShaderReflection TYPES = ShaderReflection.of("enable f16;");

    private record Quat(float w, float x, float y, float z) {}

    private record Bgr(float b, float g, float r) {}

    private float[] packed(String type, Object value) {
        DataLayout layout = TYPES.layoutOf(type);
        GpuBuffer buffer = gpu.createBuffer(layout, value);
        assertThat(buffer.read(layout, value.getClass())).isEqualTo(value);
        return buffer.readFloats();
    }

    @Test
    void componentsGoByNameWhereTheyHaveAVectorsNames() {
        record Argb(float alpha, float red, float green, float blue) {}
        record Flipped(float v, float u) {}
        record Ground(float x, float z) {}
        record Pair(float a, float b) {}
        record Box(float x, float y, float w, float h) {}
        record Backward(float z, float x) {}
        assertThat(packed("vec4f", new Quat(4, 1, 2, 3))).containsExactly(1, 2, 3, 4);
        assertThat(packed("vec3f", new Bgr(3, 2, 1))).containsExactly(1, 2, 3);
        assertThat(packed("vec4f", new Argb(4, 1, 2, 3))).containsExactly(1, 2, 3, 4);
        assertThat(packed("vec2f", new Flipped(2, 1))).containsExactly(1, 2);
        assertThat(packed("vec2f", new Ground(1, 2))).containsExactly(1, 2);
        assertThat(packed("vec2f", new Pair(1, 2))).containsExactly(1, 2);
        assertThat(packed("vec4f", new Box(1, 2, 3, 4))).containsExactly(1, 2, 3, 4);
        assertRefused(() -> packed("vec2f", new Backward(1, 2)), "[z, x]", "in the order [x, z]");

        record Vertex(Bgr color, Quat turn) {}
        assertThat(gpu.createBuffer(
                                DataLayout.vertices(Vertex.class),
                                List.of(new Vertex(new Bgr(3, 2, 1), new Quat(7, 4, 5, 6))))
                        .readFloats())
                .containsExactly(1, 2, 3, 4, 5, 6, 7);
    }

    public static final class YFirst {
        private final float x;
        private final float y;

        YFirst(float y, float x) {
            this.x = x;
            this.y = y;
        }

        public float x() {
            return x;
        }

        public float y() {
            return y;
        }
    }

    @Test
    void aClassIsNotMadeThroughAConstructorOfAnotherOrder() {
        DataLayout layout = TYPES.layoutOf("vec2f");
        GpuBuffer buffer = gpu.createBuffer(layout, new YFirst(2, 1));
        assertThat(buffer.readFloats()).containsExactly(1, 2);
        assertRefused(() -> buffer.read(layout, YFirst.class), "YFirst", "in order");
    }

    @Test
    void aWriteChangesOnlyTheElementsThatItIsGiven() {
        var random = new Random(19);
        for (String element : List.of("f16", "vec2h", "vec3h", "array<f16, 3>", "f32", "vec3f", "mat2x3f")) {
            for (int round = 0; round < 8; round++) {
                int length = 1 + random.nextInt(7);
                DataLayout array = TYPES.layoutOf("array<" + element + (round % 2 == 0 ? "" : ", " + length) + ">");
                int width = numbersIn(array.element());
                float[] model = numbers(random, length * width);
                GpuBuffer buffer = gpu.createBuffer(array, model);
                for (int step = 0; step < 4; step++) {
                    int first = random.nextInt(length);
                    float[] part = numbers(random, random.nextInt(length - first + 1) * width);
                    buffer.write(first * array.stride(), array, part);
                    System.arraycopy(part, 0, model, first * width, part.length);
                    assertThat(buffer.read(array, float[].class))
                            .as("%s", array)
                            .containsExactly(model);
                }
            }
        }
    }

    private static int numbersIn(DataLayout layout) {
        return layout.length() == 0 ? 1 : (int) layout.length() * numbersIn(layout.element());
    }

    private static float[] numbers(Random random, int count) {
        var numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = 1 + random.nextInt(2000);
        }
        return numbers;
    }

    @Test
    void aMemberIsWrittenWithoutItsNeighbour() {
        record Tint(float[] color, float alpha) {}
        DataLayout tint = ShaderReflection.of("enable f16; struct Tint { color: vec3h, alpha: f16 }")
                .layoutOf("Tint");
        GpuBuffer buffer = gpu.createBuffer(tint, new Tint(new float[3], 9));
        buffer.write(tint.member("color").layout(), new float[] {1, 2, 3});
        assertThat(buffer.read(TYPES.layoutOf("vec4h"), float[].class)).containsExactly(1, 2, 3, 9);
        buffer.write(tint.member("alpha").offset(), tint.member("alpha").layout(), 4f);
        assertThat(buffer.read(TYPES.layoutOf("vec4h"), float[].class)).containsExactly(1, 2, 3, 4);
    }

    @Test
    void aWriteThatCouldLoseSomethingIsRefused() {
        GpuBuffer buffer = gpu.createBuffer(new float[] {1, 2, 3});
        assertRefused(() -> buffer.write(TYPES.layoutOf("array<f32, 3>"), List.of(7f)), "to keep the rest", "to zero");
        assertRefused(() -> buffer.write(2, TYPES.layoutOf("f32"), 7f), "offset 2", "multiple of 4");
        gpu.submit(commands -> {
            commands.copyBufferToBuffer(buffer, 0, gpu.createBuffer(4), 0, 4);
            assertRefused(() -> buffer.write(0, TYPES.layoutOf("f16"), 7f), "in pairs");
        });
        assertThat(buffer.readFloats()).containsExactly(1, 2, 3);
    }

    @Test
    void slicesOfHalvesReachNoFurtherThanTheirCount() {
        ComputePipeline doubler = gpu.createComputePipeline("""
                enable f16;
                @group(0) @binding(0) var<storage, read_write> v: array<f16>;
                @compute @workgroup_size(8) fn main(@builtin(global_invocation_id) id: vec3u) {
                    if id.x < arrayLength(&v) { v[id.x] *= 2; }
                }""");
        DataLayout layout = doubler.layoutOf("v");
        GpuBuffer five = gpu.createBuffer(layout, new float[] {1, 2, 3, 4, 5});
        gpu.submit(commands -> commands.computePass(pass -> {
            pass.setPipeline(doubler).bind("v", five);
            assertRefused(() -> pass.dispatchInSlices(3, "v"), "3 elements of 'v'", "even count");
            pass.dispatchInSlices(2, "v").dispatchInSlices(5, "v");
        }));
        assertThat(five.read(layout, float[].class)).containsExactly(4, 8, 6, 8, 10);
    }

    @Test
    void aRuntimeArrayInAStructHasExactSizesAndOffsets() {
        record Lights(float[] ambient, float[] power) {}
        String declaration =
                "struct Lights { ambient: vec4f, power: array<f32> } @group(0) @binding(1) var<storage> lights: Lights;";
        DataLayout layout = ShaderReflection.of(declaration).layoutOf("lights");
        String measure = "out[0] = f32(arrayLength(&lights.power));";
        for (int count = 4; count <= 9; count++) {
            assertThat(evaluate(declaration, measure, 1, gpu.createBuffer(layout.size(count))))
                    .containsExactly(count);
        }
        GpuBuffer buffer = gpu.createBuffer(layout, new Lights(new float[4], new float[7]));
        buffer.write(layout.size(5), layout.member("power").layout(), new float[] {7});
        assertThat(buffer.read(layout, Lights.class).power()).containsExactly(0, 0, 0, 0, 0, 7, 0);

        ComputePipeline pipeline = gpu.createComputePipeline(declaration + Shaders.once(measure));
        assertRefused(() -> dispatch(pipeline, 1, gpu.createBuffer(4), gpu.createBuffer(layout.size(2))), "32");
    }

    @Test
    void aByteBufferOfJavasDefaultOrderIsRefusedWhereOrderMatters() {
        ByteBuffer bytes = ByteBuffer.wrap(new byte[] {1, 2, 3, 4});
        GpuBuffer buffer = gpu.createBuffer(4);
        String cure = "order(ByteOrder.nativeOrder())";
        assertRefused(() -> gpu.createBuffer(bytes), cure);
        assertRefused(() -> buffer.write(0, bytes), cure);
        assertRefused(() -> buffer.read(0, bytes), cure);
        for (TextureFormat wide :
                List.of(TextureFormat.R32_FLOAT, TextureFormat.RG16_UINT, TextureFormat.RGB10A2_UNORM)) {
            assertRefused(() -> gpu.createTexture(1, 1, wide).write(bytes), cure);
            assertRefused(() -> gpu.createTexture(1, 1, wide).read(bytes), cure);
        }
        Texture photo = gpu.createTexture(1, 1, TextureFormat.RGBA8_UNORM_SRGB);
        photo.write(bytes);
        assertThat(photo.readBytes()).containsExactly(1, 2, 3, 4);
        buffer.write(0, bytes.order(ByteOrder.nativeOrder()).putFloat(0, 1.5f));
        assertThat(buffer.readFloats()).containsExactly(1.5f);
    }
}
