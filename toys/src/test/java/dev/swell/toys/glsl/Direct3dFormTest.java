package dev.swell.toys.glsl;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.formats.Formats;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindGroupDescriptor;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BindGroupLayoutDescriptor;
import dev.swell.webgpu.BufferBindingType;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.PipelineLayout;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerBindingType;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.ShaderStage;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureSampleType;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The form in which a Shadertoy tab goes to Direct3D, which lavapipe draws here. */
class Direct3dFormTest {
    private static final int WIDTH = 4;

    /** An assignment whose target has a variable for an index, other than that of an array of structs. */
    private static final String VARYING_WRITE = "(?m)^[^= \\n]*\\[v\\d+(?!\\d|]\\.S)[^=\\n]* = ";

    private static final String HELPERS = """
            #pragma iChannel0 image
            struct S { float a[3]; vec3 v; mat2 m; };
            vec3 global;
            void set(out float x) { x = 5.; }
            void setCount(out int n, float x) { n = int(x); }
            int count(float x) { if (x > 0.) return 1; return 2; }
            float level(vec2 p) { return texture(iChannel0, p * 9.).x; }
            float outer(vec2 p) { return level(p); }
            float times(vec2 p, int n) { float t; for (int i = 0; i < n; i++) t = level(p); return t; }
            """;

    @TempDir
    Path folder;

