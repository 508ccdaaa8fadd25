package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderBeginComputePass;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderClearBuffer;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderCopyBufferToBuffer;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderCopyBufferToTexture;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderCopyTextureToBuffer;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderCopyTextureToTexture;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderInsertDebugMarker;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderPopDebugGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderPushDebugGroup;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderResolveQuerySet;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderWriteTimestamp;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUTexelCopyBufferInfo;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.NativeErrors;
import dev.swell.webgpu.internal.texels.TexelLayout;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/** Records the passes and copies of one {@link Gpu#submit}. They run in the order recorded. */
public final class CommandEncoder extends Encoder<CommandEncoder> {
    private static final int QUERY_RESOLVE_UNIT = 256;

    /** The labels of the open debug groups, the outermost first. */
    private List<MemorySegment> debugGroups = List.of();

    CommandEncoder(PendingSubmit pending) {
        super(pending, pending.handle);
    }

    /** Records a compute pass, which ends when {@code commands} returns. */
    public CommandEncoder computePass(Consumer<ComputePassEncoder> commands) {
        requireActive();
        requireNonNull(commands);
        if (pending.timedFrame() != null) {
            return computePass(new ComputePassDescriptor(), commands);
        }
        MemorySegment pass = wgpuCommandEncoderBeginComputePass(handle, MemorySegment.NULL);
        return run(new ComputePassEncoder(pending, pass, null), commands);
    }

    /** Records a compute pass with a label or timestamps. */
    public CommandEncoder computePass(ComputePassDescriptor descriptor, Consumer<ComputePassEncoder> commands) {
        requireActive();
        requireNonNull(commands);
        return run(descriptor.begin(pending), commands);
    }

    /** Records a render pass that first clears {@code target} to transparent black. */
    public CommandEncoder renderPass(Texture target, Consumer<RenderPassEncoder> commands) {
        return renderPass(target.view(), commands);
    }

    /** Records a render pass that first clears {@code target} to transparent black. */
    public CommandEncoder renderPass(TextureView target, Consumer<RenderPassEncoder> commands) {
        return renderPass(new RenderPassDescriptor(new ColorAttachment(target)), commands);
    }

    /** Records a render pass, which ends when {@code commands} returns. */
    public CommandEncoder renderPass(RenderPassDescriptor descriptor, Consumer<RenderPassEncoder> commands) {
        requireActive();
        requireNonNull(commands);
        List<RenderPassDescriptor> afterwards = descriptor.sliceClearings();
        RenderPassEncoder pass = descriptor.begin(pending);
        pending.attachments = descriptor.textures();
        try {
            return run(pass, commands);
        } finally {
            pending.attachments = List.of();
            for (int i = 0; i < afterwards.size(); i++) {
                renderPass(afterwards.get(i), _ -> {});
            }
        }
    }

    private <P extends PassEncoder<P>> CommandEncoder run(P pass, Consumer<P> commands) {
        suspend();
        try {
            commands.accept(pass);
        } finally {
            pass.end();
            pending.work++;
            pending.timedPass = null;
            resume();
        }
        NativeErrors.check(pass);
        pending.countPass();
        return this;
    }

    /** Copies all of {@code source} to the start of {@code destination}. */
    public CommandEncoder copyBufferToBuffer(GpuBuffer source, GpuBuffer destination) {
        return copyBufferToBuffer(source, 0, destination, 0, source.size());
    }

    /** Copies between two different buffers. The offsets and the size are multiples of 4. */
    public CommandEncoder copyBufferToBuffer(
            GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long size) {
        requireActive();
        source.requireCopyable(BufferUsage.COPY_SRC, sourceOffset, size);
        destination.requireCopyable(BufferUsage.COPY_DST, destinationOffset, size);
        if (source.equals(destination)) {
            throw new ValidationException(source, "cannot be both the source and the destination of a copy");
        }
        wgpuCommandEncoderCopyBufferToBuffer(
                handle,
                call.use(source, sourceOffset, size),
                sourceOffset,
                call.use(destination, destinationOffset, size),
                destinationOffset,
                size);
        return this;
    }

    /** Fills a buffer with zeros. */
    public CommandEncoder clearBuffer(GpuBuffer buffer) {
        return clearBuffer(buffer, 0, buffer.size());
    }

    /** Fills part of a buffer with zeros. The offset and the size are multiples of 4. */
    public CommandEncoder clearBuffer(GpuBuffer buffer, long offset, long size) {
        requireActive();
        buffer.requireCopyable(BufferUsage.COPY_DST, offset, size);
        MemorySegment target = call.use(buffer, offset, size);
        if (size > 0) {
            wgpuCommandEncoderClearBuffer(handle, target, offset, size);
        }
        return this;
    }

