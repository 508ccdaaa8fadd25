package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpenGlSamplesTest extends GpuTest {
    @Test
    void fourSamplesAreDrawnAndResolvedButCannotBeBound() {
        Child child = Child.run(
                Child.mainOf(OpenGlSamplesTest.class, "-Dswell.webgpu.backends=gl"),
                Map.of("EGL_PLATFORM", "surfaceless"));
        assertThat(child.succeeded()).contains("OPENGL");
    }

    public static void main(String[] args) {
        try (Gpu gl = Gpu.open()) {
            Texture picture = gl.createTexture(1, 1, TextureFormat.RGBA8_UNORM);
            TextureDescriptor color = new TextureDescriptor(1, 1, picture.format()).sampleCount(4);
            Texture depth = gl.createTexture(new TextureDescriptor(1, 1, TextureFormat.DEPTH32_FLOAT).sampleCount(4));
            ShaderModule white = gl.createShaderModule(
                    Shaders.COVER + "@fragment fn white() -> @location(0) vec4f { return vec4f(1); }");
            RenderPipeline pipeline = gl.createRenderPipeline(new RenderPipelineDescriptor(white)
                    .target(picture.format())
                    .depthStencil(new DepthStencilState(depth.format()))
                    .sampleCount(4));
            RenderPassDescriptor targets = new RenderPassDescriptor(
                            new ColorAttachment(gl.createTexture(color)).resolveTarget(picture.view()))
                    .depthStencil(new DepthStencilAttachment(depth));
            gl.submit(commands -> commands.renderPass(
                    targets, pass -> pass.setPipeline(pipeline).draw(3)));
            assertThat(picture.readFloats()).containsExactly(1, 1, 1, 1);
            assertRefused(
                    () -> gl.createTexture(color.usage(TextureUsage.RENDER_ATTACHMENT, TextureUsage.TEXTURE_BINDING)),
                    "on OpenGL",
                    "resolveTarget");
            System.out.println(gl.adapter());
        }
    }
}
