package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUOptionalBool_False;
import static dev.swell.webgpu.ffi.Wgpu.WGPUOptionalBool_True;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUDepthStencilState;
import dev.swell.webgpu.ffi.WGPUStencilFaceState;
import java.lang.foreign.MemorySegment;

/**
 * A pipeline's depth and stencil tests, as a mutable builder. If the format has depth, the default keeps the nearer
 * fragment and writes its depth. The default stencil test passes everything and changes nothing.
 */
public final class DepthStencilState {
    private record Face(
            CompareFunction compare, StencilOperation fail, StencilOperation depthFail, StencilOperation pass) {
        static final Face OFF =
                new Face(CompareFunction.ALWAYS, StencilOperation.KEEP, StencilOperation.KEEP, StencilOperation.KEEP);

        Face {
            requireNonNull(compare);
            requireNonNull(fail);
            requireNonNull(depthFail);
            requireNonNull(pass);
        }

        void write(MemorySegment struct) {
            WGPUStencilFaceState.compare(struct, compare.code);
            WGPUStencilFaceState.failOp(struct, fail.code);
            WGPUStencilFaceState.depthFailOp(struct, depthFail.code);
            WGPUStencilFaceState.passOp(struct, pass.code);
        }
    }

    private final TextureFormat format;
    private boolean depthWrite;
    private CompareFunction depthCompare;
    private Face front = Face.OFF;
    private Face back = Face.OFF;
    private int readMask = -1;
    private int writeMask = -1;
    private int bias;
    private float biasSlopeScale;
    private float biasClamp;

    /** Starts from the defaults for the format of the pass's depth and stencil attachment. */
    public DepthStencilState(TextureFormat format) {
        this.format = format;
        depthWrite = format.hasDepth();
        depthCompare = format.hasDepth() ? CompareFunction.LESS : CompareFunction.ALWAYS;
    }

    /** Sets whether a fragment that passes stores its depth. */
    public DepthStencilState depthWriteEnabled(boolean enabled) {
        depthWrite = enabled;
        return this;
    }

    /** Sets the test of a fragment's depth against the stored one. */
    public DepthStencilState depthCompare(CompareFunction compare) {
        depthCompare = requireNonNull(compare);
        return this;
    }

    /** Offsets depth by a constant plus a multiple of the slope, up to {@code clamp} if that is not 0. */
    public DepthStencilState depthBias(int constant, float slopeScale, float clamp) {
        bias = constant;
        biasSlopeScale = slopeScale;
        biasClamp = clamp;
        return this;
    }

    /** Sets the stencil test of both faces, and what happens if it fails, if only depth fails, and if both pass. */
    public DepthStencilState stencil(
            CompareFunction compare, StencilOperation fail, StencilOperation depthFail, StencilOperation pass) {
        front = new Face(compare, fail, depthFail, pass);
        back = front;
        return this;
    }

    /** Gives back faces a stencil test of their own. Call it after {@link #stencil}. */
    public DepthStencilState stencilBack(
            CompareFunction compare, StencilOperation fail, StencilOperation depthFail, StencilOperation pass) {
        back = new Face(compare, fail, depthFail, pass);
        return this;
    }

    /** Sets which stencil bits are compared and which are written. The default is all. */
    public DepthStencilState stencilMasks(int read, int write) {
        readMask = read;
        writeMask = write;
        return this;
    }

    MemorySegment toStruct(Call call, String subject) {
        if (depthWrite && !format.hasDepth()) {
            throw new ValidationException(subject, "depthWriteEnabled needs a format with depth, not " + format);
        }
        MemorySegment struct = WGPUDepthStencilState.allocate(call);
        WGPUDepthStencilState.format(struct, format.code);
        WGPUDepthStencilState.depthWriteEnabled(
                struct, depthWrite ? WGPUOptionalBool_True() : WGPUOptionalBool_False());
        WGPUDepthStencilState.depthCompare(struct, depthCompare.code);
        front.write(WGPUDepthStencilState.stencilFront(struct));
        back.write(WGPUDepthStencilState.stencilBack(struct));
        WGPUDepthStencilState.stencilReadMask(struct, readMask);
        WGPUDepthStencilState.stencilWriteMask(struct, writeMask);
        WGPUDepthStencilState.depthBias(struct, bias);
        WGPUDepthStencilState.depthBiasSlopeScale(struct, biasSlopeScale);
        WGPUDepthStencilState.depthBiasClamp(struct, biasClamp);
        return struct;
    }
}
