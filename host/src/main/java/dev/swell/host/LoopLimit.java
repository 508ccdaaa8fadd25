package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Gpu;

/** Refuses more ripples than a loop can visit on older builds of lavapipe, which end a long loop in silence. */
final class LoopLimit {
    /** They allow 65,535 turns to all of a shader's loops together, so this leaves some for its others. */
    private static final int MOST_RIPPLES = 60_000;

    private final Gpu gpu;
    private boolean loopsFinish;

    LoopLimit(Gpu gpu) {
        this.gpu = gpu;
        loopsFinish = gpu.adapter().type() != AdapterType.CPU;
    }

    void requireRoomFor(int ripples) {
        if (loopsFinish || ripples <= MOST_RIPPLES) {
            return;
        }
        try (Renderer loop = new Renderer(gpu, Effect.load(LoopLimit.class, "/dev/swell/wgsl/host/long_loop.wgsl"))) {
            loopsFinish = loop.pixels(Frame.of(1, 1))[0] != 0;
        }
        if (!loopsFinish) {
            throw new SwellException(
                    ripples + " ripples are alive, and this driver would cut a loop over them short; use"
                            + " a newer Mesa, or keep at most " + MOST_RIPPLES + " with the parameter ripple_capacity");
        }
    }
}
