package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUBlendComponent;
import dev.swell.webgpu.ffi.WGPUBlendState;
import java.lang.foreign.MemorySegment;

/** How a fragment combines with its target: {@code operation(source * srcFactor, target * dstFactor)}. Immutable. */
public final class BlendState {
    /** Lays a colour with straight alpha over the target. */
    public static final BlendState ALPHA = of(
                    BlendFactor.SRC_ALPHA, BlendOperation.ADD, BlendFactor.ONE_MINUS_SRC_ALPHA)
            .withAlpha(BlendFactor.ONE, BlendOperation.ADD, BlendFactor.ONE_MINUS_SRC_ALPHA);

    /** Lays a colour that is already multiplied by its alpha over the target. */
    public static final BlendState PREMULTIPLIED_ALPHA =
            of(BlendFactor.ONE, BlendOperation.ADD, BlendFactor.ONE_MINUS_SRC_ALPHA);

    /** Adds all four channels to the target. */
    public static final BlendState ADDITIVE = of(BlendFactor.ONE, BlendOperation.ADD, BlendFactor.ONE);

    private record Component(BlendFactor srcFactor, BlendOperation operation, BlendFactor dstFactor) {
        Component {
            requireNonNull(srcFactor);
            requireNonNull(operation);
            requireNonNull(dstFactor);
        }

        void write(MemorySegment struct) {
            WGPUBlendComponent.srcFactor(struct, srcFactor.code);
            WGPUBlendComponent.operation(struct, operation.code);
            WGPUBlendComponent.dstFactor(struct, dstFactor.code);
        }
    }

    private final Component color;
    private final Component alpha;

    private BlendState(Component color, Component alpha) {
        this.color = color;
        this.alpha = alpha;
    }

    /** {@return a blend that treats colour and alpha alike} */
    public static BlendState of(BlendFactor srcFactor, BlendOperation operation, BlendFactor dstFactor) {
        var both = new Component(srcFactor, operation, dstFactor);
        return new BlendState(both, both);
    }

    /** {@return this blend for colour, and another for alpha} */
    public BlendState withAlpha(BlendFactor srcFactor, BlendOperation operation, BlendFactor dstFactor) {
        return new BlendState(color, new Component(srcFactor, operation, dstFactor));
    }

    MemorySegment toStruct(Call call) {
        MemorySegment struct = WGPUBlendState.allocate(call);
        color.write(WGPUBlendState.color(struct));
        alpha.write(WGPUBlendState.alpha(struct));
        return struct;
    }
}