    /** Copies rows that start {@code bytesPerRow} apart, a multiple of 256, with no gap between layers. */
    public CommandEncoder copyBufferToTexture(
            GpuBuffer source, long offset, long bytesPerRow, TextureRegion destination) {
        return copyBufferToTexture(
                source, offset, bytesPerRow, destination.layout().rows(), destination);
    }

    /** Copies rows that start {@code bytesPerRow} apart, in layers that start {@code rowsPerImage} rows apart. */
    public CommandEncoder copyBufferToTexture(
            GpuBuffer source, long offset, long bytesPerRow, int rowsPerImage, TextureRegion destination) {
        requireActive();
        wgpuCommandEncoderCopyBufferToTexture(
                handle,
                bufferInfo(source, BufferUsage.COPY_SRC, offset, bytesPerRow, rowsPerImage, destination),
                destination.copyInfo(call, TextureUsage.COPY_DST),
                destination.extent(call));
        return this;
    }

    /** Copies to rows that start {@code bytesPerRow} apart, a multiple of 256, with no gap between layers. */
    public CommandEncoder copyTextureToBuffer(
            TextureRegion source, GpuBuffer destination, long offset, long bytesPerRow) {
        return copyTextureToBuffer(
                source, destination, offset, bytesPerRow, source.layout().rows());
    }

    /** Copies to rows that start {@code bytesPerRow} apart, in layers that start {@code rowsPerImage} rows apart. */
    public CommandEncoder copyTextureToBuffer(
            TextureRegion source, GpuBuffer destination, long offset, long bytesPerRow, int rowsPerImage) {
        requireActive();
        wgpuCommandEncoderCopyTextureToBuffer(
                handle,
                source.copyInfo(call, TextureUsage.COPY_SRC),
                bufferInfo(destination, BufferUsage.COPY_DST, offset, bytesPerRow, rowsPerImage, source),
                source.extent(call));
        return this;
    }

    private MemorySegment bufferInfo(
            GpuBuffer buffer,
            BufferUsage usage,
            long offset,
            long bytesPerRow,
            int rowsPerImage,
            TextureRegion region) {
        TexelLayout layout = region.layout();
        region.prepareCopy(usage == BufferUsage.COPY_SRC);
        buffer.requireUsage(usage);
        Rules.multiple(buffer, "bytesPerRow", bytesPerRow, TexelLayout.ROW_UNIT);
        Rules.multiple(buffer, "offset", offset, region.isColor() ? layout.blockBytes() : 4);
        MemorySegment info = WGPUTexelCopyBufferInfo.allocate(call);
        long size = layout.write(
                buffer, WGPUTexelCopyBufferInfo.layout(info), offset, bytesPerRow, rowsPerImage, buffer.size());
        WGPUTexelCopyBufferInfo.buffer(info, call.use(buffer, offset, size));
        if (offset % 4 != 0) {
            buffer.initialize();
        }
        return info;
    }

    /** Copies mip level 0 of {@code source} to a readback made for its size and format. */
    public CommandEncoder copyTextureToReadback(Texture source, Readback destination) {
        return copyTextureToReadback(source.region(), destination);
    }

    /** Copies {@code source} to a readback made for its size and format. */
    public CommandEncoder copyTextureToReadback(TextureRegion source, Readback destination) {
        if (!source.layout().equals(destination.layout)) {
            throw new ValidationException(
                    source.texture,
                    "the readback was not made for " + source.sizeText() + " of " + source.texture.format());
        }
        return copyTextureToBuffer(source, destination.buffer, 0, destination.layout.paddedRowBytes());
    }

    /** Copies mip level 0 between textures of one size, whose formats differ at most in being sRGB. */
    public CommandEncoder copyTextureToTexture(Texture source, Texture destination) {
        return copyTextureToTexture(source.region(), destination.region());
    }

    /** Copies between regions of one size, whose formats differ at most in being sRGB. */
    public CommandEncoder copyTextureToTexture(TextureRegion source, TextureRegion destination) {
        requireActive();
        if (!source.hasSizeOf(destination)) {
            throw new ValidationException(
                    source.texture,
                    "cannot copy " + source.sizeText() + " to " + destination.sizeText() + " of "
                            + destination.texture);
        }
        source.requireCopyBetweenTextures();
        destination.requireCopyBetweenTextures();
        wgpuCommandEncoderCopyTextureToTexture(
                handle,
                source.copyInfo(call, TextureUsage.COPY_SRC),
                destination.copyInfo(call, TextureUsage.COPY_DST),
                source.extent(call));
        TimedFrame timed = pending.timedFrame();
        if (timed != null) {
            timed.copies(2 * TimedPass.bytesOf(source.texture, source.texelCount()));
        }
        return this;
    }

