package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPULoadOp_Clear;
import static dev.swell.webgpu.ffi.Wgpu.WGPULoadOp_Load;
import static dev.swell.webgpu.ffi.Wgpu.WGPUStoreOp_Discard;
import static dev.swell.webgpu.ffi.Wgpu.WGPUStoreOp_Store;
import static dev.swell.webgpu.ffi.Wgpu.WGPU_DEPTH_SLICE_UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPURenderPassColorAttachment;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A pass's colour target, as a mutable builder. The default clears it to transparent black and keeps the result. */
public final class ColorAttachment {
    final TextureView view;
    private boolean load;
    private boolean discard;
    private double red;
    private double green;
    private double blue;
    private double alpha;
    private @Nullable TextureView resolveTarget;
    private int depthSlice = WGPU_DEPTH_SLICE_UNDEFINED();

    /** Draws on a view of one mip level and one layer. */
    public ColorAttachment(TextureView view) {
        this.view = requireNonNull(view);
    }

    /** Draws on a texture's default view. */
    public ColorAttachment(Texture texture) {
        this(texture.view());
    }

    /** Clears to this colour first. For an sRGB target the values are linear. */
    public ColorAttachment clear(double red, double green, double blue, double alpha) {
        load = false;
        this.red = red;
        this.green = green;
        this.blue = blue;
        this.alpha = alpha;
        return this;
    }

    /** Draws over what is there, in place of clearing. */
    public ColorAttachment load() {
        load = true;
        return this;
    }

    /** Throws the result away when the pass ends, as is usual for a multisampled target that has been resolved. */
    public ColorAttachment discard() {
        discard = true;
        return this;
    }

    /** Averages a multisampled target into {@code target} when the pass ends. */
    public ColorAttachment resolveTarget(TextureView target) {
        resolveTarget = requireNonNull(target);
        return this;
    }

    /** Chooses the slice of a 3D view to draw on. */
    public ColorAttachment depthSlice(int slice) {
        depthSlice = Rules.atLeast(view, "depthSlice", slice, 0);
        return this;
    }

    /** wgpu would discard every slice, so such a one is stored and then {@link #cleared}. */
    boolean discardsSlice() {
        return discard && depthSlice != WGPU_DEPTH_SLICE_UNDEFINED();
    }

    ColorAttachment cleared() {
        return new ColorAttachment(view).depthSlice(depthSlice);
    }

    /** Returns what the pass loads, stores and resolves. */
    long bytesMoved() {
        return TimedPass.bytesOf(view) * ((load ? 1 : 0) + (discard ? 0 : 1))
                + (resolveTarget == null ? 0 : TimedPass.bytesOf(resolveTarget));
    }

    /** wgpu aborts on a view that it cannot take one flat image from. */
    private void requireFlatImages() {
        boolean sliced = depthSlice != WGPU_DEPTH_SLICE_UNDEFINED();
        if (sliced != (view.dimension() == TextureViewDimension.D3)) {
            throw new ValidationException(view, "an attachment needs a depthSlice if it is 3D, and only then");
        }
        if (sliced) {
            Rules.range(view, "depth slices", depthSlice, 1, view.depthSlices());
        }
        if (!sliced) {
            view.requireFlat("an attachment");
        }
        if (resolveTarget != null) {
            resolveTarget.requireFlat("a resolve target");
        }
    }

    void write(Call call, MemorySegment struct) {
        WGPURenderPassColorAttachment.view(struct, call.use(view));
        view.texture().requireUsage(TextureUsage.RENDER_ATTACHMENT);
        requireFlatImages();
        WGPURenderPassColorAttachment.depthSlice(struct, depthSlice);
        WGPURenderPassColorAttachment.resolveTarget(struct, call.useOrNull(resolveTarget));
        WGPURenderPassColorAttachment.loadOp(struct, load ? WGPULoadOp_Load() : WGPULoadOp_Clear());
        WGPURenderPassColorAttachment.storeOp(
                struct, discard && !discardsSlice() ? WGPUStoreOp_Discard() : WGPUStoreOp_Store());
        Structs.color(WGPURenderPassColorAttachment.clearValue(struct), red, green, blue, alpha);
    }
}
