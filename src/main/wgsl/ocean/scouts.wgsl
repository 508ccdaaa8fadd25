// A few rays find the water first. Most pixels lie between four of them on one slope of a wave, and need only
// check the range that those suggest. The others march, but from the nearest of the four.
#include <camera>
#include "trace.wgsl"

// Scouts are too few to fill a GPU, so their pass lasts as long as its longest march.
const SCOUT_STEPS = 16;
const SAME_SLOPE = 0.5;  // metres; scouts whose ranges differ by more may have a crest's edge between them

#scratch scouts: array<vec2f>  // the range and the closing that each found, row by row
#compute scout over 1

// The outer scouts are on the picture's edges, so that every pixel is among four.
fn scout_spacing() -> vec2f {
    return frame.size / vec2f(scene.scouts - 1);
}

@compute @workgroup_size(16, 4)
fn scout(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < scene.scouts) {
        let ray = camera_ray(scene.camera, vec2f(id.xy) * scout_spacing());
        let found = search(path_of(scene.camera.eye, ray), 0, MISS, SCOUT_STEPS);
        scouts[id.y * scene.scouts.x + id.x] = vec2f(found.range, found.closing);
    }
}

// The water at a pixel.
fn find_water(p: vec2f, ray: vec3f, hidden_from: f32) -> Found {
    if !FAST {
        return Found(trace_water(scene.camera.eye, ray, hidden_from), 0, 0);
    }
    let place = p / scout_spacing();
    let above = u32(place.y) * scene.scouts.x + u32(place.x);
    let below = above + scene.scouts.x;
    let around = mat4x2f(scouts[above], scouts[above + 1], scouts[below], scouts[below + 1]);
    let least = min(min(around[0], around[1]), min(around[2], around[3]));
    let farthest = max(max(around[0].x, around[1].x), max(around[2].x, around[3].x));
    // A crest can stand between two scouts, and be nearer than both by about as far as they are apart.
    let clear_until = least.x * (1 - 2 * scout_spacing().y / frame.size.y);
    if clear_until > min(hidden_from, MAX_RANGE) {
        return Found(MISS, 0, 0);
    }

    let path = path_of(scene.camera.eye, ray);
    if least.y > 0 && farthest < least.x + SAME_SLOPE {
        let f = vec4f(1 - fract(place), fract(place));
        let guess = around * (f.xzxz * f.yyww);
        let here = sample_at(path, guess.x);
        let step = here.gap / guess.y;
        if abs(step) < SETTLED {
            return Found(guess.x + step, guess.y, here.foam);
        }
        // One step of the secant method.
        let next = sample_at(path, guess.x + step);
        let next_step = step * next.gap / (here.gap - next.gap);
        if abs(next_step) < 2 * SETTLED && abs(step) < SAME_SLOPE {
            return Found(guess.x + step + next_step, guess.y, next.foam);
        }
    }
    return search(path, clear_until, hidden_from, MAX_STEPS);
}
