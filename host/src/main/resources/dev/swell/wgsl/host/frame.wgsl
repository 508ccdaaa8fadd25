// What every effect knows of its frame. Positions are in pixels from the top left.
struct SwellFrame {
    size: vec2f,
    pointer: vec2f,
    press: vec2f,       // where the left button last went down
    drag: vec2f,        // where the pointer last was with it down
    time: f32,          // seconds; too coarse for motion after some hours, unlike <time>'s functions
    delta: f32,         // seconds in one step: always 1/60
    index: u32,         // steps since the start
    buttons: u32,       // 1 left, 2 right, 4 middle
    press_age: f32,     // seconds since that press; negative if there has been none
    wheel: f32,         // notches turned so far
    ripple_count: u32,
    new_ripples: u32,   // how many of those, the last ones, were born since the step before
    date: vec4f,        // year, month from 0, day, seconds since midnight
    swell_keys: vec4u,
    swell_more_keys: vec4u,
    swell_seconds: u32,
    swell_fraction: f32,
    swell_first_ripple: u32,
    swell_ripple_clock: f32,
}
