package dev.swell.benchmarks.device;

import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Gpu;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/** The WGSL files beside this class. */
final class Shaders {
    private Shaders() {}

    static ComputePipeline pipeline(Gpu gpu, String file, String entryPoint) {
        return gpu.createComputePipeline(new ComputePipelineDescriptor(gpu.createShaderModule(text(file)), entryPoint));
    }

    static String text(String file) {
        try {
            return IOUtils.resourceToString("/dev/swell/benchmarks/device/" + file, StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
