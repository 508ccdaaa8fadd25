// The foam of the surf. It needs no memory, since a wave's phase tells how long ago the last front passed.

// One train's waves at a place.
struct WaterBore {
    turn: f32,       // since the nearest front passed, from -0.5 to 0.5
    length: f32,
    period: f32,
    amplitude: f32,
    front: f32,      // metres from the middle of the front to its foot
    ripeness: f32,   // past 1 a wave has broken: this wave's, that of the last crest, and the mean
    last: f32,
    usual: f32,
    unbroken: f32,   // the mean amplitude that waves would have if they did not break
    to_cliff: f32,
}

// The white front of a broken wave, the foam that it leaves, and the metres by which it has carried that forward.
fn water_bore_foam(bore: WaterBore, blur: f32) -> vec3f {
    const FROTH_SECONDS = 2.0;
    const FRESH_FOAM = vec2f(0.55, 0.26);  // the froth, and the lace that lasts until the next wave
    const OLD_FOAM = vec2f(0.13, 0.4);     // under low waves, and under those of a storm
    const CARRYING = 0.9;                  // seconds of the front's travel
    var roller = 0.0;
    let behind = bore.turn * bore.length;
    if bore.ripeness > 0.9 && abs(behind) < 2 + 2 * blur + 5 * bore.front + 11 * bore.amplitude {
        // White starts at the lip, and then tumbles down the face and runs ahead of it.
        let tumbled = smoothstep(1.0, 1.27, bore.ripeness);
        let foot = mix(1.2 * bore.front, -1.3 * bore.front - 2 * bore.amplitude, tumbled);
        let soft = 0.1 + (0.5 + tumbled) * bore.amplitude + blur;
        let back = 1 + bore.front + (2 * bore.front + 7 * bore.amplitude) * tumbled + blur;
        roller = saturate(7 * bore.ripeness - 6.3) * smoothstep(-1.0, 1.0, (behind - foot) / soft) * (1 - smoothstep(0.2, 1.5, behind / back))
            * saturate(2.5 - 5 * abs(bore.turn));
    }
    let age = fract(bore.turn);
    let froth = exp2(-1.44 / FROTH_SECONDS * age * bore.period);
    let left = saturate(3.3 * bore.last - 3.15) * saturate(age * bore.length / (1 + blur)) * (1 - age) * dot(FRESH_FOAM, vec2f(froth, 1));
    let old = mix(OLD_FOAM.x, OLD_FOAM.y, saturate(0.7 * bore.unbroken - 0.3)) * saturate(2 * bore.usual - 1.35);
    var burst = 0.0;
    if bore.to_cliff < 40 {
        // Each wave bursts on a cliff, and its foam spreads back out.
        let churned = saturate(1 - bore.to_cliff / min(3 + 20 * bore.unbroken, 40)) * saturate(2 * bore.unbroken - 0.2);
        burst = churned * (0.35 + churned * 0.9 * saturate(10 * age) * (1 - age));
    }
    let carried = CARRYING * bore.length / bore.period * (1 - froth) * (1 - age) * saturate(bore.last - WATER_RIPENING * 2);
    return vec3f(roller, max(left + old, burst), carried);
}

// Where a place is in tiles of noise of so many metres, which creep by whole ones in each turn of the clock.
fn water_surf_uv(at: vec2f, tile: f32, creep: vec2f) -> vec2f {
    return at / tile + creep / WATER_CLOCK_PERIOD * water.clock;
}

// Tears the surf's foam into lace and heaps, for a pixel with these sides on the water.
fn water_surf_white(wash: WaterWash, rest: vec2f, along: vec2f, across: vec2f) -> WaterWhite {
    const WEB_TILE = 31.0;     // metres
    const LACE_TILE = 7.3;
    const BUBBLE_TILE = 1.37;
    const STREAKING = 0.2;     // the share of their drift by which threads of foam are drawn out
    const EDGE_DEPTH = 0.006;  // metres of swash, within which foam gathers at its edge
    let at = rest - water.coast.corner - wash.drift;
    let foam = wash.white - wash.roller;
    let level = 0.25 * log2(dot(along, along) * dot(across, across));
    let web = textureSampleLevel(water_noise, water_sampler, water_surf_uv(at, WEB_TILE, vec2f(-1, 1)), max(level + log2(256 / WEB_TILE), 0));
    let uv = water_surf_uv(at + STREAKING * (1 - wash.roller) * wash.drift * web.w + 0.6 * web.yz, LACE_TILE, vec2f(2, 3));
    var lace: vec4f;
    if WATER_ANISOTROPIC {
        lace = textureSampleGrad(water_noise, water_sampler, uv, along / LACE_TILE, across / LACE_TILE);
    } else {
        lace = textureSampleLevel(water_noise, water_sampler, uv, max(level + log2(256 / LACE_TILE), 0));
    }
    var bubbles = vec4f(0.5);
    if level < -3.5 {
        bubbles = textureSampleLevel(water_noise, water_sampler, water_surf_uv(at + 0.05 * lace.wz, BUBBLE_TILE, vec2f(-5, 3)), max(level + log2(256 / BUBBLE_TILE), 0));
    }

    // Foam lies where the pattern is under its amount, so it thins from a sheet with holes to threads. What filtering
    // takes from the pattern widens that edge.
    let afar = saturate(0.25 * level + 1);
    let edge = saturate(1 - wash.depth / EDGE_DEPTH) * saturate(4 * foam - 0.6);
    let amount = foam * (0.6 + 0.55 * web.y + 0.25 * web.z) + 0.5 * edge;
    let pattern = 0.27 * web.x + 0.35 * lace.x + 0.13 * web.w + 0.15 * lace.w + 0.15 * bubbles.x + 0.09 * bubbles.w - 0.07;
    let thickness = smoothstep(-1.0, 1.6, (0.1 + 0.72 * amount - pattern) * (8 - 5 * afar)) * saturate(12 * amount - 0.3);
    let grain = 0.3 * web.w + 0.4 * lace.w + 0.3 * bubbles.w;
    var white = WaterWhite(thickness * (0.95 - 0.25 * pattern), 0.85 + 0.45 * (amount - grain),
        saturate(1.3 * foam + wash.roller - 0.026) * (0.6 + 0.4 * web.z));
    if wash.roller > 0 {
        let reach = 1.05 * wash.roller - 0.8 * grain - 0.2 * web.z + 0.25 * wash.heaps + 0.05;
        let roller = saturate(reach * (10 - 8 * afar)) * saturate(6 * wash.roller - 0.12);
        // The hollows between a front's heaps are in shade, and let the water's green through.
        let steep = saturate(4 * dot(wash.slope, wash.slope));
        let hollow = saturate(1.3 * grain + 0.5 * (1 - pattern) - 0.65 * wash.heaps + 0.1 * steep - 0.5);
        white.cover = max(white.cover, roller * (1 - 0.25 * hollow * hollow));
        white.light = mix(white.light, 0.42 + 1.4 * (1 - hollow) * (1 - hollow), roller);
    }
    return white;
}
