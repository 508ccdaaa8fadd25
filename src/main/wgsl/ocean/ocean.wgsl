// A ray-marched deep ocean with a floating box.
// Controls: move the pointer to turn the camera
#param noise: choice = stable in stable|classic // stable is the same sea on every device; classic is the original's
#param shortcuts: bool = true // on the stable sea, skip work that cannot be seen

#include <camera>
#include <fresnel>
#include "box.wgsl"
#include "foam.wgsl"
#include "normal.wgsl"
#include "scouts.wgsl"
#include "sky.wgsl"
#include "trace.wgsl"

struct Scene {
    camera: Camera,
    box: Pose,
    scouts: vec2u,  // how many, across and down
    shape: array<Octave, SHAPE_OCTAVES>,
    patches: array<Patch, SHAPE_OCTAVES>,
    detail: array<Octave, DETAIL_OCTAVES>,
    foam: array<Octave, FOAM_OCTAVES>,
}
#data scene: Scene

const HASH = select(HASH_STABLE, HASH_SINE, NOISE == NOISE_CLASSIC);
// The sine hash gives another sea if the compiler so much as reorders it, so classic takes no shortcuts.
const FAST = SHORTCUTS && NOISE == NOISE_STABLE;
const DEEP_WATER = vec3f(0, 0.04, 0.04);
const REFRACTIVE_INDEX = 1.33;
const GAMMA = 2.2;

// Bends by the ratio of the angles and not of their sines, which is part of this sea's look.
fn refracted(ray: vec3f, normal: vec3f) -> vec3f {
    let facing = dot(ray, normal);
    return normalize(ray - (cos(REFRACTIVE_INDEX * acos(clamp(-facing, -1, 1))) + facing) * normal);
}

fn water_color(point: vec3f, ray: vec3f, foam: f32, p: vec2f) -> vec3f {
    let normal = water_normal(point);

    let upward = reflect(ray, normal);
    var above = sky_color(upward);
    let mirrored = trace_box(point, upward);
    if mirrored.range < MISS {
        above = box_color(point, upward, mirrored);
    }

    let downward = refracted(ray, normal);
    var below = DEEP_WATER;
    let sunken = trace_box(point, downward);
    if sunken.range < MISS {
        below = mix(below, box_color(point, downward, sunken), exp(-sunken.range));
    }

    return mix(mix(below, above, fresnel(normal, ray, 0)), vec3f(1), foam_cover(point, foam, p));
}

fn pixel(p: vec2f) -> vec4f {
    let eye = scene.camera.eye;
    let view = camera_view(scene.camera, p);
    let ray = scene.camera.axes * view;
    let box = trace_box(eye, ray);
    let water = find_water(p, ray, box.range);

    var color = sky_color(ray);
    if water.range < box.range {
        color = water_color(eye + water.range * ray, ray, water.foam, p);
    } else if box.range < MISS {
        color = box_color(eye, ray, box);
    }
    let vignette = 1.1 * smoothstep(0.35, 1.0, view.z);
    return vec4f(pow(color * vignette, vec3f(1 / GAMMA)), 1);
}
