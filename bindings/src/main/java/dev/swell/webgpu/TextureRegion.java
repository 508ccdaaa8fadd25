package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueWriteTexture;

import dev.swell.webgpu.ffi.WGPUExtent3D;
import dev.swell.webgpu.ffi.WGPUOrigin3D;
import dev.swell.webgpu.ffi.WGPUTexelCopyBufferLayout;
import dev.swell.webgpu.ffi.WGPUTexelCopyTextureInfo;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.NativeErrors;
import dev.swell.webgpu.internal.interop.Structs;
import dev.swell.webgpu.internal.opengl.OpenGlTextures;
import dev.swell.webgpu.internal.texels.TexelLayout;
import dev.swell.webgpu.internal.texels.TexelValues;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * A box of texels in one mip level, to write, read or copy. It is immutable and holds nothing native.
 *
 * {@snippet :
 * texture.region().mipLevel(1).rectangle(8, 8, 16, 16).layers(2, 1).write(texels);
 * }
 */
public final class TextureRegion {
    private record Box(int x, int y, int z, int width, int height, int depth) {}

    final Texture texture;
    private final int mipLevel;
    private final TextureAspect aspect;
    private final Box box;

    TextureRegion(Texture texture) {
        this(texture, 0, TextureAspect.ALL, wholeLevel(texture, 0));
    }

    private TextureRegion(Texture texture, int mipLevel, TextureAspect aspect, Box box) {
        this.texture = texture;
        this.mipLevel = mipLevel;
        this.aspect = aspect;
        this.box = box;
    }

    /** A small level of a compressed texture is stored, and copied, as whole blocks. */
    private static Box wholeLevel(Texture texture, int level) {
        TextureFormat format = texture.format();
        int width = (int) Rules.roundUp(Math.max(1, texture.width() >> level), format.blockWidth());
        int height = (int) Rules.roundUp(Math.max(1, texture.height() >> level), format.blockHeight());
        int depth = texture.depthOrArrayLayers() >> (texture.dimension() == TextureDimension.D3 ? level : 0);
        return new Box(0, 0, 0, width, height, Math.max(1, depth));
    }

    /** {@return all of another mip level} Call this before narrowing the region. */
    public TextureRegion mipLevel(int level) {
        Rules.range(texture, "mip levels", level, 1, texture.mipLevelCount());
        return new TextureRegion(texture, level, aspect, wholeLevel(texture, level));
    }

    /** {@return a rectangle of this mip level, measured from its top left corner} */
    public TextureRegion rectangle(int x, int y, int width, int height) {
        Box level = wholeLevel(texture, mipLevel);
        Rules.range(texture, "columns", x, Rules.atLeast(texture, "a region's width", width, 1), level.width());
        Rules.range(texture, "rows", y, Rules.atLeast(texture, "a region's height", height, 1), level.height());
        return new TextureRegion(texture, mipLevel, aspect, new Box(x, y, box.z(), width, height, box.depth()));
    }

    /** {@return the same rectangle in {@code count} array layers or depth slices from {@code first}} */
    public TextureRegion layers(int first, int count) {
        Rules.atLeast(texture, "a region's count of layers", count, 1);
        Rules.range(
                texture, "layers", first, count, wholeLevel(texture, mipLevel).depth());
        var moved = new Box(box.x(), box.y(), first, box.width(), box.height(), count);
        return new TextureRegion(texture, mipLevel, aspect, moved);
    }

    /** {@return the same texels' depth or stencil alone} */
    public TextureRegion aspect(TextureAspect aspect) {
        TextureFormat format = texture.format();
        boolean present = switch (aspect) {
            case ALL -> true;
            case DEPTH_ONLY -> format.hasDepth();
            case STENCIL_ONLY -> format.hasStencil();
        };
        if (!present) {
            throw new ValidationException(texture, format + " has no aspect " + aspect);
        }
        return new TextureRegion(texture, mipLevel, aspect, box);
    }

    /** {@return the texture that this is part of} */
    public Texture texture() {
        return texture;
    }

    /** {@return the size of this region as tightly packed rows} */
    public long byteSize() {
        return layout().tightSize();
    }

    /** {@return the least {@code bytesPerRow} for a copy between this region and a buffer: a multiple of 256} */
    public long paddedBytesPerRow() {
        return layout().paddedRowBytes();
    }

