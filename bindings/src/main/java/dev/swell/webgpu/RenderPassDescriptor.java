package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderBeginRenderPass;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPURenderPassColorAttachment;
import dev.swell.webgpu.ffi.WGPURenderPassDescriptor;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes a render pass. All its attachments have one size and one sample count. */
public final class RenderPassDescriptor extends PassDescriptor<RenderPassDescriptor> {
    private final List<@Nullable ColorAttachment> colors;
    private @Nullable DepthStencilAttachment depthStencil;
    private @Nullable QuerySet occlusionQueries;

    /**
     * Draws on these attachments, from {@code @location(0)}. A null leaves its location unused. A pass that draws only
     * depth has none.
     */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public RenderPassDescriptor(@Nullable ColorAttachment... colors) {
        this.colors = Arrays.asList(colors.clone());
    }

    /** Sets the depth and stencil attachment. */
    public RenderPassDescriptor depthStencil(DepthStencilAttachment attachment) {
        depthStencil = requireNonNull(attachment);
        return this;
    }

    /** Sets where {@link RenderPassEncoder#occlusionQuery} stores its counts. */
    public RenderPassDescriptor occlusionQuerySet(QuerySet set) {
        set.requireQuery(QueryType.OCCLUSION, 0);
        occlusionQueries = set;
        return this;
    }

    RenderPassEncoder begin(PendingSubmit pending) {
        Call call = pending.call;
        TextureView first = requireAttachments(call.gpu);
        MemorySegment array = WGPURenderPassColorAttachment.allocateArray(colors.size(), call);
        for (int i = 0; i < colors.size(); i++) {
            ColorAttachment color = colors.get(i);
            if (color != null) {
                color.write(call, WGPURenderPassColorAttachment.asSlice(array, i));
            }
        }
        MemorySegment descriptor = call.descriptor(WGPURenderPassDescriptor.layout(), label);
        WGPURenderPassDescriptor.colorAttachmentCount(descriptor, colors.size());
        WGPURenderPassDescriptor.colorAttachments(descriptor, array);
        if (depthStencil != null) {
            WGPURenderPassDescriptor.depthStencilAttachment(descriptor, depthStencil.toStruct(call));
        }
        WGPURenderPassDescriptor.occlusionQuerySet(descriptor, call.useOrNull(occlusionQueries));
        WGPURenderPassDescriptor.timestampWrites(descriptor, timestampStruct(pending, PassTimes.Kind.RENDER));
        if (pending.timedPass != null) {
            pending.timedPass.moves(bytesMoved());
        }
        MemorySegment pass = wgpuCommandEncoderBeginRenderPass(pending.handle, descriptor);
        return new RenderPassEncoder(pending, pass, label, first, occlusionQueries);
    }

    private long bytesMoved() {
        long bytes = depthStencil == null ? 0 : depthStencil.bytesMoved();
        for (ColorAttachment color : colors) {
            bytes += color == null ? 0 : color.bytesMoved();
        }
        return bytes;
    }

    /** Returns the textures that the pass writes. */
    List<Texture> textures() {
        List<Texture> textures = new ArrayList<>(colors.size() + 1);
        for (ColorAttachment color : colors) {
            if (color != null) {
                textures.add(color.view.texture());
            }
        }
        if (depthStencil != null) {
            textures.add(depthStencil.view.texture());
        }
        return textures;
    }

    /** Returns the passes that must follow this one, to zero the slices of 3D textures that it discards. */
    List<RenderPassDescriptor> sliceClearings() {
        List<RenderPassDescriptor> clearings = List.of();
        for (ColorAttachment color : colors) {
            if (color != null && color.discardsSlice()) {
                clearings = new ArrayList<>(clearings);
                clearings.add(new RenderPassDescriptor(color.cleared()));
            }
        }
        return clearings;
    }

    /** Returns the first attachment, whose size is the pass's. */
    TextureView requireAttachments(Gpu gpu) {
        gpu.capabilities.requireWithin(
                "render pass", "the count of attachments", colors.size(), Limit.MAX_COLOR_ATTACHMENTS);
        for (ColorAttachment color : colors) {
            if (color != null) {
                return color.view;
            }
        }
        if (depthStencil == null) {
            throw new ValidationException("render pass", "needs a colour or a depth and stencil attachment");
        }
        return depthStencil.view;
    }
}
