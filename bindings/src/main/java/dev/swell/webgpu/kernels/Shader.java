package dev.swell.webgpu.kernels;

import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Gpu;
import java.util.Map;

/** One compiled entry point of a kernel. */
record Shader(ComputePipeline pipeline) implements AutoCloseable {
    /**
     * Goes before the name of each bound variable. A name stays bound for the rest of a pass, and a kernel's "values"
     * must not take the place of its caller's.
     */
    static final String PREFIX = "swell_kernel_";

    Gpu gpu() {
        return pipeline.gpu();
    }

    /** Sets the pipeline and binds its variables, by their names in the WGSL file. */
    ComputePassEncoder bind(ComputePassEncoder pass, Map<String, Object> variables) {
        pass.setPipeline(pipeline);
        variables.forEach((name, value) -> pass.bind(PREFIX + name, value));
        return pass;
    }

    @Override
    public void close() {
        pipeline.close();
    }
}
