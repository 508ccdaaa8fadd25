// The trains of waves over a seabed. Java's Surf does the same sums, and must be changed with this.
#include "surf_foam.wgsl"

// Where four sines are in their cycles, from -0.5 to 0.5.
fn water_sine_turns(sines: WaterSines, at: vec2f, ago: f32) -> vec4f {
    return fract(sines.turns - sines.rates * ago + sines.along_x * at.x + sines.along_z * at.y) - 0.5;
}

// Two parabolas, which pass for a sine at a fraction of its cost.
fn water_arches(turns: vec4f) -> vec4f {
    return turns * (8 - 16 * abs(turns));
}

fn water_sines(sines: WaterSines, at: vec2f, ago: f32) -> f32 {
    return dot(sines.sizes, water_arches(water_sine_turns(sines, at, ago)));
}

fn water_grid_uv(grid: WaterGrid, at: vec2f) -> vec2f {
    // The sampler repeats, so it is kept just inside.
    return (clamp(at * grid.density, vec2f(0.004), grid.last - 0.004) + 0.5) * grid.texel;
}

// A train's time and slowness at a place, and so far `off` the map from there. Filtering has too few digits for it.
fn water_way(train: i32, at: vec2f, off: vec2f) -> vec3f {
    let cell = water_grid_cell(water.coast.nodes, at);
    let first = vec2i(cell.xy);
    let parts = transpose(mat4x4f(textureLoad(water_trains, first, 2 * train, 0), textureLoad(water_trains, first + vec2i(1, 0), 2 * train, 0),
        textureLoad(water_trains, first + vec2i(0, 1), 2 * train, 0), textureLoad(water_trains, first + 1, 2 * train, 0)));
    let weights = water_corner_weights(cell.zw);
    let weighted_x = weights * parts[2];
    let weighted_z = weights * parts[3];
    let slowness = vec2f(dot(weighted_x, vec4f(1)), dot(weighted_z, vec4f(1)));
    // With half of each node's own slope, a curved crest has no corners.
    let onward = slowness * cell.zw - vec2f(weighted_x.y + weighted_x.w, weighted_z.z + weighted_z.w);
    return vec3f(dot(weights, parts[0] + parts[1]) + 0.5 * dot(onward, water.coast.nodes.cell) + dot(slowness, off), slowness);
}

// The share of its variance that is left of a wave whose own is so many times its limit.
fn water_limited(times: f32) -> f32 {
    return inverseSqrt(1 + times * times);
}

// What gets to a place of one train's sea, before it breaks there.
struct WaterArrival {
    left: vec3f,        // the shares of the variances that stay in the cascades
    squared: f32,       // the train's amplitude, squared
    runup_fourth: f32,  // to the fourth power, in which those of several trains add up
    to_cliff: f32,      // metres, up to 40
}

fn water_arrival(index: i32, uv: vec2f, depth: f32) -> WaterArrival {
    const REFILLED = vec3f(0, 0.015, 0.12);  // the shares that the wind raises again in any lee
    let sea = water.coast.trains[index].sea;
    let heights = textureSampleLevel(water_trains, water_sampler, uv, 2 * index + 1, 0);
    let over_sill = sea.height * heights.y;
    let passed = heights.x * heights.x * water_limited(over_sill * over_sill);
    let takeover = min(heights.z, 1);
    // A fit of Green's law.
    let scaled = min(sea.deep_wavenumber * max(depth, 0.3), 1.6);
    let shoaling = (0.5 + scaled * (0.25 + 0.1 * scaled)) * inverseSqrt(scaled);
    let beach = heights.w * heights.w;
    return WaterArrival(max(vec3f(passed), sea.windy * REFILLED) * (sea.shares - sea.moved * takeover),
        sea.squared * passed * takeover * shoaling, sea.running * passed * takeover * beach * beach, 80 - 40 * max(heights.z, 1));
}

const WATER_BORE_AMPLITUDE = 0.21;  // of the depth: the significant height is then 0.6 of it (Thornton and Guza, 1982)
const WATER_RIPENING = 0.45;        // where the mean wave is less ripe than this, not even the highest breaks

// What all the trains have in common at one place.
struct WaterShallows {
    at: vec2f,
    off: vec2f,
    depth: f32,
    blur: f32,
    ripening: f32,  // one over the amplitude at which a wave breaks here
    squared: f32,   // the sum of the trains'
    lumps: f32,
}