    /** The pixel's column is k, which is past the end of the shorter vectors. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vec3 v; v[k] = 1.; O.xyz = v;                                   | 1 0 0, 0 1 0, 0 0 1, 0 0 1
            ivec2 v = ivec2(3); v[k]++; v[k] *= 2; O.xy = vec2(v);          | 8 3 0, 3 8 0, 3 8 0, 3 8 0
            O[k] = 1.; O[int(O[k])] += O[k];                                | 1 1 0, 0 2 0, 0 1 1, 0 1 0
            set(global[k]); O.xyz = global;                                 | 5 0 0, 0 5 0, 0 0 5, 0 0 5
            mat3 m; m[k][2 - k % 3] = 1.; m[k].x += 2.; O.xyz = m[k];       | 2 0 1, 2 1 0, 3 0 0, 2 0 1
            S s; s.a[k] = 7.; O.xyz = vec3(s.a[0], s.a[1], s.a[2]);         | 7 0 0, 0 7 0, 0 0 7, 0 0 7
            S s[2]; s[k / 2].m[k % 2].y = 1.; s[1].v[k] = 2.; O.xyz = s[1].v + s[1].m[0].y; | 2 0 0, 0 2 0, 1 1 3, 0 0 2
            vec3 v; v[k] = dFdx(U.x * 3.); O.xyz = v;                       | 3 0 0, 0 3 0, 0 0 3, 0 0 3
            """)
    void aWriteToAVaryingPartIsSpeltOut(String body, String columns) throws IOException {
        Pass pass = pass(body);
        assertThat(code(pass, Pass.Entry.FRAGMENT, false)).containsPattern(VARYING_WRITE);
        assertThat(code(pass, Pass.Entry.FRAGMENT, true)).doesNotContainPattern(VARYING_WRITE);
        float[] drawn = draw(pass, true);
        assertThat(drawn).isEqualTo(draw(pass, false));
        String[] wanted = columns.split(", ", -1);
        for (int k = 0; k < WIDTH; k++) {
            assertThat((int) drawn[4 * k] + " " + (int) drawn[4 * k + 1] + " " + (int) drawn[4 * k + 2])
                    .isEqualTo(wanted[k]);
        }
    }

    @Test
    void aPlainArrayIsStillWrittenByItsIndex() throws IOException {
        Pass pass = pass("float a[99]; a[k] = 1.; O.x = a[2];");
        assertThat(code(pass, Pass.Entry.FRAGMENT, true)).isEqualTo(code(pass, Pass.Entry.FRAGMENT, false));
    }

    /** Each leaves 1 in t where derivatives are taken, and 0 where they are not. All pixels take the same turns. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | for (int i = 0; i < 3; i++) { t = level(U); if (k > 9) break; }
            0 | for (int i = 0; i < 3; i++) { if (k > 9) continue; t = outer(U); }
            0 | for (int i = 0; i < 3; i++) { t = fwidth(U).x; for (int j = 0; j < 2; j++) if (k > 9) return; }
            0 | do t = abs(dFdy(U.y)); while (k > 9);
            0 | t = times(U, 1 + k / 9);
            0 | t = times(U, count(U.x));
            0 | int n; setCount(n, 1. + U.x / 9.); t = times(U, n);
            0 | int n; if (k < 9) n = 2; t = times(U, n);
            0 | if (k < 9) t = times(U, iFrame + 2);
            0 | if (k > 9) return; for (int i = iFrame; i < 2; i++) t = level(U);
            1 | for (int i = min(iFrame, 0); i < 2; i++) for (int j = 0; j < 2; j++) t = outer(U);
            1 | if (k < 9) t = times(U, 3);
            1 | for (int i = 0; i < 3; i++) { if (i > iFrame) break; if (k < 9) t = level(U); }
            1 | for (int i = 0; i < 3; i++) { switch (k) { case 9: break; } t = level(U); }
            1 | for (int i = 0; i < 3; i++) { t = outer(U); if (k > 9) break; } t = outer(U);
            """)
    void onlyALoopThatMayVaryGoesWithoutDerivatives(int onDirect3d, String body) throws IOException {
        Pass pass = pass("float t; " + body + " O.x = t;");
        assertThat(draw(pass, true)[0]).isEqualTo(onDirect3d);
        assertThat(draw(pass, false)[0]).isEqualTo(1);
    }

    private Pass pass(String body) throws IOException {
        Path file = Files.writeString(
                folder.resolve("toy.glsl"),
                HELPERS + "void mainImage(out vec4 O, vec2 U) { int k = int(U.x); " + body + " }");
        Program program = Formats.read(new ShaderFile.OnDisk(file), _ -> {});
        return program.passes().getLast();
    }

    private static String code(Pass pass, Pass.Entry entry, boolean direct3d) {
        Pass.Output output = new Pass.Output("rgba32float", true, false, Extent.SCREEN, direct3d, false);
        return pass.coder().write(entry, PARAMETERS.defaults(List.of()), output).text();
    }

    /** Draws a row with every input at zero, and a channel whose finest level is 0 and whose coarsest is 1. */
    private static float[] draw(Pass pass, boolean direct3d) {
        Gpu gpu = TestGpu.get();
        try (ShaderModule vertex = gpu.createShaderModule(code(pass, Pass.Entry.VERTEX, direct3d));
                ShaderModule fragment = gpu.createShaderModule(
                        ShaderSource.glsl(ShaderStage.FRAGMENT, code(pass, Pass.Entry.FRAGMENT, direct3d)));
                BindGroupLayout bindings = gpu.createBindGroupLayout(new BindGroupLayoutDescriptor()
                        .buffer(0, BufferBindingType.UNIFORM)
                        .texture(10, TextureSampleType.FLOAT, TextureViewDimension.D2, ShaderStage.FRAGMENT)
                        .sampler(20, SamplerBindingType.FILTERING, ShaderStage.FRAGMENT));
                PipelineLayout layout = gpu.createPipelineLayout(bindings);
                RenderPipeline pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(vertex)
                        .fragment(fragment, "main")
                        .target(TextureFormat.RGBA32_FLOAT)
                        .layout(layout));
                GpuBuffer inputs = gpu.createBuffer(256, BufferUsage.UNIFORM);
                Texture channel = gpu.createTexture(new TextureDescriptor(2, 2, TextureFormat.R8_UNORM)
                        .mipLevelCount(2)
                        .usage(TextureUsage.TEXTURE_BINDING, TextureUsage.COPY_DST));
                Sampler sampler = gpu.createSampler(new SamplerDescriptor().filter(FilterMode.LINEAR));
                BindGroup group = gpu.createBindGroup(new BindGroupDescriptor(bindings)
                        .entry(0, inputs)
                        .entry(10, channel)
                        .entry(20, sampler));
                Texture row = gpu.createTexture(
                        WIDTH, 2, TextureFormat.RGBA32_FLOAT, TextureUsage.RENDER_ATTACHMENT, TextureUsage.COPY_SRC)) {
            channel.region().mipLevel(1).write(new byte[] {(byte) 255});
            gpu.submit(commands -> commands.renderPass(
                    new RenderPassDescriptor(new ColorAttachment(row.view())),
                    drawing ->
                            drawing.setPipeline(pipeline).setBindGroup(0, group).draw(3)));
            return Arrays.copyOf(row.readFloats(), 4 * WIDTH);
        }
    }
}
