package dev.swell.water;

import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderReflection;
import dev.swell.webgpu.ShaderSource;

/** The WGSL that lies beside these classes. */
final class Shaders {
    /** The structs and constants of the functions that give the water's shape. */
    static final ShaderReflection MAPS = ShaderReflection.of(
            load("maps").append(declarations(0, false, false)).text());

    private Shaders() {}

    static ShaderSource load(String name) {
        return ShaderSource.load(Shaders.class, name + ".wgsl");
    }

    /** Returns what {@code water.wgsl} needs. Code that is known to have no anisotropic sampler, or no seabed, is cheaper. */
    static String declarations(int group, boolean anisotropic, boolean coast) {
        return bindings(group)
                + "const WATER_ANISOTROPIC = %s;\nconst WATER_COAST = %s;\n".formatted(anisotropic, coast)
                + load(coast ? "surf" : "no_surf").text();
    }

    private static String bindings(int group) {
        return """
                @group(%1$s) @binding(0) var<uniform> water: Water;
                @group(%1$s) @binding(1) var water_maps: texture_2d_array<f32>;
                @group(%1$s) @binding(2) var water_noise: texture_2d<f32>;
                @group(%1$s) @binding(3) var water_sampler: sampler;
                @group(%1$s) @binding(4) var water_bed_map: texture_2d<f32>;
                @group(%1$s) @binding(5) var water_trains: texture_2d_array<f32>;
                """.formatted(group);
    }

    /** Compiles a kernel of a module that has the override {@code SIDE}. */
    static ComputePipeline kernel(Gpu gpu, ShaderModule module, String name, int side) {
        return gpu.createComputePipeline(new ComputePipelineDescriptor(module, name)
                .constant("SIDE", side)
                .label("water: " + name));
    }
}
