package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPULoadOp_Clear;
import static dev.swell.webgpu.ffi.Wgpu.WGPULoadOp_Load;
import static dev.swell.webgpu.ffi.Wgpu.WGPUStoreOp_Discard;
import static dev.swell.webgpu.ffi.Wgpu.WGPUStoreOp_Store;

import dev.swell.webgpu.ffi.WGPURenderPassDepthStencilAttachment;
import java.lang.foreign.MemorySegment;

/**
 * A pass's depth and stencil target, as a mutable builder. The default clears depth to 1 and stencil to 0, and keeps
 * both. Settings for an aspect that the format lacks are ignored.
 */
public final class DepthStencilAttachment {
    private enum Start {
        CLEAR,
        LOAD,
        READ_ONLY
    }

    final TextureView view;
    private final boolean hasDepth;
    private final boolean hasStencil;
    private Start depth = Start.CLEAR;
    private Start stencil = Start.CLEAR;
    private float depthValue = 1;
    private int stencilValue;
    private boolean discardDepth;
    private boolean discardStencil;

    /** Tests against a view of one mip level and one layer. */
    public DepthStencilAttachment(TextureView view) {
        hasDepth = view.format().hasDepth();
        hasStencil = view.format().hasStencil();
        if (!hasDepth && !hasStencil) {
            throw new ValidationException(view, view.format() + " has neither depth nor stencil");
        }
        this.view = view;
    }

    /** Tests against a texture's default view. */
    public DepthStencilAttachment(Texture texture) {
        this(texture.view());
    }

    /** Clears depth to a value from 0 to 1 first. */
    public DepthStencilAttachment clearDepth(float value) {
        if (!(value >= 0 && value <= 1)) {
            throw new ValidationException(view, "the depth to clear to, " + value + ", is not from 0 to 1");
        }
        depth = Start.CLEAR;
        depthValue = value;
        return this;
    }

    /** Starts from the depth that is there. */
    public DepthStencilAttachment loadDepth() {
        depth = Start.LOAD;
        return this;
    }

    /** Tests against the depth that is there and never writes it, so that shaders may sample it in the same pass. */
    public DepthStencilAttachment depthReadOnly() {
        depth = Start.READ_ONLY;
        return this;
    }

    /** Throws depth away when the pass ends. */
    public DepthStencilAttachment discardDepth() {
        discardDepth = true;
        return this;
    }

    /** Clears stencil to {@code value} first. */
    public DepthStencilAttachment clearStencil(int value) {
        stencil = Start.CLEAR;
        stencilValue = value;
        return this;
    }

    /** Starts from the stencil that is there. */
    public DepthStencilAttachment loadStencil() {
        stencil = Start.LOAD;
        return this;
    }

    /** Tests against the stencil that is there and never writes it. */
    public DepthStencilAttachment stencilReadOnly() {
        stencil = Start.READ_ONLY;
        return this;
    }

    /** Throws stencil away when the pass ends. */
    public DepthStencilAttachment discardStencil() {
        discardStencil = true;
        return this;
    }

    /** Returns what the pass loads and stores. A stencil beside depth is taken to move with it. */
    long bytesMoved() {
        Start start = hasDepth ? depth : stencil;
        boolean stores = start != Start.READ_ONLY && !(hasDepth ? discardDepth : discardStencil);
        return TimedPass.bytesOf(view) * ((start == Start.CLEAR ? 0 : 1) + (stores ? 1 : 0));
    }

    MemorySegment toStruct(Call call) {
        MemorySegment struct = WGPURenderPassDepthStencilAttachment.allocate(call);
        WGPURenderPassDepthStencilAttachment.view(struct, call.use(view));
        view.texture().requireUsage(TextureUsage.RENDER_ATTACHMENT);
        if (hasDepth && depth != Start.READ_ONLY) {
            WGPURenderPassDepthStencilAttachment.depthLoadOp(struct, loadOp(depth));
            WGPURenderPassDepthStencilAttachment.depthStoreOp(struct, storeOp(discardDepth));
            WGPURenderPassDepthStencilAttachment.depthClearValue(struct, depthValue);
        } else {
            WGPURenderPassDepthStencilAttachment.depthReadOnly(struct, 1);
        }
        if (hasStencil && stencil != Start.READ_ONLY) {
            WGPURenderPassDepthStencilAttachment.stencilLoadOp(struct, loadOp(stencil));
            WGPURenderPassDepthStencilAttachment.stencilStoreOp(struct, storeOp(discardStencil));
            WGPURenderPassDepthStencilAttachment.stencilClearValue(struct, stencilValue);
        } else {
            WGPURenderPassDepthStencilAttachment.stencilReadOnly(struct, 1);
        }
        return struct;
    }

    private static int loadOp(Start start) {
        return start == Start.LOAD ? WGPULoadOp_Load() : WGPULoadOp_Clear();
    }

    private static int storeOp(boolean discard) {
        return discard ? WGPUStoreOp_Discard() : WGPUStoreOp_Store();
    }
}