    /** Replaces this region with exactly {@link #byteSize()} bytes of tightly packed rows, top first. */
    public void write(MemorySegment texels) {
        TexelLayout layout = layout();
        layout.requireTightSize(texture, texels);
        write(texels, layout.rowBytes());
    }

    /** Replaces this region with exactly {@link #byteSize()} bytes of tightly packed rows, top first. */
    public void write(byte[] texels) {
        write(MemorySegment.ofArray(texels));
    }

    /** Replaces this region with rows that start {@code bytesPerRow} apart, which needs no alignment. */
    public void write(MemorySegment texels, long bytesPerRow) {
        Queue queue = texture.gpu.queue;
        TexelLayout layout = layout();
        try (var call = new Call(texture.gpu);
                var _ = queue.lock()) {
            call.use(texture);
            prepareCopy(true);
            MemorySegment strides = WGPUTexelCopyBufferLayout.allocate(call);
            long size = layout.write(texture, strides, 0, bytesPerRow, layout.rows(), texels.byteSize());
            var place = new WritesInSubmit.Place(texture, 0, 1, List.of(mipLevel, aspect, box));
            texture.gpu.openSubmits.write(place, texels.asSlice(0, size), data -> writeNow(data, bytesPerRow));
        }
    }

    /** The caller holds the queue's lock, and has checked everything. The texture may have been closed since. */
    private void writeNow(MemorySegment texels, long bytesPerRow) {
        Queue queue = texture.gpu.queue;
        TexelLayout layout = layout();
        try (var call = new Call(texture.gpu)) {
            MemorySegment strides = WGPUTexelCopyBufferLayout.allocate(call);
            layout.write(texture, strides, 0, bytesPerRow, layout.rows(), texels.byteSize());
            MemorySegment data = queue.nativeCopy(call, texels);
            wgpuQueueWriteTexture(queue.handle, origin(call), data, texels.byteSize(), strides, extent(call));
            NativeErrors.check(texture);
            queue.staged(texture, layout.tightSize());
        }
    }

    /**
     * Replaces this region with the values that a shader is to see, converted to the format: red first, from 0 to 1 if
     * it is {@code UNORM}, and in linear light if it is sRGB. There is one for each channel of each texel.
     */
    public void write(float[] values) {
        TexelValues format = values();
        requireValueCount(values.length);
        if (format.isVerbatim()) {
            write(MemorySegment.ofArray(values));
        } else {
            MemorySegment bytes = heapBytes();
            format.encode(values, bytes);
            write(bytes);
        }
    }

    /** {@return the values that a shader sees in this region, as {@link #write(float[])} takes them} It blocks. */
    public float[] readFloats() {
        TexelValues format = values();
        var values = new float[Rules.arrayLength(texture, valueCount())];
        if (format.isVerbatim()) {
            read(MemorySegment.ofArray(values));
        } else {
            MemorySegment bytes = heapBytes();
            read(bytes);
            format.decode(bytes, values);
        }
        return values;
    }

    TexelValues values() {
        return TexelValues.of(texture, texture.format(), aspect);
    }

    /** Returns the conversion that leaves sRGB levels as they are stored. */
    TexelValues storedValues() {
        return TexelValues.of(texture, texture.format().linear(), aspect);
    }

    private long valueCount() {
        return (long) box.width() * box.height() * box.depth() * values().channels;
    }

    void requireValueCount(int count) {
        if (count != valueCount()) {
            throw new ValidationException(
                    texture,
                    "the data has " + count + " floats, but " + sizeText() + " texels of " + texture.format() + " take "
                            + valueCount());
        }
    }

    private MemorySegment heapBytes() {
        return MemorySegment.ofArray(new long[Rules.arrayLength(texture, byteSize() / Long.BYTES + 1)])
                .asSlice(0, byteSize());
    }

    /** Checks what a copy between this region and plain bytes needs beyond its usage, and readies the texture. */
    void prepareCopy(boolean written) {
        TextureFormat format = texture.format();
        if (texture.sampleCount() > 1) {
            throw new ValidationException(
                    texture, "is multisampled, so it cannot be copied; draw it with a resolveTarget and copy that");
        }
        if (written
                && format.hasDepth()
                && format != TextureFormat.DEPTH16_UNORM
                && aspect != TextureAspect.STENCIL_ONLY) {
            throw new ValidationException(
                    texture, "the depth of " + format + " cannot be written as bytes; draw it, or use DEPTH16_UNORM");
        }
        Box level = wholeLevel(texture, mipLevel);
        if (!isColor() && (box.width() != level.width() || box.height() != level.height())) {
            throw new ValidationException(texture, "depth and stencil are copied whole; leave out the rectangle");
        }
        Rules.multiple(texture, "a compressed region's x", box.x(), format.blockWidth());
        Rules.multiple(texture, "a compressed region's y", box.y(), format.blockHeight());
        Rules.multiple(texture, "a compressed region's width", box.width(), format.blockWidth());
        Rules.multiple(texture, "a compressed region's height", box.height(), format.blockHeight());
        if (written) {
            texture.requireUsage(TextureUsage.COPY_DST);
            texture.initializeDepth();
        }
    }