    /**
     * Fills every mip level after the first, in every layer, with the mean of the texels that it covers in the level
     * before. An sRGB format is averaged in linear light. Alpha is a channel like the others, so colour that has been
     * multiplied by it gives the cleanest edges. Only the first call for a texture creates objects.
     *
     * <p>The texture needs {@code TEXTURE_BINDING} and {@code RENDER_ATTACHMENT}, as it has by default, and a format of
     * colours that can be drawn on and are not integers.
     */
    public CommandEncoder generateMipmaps(Texture texture) {
        requireActive();
        call.use(texture);
        call.gpu.mipmaps.record(this, texture);
        return this;
    }

    /**
     * Stores the values of queries in a {@code QUERY_RESOLVE} buffer, at an offset that is a multiple of 256. A query
     * that has never been written gives 0.
     */
    public CommandEncoder resolveQuerySet(QuerySet set, int first, int count, GpuBuffer destination, long offset) {
        requireActive();
        MemorySegment queries = call.use(set);
        Rules.range(set, "queries", first, count, set.count());
        destination.requireCopyable(BufferUsage.QUERY_RESOLVE, offset, set.byteSize(count));
        Rules.multiple(destination, "offset", offset, QUERY_RESOLVE_UNIT);
        MemorySegment target = call.use(destination, offset, set.byteSize(count));
        BitSet written = set.written();
        written.or(pending.written(set));
        written = written.get(first, first + count);
        if (count > 0 && written.cardinality() == count) {
            wgpuCommandEncoderResolveQuerySet(handle, queries, first, count, target, offset);
            return this;
        }
        // A driver waits for ever for a query that was never written. Each run of the others goes by way of another
        // buffer, since its place in this one is not a multiple of 256.
        clearBuffer(destination, offset, set.byteSize(count));
        for (int start = written.nextSetBit(0); start >= 0; ) {
            int end = written.nextClearBit(start);
            GpuBuffer run = set.resolved();
            wgpuCommandEncoderResolveQuerySet(handle, queries, first + start, end - start, call.use(run), 0);
            copyBufferToBuffer(run, 0, destination, offset + set.byteSize(start), set.byteSize(end - start));
            start = written.nextSetBit(end);
        }
        return this;
    }

    /** Notes the GPU's time between passes. It needs {@link Feature#TIMESTAMP_QUERY_INSIDE_ENCODERS}. */
    public CommandEncoder writeTimestamp(QuerySet set, int index) {
        requireActive();
        call.gpu.capabilities.requireFeature(this, "writeTimestamp", Feature.TIMESTAMP_QUERY_INSIDE_ENCODERS);
        wgpuCommandEncoderWriteTimestamp(handle, pending.writeQuery(set, QueryType.TIMESTAMP, index), index);
        return this;
    }

    /**
     * Has {@code action} run if this submit fails. Code that records into another's encoder, and keeps state that counts
     * on its commands having run, resets that state here.
     */
    public CommandEncoder ifDropped(Runnable action) {
        requireActive();
        pending.ifDropped.add(requireNonNull(action));
        return this;
    }

    /**
     * Has {@code action} run on this thread as this submit ends, whether its commands were sent or dropped. Code that
     * records into another's encoder learns here that the buffers it has written are free for the next user.
     */
    public CommandEncoder whenEnded(Runnable action) {
        requireActive();
        pending.whenEnded.add(requireNonNull(action));
        return this;
    }

    /** {@return what error messages call this encoder} */
    @Override
    public String toString() {
        return "command encoder";
    }

    /** Goes on in another native encoder. Each must close the debug groups that it opens. */
    void moveTo(MemorySegment next) {
        for (MemorySegment label : debugGroups) {
            wgpuCommandEncoderPopDebugGroup(handle);
            wgpuCommandEncoderPushDebugGroup(next, label);
        }
        handle = next;
    }

    @Override
    void pushDebugGroup(MemorySegment label) {
        debugGroups = new ArrayList<>(debugGroups);
        debugGroups.add(label);
        wgpuCommandEncoderPushDebugGroup(handle, label);
    }

    @Override
    void popDebugGroup() {
        debugGroups.removeLast();
        wgpuCommandEncoderPopDebugGroup(handle);
    }

    @Override
    void debugMarker(MemorySegment label) {
        wgpuCommandEncoderInsertDebugMarker(handle, label);
    }
}
