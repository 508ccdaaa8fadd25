// The wake of a hull, on a grid of its own. The hull presses on the water much as half an ellipsoid, whose spectrum is known.
// Along a straight stretch of its path the waves that it makes add up in closed form, so nothing is kept between frames.
#include "wake_grid.wgsl"

// A point of the path. Places are in metres from the grid's first cell.
struct Knot {
    place: vec2f,
    forward: vec2f,
    drift: vec2f,   // from there to the middle of the circle on which its waves now lie
    radius: f32,    // from that middle to where they have ended
    rim: f32,       // the outer metres of that, over which they fade
    age: f32,
    pressure: f32,  // metres of water, under the hull's middle
    speed: f32,
    astern: f32,    // metres of the path since
    worn: f32,      // from 0 to 1, at which nothing is left
}

struct Wake {
    half_size: vec2f,  // of the hull, across and along
    corner: vec2u,     // of its part of a layer
    noise: vec2f,      // the first cell's place in the pattern of its foam
    noise_density: f32,
    draught: f32,
    cell: f32,         // metres
    depth: f32,
    highest: f32,
    grid: u32,         // its cells along a side
    layer: i32,
    first: u32,        // of its knots, which is the newest
    count: u32,
}

@group(0) @binding(0) var<storage> wakes: array<Wake>;
@group(0) @binding(1) var<storage> knots: array<Knot>;
@group(0) @binding(2) var<uniform> first_wake: u32;
@group(0) @binding(3) var water_noise: texture_2d<f32>;
@group(0) @binding(4) var water_sampler: sampler;

// A GPU's sine is poor far from zero.
fn turned(angle: f32) -> vec2f {
    let near = TAU * (fract(angle / TAU + 0.5) - 0.5);
    return vec2f(cos(near), sin(near));
}

fn times(a: vec2f, b: vec2f) -> vec2f {
    return a.x * b + a.y * vec2f(-b.y, b.x);
}

// The spherical Bessel functions j0(x), j1(x) / x and j2(x) / x².
fn bessels(x: f32) -> vec3f {
    let turn = turned(x);
    let far = select(x, 1, abs(x) < 0.7);
    let j0 = turn.y / far;
    let j1 = (j0 - turn.x) / (far * far);
    let near_zero = vec3f(1, 1.0 / 3, 1.0 / 15) - x * x * (vec3f(1.0 / 6, 1.0 / 30, 1.0 / 210) - x * x * vec3f(1.0 / 120, 1.0 / 840, 1.0 / 7560));
    return select(vec3f(j0, j1, (3 * j1 - j0) / (far * far)), near_zero, abs(x) < 0.7);
}

// What is left of a wave that was made at a knot, as a complex number, and its phase. `group` is its energy's velocity.
fn made_at(knot: Knot, wake: Wake, k: vec2f, frequency: f32, group: vec2f, damping: f32) -> vec3f {
    const FADING_FROM = 0.55;
    const FULLER_BOW = 0.75;  // the share by which the bow presses more, and the stern less, as friction has it
    let on_hull = vec2f(dot(k, vec2f(knot.forward.y, -knot.forward.x)), dot(k, knot.forward)) * wake.half_size;
    let hull = bessels(length(on_hull)).yz * vec2f(1, -FULLER_BOW * on_hull.y);
    // A wave that has run out of the wake would come round the grid, and back in.
    let inside = 1 - smoothstep(1.0, 1.6, length(group * knot.age - knot.drift) / knot.radius);
    let left = inside * (1 - smoothstep(FADING_FROM, 1.0, knot.worn)) * exp(-damping * knot.worn);
    return vec3f(left * knot.pressure * hull, -dot(k, knot.place) - frequency * knot.age);
}

// A push of impulse I at time 0 gives a wave the height -I w sin(w t). That is the real part of one that runs along k.
@compute @workgroup_size(8, 8)
fn wake_spectra(@builtin(global_invocation_id) id: vec3u) {
    const DAMPING = 0.3;     // in a wake's life, of the longest waves
    const VISCOSITY = 6.0;   // and more, of waves of one to a cell, by the square
    const SUNKEN = 0.5;      // the share of the draught at which the hull acts. Short waves do not reach so deep
    let wake = wakes[first_wake + id.z];
    let in_cell = fract(vec2f(id.xy) / f32(wake.grid) + 0.5) - 0.5;
    let waves = length(in_cell);
    var sum = vec2f(0);
    if waves > 0 && waves < FINEST {
        let k = TAU * in_cell / wake.cell;
        let number = length(k);
        let frequency = frequency_of(number, wake.depth);
        let shoal = min(2 * number * wake.depth, 20);
        let group = k * frequency / (number * number) * (0.5 + 0.5 * shoal / sinh(shoal));
        let damping = DAMPING + VISCOSITY * waves * waves;
        var last = vec3f(0);
        var last_age = knots[wake.first].age;
        for (var i = 0u; i < wake.count; i++) {
            let knot = knots[wake.first + i];
            let next = made_at(knot, wake, k, frequency, group, damping);
            // Between two knots both the strength and the phase change evenly.
            let mean = (next + last) / 2;
            let half = (next - last) / 2;
            let blur = bessels(half.z);
            sum += (knot.age - last_age) * times(turned(mean.z), blur.x * mean.xy + blur.y * half.z * vec2f(-half.y, half.x));
            last = next;
            last_age = knot.age;
        }
        let side = f32(wake.grid) * wake.cell;
        let spline_blur = (2 + cos(TAU * in_cell)) / 3;
        sum *= frequency * TAU * wake.half_size.x * wake.half_size.y / (side * side)
            * passed(waves) / (spline_blur.x * spline_blur.y * (1 + SUNKEN * number * wake.draught));
    }
    // A larger transform, with zeros between the waves, gives the grid several times over. That saves compiling another.
    let stride = SIDE / wake.grid;
    for (var i = 0u; i < stride * stride; i++) {
        signals[cell_index(stride * id.xy + vec2u(i % stride, i / stride), id.z)] = select(vec2f(0), vec2f(sum.y, -sum.x), i == 0);
    }
}

