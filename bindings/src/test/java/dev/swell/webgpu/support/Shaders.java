package dev.swell.webgpu.support;

/** WGSL that several tests share. */
public final class Shaders {
    public static final String DOUBLE = """
            @group(0) @binding(0) var<storage, read_write> values: array<f32>;
            @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) { values[id.x] *= 2; }
            """;

    /** Three vertices cover the target, at a depth of 0.5. */
    public static final String COVER = """
            @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                return vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0.5, 1);
            }
            """;

    public static final String RED = COVER + "@fragment fn red() -> @location(0) vec4f { return vec4f(1, 0, 0, 1); }";

    private Shaders() {}

    /** A compute shader of one invocation, whose statements store results in {@code out}. */
    public static String once(String statements) {
        return "\n@group(0) @binding(0) var<storage, read_write> out: array<f32>;\n"
                + "@compute @workgroup_size(1) fn main() { " + statements + " }";
    }
}
