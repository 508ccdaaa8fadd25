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
    private static final String FUNCTIONS =
            read("maps", "sky", "surface", "light", "lamps", "night", "color", "things");

    /** The structs and constants of those. */
    static final ShaderReflection MAPS = ShaderReflection.of(maps());

    private Shaders() {}

    static String read(String... names) {
        var text = new StringBuilder();
        for (String name : names) {
            try (InputStream in = Objects.requireNonNull(Shaders.class.getResourceAsStream(name + ".wgsl"), name)) {
                text.append(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                        .append('\n');
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return text.toString();
    }

    /** Returns the bindings in group 0, and the functions that give the water's shape. */
    static String maps() {
        return bindings(0) + read("maps");
    }

    /** Returns the bindings and the functions. Code that is known to have no anisotropic sampler can take cheaper samples. */
    static String water(int group, boolean anisotropic) {
        return bindings(group) + "const WATER_ANISOTROPIC = " + anisotropic + ";\n" + FUNCTIONS;
    }

    private static String bindings(int group) {
        return """
                @group(%1$s) @binding(0) var<uniform> water: Water;
                @group(%1$s) @binding(1) var water_maps: texture_2d_array<f32>;
                @group(%1$s) @binding(2) var water_noise: texture_2d<f32>;
                @group(%1$s) @binding(3) var water_sampler: sampler;
                """.formatted(group);
    }

    /** Compiles a kernel of a module that has the override {@code SIDE}. */
    static ComputePipeline kernel(Gpu gpu, ShaderModule module, String name, int side) {
        return gpu.createComputePipeline(new ComputePipelineDescriptor(module, name)
                .constant("SIDE", side)
                .label("water: " + name));
    }
}
