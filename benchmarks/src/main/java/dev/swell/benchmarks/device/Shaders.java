package dev.swell.benchmarks.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Gpu;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The WGSL files beside this class. */
final class Shaders {
    private Shaders() {}

    static ComputePipeline pipeline(Gpu gpu, String file, String entryPoint) {
        return gpu.createComputePipeline(new ComputePipelineDescriptor(gpu.createShaderModule(text(file)), entryPoint));
    }

    static String text(String file) {
        return Uncheck.get(() -> IOUtils.resourceToString("/dev/swell/benchmarks/device/" + file, UTF_8));
    }
}
