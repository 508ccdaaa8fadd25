// The trains of waves over a seabed. Java's Surf does the same sums, and must be changed with this.
#include "surf_foam.wgsl"

fn water_sine_angles(sines: WaterSines, at: vec2f, ago: f32) -> vec4f {
    return WATER_TAU * (fract(sines.turns - sines.rates * ago + sines.along_x * at.x + sines.along_z * at.y + 0.5) - 0.5);
}

fn water_sines(sines: WaterSines, at: vec2f, ago: f32) -> f32 {
    return dot(sines.sizes, sin(water_sine_angles(sines, at, ago)));
}

// A place's share of the way across the map, as the coordinates of a texture whose corners have texels.
fn water_map_uv(at: vec2f, texels: vec2u) -> vec2f {
    // The sampler repeats, so it is kept just inside.
    return (clamp(at / water.coast.size * vec2f(texels - 1), vec2f(0.004), vec2f(texels) - 1.004) + 0.5) / vec2f(texels);
}

// A train's time and slowness at a place. Filtering has too few digits for it.
fn water_way(train: i32, at: vec2f) -> vec3f {
    let texels = textureDimensions(water_trains);
    let cell = water_map_cell(at, texels);
    let first = vec2i(cell.xy);
    let parts = transpose(mat4x4f(textureLoad(water_trains, first, 2 * train, 0), textureLoad(water_trains, first + vec2i(1, 0), 2 * train, 0),
        textureLoad(water_trains, first + vec2i(0, 1), 2 * train, 0), textureLoad(water_trains, first + 1, 2 * train, 0)));
    // With half of each node's own slope, a curved crest has no corners.
    let half = 0.5 * water.coast.size / vec2f(texels - 1);
    let times = parts[0] + parts[1] + parts[2] * half.x * (cell.z - vec4f(0, 1, 0, 1)) + parts[3] * half.y * (cell.w - vec4f(0, 0, 1, 1));
    let weights = water_corner_weights(cell.zw);
    let slowness = vec2f(dot(weights, parts[2]), dot(weights, parts[3]));
    return vec3f(dot(weights, times) + dot(slowness, at - clamp(at, vec2f(0), water.coast.size)), slowness);
}

// What is left of something that is a share of its limit.
fn water_limited(share: f32) -> f32 {
    return inverseSqrt(sqrt(1 + share * share * share * share));
}

// What gets to a place of one train's sea, before it breaks there.
struct WaterArrival {
    left: vec3f,      // the shares of the variances that stay in the cascades
    amplitude: f32,
    runup_fourth: f32,  // to the fourth power, in which those of several trains add up
}

fn water_arrival(index: i32, uv: vec2f, depth: f32) -> WaterArrival {
    const REFILLED = vec3f(0, 0.015, 0.12);  // the shares that the wind raises again in any lee
    let train = water.coast.trains[index];
    let heights = textureSampleLevel(water_trains, water_sampler, uv, 2 * index + 1, 0);
    let height = sqrt(8.0) * train.amplitude;
    let gain = heights.x * water_limited(height * heights.y);
    let own = gain * sqrt(heights.z);
    // A fit of Green's law.
    let scaled = min(train.deep_wavenumber * max(depth, 0.3), 1.6);
    let shoaling = sqrt((1 + scaled * (0.5 + 0.2 * scaled)) * 0.5 * inverseSqrt(scaled));
    let runup = heights.w * heights.w * height * own * WATER_TAU / train.deep_wavenumber;
    return WaterArrival(max(vec3f(gain * gain), train.refill * REFILLED) * (train.shares - train.moved * heights.z),
        train.amplitude * own * train.shoaling * shoaling, runup * runup);
}

