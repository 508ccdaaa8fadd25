package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateRenderBundleEncoder;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderFinish;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleEncoderRelease;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPURenderBundleDescriptor;
import dev.swell.webgpu.ffi.WGPURenderBundleEncoderDescriptor;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Describes the passes that a {@link RenderBundle} can be replayed in. */
public final class RenderBundleDescriptor extends Descriptor<RenderBundleDescriptor> {
    private final List<@Nullable TextureFormat> colorFormats;
    private @Nullable TextureFormat depthStencilFormat;
    private int sampleCount = 1;
    private boolean depthReadOnly;
    private boolean stencilReadOnly;

    /** Starts from the formats of the colour attachments, null for an unused one, with no depth and one sample. */
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public RenderBundleDescriptor(@Nullable TextureFormat... colorFormats) {
        this.colorFormats = Arrays.asList(colorFormats.clone());
    }

    /** Sets the format of the depth and stencil attachment. */
    public RenderBundleDescriptor depthStencilFormat(TextureFormat format) {
        depthStencilFormat = requireNonNull(format);
        return this;
    }

    /** Sets the attachments' sample count. */
    public RenderBundleDescriptor sampleCount(int count) {
        sampleCount = count;
        return this;
    }

    /** Promises not to write depth, so that the bundle fits a pass whose depth is read-only. */
    public RenderBundleDescriptor depthReadOnly() {
        depthReadOnly = true;
        return this;
    }

    /** Promises not to write stencil, so that the bundle fits a pass whose stencil is read-only. */
    public RenderBundleDescriptor stencilReadOnly() {
        stencilReadOnly = true;
        return this;
    }

    RenderBundle create(Call call, Consumer<RenderBundleEncoder> draws) {
        String name = labelOrNumber();
        List<Texture> standIns = new ArrayList<>();
        try (var trial = new PendingSubmit(call)) {
            RenderPassDescriptor pass = trialPass(call.gpu, name, standIns);
            // The stand-ins have vouched for the formats and the sample count, and this vouches for their number.
            pass.requireAttachments(call.gpu);
            MemorySegment encoder = wgpuDeviceCreateRenderBundleEncoder(call.gpu.handle, toStruct(call, name));
            try {
                trial.record(commands -> commands.renderPass(pass, trialPass -> {
                    var bundle = new RenderBundleEncoder(trialPass, encoder);
                    try {
                        draws.accept(bundle);
                    } finally {
                        bundle.end();
                    }
                }));
                return finish(trial, encoder, name, standIns);
            } finally {
                wgpuRenderBundleEncoderRelease(encoder);
            }
        } finally {
            standIns.forEach(Texture::close);
        }
    }

    private static RenderBundle finish(
            PendingSubmit trial, MemorySegment encoder, String name, List<Texture> standIns) {
        Call call = trial.call;
        List<GpuObject> reached = new ArrayList<>(call.reachedMemory());
        reached.removeAll(standIns);
        try (var _ = call.gpu.queue.lock()) {
            call.gpu.requireUsable();
            reached.forEach(GpuObject::requireIntact);
            trial.validate(ObjectKind.RENDER_BUNDLE.describe(name));
            MemorySegment descriptor = call.descriptor(WGPURenderBundleDescriptor.layout(), name);
            return new RenderBundle(
                    call.gpu, name, wgpuRenderBundleEncoderFinish(encoder, descriptor), reached, trial.logs);
        }
    }

    private RenderPassDescriptor trialPass(Gpu gpu, String name, List<Texture> standIns) {
        Function<TextureFormat, Texture> standIn = format -> {
            standIns.add(gpu.createTexture(new TextureDescriptor(1, 1, format)
                    .usage(TextureUsage.RENDER_ATTACHMENT)
                    .sampleCount(sampleCount)
                    .label(name + " attachment")));
            return standIns.getLast();
        };
        var pass = new RenderPassDescriptor(colorFormats.stream()
                .map(format -> format == null ? null : new ColorAttachment(standIn.apply(format)))
                .toArray(ColorAttachment[]::new));
        if (depthStencilFormat != null) {
            var attachment = new DepthStencilAttachment(standIn.apply(depthStencilFormat));
            if (depthReadOnly) {
                attachment.depthReadOnly();
            }
            if (stencilReadOnly) {
                attachment.stencilReadOnly();
            }
            pass.depthStencil(attachment);
        }
        return pass.label(name);
    }

    private MemorySegment toStruct(Call call, String name) {
        MemorySegment struct = call.descriptor(WGPURenderBundleEncoderDescriptor.layout(), name);
        WGPURenderBundleEncoderDescriptor.colorFormatCount(struct, colorFormats.size());
        WGPURenderBundleEncoderDescriptor.colorFormats(
                struct, Structs.codes(call, colorFormats, Descriptor::formatCode));
        WGPURenderBundleEncoderDescriptor.depthStencilFormat(struct, formatCode(depthStencilFormat));
        WGPURenderBundleEncoderDescriptor.sampleCount(struct, sampleCount);
        WGPURenderBundleEncoderDescriptor.depthReadOnly(struct, Structs.bool(depthReadOnly));
        WGPURenderBundleEncoderDescriptor.stencilReadOnly(struct, Structs.bool(stencilReadOnly));
        return struct;
    }
}
