package dev.swell.webgpu;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a {@link PassTimer} found for one frame. */
public final class PassTimes {
    /** What a pass runs. */
    public enum Kind {
        /** Draws. */
        RENDER,
        /** Dispatches. */
        COMPUTE
    }

    /**
     * The passes of a frame that have one label and one kind.
     *
     * @param label the pass's own, or else those of its pipelines
     * @param count how many passes these are
     * @param millis their time together. Where a GPU overlaps two passes, the one that ends first has that time
     * @param bytes their share of {@link PassTimes#bytes()}
     */
    public record Pass(String label, Kind kind, int count, double millis, long bytes) {}

    private final List<Pass> passes;
    private final double spanMillis;
    private final long copiedBytes;

    PassTimes(List<Pass> passes, double spanMillis, long copiedBytes) {
        this.passes = List.copyOf(passes);
        this.spanMillis = spanMillis;
        this.copiedBytes = copiedBytes;
    }

    /** {@return whether the GPU gave these times} If not, there are no passes and the frame's time is wall time. */
    public boolean hasTimestamps() {
        return !passes.isEmpty();
    }

    /** {@return the passes, in the order in which each first ran} */
    public List<Pass> passes() {
        return passes;
    }

    /** {@return the time of all the passes, which is how long they kept the GPU busy} */
    public double millis() {
        return hasTimestamps() ? passes.stream().mapToDouble(Pass::millis).sum() : spanMillis;
    }

    /** {@return the time of the passes of one kind} */
    public double millis(Kind kind) {
        return passes.stream()
                .filter(pass -> pass.kind() == kind)
                .mapToDouble(Pass::millis)
                .sum();
    }

    /**
     * {@return the time from the first pass's start to the last one's end} It includes the copies between them, and any
     * wait for the next submit.
     */
    public double spanMillis() {
        return spanMillis;
    }

    /**
     * {@return an estimate of the bytes of texture that the frame moves} A pass counts each attachment that it loads,
     * stores or resolves into, and the first mip level of each texture that it binds, once and whole. A copy between
     * textures counts both sides. Buffers are left out, and so are a GPU's caches and its compression.
     */
    public long bytes() {
        return copiedBytes + passes.stream().mapToLong(Pass::bytes).sum();
    }

    /** {@return a line for each pass, and one for the frame} */
    @Override
    public String toString() {
        if (!hasTimestamps()) {
            return String.format(Locale.ROOT, "%8.3f ms  wall time, since the GPU gave no timestamps", spanMillis);
        }
        return passes.stream()
                        .map(pass -> line(
                                pass.millis(),
                                pass.bytes(),
                                pass.kind().name().toLowerCase(Locale.ROOT),
                                pass.label() + (pass.count() > 1 ? " (x" + pass.count() + ")" : "")))
                        .collect(Collectors.joining("\n", "", "\n"))
                + line(millis(), bytes(), "all", "passes");
    }

    private static String line(double millis, long bytes, String kind, String label) {
        return String.format(Locale.ROOT, "%8.3f ms %7.1f MB  %-7s  %s", millis, bytes / 1e6, kind, label);
    }
}
