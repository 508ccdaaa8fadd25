package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuTextureDestroy;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.Structs;
import dev.swell.webgpu.internal.opengl.OpenGlTextures;
import dev.swell.webgpu.internal.texels.FormatFacts;
import java.lang.foreign.MemorySegment;
import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** An image in GPU memory. Its own read and write methods cover mip level 0; {@link #region()} reaches the rest. */
public final class Texture extends GpuObject implements BindingResource {
    private final int width;
    private final int height;
    private final int depthOrArrayLayers;
    private final TextureDimension dimension;
    private final TextureFormat format;
    private final int mipLevelCount;
    private final int sampleCount;
    private final Set<TextureUsage> usage;
    private final long usageBits;
    private final @Nullable SurfaceFrame frame;
    private final ChildObjects<TextureView> defaultView = new ChildObjects<>();
    private final ChildObjects<TextureView> images = new ChildObjects<>();

    /** The bind groups through which {@link Mipmaps} reads each level. */
    final ChildObjects<BindGroup> mipSources = new ChildObjects<>();

    private volatile boolean depthInitialized;

    Texture(Gpu gpu, String label, MemorySegment handle, TextureDescriptor shape, @Nullable SurfaceFrame frame) {
        super(gpu, ObjectKind.TEXTURE, label, handle);
        width = shape.width;
        height = shape.height;
        depthOrArrayLayers = shape.depthOrArrayLayers;
        dimension = shape.dimension;
        format = shape.format;
        mipLevelCount = shape.levels();
        sampleCount = shape.sampleCount;
        usage = Collections.unmodifiableSet(shape.effectiveUsage(gpu));
        usageBits = Structs.bits(usage, flag -> flag.code);
        this.frame = frame;
        ofWindow = frame != null;
        watched = ofWindow;
    }

    /** {@return the width of mip level 0} */
    public int width() {
        return width;
    }

    /** {@return the height of mip level 0} */
    public int height() {
        return height;
    }

    /** {@return the depth of a 3D texture, or else the number of layers} */
    public int depthOrArrayLayers() {
        return depthOrArrayLayers;
    }

    /** {@return whether this is 1D, 2D or 3D} */
    public TextureDimension dimension() {
        return dimension;
    }

    /** {@return the format of the texels} */
    public TextureFormat format() {
        return format;
    }

    /** {@return the number of mip levels} */
    public int mipLevelCount() {
        return mipLevelCount;
    }

    /** {@return the samples in each texel} */
    public int sampleCount() {
        return sampleCount;
    }

    /** {@return what this texture may be used for} */
    public Set<TextureUsage> usage() {
        return usage;
    }

    /** {@return the view of the whole texture} It is created once, and closes with the texture. */
    public TextureView view() {
        return defaultView.get(0, () -> {
            var whole = new TextureViewDescriptor();
            if (frame == null) {
                return createView(whole);
            }
            try (var call = new Call(gpu)) {
                return frame.own(gpu.adopt(whole.create(call, this)));
            }
        });
    }

    /** Creates a view of part of this texture, or in another format. It keeps the texture's memory alive. */
    public TextureView createView(TextureViewDescriptor descriptor) {
        TextureView view = gpu.create(call -> descriptor.create(call, this));
        return frame == null ? view : frame.own(view);
    }

    /** Returns the view of one mip level of one layer, which closes with the texture. */
    TextureView image(int level, int layer) {
        return images.get(
                layer * mipLevelCount + level,
                () -> createView(new TextureViewDescriptor().mipLevels(level, 1).arrayLayers(layer, 1)));
    }

    /** Submits {@link CommandEncoder#generateMipmaps} for this texture. */
    public void generateMipmaps() {
        gpu.submit(commands -> commands.generateMipmaps(this));
    }

    /** {@return all of mip level 0, which the region's methods narrow or move to another level} */
    public TextureRegion region() {
        return new TextureRegion(this);
    }

    /** Replaces mip level 0 with tightly packed rows, top first. */
    public void write(MemorySegment texels) {
        region().write(texels);
    }

    /** Replaces mip level 0 with tightly packed rows, top first. */
    public void write(byte[] texels) {
        write(MemorySegment.ofArray(texels));
    }

    /** Replaces mip level 0. In a {@code BGRA8} format, each int is a pixel in {@code 0xAARRGGBB} form. */
    public void write(int[] texels) {
        write(MemorySegment.ofArray(texels));
    }

    /** Replaces mip level 0 with values, which are converted to the format. See {@link TextureRegion#write(float[])}. */
    public void write(float[] texels) {
        region().write(texels);
    }

    /** Replaces mip level 0 with what remains in {@code texels}, whose position does not move. Floats are converted. */
    public void write(java.nio.Buffer texels) {
        MemorySegment bytes = Structs.bytes(texels, FormatFacts.hasNoByteOrder(format()));
        if (texels instanceof FloatBuffer && !region().values().isVerbatim()) {
            write(bytes.toArray(JAVA_FLOAT_UNALIGNED));
        } else {
            write(bytes);
        }
    }

    /** Fills {@code destination} with mip level 0 as tightly packed rows. It blocks. */
    public void read(MemorySegment destination) {
        region().read(destination);
    }

    /** Fills {@code destination} with mip level 0 without blocking. See {@link TextureRegion#readAsync}. */
    public CompletableFuture<MemorySegment> readAsync(MemorySegment destination) {
        return region().readAsync(destination);
    }

    /** Fills what remains of {@code destination}, whose position does not move, with mip level 0. It blocks. */
    public void read(java.nio.Buffer destination) {
        MemorySegment bytes = Structs.bytes(destination, FormatFacts.hasNoByteOrder(format()));
        if (destination instanceof FloatBuffer && !region().values().isVerbatim()) {
            region().requireValueCount(destination.remaining());
            bytes.copyFrom(MemorySegment.ofArray(readFloats()));
        } else {
            read(bytes);
        }
    }

    /** {@return mip level 0 as tightly packed rows, top first} It blocks. */
    public byte[] readBytes() {
        return region().readBytes();
    }

    /** {@return mip level 0 as ints; in a {@code BGRA8} format each is a pixel in {@code 0xAARRGGBB} form} It blocks. */
    public int[] readInts() {
        var texels = new int[Rules.arrayLength(this, region().byteSize() / Integer.BYTES)];
        read(MemorySegment.ofArray(texels));
        return texels;
    }

    /** {@return the values that a shader sees in mip level 0} It blocks. See {@link TextureRegion#write(float[])}. */
    public float[] readFloats() {
        return region().readFloats();
    }

    /**
     * Closes this texture and frees its memory as soon as submitted work is done with it. Unlike after {@link #close},
     * views, bind groups and unsubmitted commands that hold it are refused from now on.
     */
    public void destroy() {
        if (frame != null) {
            throw new ValidationException(this, "belongs to a surface; present or close its frame instead");
        }
        try (var _ = gpu.queue.lock()) {
            if (tryRetain()) {
                gpu.queue.destroyWhenUnused(this, () -> wgpuTextureDestroy(handle));
                release();
            }
        }
        close();
    }

    /** Closes this texture and its default view. On a surface frame's texture it does nothing: the frame owns that. */
    @Override
    public void close() {
        if (frame == null) {
            super.close();
            defaultView.close();
            images.close();
            mipSources.close();
        }
    }

    /** Ends a surface texture's life. The caller holds the queue's lock. */
    void expire() {
        destroyed = true;
        super.close();
    }

    /** Once all the stencil is written, wgpu takes the depth for written too, and never zeroes it. Loading it does. */
    void initializeDepth() {
        if (depthInitialized || !format.hasDepth() || !format.hasStencil()) {
            return;
        }
        for (int level = 0; level < mipLevelCount; level++) {
            for (int layer = 0; layer < depthOrArrayLayers; layer++) {
                var loading = new RenderPassDescriptor()
                        .depthStencil(new DepthStencilAttachment(image(level, layer))
                                .loadDepth()
                                .loadStencil());
                gpu.submit(commands -> commands.renderPass(loading, _ -> {}), List.of());
            }
        }
        depthInitialized = true;
    }

    void requireUsage(TextureUsage needed) {
        if ((usageBits & needed.code) == 0) {
            throw new ValidationException(this, "needs the usage " + needed + " but has " + usage);
        }
    }

    @Override
    ValidationException closedError() {
        return destroyed && frame != null
                ? new ValidationException(this, "used after its frame was presented or closed")
                : super.closedError();
    }

    @Override
    void usedBy(Submission submission) {
        if (frame != null) {
            frame.drawn = true;
        }
    }

    @Override
    void free() {
        if (frame == null) {
            super.free();
        } else {
            frame.free(handle);
        }
    }

    TextureViewDimension dimensionOnOpenGl() {
        return OpenGlTextures.guessedDimension(dimension(), width(), height(), depthOrArrayLayers());
    }
}
