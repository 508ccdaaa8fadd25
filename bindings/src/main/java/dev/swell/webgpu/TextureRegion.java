package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueWriteTexture;

import dev.swell.webgpu.ffi.WGPUExtent3D;
import dev.swell.webgpu.ffi.WGPUOrigin3D;
import dev.swell.webgpu.ffi.WGPUTexelCopyBufferLayout;
import dev.swell.webgpu.ffi.WGPUTexelCopyTextureInfo;
import java.lang.foreign.MemorySegment;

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
            MemorySegment destination = copyInfo(call, TextureUsage.COPY_DST);
            MemorySegment strides = WGPUTexelCopyBufferLayout.allocate(call);
            layout.write(texture, strides, 0, bytesPerRow, layout.rows(), texels.byteSize());
            MemorySegment data = queue.nativeCopy(call, texels);
            wgpuQueueWriteTexture(queue.handle, destination, data, texels.byteSize(), strides, extent(call));
            Errors.check(texture);
            queue.staged(texture, layout.tightSize());
        }
    }

    /** Fills {@code destination}, of exactly {@link #byteSize()} bytes, with tightly packed rows. It blocks. */
    public void read(MemorySegment destination) {
        layout().requireTightSize(texture, destination);
        texture.requireOpen();
        texture.gpu.recorders.requireNotInUse(texture, "read");
        try (Readback readback = texture.gpu.createReadback(this)) {
            texture.gpu.submit(commands -> commands.copyTextureToReadback(this, readback));
            readback.read(destination);
        }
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
        MemorySegment info = WGPUTexelCopyTextureInfo.allocate(call);
        WGPUTexelCopyTextureInfo.texture(info, call.use(texture));
        texture.requireUsage(needed);
        WGPUTexelCopyTextureInfo.mipLevel(info, mipLevel);
        WGPUTexelCopyTextureInfo.aspect(info, aspect.code);
        MemorySegment origin = WGPUTexelCopyTextureInfo.origin(info);
        WGPUOrigin3D.x(origin, box.x());
        WGPUOrigin3D.y(origin, box.y());
        WGPUOrigin3D.z(origin, box.z());
        return info;
    }
}
