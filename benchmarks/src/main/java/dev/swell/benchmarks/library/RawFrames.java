package dev.swell.benchmarks.library;

import static dev.swell.webgpu.ffi.Wgpu.WGPUIndexFormat_Uint32;
import static dev.swell.webgpu.ffi.Wgpu.WGPULoadOp_Clear;
import static dev.swell.webgpu.ffi.Wgpu.WGPUStoreOp_Store;
import static dev.swell.webgpu.ffi.Wgpu.WGPU_DEPTH_SLICE_UNDEFINED;
import static dev.swell.webgpu.ffi.Wgpu.WGPU_WHOLE_SIZE;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderBeginComputePass;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderBeginRenderPass;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderDispatchWorkgroups;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderEnd;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderSetBindGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePassEncoderSetPipeline;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderDraw;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderDrawIndexed;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderEnd;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetBindGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetIndexBuffer;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetPipeline;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetVertexBuffer;
import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.swell.webgpu.ffi.WGPURenderPassColorAttachment;
import dev.swell.webgpu.ffi.WGPURenderPassDepthStencilAttachment;
import dev.swell.webgpu.ffi.WGPURenderPassDescriptor;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** The frames through raw {@code ffi}, at its fastest: every struct is filled in once, and nothing is checked. */
final class RawFrames implements Frames {
    private record Mesh(MemorySegment group, MemorySegment vertices, MemorySegment indices) {}

    private final Arena memory = Arena.ofAuto();
    private final MemorySegment offset = memory.allocate(JAVA_INT);
    private final MemorySegment colorAttachment = WGPURenderPassColorAttachment.allocate(memory);
    private final MemorySegment depthAttachment = WGPURenderPassDepthStencilAttachment.allocate(memory);
    private final MemorySegment targets = WGPURenderPassDescriptor.allocate(memory);
    private final RawQueue queue;
    private final MemorySegment uniformData;
    private final MemorySegment uniforms;
    private final MemorySegment counter;
    private final MemorySegment counterGroup;
    private final MemorySegment pipeline;
    private final List<Mesh> meshes;

    RawFrames(Scene scene) {
        queue = new RawQueue(scene.gpu);
        uniformData = scene.uniformData;
        uniforms = scene.uniforms.handle();
        counter = scene.counter.handle();
        counterGroup = scene.counterGroup.handle();
        pipeline = scene.pipeline.handle();
        meshes = scene.meshes.stream()
                .map(mesh -> new Mesh(
                        mesh.group().handle(),
                        mesh.vertices().handle(),
                        mesh.indices().handle()))
                .toList();

        WGPURenderPassColorAttachment.view(colorAttachment, scene.color.view().handle());
        WGPURenderPassColorAttachment.depthSlice(colorAttachment, WGPU_DEPTH_SLICE_UNDEFINED());
        WGPURenderPassColorAttachment.loadOp(colorAttachment, WGPULoadOp_Clear());
        WGPURenderPassColorAttachment.storeOp(colorAttachment, WGPUStoreOp_Store());
        WGPURenderPassDepthStencilAttachment.view(
                depthAttachment, scene.depth.view().handle());
        WGPURenderPassDepthStencilAttachment.depthLoadOp(depthAttachment, WGPULoadOp_Clear());
        WGPURenderPassDepthStencilAttachment.depthStoreOp(depthAttachment, WGPUStoreOp_Store());
        WGPURenderPassDepthStencilAttachment.depthClearValue(depthAttachment, 1);
        WGPURenderPassDepthStencilAttachment.stencilReadOnly(depthAttachment, 1);
        WGPURenderPassDescriptor.colorAttachmentCount(targets, 1);
        WGPURenderPassDescriptor.colorAttachments(targets, colorAttachment);
        WGPURenderPassDescriptor.depthStencilAttachment(targets, depthAttachment);
    }

    @Override
    public void typicalFrame() {
        queue.write(uniforms, uniformData);
        MemorySegment encoder = queue.newEncoder();

        MemorySegment compute = wgpuCommandEncoderBeginComputePass(encoder, NULL);
        wgpuComputePassEncoderSetPipeline(compute, counter);
        wgpuComputePassEncoderSetBindGroup(compute, 0, counterGroup, 0, NULL);
        wgpuComputePassEncoderDispatchWorkgroups(compute, 1, 1, 1);
        wgpuComputePassEncoderEnd(compute);
        wgpuComputePassEncoderRelease(compute);

        MemorySegment pass = beginPass(encoder);
        for (int i = 0; i < Scene.MESHES; i++) {
            Mesh mesh = meshes.get(i);
            setBindGroup(pass, mesh, i);
            wgpuRenderPassEncoderSetVertexBuffer(pass, 0, mesh.vertices(), 0, WGPU_WHOLE_SIZE());
            wgpuRenderPassEncoderSetIndexBuffer(pass, mesh.indices(), WGPUIndexFormat_Uint32(), 0, WGPU_WHOLE_SIZE());
            wgpuRenderPassEncoderDrawIndexed(pass, 3, 1, 0, 0, 0);
        }
        endPass(pass);
        queue.submit(encoder);
    }

    @Override
    public void manyDraws() {
        Mesh mesh = meshes.getFirst();
        MemorySegment encoder = queue.newEncoder();
        MemorySegment pass = beginPass(encoder);
        wgpuRenderPassEncoderSetVertexBuffer(pass, 0, mesh.vertices(), 0, WGPU_WHOLE_SIZE());
        for (int i = 0; i < Scene.DRAWS; i++) {
            setBindGroup(pass, mesh, i);
            wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
        }
        endPass(pass);
        queue.submit(encoder);
    }

    private MemorySegment beginPass(MemorySegment encoder) {
        MemorySegment pass = wgpuCommandEncoderBeginRenderPass(encoder, targets);
        wgpuRenderPassEncoderSetPipeline(pass, pipeline);
        return pass;
    }

    private void setBindGroup(MemorySegment pass, Mesh mesh, int draw) {
        offset.set(JAVA_INT, 0, Scene.offset(draw));
        wgpuRenderPassEncoderSetBindGroup(pass, 0, mesh.group(), 1, offset);
    }

    private static void endPass(MemorySegment pass) {
        wgpuRenderPassEncoderEnd(pass);
        wgpuRenderPassEncoderRelease(pass);
    }
}