// How far along a line from the origin its nearest point to a place is, from 0 to 1.
fn nearest_share(place: vec2f, line: vec2f) -> f32 {
    return saturate(dot(place, line) / max(dot(line, line), 1e-12));
}

// How white a hull churns the water, from 0 to 1.
fn churning(speed: f32) -> f32 {
    return smoothstep(0.3, 6.0, speed);
}

// The lane of churned water that a hull leaves, so many metres aside from its path and astern of its middle.
fn wash(wake: Wake, aside: f32, astern: f32, worn: f32, speed: f32) -> f32 {
    let hulls = max(astern / (2 * wake.half_size.y) - 0.4, 0);
    let width = wake.half_size.x * (0.8 + 0.75 * sqrt(hulls)) + 0.5 * wake.cell;
    let across = aside / width;
    let white = 1.5 * exp(-1.6 * hulls) * (1 - smoothstep(0.3, 1.1, across));
    let lane = 0.22 * exp(-2.5 * worn) * (1 - smoothstep(0.75, 1.25, across)) * (0.55 + 0.9 * across * across);
    return churning(speed) * (white + lane) * smoothstep(0.0, 0.7, astern / wake.half_size.y) * (1 - smoothstep(0.5, 1.0, worn));
}

// The band of foam that the bow wave sheds to each side.
fn bow_foam(wake: Wake, aside: f32, astern: f32, speed: f32) -> f32 {
    let hulls = max(astern / (2 * wake.half_size.y) + 0.5, 0);
    let crest = wake.half_size.x * (1.15 * sqrt(saturate(hulls * 2.2)) + 1.1 * hulls * churning(speed));
    let width = wake.half_size.x * (0.14 + 0.16 * hulls) + 0.6 * wake.cell;
    let across = (aside - crest) / width;
    return 1.3 * churning(speed) * exp(-across * across * select(1, 0.3, across < 0) - 2.2 * hulls);
}

@compute @workgroup_size(8, 8)
fn wake_maps(@builtin(global_invocation_id) id: vec3u) {
    let wake = wakes[first_wake + id.z];
    let here = vec2f(id.xy) * wake.cell;
    var last = knots[wake.first];

    // The path goes on from the hull's middle to the end that leads.
    let stem = last.forward * wake.half_size.y * select(1.0, -1.0, dot(last.forward, last.place - knots[wake.first + min(2, wake.count - 1)].place) < 0);
    let ahead = nearest_share(here - last.place, stem);
    var nearest = vec4f(distance(here, last.place + ahead * stem), -ahead * wake.half_size.y, last.speed, last.worn);
    var shown = 0.0;
    var foam = 0.0;
    for (var i = 1u; i < wake.count; i++) {
        let knot = knots[wake.first + i];
        let middle = last.place + last.drift;
        let onward = knot.place + knot.drift - middle;
        let among = nearest_share(here - middle, onward);
        let depth = mix(last.radius, knot.radius, among) - distance(here, middle + among * onward);
        shown = max(shown, depth / mix(last.rim, knot.rim, among));

        let share = nearest_share(here - last.place, knot.place - last.place);
        let beside = vec4f(distance(here, mix(last.place, knot.place, share)), mix(vec3f(last.astern, last.speed, last.worn), vec3f(knot.astern, knot.speed, knot.worn), share));
        if beside.x < 6 * wake.half_size.x + wake.cell {
            foam = max(foam, wash(wake, beside.x, beside.y, beside.w, beside.z));
            if beside.x < nearest.x && beside.y < 6 * wake.half_size.y {
                nearest = beside;
            }
        }
        last = knot;
    }

    var texel = vec4f(0);
    if shown > 0 {
        let shape = shape_at(id.xy, id.z, wake.cell, wake.highest);
        foam += bow_foam(wake, nearest.x, nearest.y, nearest.z) * (1 - smoothstep(0.0, 0.5, nearest.w)) + 0.5 * spilled(shape);
        let uv = here * wake.noise_density + wake.noise;
        let noise = textureSampleLevel(water_noise, water_sampler, uv, log2(wake.cell * wake.noise_density * f32(textureDimensions(water_noise).x)) + 0.5);
        let patchy = 0.25 + 3 * noise.w * (0.5 * noise.w + 0.3 * noise.z) * (1.3 - noise.x * 0.6);
        texel = smoothstep(0.0, 1.0, shown) * vec4f(shape, 1.6 * (1 - exp(-foam * patchy / 1.6)));
    }
    textureStore(map, id.xy + wake.corner, wake.layer, texel);
}
