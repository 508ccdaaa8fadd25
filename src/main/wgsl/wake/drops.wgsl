// Every live ripple as a train of rings. The wanderer's own come first, and Java hands those over in each frame.
// Those of clicks and files follow, the newest first. Java writes each of them once, when it falls.
#include "rings.wgsl"

const DROP_SECONDS = 2.5;
const FIRST_LIFE = 0.06;  // a younger ripple does not show, and a click must be answered at once
// Places and times are whole numbers that may wrap around, since only differences of them are used.
const TICKS_PER_METRE = 4096.0;
const TICKS_PER_SECOND = 1e6;

struct Splash {
    centre: vec3f,
    life: f32,
}

struct Drop {
    place: vec2u,  // x and z
    birth: u32,
    size: f32,
    strength: f32,
}

struct Shower {
    origin: vec2u,  // the place of the world's origin
    now: u32,
    newest: u32,    // the last drop's number
    splashes: u32,
    trains: u32,    // the splashes and the live drops
}

#data splashes: array<Splash>
#data drops: array<Drop>  // a ring buffer, whose length is a power of two
#data shower: Shower
#scratch trains: array<Train>
#compute age_ripples over 1

@compute @workgroup_size(64)
fn age_ripples(@builtin(global_invocation_id) id: vec3u) {
    if id.x < shower.splashes {
        trains[id.x] = train_of(splashes[id.x].centre, splashes[id.x].life, 1, 1);
    } else if id.x < shower.trains {
        let drop = drops[(shower.newest + shower.splashes - id.x) & (arrayLength(&drops) - 1)];
        let life = mix(FIRST_LIFE, 1, f32(shower.now - drop.birth) / (TICKS_PER_SECOND * DROP_SECONDS));
        let centre = vec2f(bitcast<vec2i>(drop.place - shower.origin)) / TICKS_PER_METRE;
        trains[id.x] = train_of(vec3f(centre.x, 0, centre.y), life, drop.size, drop.strength);
    }
}
