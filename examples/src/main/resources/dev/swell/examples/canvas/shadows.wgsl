struct Block { place: mat4x4f, color: vec3f }
struct Sun { view: mat4x4f, direction: vec3f }

@group(0) @binding(0) var<uniform> view: mat4x4f;
@group(0) @binding(1) var<storage> blocks: array<Block>;
@group(1) @binding(0) var<uniform> sun: Sun;
@group(1) @binding(1) var shadow_map: texture_depth_2d;
@group(1) @binding(2) var nearer: sampler_comparison;

const SUNLIGHT = vec3f(2.6, 1.9, 1.25);
const SKYLIGHT = vec3f(0.16, 0.27, 0.46);

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    @location(1) color: vec3f,
}

// The bits of three numbers spell out a cube as one strip of 14 vertices.
@vertex
fn corner(@builtin(vertex_index) i: u32, @builtin(instance_index) block: u32) -> Corner {
    let unit = vec3f((vec3(0x287au, 0x02afu, 0x31e3u) >> vec3(i)) & vec3(1)) - vec3(0.5, 0, 0.5);
    let world = blocks[block].place * vec4(unit, 1);
    return Corner(view * world, world.xyz, blocks[block].color);
}

@fragment
fn shade(here: Corner) -> @location(0) vec4f {
    let normal = normalize(cross(dpdy(here.world), dpdx(here.world)));
    let seen = sun.view * vec4(here.world + 0.04 * normal, 1);
    var lit = 0.0;
    for (var i = 0u; i < 9; i++) {
        let nudge = (vec2f(vec2(i % 3, i / 3)) - 1) / vec2f(textureDimensions(shadow_map));
        lit += textureSampleCompareLevel(shadow_map, nearer, seen.xy * vec2(0.5, -0.5) + 0.5 + nudge, seen.z) / 9;
    }
    let light = SUNLIGHT * lit * saturate(dot(normal, sun.direction)) + SKYLIGHT * (0.7 + 0.3 * normal.y);
    return vec4(1 - exp(-1.3 * here.color * light), 1);
}