// The waves at a place that is measured from the map's corner, and is so many metres past its edge.
fn water_surf(at: vec2f, past: f32, blur: f32) -> WaterShore {
    const BORE_AMPLITUDE = 0.21;  // of the depth: the significant height is then 0.6 of it (Thornton and Guza, 1982)
    const SHARPEST_FRONT = 0.95;
    const MOST_LEAN = 0.17;       // turns: at 0 a wave is a peak, and at a quarter a sawtooth
    const LUMP_HEIGHT = 0.2;      // as a share of a bore's
    const LUMP_SHIFT = 2.5;       // metres forward, for each metre of amplitude
    const HIGH_SET = 1.6;         // 2% of waves are more than so many times the mean
    const SET_UP = 0.12;          // the share of the run-up that never drains
    const UPRUSH = 0.04;          // turns in which the swash rises
    var shore = WaterShore();
    let ground = textureSampleLevel(water_bed_map, water_sampler, water_map_uv(at, textureDimensions(water_bed_map)), 0);
    let bed = ground.x + ground.y;
    let inside = 1 - smoothstep(0, water.coast.margin, past);
    let open = saturate(8 * ground.w - 7);
    let depth = clamp(ground.z - bed, 0, water.depth);
    shore.bed = bed - past;
    shore.floor = max(min(bed, 0) - past, -water.depth);

    let uv = water_map_uv(at, textureDimensions(water_trains));
    var all = WaterArrival();
    for (var i = 0; i < water.coast.count; i++) {
        let arrival = water_arrival(i, uv, depth);
        all = WaterArrival(all.left + arrival.left, all.amplitude + arrival.amplitude * arrival.amplitude, all.runup_fourth + arrival.runup_fourth);
    }
    let most = water.coast.chop_in_depth * depth;
    shore.gains = sqrt(mix(vec3f(1), open * clamp(all.left, vec3f(0), most * most), inside));
    if all.amplitude * open < 1e-10 {
        return shore;
    }

    let highest = BORE_AMPLITUDE * depth + 1e-3;
    let lumps = water_sines(water.coast.lumps, at, 0) * saturate(1.3 - 0.4 * blur);
    var surge = vec2f(0);
    for (var i = 0; i < water.coast.count; i++) {
        let arrival = water_arrival(i, uv, depth);
        if arrival.amplitude <= 0 {
            continue;
        }
        let train = water.coast.trains[i];
        let way = water_way(i, at);
        // A crest keeps its place in a set as it comes in. It breaks once it is ripe, so the highest break farthest out.
        let in_set = 1 + water_sines(train.sets, at, way.x);
        let ripeness = arrival.amplitude * in_set / highest;
        let broken = smoothstep(0.95, 1.25, ripeness);
        let amplitude = arrival.amplitude * in_set * water_limited(sqrt(all.amplitude) * in_set / highest) * (1 + LUMP_HEIGHT * broken * lumps);
        let density = train.rate * length(way.yz) + 1e-4;
        let wavenumber = WATER_TAU * density;

        // The shape is -log(1 - sharpness e^(i angle)), turned by the lean: a sine that peaks as Stokes's second order
        // has it, and then leans forward into a bore. The front is at a whole turn.
        let skewing = 0.75 * amplitude / (wavenumber * wavenumber * depth * depth * depth + 1e-6);
        let steepest = clamp(1 - 0.75 * amplitude * wavenumber, 0.5, SHARPEST_FRONT);
        let unblurred = steepest * mix(skewing / (skewing + 0.5), 1, smoothstep(0.55, 1.05, ripeness));
        let sharpness = min(unblurred, saturate(1 - 0.6 * wavenumber * blur)) + 0.005;
        let lean = MOST_LEAN * smoothstep(0.45, 1.15, ripeness);
        let wander = water_sine_angles(train.wander, at, way.x);
        let age = fract(train.turn - train.rate * way.x + dot(train.wander.sizes, sin(wander)) + lean
            + LUMP_SHIFT * min(amplitude + 0.2, 0.6) * broken * lumps * density);
        let round = -vec2f(cos(WATER_TAU * (age - 0.5)), sin(WATER_TAU * (age - 0.5)));
        let inner = vec2f(1 - sharpness * round.x, sharpness * round.y);
        let leaning = vec2f(cos(WATER_TAU * lean), sin(WATER_TAU * lean));
        let size = amplitude / (1 + 0.25 * sharpness * sharpness * sharpness) * saturate(2 - 1.3 * wavenumber * blur);
        let wave = size / sharpness * dot(leaning, vec2f(-0.5 * log(dot(inner, inner)), atan(inner.y / inner.x)));
        shore.level += wave;
        surge.x += arrival.runup_fourth * in_set * smoothstep(0, min(UPRUSH + 1.5 * density * blur, 0.5), age) * (1 - age * age);

        // The rest is for shading.
        let wandering = train.wander.sizes * cos(wander) * WATER_TAU;
        let phase_slope = vec2f(dot(wandering, train.wander.along_x), dot(wandering, train.wander.along_z))
            - way.yz * (train.rate + dot(wandering, train.wander.rates));
        shore.slope += WATER_TAU * phase_slope * size * dot(leaning, vec2f(-round.y, round.x - sharpness)) / dot(inner, inner);
        surge.y += arrival.runup_fourth * max(in_set, 1 + water_sines(train.sets, at, way.x + 0.6 / train.rate));
        let last = arrival.amplitude * (1 + water_sines(train.sets, at, way.x + age / train.rate)) / highest;
        let share = arrival.amplitude * arrival.amplitude / all.amplitude;
        let foam = water_bore_foam(WaterBore(age, 1 / density, 1 / train.rate, amplitude, (1 - unblurred) / wavenumber, ripeness, last, arrival.amplitude / highest), blur)
            * smoothstep(0.02, 0.2, arrival.amplitude) * share * (2 - share);
        shore.roller += foam.x;
        shore.foam += foam.y;
        shore.drift += share * way.yz * (train.rate / density) * min(arrival.amplitude / highest, 1) * 8 * sqrt(arrival.amplitude) * age * (1 - age);
        shore.rising += share * smoothstep(0.45, 0.95, ripeness) * saturate(wave / (1.6 * amplitude + 0.01)) * saturate(3 * amplitude);
    }

    // The swash is a sheet that thins toward its edge. Past that, the level is under the sand.
    let runup = sqrt(sqrt(all.runup_fourth));
    let swash = runup * mix(surge / (HIGH_SET * all.runup_fourth + 1e-20), vec2f(1), SET_UP);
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
