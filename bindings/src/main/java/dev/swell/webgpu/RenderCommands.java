package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPU_WHOLE_SIZE;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderDraw;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderDrawIndexed;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderDrawIndexedIndirect;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderDrawIndirect;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderSetBindGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderSetIndexBuffer;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderSetPipeline;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderSetPushConstants;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderSetVertexBuffer;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderDraw;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderDrawIndexed;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderDrawIndexedIndirect;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderDrawIndirect;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderInsertDebugMarker;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderPopDebugGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderPushDebugGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetBindGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetIndexBuffer;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetPipeline;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetPushConstants;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetVertexBuffer;

import dev.swell.webgpu.internal.guards.Rules;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * The commands that both a render pass and a render bundle can record. Code that takes a {@code RenderCommands<?>}
 * draws into either.
 *
 * @param <T> the encoder's own type
 */
public abstract sealed class RenderCommands<T extends RenderCommands<T>> extends PassEncoder<T>
        permits RenderBundleEncoder, RenderPassEncoder {
    static final int DRAW_BYTES = 4 * Integer.BYTES;
    static final int DRAW_INDEXED_BYTES = 5 * Integer.BYTES;

    /** A bundle encoder that gets a copy of each command, if this records a bundle. See {@link RenderBundleEncoder}. */
    private final @Nullable MemorySegment bundle;

    /** wgpu does not check this for an indirect draw in a pass, yet aborts over it in a bundle. */
    boolean hasIndexBuffer;

    RenderCommands(PendingSubmit pending, MemorySegment pass, @Nullable MemorySegment bundle, @Nullable String label) {
        super(pending, pass, bundle == null ? "render pass" : "render bundle", label);
        this.bundle = bundle;
    }

    /** Sets the pipeline for what follows. */
    public final T setPipeline(RenderPipeline pipeline) {
        requireActive();
        wgpuRenderPassEncoderSetPipeline(handle, call.use(pipeline));
        if (bundle != null) {
            wgpuRenderBundleEncoderSetPipeline(bundle, pipeline.handle);
        }
        if (names != null && !pipeline.equals(this.pipeline)) {
            names.pipelineChanged();
        }
        notePipeline(pipeline);
        return self();
    }

    /** Sets the vertex buffer of a slot. */
    public final T setVertexBuffer(int slot, GpuBuffer buffer) {
        return setVertexBuffer(slot, buffer.range(0, buffer.size()));
    }

    /** Sets part of a buffer, at an offset that is a multiple of 4, as the vertex buffer of a slot. */
    public final T setVertexBuffer(int slot, BufferRange range) {
        requireActive();
        requireIndex("vertex buffer slot", slot, Limit.MAX_VERTEX_BUFFERS);
        MemorySegment buffer = use(range, BufferUsage.VERTEX, 4);
        wgpuRenderPassEncoderSetVertexBuffer(handle, slot, buffer, offset(range), size(range));
        if (bundle != null) {
            wgpuRenderBundleEncoderSetVertexBuffer(bundle, slot, buffer, offset(range), size(range));
        }
        return self();
    }

    /** Sets the index buffer. */
    public final T setIndexBuffer(GpuBuffer buffer, IndexFormat format) {
        return setIndexBuffer(buffer.range(0, buffer.size()), format);
    }

    /** Sets part of a buffer, at an offset that is a multiple of an index's size, as the index buffer. */
    public final T setIndexBuffer(BufferRange range, IndexFormat format) {
        requireActive();
        MemorySegment buffer = use(range, BufferUsage.INDEX, format == IndexFormat.UINT16 ? 2 : 4);
        wgpuRenderPassEncoderSetIndexBuffer(handle, buffer, format.code, offset(range), size(range));
        if (bundle != null) {
            wgpuRenderBundleEncoderSetIndexBuffer(bundle, buffer, format.code, offset(range), size(range));
        }
        hasIndexBuffer = true;
        return self();
    }

    private MemorySegment use(BufferRange range, BufferUsage usage, int unit) {
        range.buffer.requireUsage(usage);
        Rules.multiple(range.buffer, "offset", range.offset, unit);
        MemorySegment buffer = call.use(range.buffer, range.offset, range.size);
        if (range.offset % 4 != 0) {
            range.buffer.initialize();
        }
        return buffer;
    }

    /** wgpu aborts on a size of 0, so an empty range goes as all that follows the buffer's end. */
    private static long size(BufferRange range) {
        return range.size == 0 ? WGPU_WHOLE_SIZE() : range.size;
    }

    private static long offset(BufferRange range) {
        return range.size == 0 ? range.buffer.size() : range.offset;
    }

    /** Draws one instance. */
    public final T draw(int vertexCount) {
        return draw(vertexCount, 1, 0, 0);
    }

    /** Draws instances. */
    public final T draw(int vertexCount, int instanceCount) {
        return draw(vertexCount, instanceCount, 0, 0);
    }

    /** Draws instances, starting at a given vertex and instance. */
    public final T draw(int vertexCount, int instanceCount, int firstVertex, int firstInstance) {
        requireDrawable(vertexCount, instanceCount, firstVertex, firstInstance);
        wgpuRenderPassEncoderDraw(handle, vertexCount, instanceCount, firstVertex, firstInstance);
        if (bundle != null) {
            wgpuRenderBundleEncoderDraw(bundle, vertexCount, instanceCount, firstVertex, firstInstance);
        }
        return self();
    }

    /** Draws one instance through the index buffer. */
    public final T drawIndexed(int indexCount) {
        return drawIndexed(indexCount, 1, 0, 0, 0);
    }

    /** Draws instances through the index buffer. */
    public final T drawIndexed(int indexCount, int instanceCount) {
        return drawIndexed(indexCount, instanceCount, 0, 0, 0);
    }

    /** Draws instances through the index buffer, adding {@code baseVertex} to each index. */
    public final T drawIndexed(int indexCount, int instanceCount, int firstIndex, int baseVertex, int firstInstance) {
        requireDrawable(indexCount, instanceCount, firstIndex, firstInstance);
        requireIndexBuffer();
        wgpuRenderPassEncoderDrawIndexed(handle, indexCount, instanceCount, firstIndex, baseVertex, firstInstance);
        if (bundle != null) {
            wgpuRenderBundleEncoderDrawIndexed(
                    bundle, indexCount, instanceCount, firstIndex, baseVertex, firstInstance);
        }
        return self();
    }

    final void requireIndexBuffer() {
        if (!hasIndexBuffer) {
            throw new ValidationException(this, "an indexed draw needs setIndexBuffer first");
        }
    }

    /** wgpu reads these as unsigned, so -1 would be four billion vertices and a hung GPU. */
    private void requireDrawable(int count, int instanceCount, int first, int firstInstance) {
        prepare("a draw");
        pending.work++;
        if ((count | instanceCount | first | firstInstance) < 0) {
            Rules.atLeast(this, "a draw's count", count, 0);
            Rules.atLeast(this, "instanceCount", instanceCount, 0);
            Rules.atLeast(this, "a draw's first vertex or index", first, 0);
            Rules.atLeast(this, "firstInstance", firstInstance, 0);
        }
    }

    /** Draws with the four arguments of {@link #draw(int, int, int, int)} read from an {@code INDIRECT} buffer. */
    public final T drawIndirect(GpuBuffer buffer, long offset) {
        prepare("a draw");
        wgpuRenderPassEncoderDrawIndirect(handle, arguments(buffer, offset, DRAW_BYTES), offset);
        if (bundle != null) {
            wgpuRenderBundleEncoderDrawIndirect(bundle, buffer.handle, offset);
        }
        return self();
    }

    /** Draws with the five arguments of {@link #drawIndexed(int, int, int, int, int)} read from a buffer. */
    public final T drawIndexedIndirect(GpuBuffer buffer, long offset) {
        prepare("a draw");
        requireIndexBuffer();
        wgpuRenderPassEncoderDrawIndexedIndirect(handle, arguments(buffer, offset, DRAW_INDEXED_BYTES), offset);
        if (bundle != null) {
            wgpuRenderBundleEncoderDrawIndexedIndirect(bundle, buffer.handle, offset);
        }
        return self();
    }

    @Override
    final void bindGroup(int index, MemorySegment group, int offsetCount, MemorySegment offsets) {
        wgpuRenderPassEncoderSetBindGroup(handle, index, group, offsetCount, offsets);
        if (bundle != null) {
            wgpuRenderBundleEncoderSetBindGroup(bundle, index, group, offsetCount, offsets);
        }
    }

    @Override
    final void pushConstants(long stages, int offset, int size, MemorySegment data) {
        wgpuRenderPassEncoderSetPushConstants(handle, stages, offset, size, data);
        if (bundle != null) {
            wgpuRenderBundleEncoderSetPushConstants(bundle, stages, offset, size, data);
        }
    }

    @Override
    final void pushDebugGroup(MemorySegment label) {
        wgpuRenderPassEncoderPushDebugGroup(handle, label);
    }

    @Override
    final void popDebugGroup() {
        wgpuRenderPassEncoderPopDebugGroup(handle);
    }

    @Override
    final void debugMarker(MemorySegment label) {
        wgpuRenderPassEncoderInsertDebugMarker(handle, label);
    }
}