    boolean isColor() {
        return !texture.format().hasDepth() && !texture.format().hasStencil();
    }

    /** Fills {@code destination}, of exactly {@link #byteSize()} bytes, with tightly packed rows. It blocks. */
    public void read(MemorySegment destination) {
        TexelLayout layout = readable(destination);
        texture.gpu.readbacks.read(
                layout.paddedSize(), this::copyTo, padded -> layout.removePadding(padded, destination));
    }

    /**
     * Fills {@code destination} with this region as it is after the work submitted so far, without blocking. Later work
     * may draw on it at once. Another thread does the filling, so the destination must not be of a confined arena.
     */
    public CompletableFuture<MemorySegment> readAsync(MemorySegment destination) {
        TexelLayout layout = readable(destination);
        return texture.gpu.readbacks.readAsync(
                layout.paddedSize(), this::copyTo, padded -> layout.removePadding(padded, destination), destination);
    }

    private TexelLayout readable(MemorySegment destination) {
        TexelLayout layout = layout();
        layout.requireTightSize(texture, destination);
        texture.requireOpen();
        prepareCopy(false);
        texture.gpu.openSubmits.requireReadable(texture);
        return layout;
    }

    private void copyTo(CommandEncoder commands, GpuBuffer staging) {
        commands.copyTextureToBuffer(this, staging, 0, paddedBytesPerRow());
    }

    /** {@return this region as tightly packed rows, top first} It blocks. */
    public byte[] readBytes() {
        var texels = new byte[Rules.arrayLength(texture, byteSize())];
        read(MemorySegment.ofArray(texels));
        return texels;
    }

    TexelLayout layout() {
        return TexelLayout.of(texture, texture.format(), aspect, box.width(), box.height(), box.depth());
    }

    long texelCount() {
        return (long) box.width() * box.height() * box.depth();
    }

    boolean hasSizeOf(TextureRegion other) {
        return box.width() == other.box.width()
                && box.height() == other.box.height()
                && box.depth() == other.box.depth();
    }

    String sizeText() {
        return box.width() + "x" + box.height() + "x" + box.depth();
    }

    MemorySegment extent(Call call) {
        MemorySegment extent = WGPUExtent3D.allocate(call);
        Structs.extent(extent, box.width(), box.height(), box.depth());
        return extent;
    }

    MemorySegment copyInfo(Call call, TextureUsage needed) {
        call.use(texture);
        texture.requireUsage(needed);
        if (needed == TextureUsage.COPY_SRC && texture.gpu.onOpenGl) {
            OpenGlTextures.requireCopySource(texture, texture.format(), texture.dimensionOnOpenGl());
            if (texture.dimension() == TextureDimension.D3 && box.z() > 0) {
                throw OpenGlTextures.unreachableSlices(texture);
            }
        }
        return origin(call);
    }

    /** Refuses a region that the adapter would get wrong in a copy between two textures. */
    void requireCopyBetweenTextures() {
        if (texture.gpu.onOpenGl && texture.dimension() == TextureDimension.D3 && box.depth() > 1) {
            throw OpenGlTextures.unreachableSlices(texture);
        }
    }

    private MemorySegment origin(Call call) {
        MemorySegment info = WGPUTexelCopyTextureInfo.allocate(call);
        WGPUTexelCopyTextureInfo.texture(info, texture.handle);
        WGPUTexelCopyTextureInfo.mipLevel(info, mipLevel);
        WGPUTexelCopyTextureInfo.aspect(info, aspect.code);
        MemorySegment origin = WGPUTexelCopyTextureInfo.origin(info);
        WGPUOrigin3D.x(origin, box.x());
        WGPUOrigin3D.y(origin, box.y());
        WGPUOrigin3D.z(origin, box.z());
        return info;
    }
}
