package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderBeginOcclusionQuery;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderBeginPipelineStatisticsQuery;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderEnd;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderEndOcclusionQuery;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderEndPipelineStatisticsQuery;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderExecuteBundles;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderMultiDrawIndexedIndirect;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderMultiDrawIndirect;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetBlendConstant;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetScissorRect;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetStencilReference;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderSetViewport;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPassEncoderWriteTimestamp;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUColor;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records the draws of one render pass. The viewport and the scissor start as the whole target. */
public final class RenderPassEncoder extends RenderCommands<RenderPassEncoder> {
    private final TextureView target;
    private final @Nullable QuerySet occlusionQueries;

    RenderPassEncoder(
            PendingSubmit pending,
            MemorySegment handle,
            @Nullable String label,
            TextureView target,
            @Nullable QuerySet occlusionQueries) {
        super(pending, handle, null, label);
        this.target = target;
        this.occlusionQueries = occlusionQueries;
    }

    /** Maps clip space to a rectangle, in pixels from the top left, and to a range of depth within 0 to 1. */
    public RenderPassEncoder setViewport(float x, float y, float width, float height, float minDepth, float maxDepth) {
        requireActive();
        if (!Float.isFinite(x + y + width + height) || width < 0 || height < 0) {
            throw new ValidationException(
                    this, "the viewport " + width + "x" + height + " at " + x + "," + y + " is not a rectangle");
        }
        if (!(0 <= minDepth && minDepth <= maxDepth && maxDepth <= 1)) {
            throw new ValidationException(
                    this, "the viewport's depth, " + minDepth + " to " + maxDepth + ", must rise within 0 to 1");
        }
        wgpuRenderPassEncoderSetViewport(handle, x, y, width, height, minDepth, maxDepth);
        return this;
    }

    /** Discards fragments outside a rectangle, in pixels from the top left, that lies within the target. */
    public RenderPassEncoder setScissorRect(int x, int y, int width, int height) {
        requireActive();
        Rules.range(this, "scissor columns", x, width, target.width());
        Rules.range(this, "scissor rows", y, height, target.height());
        wgpuRenderPassEncoderSetScissorRect(handle, x, y, width, height);
        return this;
    }

    /** Sets the colour that {@link BlendFactor#CONSTANT} stands for. */
    public RenderPassEncoder setBlendConstant(double red, double green, double blue, double alpha) {
        requireActive();
        wgpuRenderPassEncoderSetBlendConstant(
                handle, Structs.color(scratch(WGPUColor.sizeof()), red, green, blue, alpha));
        return this;
    }

    /** Sets the value that stencil tests compare with and {@link StencilOperation#REPLACE} stores. */
    public RenderPassEncoder setStencilReference(int reference) {
        requireActive();
        wgpuRenderPassEncoderSetStencilReference(handle, reference);
        return this;
    }

    /** Makes {@code count} draws whose arguments follow one another in a buffer, as for {@link #drawIndirect}. */
    public RenderPassEncoder multiDrawIndirect(GpuBuffer buffer, long offset, int count) {
        MemorySegment draws = drawList(buffer, offset, count, DRAW_BYTES);
        if (count > 0) {
            wgpuRenderPassEncoderMultiDrawIndirect(handle, draws, offset, count);
        }
        return this;
    }

    /** Makes {@code count} draws whose arguments follow one another in a buffer, as for {@link #drawIndexedIndirect}. */
    public RenderPassEncoder multiDrawIndexedIndirect(GpuBuffer buffer, long offset, int count) {
        MemorySegment draws = drawList(buffer, offset, count, DRAW_INDEXED_BYTES);
        requireIndexBuffer();
        if (count > 0) {
            wgpuRenderPassEncoderMultiDrawIndexedIndirect(handle, draws, offset, count);
        }
        return this;
    }

    private MemorySegment drawList(GpuBuffer buffer, long offset, int count, long bytesEach) {
        prepare("a draw");
        return arguments(buffer, offset, Rules.atLeast(this, "the count of draws", count, 0) * bytesEach);
    }

    /** Replays bundles. Afterwards no pipeline, bind group, vertex buffer or index buffer is set. */
    public RenderPassEncoder executeBundles(RenderBundle... bundles) {
        requireActive();
        wgpuRenderPassEncoderExecuteBundles(handle, bundles.length, call.useAll(List.of(bundles)));
        if (pending.timedPass != null) {
            List.of(bundles).forEach(pending.timedPass::binds);
        }
        for (RenderBundle bundle : bundles) {
            pending.logs |= bundle.logs;
        }
        pipeline = null;
        state = new PassState();
        names = null;
        groupsSetByIndex = 0;
        hasIndexBuffer = false;
        pending.work++;
        return this;
    }

    /**
     * Notes in a query of the pass's {@link RenderPassDescriptor#occlusionQuerySet} whether any sample of {@code draws}
     * passed the depth and stencil tests: its value is 0 if none did.
     */
    public RenderPassEncoder occlusionQuery(int index, Runnable draws) {
        requireActive();
        requireNonNull(draws);
        if (occlusionQueries == null) {
            throw new ValidationException(this, "occlusionQuery needs an occlusionQuerySet in the pass's descriptor");
        }
        pending.writeQuery(occlusionQueries, QueryType.OCCLUSION, index);
        wgpuRenderPassEncoderBeginOcclusionQuery(handle, index);
        return runThen(draws, () -> wgpuRenderPassEncoderEndOcclusionQuery(handle));
    }

    /** Notes the GPU's time between draws. It needs {@link Feature#TIMESTAMP_QUERY_INSIDE_PASSES}. */
    public RenderPassEncoder writeTimestamp(QuerySet set, int index) {
        wgpuRenderPassEncoderWriteTimestamp(handle, timestampQuery(set, index), index);
        return this;
    }

    /** Counts the work that {@code draws} records, into a query of pipeline statistics. */
    public RenderPassEncoder pipelineStatisticsQuery(QuerySet set, int index, Runnable draws) {
        wgpuRenderPassEncoderBeginPipelineStatisticsQuery(handle, statisticsQuery(set, index, draws), index);
        return runThen(draws, () -> wgpuRenderPassEncoderEndPipelineStatisticsQuery(handle));
    }

    @Override
    void end() {
        super.end();
        wgpuRenderPassEncoderEnd(handle);
        wgpuRenderPassEncoderRelease(handle);
    }
}
