// The boat's sails, spars and stays. They are too thin to march, so they are traced in closed form.
#include "layer.wgsl"

const SAILS = 2;
const SPARS = 8;
const RIG_CENTRE = vec3f(0, 2.8, 0.45);  // of a box that holds it all
const RIG_HALF_SIZE = vec3f(1.4, 2.5, 2.7);
const RIG_RADIUS = 3.8;                  // of a sphere there that holds the topsides too
const ROACH = 0.45;  // how far a sail's free edge curves out
const CANVAS = vec3f(0.92, 0.86, 0.74);
const CANVAS_BAND = vec3f(0.8, 0.1, 0.04);
const SPRUCE = vec3f(0.42, 0.2, 0.07);

// In a sail's own space its corners are the origin, x = 1 and y = 1, and it fills to z = belly * x * (1 - x - y).
struct Sail {
    tack: vec3f,
    belly: f32,
    to_sail: mat3x3f,
}

struct Spar {
    start: vec3f,
    radius: f32,
    end: vec3f,
}

// Along the boat's axes.
struct Rig {
    sails: array<Sail, SAILS>,
    spars: array<Spar, SPARS>,
}
#data rig: Rig

// How far inside a sail's outline a point of its space is, in about metres.
fn sail_margin(at: vec3f) -> f32 {
    return min(min(2 * at.x, 4 * at.y), 1.8 * (1 - at.x - at.y + ROACH * saturate(at.x) * saturate(at.y)));
}

fn trace_sail(sail: Sail, boat: Solid, sight: Sight, start: vec3f, ray: vec3f) -> Layer {
    let o = sail.to_sail * (start - sail.tack);
    let d = sail.to_sail * ray;
    let a = sail.belly * d.x * (d.x + d.y);
    let b = d.z - sail.belly * (d.x * (1 - o.x - o.y) - o.x * (d.x + d.y));
    let c = o.z - sail.belly * o.x * (1 - o.x - o.y);
    let discriminant = b * b - 4 * a * c;
    // This form of the roots holds for a flat sail too, where a is zero.
    let q = -0.5 * (b + select(-1.0, 1.0, b >= 0) * sqrt(max(discriminant, 1e-12)));
    let roots = vec2f(c / q, q / select(a, 1e-9, abs(a) < 1e-9));
    let near = min(roots.x, roots.y);
    let range = select(max(roots.x, roots.y), near, near > 0 && sail_margin(o + near * d) > 0);
    let at = o + range * d;
    if discriminant < 0 || range <= 0 || range > min(sight.limit, 1000) || sail_margin(at) <= 0 {
        return CLEAR;
    }

    let blur = pixel_width(sight, range);
    let gradient = vec3f(-sail.belly * (1 - 2 * at.x - at.y), sail.belly * at.x, 1) * sail.to_sail;
    let normal = boat.axes * normalize(faceForward(gradient, ray, gradient));
    let hem = 1 - beyond(0.06, sail_margin(at), blur);
    let doubled = max(hem, ruled(4 * at.y + 0.5 * at.x, 0.45, 0.025, blur));
    let band = beyond(0.95, 4 * at.y, blur) - beyond(1.3, 4 * at.y, blur) + beyond(1.42, 4 * at.y, blur) - beyond(1.52, 4 * at.y, blur);
    let cloth = mix(CANVAS, CANVAS_BAND, band);
    // Sunlight from behind shines through, except where the cloth is doubled.
    let forward = saturate(dot(normalize(sight.ray - 1.5 * normal), water.sky.toward_sun));
    let shining = saturate(-dot(normal, water.sky.toward_sun)) * (0.06 + 0.3 * forward * forward);
    var light = cloth * (daylight_on(normal, 0.5 + 0.3 * sqrt(saturate(sail_margin(at)))) + cloth * sunlight() * shining * (1 - 0.5 * doubled));
    if LAMPS {
        let point = sight.start + range * sight.ray;
        light += cloth * (water_lamplight(point, normal) + 0.6 * cloth * (1 - 0.5 * doubled) * water_lamplight(point, -normal));
    }
    return covering(light, range, saturate(sail_margin(at) / blur));
}

fn with_spar(layer: Layer, spar: Spar, boat: Solid, sight: Sight, start: vec3f, ray: vec3f) -> Layer {
    // Seen along the ray, the spar is a line and the ray a point.
    let offset = spar.start - start;
    let axis = spar.end - spar.start;
    let flat_axis = axis - ray * dot(axis, ray);
    let nearest = offset + axis * saturate(-dot(offset, flat_axis) / max(dot(flat_axis, flat_axis), 1e-9));
    let range = dot(nearest, ray);
    let aside = range * ray - nearest;
    let blur = pixel_width(sight, range);
    let reach = spar.radius + blur / 2;
    if dot(aside, aside) >= reach * reach || range <= 0 || range > sight.limit {
        return layer;
    }
    let share = saturate((reach - length(aside)) / blur) * min(2 * spar.radius / blur, 1);
    let normal = boat.axes * normalize(aside - 0.6 * spar.radius * ray);
    return stacked(layer, covering(SPRUCE * daylight_on(normal, 1), range - spar.radius, share));
}

fn with_rig(others: Layer, boat: Solid, sight: Sight) -> Layer {
    let start = (sight.start - boat.position) * boat.axes;
    let ray = sight.ray * boat.axes;
    let span = span_in_box(start - RIG_CENTRE, ray, RIG_HALF_SIZE, sight.limit);
    var layer = others;
    if span.x < span.y {
        for (var i = 0; i < SAILS; i++) {
            layer = stacked(layer, trace_sail(rig.sails[i], boat, sight, start, ray));
        }
        for (var i = 0; i < SPARS; i++) {
            layer = with_spar(layer, rig.spars[i], boat, sight, start, ray);
        }
    }
    return layer;
}
