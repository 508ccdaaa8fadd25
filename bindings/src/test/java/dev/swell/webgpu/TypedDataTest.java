package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class TypedDataTest extends GpuTest {
    private static final ShaderReflection SHADER = ShaderReflection.of("""
            struct Body { at: vec3f, max_speed: f32, id: u32, _pad0: u32 }
            struct Scene { turn: mat3x3f, spin: vec4f, cell: vec2i, lit: u32, bodies: array<Body> }
            """);

    private record Body(long id, Vector3fc at, double maxSpeed) {}

    private record Scene(Matrix3f turn, Quaternionf spin, Vector2i cell, boolean lit, List<Body> bodies) {}

    @Test
    void recordsWithJomlGoInAndComeOut() {
        DataLayout layout = SHADER.layoutOf("Scene");
        List<Body> bodies =
                List.of(new Body(4_000_000_000L, new Vector3f(1, 2, 3), 0.5), new Body(7, new Vector3f(), 2));
        var scene =
                new Scene(new Matrix3f().rotateY(1), new Quaternionf().rotateX(2), new Vector2i(-1, 2), true, bodies);
        GpuBuffer buffer = gpu.createBuffer(layout, scene);
        assertThat(buffer.size()).isEqualTo(layout.size(2));
        assertThat(buffer.read(layout, Scene.class)).isEqualTo(scene);

        DataLayout array = SHADER.layoutOf("array<Body>");
        GpuBuffer many = gpu.createBuffer(array.size(3));
        many.write(array.size(1), array, bodies.toArray(Body[]::new));
        assertThat(many.readList(array, Body.class)).hasSize(3).endsWith(bodies.getFirst(), bodies.getLast());
    }

    @Test
    void aMatrix3fReachesTheShaderAsItself() {
        record Turn(Matrix3f m, float k) {}
        ComputePipeline pipeline = gpu.createComputePipeline(
                "struct Turn { m: mat3x3f, k: f32 } @group(1) @binding(0) var<uniform> turn: Turn;"
                        + Shaders.once(
                                "let v = turn.m * vec3f(1, 10, 100) * turn.k; out[0] = v.x; out[1] = v.y; out[2] = v.z;"));
        GpuBuffer out = gpu.createBuffer(12);
        gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(pipeline)
                .bind("turn", new Turn(new Matrix3f(1, 2, 3, 4, 5, 6, 7, 8, 9), 2))
                .bind("out", out)
                .dispatchThreads(1)));
        assertThat(out.readFloats()).containsExactly(1482, 1704, 1926);
    }

    @Test
    void doublesAndLongsGoAsTheyAreOrAsTheLayoutSays() {
        assertThat(gpu.createBuffer(new double[] {Math.PI, -1}).readDoubles()).containsExactly(Math.PI, -1);
        assertThat(gpu.createBuffer(new long[] {1L << 40}).readLongs()).containsExactly(1L << 40);
        DataLayout points = SHADER.layoutOf("array<vec3f>");
        GpuBuffer buffer = gpu.createBuffer(points, new double[] {1, 2, 3, 4, 5, 6});
        assertThat(buffer.readFloats()).containsExactly(1, 2, 3, 0, 4, 5, 6, 0);
        assertThat(buffer.readList(points, Vector3d.class))
                .containsExactly(new Vector3d(1, 2, 3), new Vector3d(4, 5, 6));
        DataLayout counts = SHADER.layoutOf("array<u32>");
        assertThat(gpu.createBuffer(counts, new int[] {-1, 2}).read(counts, long[].class))
                .containsExactly(0xFFFFFFFFL, 2);
    }

    @Test
    void whatDoesNotMatchIsRefusedByName() {
        record Misspelt(Vector3f at, float maxSped, int id) {}
        record Lacking(Vector3f at, float maxSpeed) {}
        record Whole(Vector3f at, int maxSpeed, int id) {}
        record Wide(Vector4f at, float maxSpeed, int id) {}
        @SuppressWarnings("ArrayRecordComponent") // Users do have arrays in records.
        record Flat(float[] at, float maxSpeed, int id) {}
        DataLayout body = SHADER.layoutOf("Body");
        assertRefused(() -> body.pack(new Misspelt(null, 0, 0)), "Misspelt.maxSped", "[at, max_speed, id, _pad0]");
        assertRefused(() -> body.pack(new Lacking(null, 0)), "Lacking", "'id: u32'");
        assertRefused(() -> body.pack(new Whole(null, 0, 0)), "Whole.maxSpeed", "f32", "use float or double");
        assertRefused(() -> body.pack(new Wide(null, 0, 0)), "Wide.at", "vec3<f32>", "Vector4f");
        assertRefused(() -> body.pack(new Flat(new float[2], 0, 0)), "Flat.at", "has 3 numbers, but was given 2");
        assertRefused(() -> body.pack(new Body(-1, new Vector3f(), 0)), "Body.id", "-1 does not fit in u32");
        assertRefused(() -> body.pack(new float[8]), "use a record");
        assertRefused(() -> SHADER.layoutOf("mat3x3f").pack(new Matrix4f()), "mat3x3<f32>", "Matrix4f");
        assertRefused(
                () -> SHADER.layoutOf("array<f32, 2>").pack(List.of(1f, 2f, 3f)), "has 2 elements, but was given 3");
        assertRefused(() -> SHADER.layoutOf("array<vec3f>").pack(new float[4]), "4 numbers", "vec3<f32>");
        assertRefused(() -> gpu.createBuffer(4).read(body, Body.class), "from 4 bytes");
        assertThatThrownBy(() -> body.pack(new Body(0, null, 0)))
                .isInstanceOf(NullPointerException.class)
                .hasMessage("Body.at is null");
    }

    private record Corner(int unused, Vector2f position) {}

    private record Placed(Matrix4f model, Vector3f tintColor) {}

    @Test
    void vertexLayoutsComeFromRecords() {
        ShaderModule module = gpu.createShaderModule("""
                struct Out { @builtin(position) at: vec4f, @location(0) color: vec4f }
                @vertex fn place(@location(5) position: vec2f, @location(0) tint_color: vec4f, @location(1) model_0: vec4f,
                        @location(2) model_1: vec4f, @location(3) model_3: vec4f) -> Out {
                    return Out(model_0 * position.x + model_1 * position.y + model_3, tint_color);
                }
                @fragment fn shade(in: Out) -> @location(0) vec4f { return in.color; }""");
        DataLayout corners = DataLayout.vertices(Corner.class);
        DataLayout placed = DataLayout.vertices(Placed.class);
        assertThat(List.of(corners.stride(), placed.stride())).containsExactly(12L, 76L);
        Texture target = gpu.createTexture(2, 1, TextureFormat.RGBA32_FLOAT);
        RenderPipeline pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(module)
                .vertices(corners)
                .instances(placed)
                .target(target.format()));
        GpuBuffer triangle = gpu.createBuffer(
                corners,
                List.of(
                        new Corner(9, new Vector2f(-1, -1)),
                        new Corner(9, new Vector2f(1, -1)),
                        new Corner(9, new Vector2f(0, 1))),
                BufferUsage.VERTEX);
        GpuBuffer two = gpu.createBuffer(
                placed,
                List.of(
                        new Placed(new Matrix4f().translate(-0.5f, 0, 0).scale(0.4f), new Vector3f(1, 2, 3)),
                        new Placed(new Matrix4f().translate(0.5f, 0, 0).scale(0.4f), new Vector3f(4, 5, 6))),
                BufferUsage.VERTEX);
        gpu.submit(commands -> commands.renderPass(
                target,
                pass -> pass.setPipeline(pipeline)
                        .setVertexBuffer(0, triangle)
                        .setVertexBuffer(1, two)
                        .draw(3, 2)));
        assertThat(target.readFloats()).containsExactly(1, 2, 3, 1, 4, 5, 6, 1);

        record Whole(Vector2i position) {}
        assertRefused(
                () -> gpu.createRenderPipeline(
                        new RenderPipelineDescriptor(module).vertices(corners).target(target.format())),
                "input 'tint_color'");
        assertRefused(
                () -> gpu.createRenderPipeline(new RenderPipelineDescriptor(module)
                        .vertices(DataLayout.vertices(Whole.class))
                        .target(target.format())),
                "Whole.position",
                "vec2<f32>");
    }
}