// Adds one train's wave, and returns how high its swash is now and has lately been, as shares of the mean wave's.
fn water_add_train(shore: ptr<function, WaterShore>, index: i32, arrival: WaterArrival, here: WaterShallows) -> vec2f {
    const SHARPEST_FRONT = 0.95;
    const MOST_LEAN = 0.17;      // turns: at 0 a wave is a peak, and at a quarter a sawtooth
    const LUMP_HEIGHT = 0.2;     // as a share of a bore's
    const LUMP_SHIFT = 2.5;      // metres forward, for each metre of amplitude
    const LUMP_RIPENING = 0.09;  // by which the lip turns white sooner here, and later there
    const HEAP_HEIGHT = 0.65;    // of its amplitude
    const HEAPS_CARRIED = 0.8;   // the share of its speed at which they go along with it
    const UPRUSH = 0.04;         // turns in which the swash rises
    const SWELL_CONTRAST = 1.5;  // its gentle slopes bend the light so much more again, so that its lines show from afar
    let sets = water.coast.trains[index].sets;
    let wander = water.coast.trains[index].wander;
    let sea = water.coast.trains[index].sea;
    let blur = here.blur;
    let way = water_way(index, here.at, here.off);
    let slowness_squared = dot(way.yz, way.yz) + 1e-6;
    let speed = inverseSqrt(slowness_squared);
    let heading = way.yz * speed;
    let length = sea.period * speed;
    let wavenumber = WATER_TAU * sea.rate * slowness_squared * speed;

    // A crest keeps its place in a set as it comes in. It breaks once it is ripe, so the highest break farthest out.
    let mean = sqrt(arrival.squared);
    let in_set = 1 + water_sines(sets, here.at, way.x);
    let ripeness = mean * in_set * here.ripening;
    let lumps = here.lumps * smoothstep(0.95, 1.25, ripeness);
    let crowding = here.squared * in_set * in_set * here.ripening * here.ripening;
    let amplitude = mean * in_set * sqrt(sqrt(water_limited(min(crowding * crowding, 1e18)))) * (1 + LUMP_HEIGHT * lumps);

    // The shape is -log(1 - sharpness e^(i angle)), turned by the lean: a sine that peaks as Stokes's second order has
    // it, and then leans forward into a bore. The front is at a whole turn.
    let skewing = amplitude / (amplitude + 0.67 * wavenumber * wavenumber * here.depth * here.depth * here.depth + 1e-9);
    let unblurred = clamp(1 - 0.75 * amplitude * wavenumber, 0.5, SHARPEST_FRONT) * mix(skewing, 1, smoothstep(0.5, 0.92, ripeness));
    let sharpness = min(unblurred, saturate(1 - 0.6 * wavenumber * blur)) + 0.005;
    let lean = MOST_LEAN * (0.7 * smoothstep(0.45, 0.9, ripeness) + 0.3 * smoothstep(1.0, 1.5, ripeness));
    let wandered = water_sine_turns(wander, here.at, way.x);
    let turn = fract(sea.turn - sea.rate * way.x + dot(wander.sizes, water_arches(wandered)) + lean
        + LUMP_SHIFT / WATER_TAU * min(amplitude + 0.2, 0.6) * lumps * wavenumber + 0.5) - 0.5;
    let round = vec2f(cos(WATER_TAU * turn), sin(WATER_TAU * turn));
    let inner = vec2f(1 - sharpness * round.x, sharpness * round.y);
    let leaning = vec2f(cos(WATER_TAU * lean), sin(WATER_TAU * lean));
    let size = amplitude * (1 - 0.2 * sharpness * sharpness * sharpness) * saturate(2 - 1.3 * wavenumber * blur);
    (*shore).level += size / sharpness * dot(leaning, vec2f(-0.5 * log(dot(inner, inner)), atan(inner.y / inner.x)));

    let wandering = wander.sizes * (8 - 32 * abs(wandered));
    let turn_slope = vec2f(dot(wandering, wander.along_x), dot(wandering, wander.along_z)) - way.yz * (sea.rate + dot(wandering, wander.rates));
    let slope = turn_slope * (WATER_TAU * size * dot(leaning, vec2f(-round.y, round.x - sharpness)) / dot(inner, inner));
    (*shore).slope += slope * (1 + SWELL_CONTRAST * (1 - sea.windy) * min(0.6 + blur, 2) * saturate(1 - 25 * dot(slope, slope)));

    let age = fract(turn);
    if mean * here.ripening > WATER_RIPENING || arrival.to_cliff < 40 {
        let share = arrival.squared / here.squared;
        let behind = turn * length;
        let heaped = smoothstep(1.0, 1.15, ripeness) * saturate(1 - abs(behind - amplitude) / min(1 + 8 * amplitude, 0.3 * length)) * saturate(1.3 - 0.8 * blur);
        if heaped > 0 {
            let turns = water_sine_turns(water.coast.heaps, here.at - HEAPS_CARRIED * behind * heading, 0);
            let heaps = heaped * dot(water.coast.heaps.sizes, abs(water_arches(turns)) - 2.0 / 3);
            (*shore).level += HEAP_HEIGHT * amplitude * heaps;
            (*shore).heaps += share * heaps;
        }
        let usual = mean * here.ripening;
        let uneven = 1 + LUMP_RIPENING * here.lumps;
        let last = uneven * usual * (1 + water_sines(sets, here.at, way.x + age * sea.period));
        if max(max(uneven * ripeness, last), 1.33 * usual) > 0.9 || arrival.to_cliff < 40 {
            let bore = WaterBore(turn, length, sea.period, amplitude, (1 - unblurred) / WATER_TAU * length, uneven * ripeness, last, usual, mean, arrival.to_cliff);
            let foam = water_bore_foam(bore, blur) * smoothstep(0.02, 0.2, mean) * share * (2 - share);
            (*shore).roller += foam.x;
            (*shore).foam += foam.y;
            (*shore).drift += foam.z * heading;
        }
        (*shore).heading += share * heading;
        (*shore).rising += share * smoothstep(0.45, 0.95, ripeness) * saturate(10 * (usual - WATER_RIPENING)) / (1.6 * amplitude + 0.2);
    }
    let uprush = min(UPRUSH + 0.25 * wavenumber * blur, 0.5);
    return vec2f(in_set * smoothstep(0, uprush, age) * (1 - age * age), max(in_set, 1 + water_sines(sets, here.at, way.x + 0.6 * sea.period)));
}

