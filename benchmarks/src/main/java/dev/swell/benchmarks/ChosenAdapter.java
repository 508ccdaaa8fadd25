package dev.swell.benchmarks;

import dev.swell.webgpu.AdapterInfo;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;

/**
 * Tells the benchmarks, in this JVM and in those that JMH starts, which adapter a run is of. It goes by the whole
 * description, since a GPU has one name under both Vulkan and Direct3D.
 */
public final class ChosenAdapter {
    private static final String PROPERTY = "swell.adapter";

    private ChosenAdapter() {}

    /** Chooses for this JVM, and returns the option that does so for another. */
    static String choose(AdapterInfo adapter) {
        System.setProperty(PROPERTY, adapter.toString());
        return "-D" + PROPERTY + "=" + adapter;
    }

    static String description() {
        return System.getProperty(PROPERTY, "");
    }

    /** Opens the chosen adapter, or the fastest if none is chosen. */
    public static Gpu open(GpuOptions options) {
        return Gpu.open(options.adapter(description()));
    }
}
