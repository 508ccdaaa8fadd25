package dev.swell.water;

import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderReflection;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The WGSL that lies beside these classes. */
final class Shaders {
    /** The functions that every way of drawing shares. They need the four bindings to be declared. */
    static final String FUNCTIONS = read("maps") + read("sky") + read("surface") + read("light");

    /** The structs and constants of those. */
    static final ShaderReflection MAPS = ShaderReflection.of(bindings(0) + read("maps"));

    private Shaders() {}

    static String read(String name) {
        try (InputStream in = Objects.requireNonNull(Shaders.class.getResourceAsStream(name + ".wgsl"), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8) + "\n";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String bindings(int group) {
        return """
                @group(%1$s) @binding(0) var<uniform> water: Water;
                @group(%1$s) @binding(1) var water_maps: texture_2d_array<f32>;
                @group(%1$s) @binding(2) var water_noise: texture_2d<f32>;
                @group(%1$s) @binding(3) var water_sampler: sampler;
                """.formatted(group);
    }

    /**
     * Lavapipe in Mesa 22 and 23 compiles a shader again for every frame, or crashes, where it branches on a uniform. So
     * there the same buffers are read as storage.
     */
    static String forDriver(Gpu gpu, String wgsl) {
        boolean old = gpu.adapter().driver().matches(".*llvmpipe.*Mesa 2[23]\\..*");
        return old ? wgsl.replace("var<uniform>", "var<storage>") : wgsl;
    }

    /** Compiles a kernel of a module that has the override {@code SIDE}. */
    static ComputePipeline kernel(Gpu gpu, ShaderModule module, String name, int side) {
        return gpu.createComputePipeline(new ComputePipelineDescriptor(module, name)
                .constant("SIDE", side)
                .label("water: " + name));
    }
}
