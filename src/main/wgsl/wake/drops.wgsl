// The ripples of clicks and files. Java writes each one once, when it falls, and a pass ages them all.
// The wanderer's own come first among the discs, and Java hands those over whole.

const DROP_SECONDS = 2.5;
const FIRST_LIFE = 0.06;  // a younger ripple does not show, and a click must be answered at once
// Places and times are whole numbers that may wrap around, since only differences of them are used.
const TICKS_PER_METRE = 4096.0;
const TICKS_PER_SECOND = 1e6;

struct Drop {
    place: vec2u,  // x and z
    birth: u32,
    size: f32,
    strength: f32,
}

struct Shower {
    origin: vec2u,  // the place of the world's origin
    now: u32,
    oldest: u32,    // the first live drop's number
    splashes: u32,  // the wanderer's discs
    waver: f32,     // the most metres by which the noise moves a ring
}

#data drops: array<Drop>  // a ring buffer, whose length is a power of two
#data shower: Shower
#scratch aged: array<Disc>
#compute age_drops over 1

fn disc_of(drop: Drop) -> Disc {
    let life = mix(FIRST_LIFE, 1, f32(shower.now - drop.birth) / (TICKS_PER_SECOND * DROP_SECONDS));
    let centre = vec2f(bitcast<vec2i>(drop.place - shower.origin)) / TICKS_PER_METRE;
    return Disc(centre, drop.size * (params.radius * spread(life) + shower.waver), vec4f(0, life, drop.size, drop.strength));
}

@compute @workgroup_size(64)
fn age_drops(@builtin(global_invocation_id) id: vec3u) {
    if id.x < shower.splashes {
        aged[id.x] = discs[id.x];
    } else if id.x < sheet.count {
        aged[id.x] = disc_of(drops[(shower.oldest + id.x - shower.splashes) & (arrayLength(&drops) - 1)]);
    }
}

fn disc_at(index: u32) -> Disc {
    return aged[index];
}
