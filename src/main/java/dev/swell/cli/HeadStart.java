package dev.swell.cli;

import dev.swell.webgpu.Gpu;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Starts the GPU's driver while the command line is being parsed. Each is about a third of a short run. */
final class HeadStart {
    private static final Set<String> DRAWING = Set.of("run", "render", "bench");

    private HeadStart() {}

    /** Never fails: the command meets the same fault, and reports it. */
    static CompletableFuture<?> begin(String command) {
        return DRAWING.contains(command)
                ? CompletableFuture.runAsync(Gpu::adapters, work -> new Thread(work, "swell-head-start").start())
                        .exceptionally(_ -> null)
                : CompletableFuture.allOf();
    }
}
