// The floating box: where it is, and how it looks.
#include <shapes>
#include <waves>

const BOX_HALF_SIZE = vec3f(1);
// Off centre, so that no face lies exactly on the edge of a stripe.
const BOX_CENTRE = vec3f(0.001);
const STRIPE_WIDTH = 1.0 / 11;  // metres; every fourth band is a stripe
const STRIPE_COLOR = vec3f(0.5, 0.2, 0.1);
const PANEL_COLOR = vec3f(0.1, 0.2, 0.6);
const TOWARD_LIGHT = vec3f(-2, 3, 1) / sqrt(14.0);
// The original's march loses a box that is nearer than this, which draws a dark waterline.
const CLASSIC_BLIND_RANGE = 0.01;

struct Pose {
    position: vec3f,
    to_local: mat3x3f,
}

// Java poses the box on the stable sea. Only this device knows its classic sea, so there one thread does.
#scratch classic_pose: Pose
#compute float_box over 1

// The two longest octaves with their crests rounded off, which is all that a box feels.
fn waves_under(x: f32, z: f32) -> vec3f {
    let long = octave_noise(scene.detail[0], vec3f(x, 0, z), HASH).x;
    let short = octave_noise(scene.detail[1], vec3f(x, 0, z), HASH).x;
    return vec3f(x, 0.5 - sqrt(long * long + 0.04) / 2 - sqrt(short * short + 0.04) / 4, z);
}

@compute @workgroup_size(1)
fn float_box() {
    let bow = waves_under(0, 0.5);
    let stern = waves_under(0, -0.5);
    let starboard = waves_under(0.5, 0);
    let port = waves_under(-0.5, 0);
    let forward = normalize(bow - stern);
    let up = normalize(cross(forward, starboard - port));
    classic_pose = Pose((waves_under(0, 0) + bow + stern + starboard + port) / 5, mat3x3f(cross(up, forward), up, forward));
}

fn box_pose() -> Pose {
    if NOISE == NOISE_CLASSIC {
        return classic_pose;
    }
    return scene.box;
}

// The hit's normal is along the box's own axes.
fn trace_box(start: vec3f, ray: vec3f) -> Hit {
    let pose = box_pose();
    // Most rays pass wide of the ball around the box, or start outside it and lead away.
    let offset = start - pose.position;
    let toward = min(dot(offset, ray), 0);
    if dot(offset, offset) - toward * toward > 1.02 * dot(BOX_HALF_SIZE, BOX_HALF_SIZE) {
        return Hit(MISS, vec3f(0));
    }
    let local = pose.to_local * offset - BOX_CENTRE;
    if NOISE == NOISE_CLASSIC && box_distance(local, BOX_HALF_SIZE) < CLASSIC_BLIND_RANGE {
        return Hit(MISS, vec3f(0));
    }
    return box_hit(local, pose.to_local * ray, BOX_HALF_SIZE);
}

fn box_paint(local: vec3f) -> vec3f {
    let fine = signed_noise(local.xy * 7.2, vec2u(0), HASH).x;
    let coarse = signed_noise(local.yz * 1.1611829, vec2u(0), HASH).x;
    let striped = any(fract(floor(local / STRIPE_WIDTH) / 4) == vec3f(0));
    return select(PANEL_COLOR, STRIPE_COLOR, striped) * (0.7 + 0.15 * fine + 0.35 * coarse);
}

fn box_color(start: vec3f, ray: vec3f, hit: Hit) -> vec3f {
    let pose = box_pose();
    let normal = hit.normal * pose.to_local;
    let paint = box_paint(pose.to_local * (start + hit.range * ray - pose.position));
    // Light reaches both sides, as through thin plastic.
    let diffuse = paint * (0.2 + abs(dot(normal, TOWARD_LIGHT)));

    let highlight = 3.4375 * pow(max(dot(normal, normalize(TOWARD_LIGHT - ray)), 1e-6), 100);
    let bounce = reflect(ray, normal);
    let surroundings = mix(DEEP_WATER, sky_color(bounce), smoothstep(-0.1, 0.1, bounce.y));
    return mix(diffuse, highlight + surroundings, fresnel(normal, ray, 0.001));
}