// The waves at a place that is measured from the map's corner, and is so far off the map.
fn water_surf(at: vec2f, off: vec2f, blur: f32) -> WaterShore {
    const LUMP_RUNUP = 0.13;  // as a share of the run-up, which scallops its edge
    const HIGH_SET = 1.45;    // 2% of waves are more than so many times the mean
    const SET_UP = 0.12;      // the share of the run-up that never drains
    const GENTLE_DROP = 0.08; // metres. Where the ground drops by more, waves keep the height that they had out there
    var shore = WaterShore();
    let ground = textureSampleLevel(water_bed_map, water_sampler, water_grid_uv(water.coast.cells, at), 0);
    let bed = ground.x + ground.y;
    let open = saturate(8 * ground.w - 7);
    let depth = clamp(max(ground.z - GENTLE_DROP, 0) - bed, 0, water.depth);
    var inside = 1.0;
    shore.bed = bed;
    shore.floor = max(min(bed, 0), -water.depth);
    if any(off != vec2f(0)) {
        inside = 1 - smoothstep(0, water.coast.margin, length(off));
        shore.bed -= length(off);
        shore.floor = max(shore.floor - length(off), -water.depth);
    }

    // The first train comes last, so that in steady weather nothing is looked up twice.
    let uv = water_grid_uv(water.coast.nodes, at);
    var all = WaterArrival();
    var arrival = WaterArrival();
    for (var i = water.coast.count - 1; i >= 0; i--) {
        arrival = water_arrival(i, uv, depth);
        all = WaterArrival(all.left + arrival.left, all.squared + arrival.squared, all.runup_fourth + arrival.runup_fourth, 0);
    }
    let most = water.coast.chop_in_depth * depth;
    shore.gains = sqrt(mix(vec3f(1), open * clamp(all.left, vec3f(0), most * most), inside));
    if all.squared * open < 1e-10 {
        return shore;
    }

    var here = WaterShallows(at, off, depth, blur, 1 / (WATER_BORE_AMPLITUDE * depth + 1e-3), all.squared, 0);
    let lumpy = 10 * (all.squared * here.ripening * here.ripening - WATER_RIPENING * WATER_RIPENING);
    if lumpy > 0 {
        here.lumps = water_sines(water.coast.lumps, at, 0) * min(lumpy, 1) * saturate(1.3 - 0.4 * blur);
    }
    var surge = vec2f(0);
    for (var i = 0; i < water.coast.running; i++) {
        if i > 0 {
            arrival = water_arrival(i, uv, depth);
        }
        if arrival.squared > 0 {
            surge += arrival.runup_fourth * water_add_train(&shore, i, arrival, here);
        }
    }

    // The swash is a sheet that thins toward its edge. Past that, the level is under the sand.
    let runup = sqrt(sqrt(all.runup_fourth));
    let swash = runup * (1 + LUMP_RUNUP * here.lumps) * mix(surge / (HIGH_SET * all.runup_fourth + 1e-20), vec2f(1), SET_UP);
    let thickness = 0.2 + 0.4 * min(ground.z, 1);
    let sheet = swash.x - (1 - thickness) * max(swash.x - max(bed, 0), 0);
    let shown = open * sqrt(inside);
    shore.level = shown * (shore.level + sheet * (1 - smoothstep(0, 0.8 * runup + 0.05, -bed)));
    shore.slope *= shown;
    shore.reach = shown * vec2f(swash.y, 1.15 * runup);
    let washed = open * inside * inside * saturate(4 * (1.4 * runup - bed));
    shore.roller *= washed;
    shore.foam *= washed;
    return shore;
}
