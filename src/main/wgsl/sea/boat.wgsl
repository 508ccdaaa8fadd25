// A small wooden sloop's hull, in metres: z is forward, y is up and the waterline is at y = 0.
#include <noise>
#include <shapes>

// The hull is the lens where two squashed spheres overlap, cut off by the deck and the transom.
const LENS_RADIUS = 5.05;
const LENS_OFFSET = 4.17;
const LENS_CENTRE = vec3f(0, 0.65, -0.3);
const LENS_SQUASH = 2.1;
const TRANSOM = -2.1;
const RAIL = 0.07;  // the width and height of the rim around the deck
const CABIN_CENTRE = vec3f(0, 0.56, 0.25);
const CABIN_HALF_SIZE = vec3f(0.38, 0.16, 0.58);
const COCKPIT_CENTRE = vec3f(0, 0.6, -1.15);
const COCKPIT_HALF_SIZE = vec3f(0.38, 0.32, 0.58);

const TOPSIDES = vec3f(0.9, 0.87, 0.8);
const STRIPE = vec3f(0.015, 0.08, 0.22);
const ANTIFOULING = vec3f(0.55, 0.07, 0.04);
const MAHOGANY = vec3f(0.36, 0.11, 0.035);
const TEAK = vec3f(0.62, 0.38, 0.18);
const CABIN_LAMP = vec3f(1.6, 0.8, 0.22);

// The height of the rail, which sweeps up toward the bow.
fn sheer(z: f32) -> f32 {
    return 0.5 + 0.034 * (z + 0.7) * (z + 0.7);
}

fn planking_distance(point: vec3f) -> f32 {
    let from_centre = point - LENS_CENTRE;
    let lens = length(vec3f(abs(point.x) + LENS_OFFSET, from_centre.y * LENS_SQUASH, from_centre.z)) - LENS_RADIUS;
    // Squashing overstates distances, and a march must not overshoot.
    return max(0.8 * lens, TRANSOM - point.z - 0.3 * (point.y - 0.5));
}

fn cabin_distance(point: vec3f) -> f32 {
    let taper = vec3f(1 + 0.22 * (point.z - CABIN_CENTRE.z), 1, 1);
    return box_distance((point - CABIN_CENTRE) * taper + vec3f(0, 0.3 * point.x * point.x, 0), CABIN_HALF_SIZE) - 0.08;
}

fn boat_distance(point: vec3f) -> f32 {
    let planking = planking_distance(point);
    let above_rail = point.y - sheer(point.z);
    let deck_well = max(planking + RAIL, -above_rail - RAIL);
    let cockpit = box_distance(point - COCKPIT_CENTRE, COCKPIT_HALF_SIZE) - 0.06;
    let hull = max(max(planking, above_rail), -min(deck_well, cockpit));
    let rubbing_strake = length(vec2f(planking, above_rail + 0.02)) - 0.035;
    let rudder = box_distance(point - vec3f(0, 0.05, TRANSOM - 0.1), vec3f(0.01, 0.55, 0.09)) - 0.015;
    return min(min(hull, rubbing_strake), min(cabin_distance(point), rudder));
}

fn boat_paint(point: vec3f, normal: vec3f, blur: f32) -> Paint {
    let below_rail = sheer(point.z) - point.y;
    let grain = 0.8 + 0.4 * value_noise(vec2f(point.x * 14 + point.y * 20, point.z * 1.5));
    if cabin_distance(point) < 0.01 + blur && below_rail < RAIL - 0.01 {
        let along = point.z - CABIN_CENTRE.z;
        let porthole = length(vec2f(along - 0.38 * clamp(round(along / 0.38), -1, 1), point.y - 0.63));
        let pane = (1 - beyond(0.06, porthole, blur)) * step(0.7, abs(normal.x));
        return Paint(mix(MAHOGANY * grain, TOPSIDES, smoothstep(0.6, 0.85, normal.y)), 0.7, pane * CABIN_LAMP, 0);
    }
    if planking_distance(point) < -RAIL {
        return matte(TEAK * grain * (1 - 0.7 * saturate(normal.y) * ruled(point.x, 0.11, 0.014, 3 * blur)));
    }
    var color = TOPSIDES * (1 - 0.35 * ruled(below_rail / sheer(point.z), 0.2, 0.025, 2 * blur));
    color = mix(STRIPE, color, beyond(0.19, below_rail, blur));
    color = mix(ANTIFOULING, color, beyond(0.09, point.y, blur));
    return glossy(mix(MAHOGANY * grain, color, beyond(0.065, below_rail, blur)));
}
