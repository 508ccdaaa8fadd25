// What the scene's own things take from the water.

// A point of the world, measured from the origin as all the water's functions want it.
fn water_point(world: vec3f) -> vec3f {
    return world - vec3f(water.lighting.origin.x, 0, water.lighting.origin.y);
}

// The height of the crests of the waves that are at a place, whether a crest or a trough is there now. The sideways
// shift is a quarter of a period out of step with the lift, so the two together give the amplitude.
fn water_envelope(place: vec2f) -> f32 {
    let sideways = 1 / max(water.lighting.choppiness, 0.01);
    var squared = 0.0;
    for (var cascade = 0; cascade < 3; cascade++) {
        let shift = water_cascade_shift(cascade, place, 0, false) * vec3f(sideways, 1, sideways);
        squared += dot(shift, shift);
    }
    // Waves with no sideways shift are taken to be of the usual height.
    return mix(0.38 * water.height, sqrt(squared), smoothstep(0.01, 0.2, water.lighting.choppiness));
}

// How high the last crests came at a place in open water. The maps keep no past, but the groups of waves that were here
// have gone on at a known speed, and are looked up where they are now.
fn water_last_crests(place: vec2f) -> f32 {
    const PERIODS_AGO = vec2f(0.3, 0.8);
    const FIT = vec2f(0.06, 0.8);  // times the significant height and the envelope; fitted to the queries' past heights
    let travel = water.lighting.group_travel;
    let envelope = (water_envelope(place + PERIODS_AGO.x * travel) + water_envelope(place + PERIODS_AGO.y * travel)) / 2;
    return dot(FIT, vec2f(water.height, envelope));
}

// 1 under the water and where it has just been, about a third where only the highest waves come, and 0 where a thing is
// dry. `afloat` is the length of a thing that rides the waves, and 0 for one that stands still.
fn water_wetness(point: vec3f, afloat: f32) -> f32 {
    const STEPS = 3;
    const DAMP = 0.35;
    const FILM = 0.02;          // metres that water climbs above its own level
    const LAPPING = 0.03;       // metres that the waves too short to lift a hull climb it, for each metre of its length
    const USUAL_CRESTS = 0.3;   // significant heights, which is what `water_reach` gives in open water
    if abs(point.y) > water.crest + 2 * FILM {
        return f32(point.y < 0);
    }
    // The search for the surface goes on, for a hull, as one for the waves that are long enough to lift it.
    var now = 0.0;
    var shift = vec3f(0);
    for (var i = 0; i < select(STEPS, STEPS + 1, afloat > 0); i++) {
        shift = water_shift_with(point.xz - shift.xz, select(0, afloat / 3, i == STEPS), false);
        now = select(shift.y, now, i == STEPS);
    }
    var marks: vec2f;
    if afloat > 0 {
        let lapping = 1 / (1 / (LAPPING * afloat) + 1 / (0.5 * water.height + 1e-4));
        marks = shift.y + lapping * vec2f(1, 2);
    } else {
        marks = water_reach(point.xz);
        let open = smoothstep(0.5, 2.0, -water_bed(point.xz) / (water.height + 0.1));
        marks.x *= mix(1, water_last_crests(point.xz) / (USUAL_CRESTS * water.height + 1e-4), open);
    }
    let wet = max(marks.x, now) + FILM;
    let soft = FILM + 0.08 * abs(marks.y - marks.x);
    return max(1 - smoothstep(0.0, soft, point.y - wet), DAMP * (1 - smoothstep(-soft, soft, point.y - marks.y)));
}
