// A grey board that shows what it is given: a red dot at the last press, and cells along its right edge.
#param level: f32 = 0.5 in 0..1 // the board's grey
#param lit: bool = false
#param mode: choice = first in first|second
#param tint: color = #0000ff
#include <keys>
#include "paint.wgsl"
#image photo

const CELL = 16.0; // pixels

fn pixel(p: vec2f) -> vec4f {
    if frame.press_age >= 0 && distance(p, frame.press) < 4 {
        return vec4f(1, 0, 0, 1);
    }
    var color = vec3f(params.level);
    if p.x > frame.size.x - CELL {
        switch i32(p.y / CELL) {
            case 0: { color = vec3f(floor(frame.time) / 255, fract(frame.time), 0); }
            case 1: { color = vec3f(f32(key_down(KEY_SPACE)), f32(frame.buttons) / 255, frame.wheel / 255); }
            case 2: { color = vec3f(f32(frame.ripple_count) / 255); }
            case 3: { color = textureSampleLevel(photo, clamp_sampler, vec2f(0.5), 0).rgb; }
            case 4: { color = PAINT; }
            default: {}
        }
    }
    return vec4f(color, 1);
}
