// The foam of the surf. It needs no memory, since a wave's phase tells how long ago the last front passed.

// One train's waves at a place.
struct WaterBore {
    age: f32,        // turns since the last front passed
    length: f32,
    period: f32,
    amplitude: f32,
    front: f32,      // metres from the middle of the front to its foot
    ripeness: f32,   // past 1 a wave has broken: this wave's, that of the last crest, and the mean
    last: f32,
    usual: f32,
}

// The white front of a broken wave, and the foam that it leaves.
fn water_bore_foam(bore: WaterBore, blur: f32) -> vec2f {
    const FROTH_SECONDS = 1.3;
    const LACE_SECONDS = 5.0;
    const OLD_FOAM = 0.09;
    // White starts at the lip, and then tumbles down the face and runs ahead of it.
    let behind = (fract(bore.age + 0.5) - 0.5) * bore.length;
    let tumbled = smoothstep(0.98, 1.3, bore.ripeness);
    let foot = mix(bore.front, -1.5 * bore.front - 2.5 * bore.amplitude, tumbled);
    let soft = 0.15 + 1.5 * bore.amplitude + blur;
    let back = 1 + 3 * bore.front * tumbled + 6 * bore.amplitude * tumbled + blur;
    let roller = smoothstep(0.95, 1.05, bore.ripeness) * smoothstep(-soft, soft, behind - foot) * (1 - smoothstep(0.2 * back, 1.5 * back, behind))
        * (1 - smoothstep(0.3, 0.5, abs(behind) / bore.length));
    let seconds = bore.age * bore.period;
    let left = smoothstep(0.98, 1.25, bore.last) * smoothstep(0, 1 + blur, bore.age * bore.length) * (1 - bore.age * bore.age)
        * (1.6 * exp(-seconds / FROTH_SECONDS) + 0.45 * exp(-seconds / LACE_SECONDS));
    return vec2f(roller, left + OLD_FOAM * smoothstep(0.6, 1.2, bore.usual));
}

// The surf's foam as it is torn into patches: the slopes of its heaps, and how much there is of it.
fn water_surf_white(shore: WaterShore, rest: vec2f, depth: f32, along: vec2f, blur: f32) -> vec4f {
    const WEB_TILE = 41.0;   // metres
    const HEAP_TILE = 17.0;
    const EDGE_DEPTH = 0.03; // metres of swash, within which foam gathers at its edge
    let at = rest - shore.drift - water.coast.corner;
    let heaps = water_noise_at(at / HEAP_TILE, blur / HEAP_TILE);
    let web = water_noise_at((at + 2.5 * heaps.yz) / WEB_TILE, blur / WEB_TILE);
    let roller = smoothstep(0, 0.6, shore.roller * 1.45 - 0.45 * heaps.w - 0.35 * web.w);
    let gaps = 0.6 * web.x + 0.4 * web.y;
    let patchy = shore.foam * 3.2 * (1 - gaps) * (1 - gaps);
    let edge = saturate(1 - depth / EDGE_DEPTH) * saturate(12 * shore.foam);
    return vec4f(1.2 * (heaps.wz - 0.5) * shore.roller, 8 * roller * roller + patchy + 1.5 * edge * edge, 0);
}
