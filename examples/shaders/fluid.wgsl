// Marbled paint on an incompressible fluid, which paddles stir.
// Controls: drag to stir the paint
#include <color>

#param cell: i32 = 6 in 2..16             // Pixels to a cell of the flow
#param rounds: i32 = 24 in 1..200         // Of the pressure solve, in each step
#param current: vec2f = 0.02, 0 in -1..1  // Where the water drifts, in picture heights a second
#param fresh: f32 = 0.1 in 0..1           // The share of the paint that is poured anew each second

struct Paddle { place: vec2f, velocity: vec2f }  // in picture heights, and those a second

#buffer paddles: array<Paddle, 5>                      // The last is the pointer's
#texture flow: rgba16float size screen / params.cell   // Velocity through a cell's left and top sides
#texture pressure: r32float size flow
#texture paint: r32float                               // A place along the palette

#pass pour -> paint once
#compute move_paddles over paddles
#pass stir -> flow
#pass relax -> pressure repeat params.rounds
#pass project -> flow
#pass carry -> paint

const X = vec2f(1, 0);
const Y = vec2f(0, 1);
const TURN = radians(360);
const PADDLE_RADIUS = 0.055;  // picture heights
const GRIP = 9.0;             // how fast the water takes a paddle's velocity, for each second
const DRAG = 0.25;            // how fast it takes the current's
const PARTING = 0.4;          // how fast mixed colours draw apart again
const RIDGES = 28 * TURN;     // radians along the whole palette
const LAMP = vec3f(-0.36, -0.48, 0.8);

// What leaves at one edge comes back at the other.
fn texel(field: texture_2d<f32>, at: vec2f) -> vec4f {
    let size = vec2f(textureDimensions(field));
    return textureLoad(field, vec2i(fract(at / size) * size), 0);
}

// How far the water moves in a step, at a place; both are shares of the picture's sides.
fn travel(uv: vec2f) -> vec2f {
    let half_cell = 0.5 / vec2f(textureDimensions(flow));
    let across = textureSampleLevel(flow, repeat_sampler, uv + half_cell * X, 0).x;
    let down = textureSampleLevel(flow, repeat_sampler, uv + half_cell * Y, 0).y;
    return vec2f(across, down) * frame.delta * frame.size.y / frame.size;
}

fn pour(p: vec2f) -> vec4f {
    let angle = TURN * p / frame.size;
    return vec4f(0.5 + 0.36 * sin(angle.y + 0.9 * sin(angle.x)) + 0.14 * cos(angle.x));
}

@compute @workgroup_size(1)
fn move_paddles(@builtin(global_invocation_id) id: vec3u) {
    let n = f32(id.x);
    let path = 0.5 + 0.42 * sin(frame.time * vec2f(0.31 + 0.07 * n, 0.67 - 0.09 * n) + n * vec2f(2.1, 4.4));
    let place = select(path * frame.size, frame.pointer, id.x == 4) / frame.size.y;
    let moving = frame.index > 0 && (id.x < 4 || ((frame.buttons & 1) != 0 && frame.press_age > frame.delta));
    paddles[id.x] = Paddle(place, f32(moving) * (place - paddles[id.x].place) / frame.delta);
}

// The water brings its velocity from upstream, and the paddles push it.
fn stir(p: vec2f) -> vec4f {
    let uv = p / vec2f(textureDimensions(flow));
    var velocity = textureSampleLevel(flow, repeat_sampler, uv - travel(uv), 0).xy;
    for (var i = 0; i < 5; i++) {
        let gap = distance(uv * frame.size / frame.size.y, paddles[i].place) / PADDLE_RADIUS;
        velocity += paddles[i].velocity * GRIP * frame.delta * exp(-gap * gap);
    }
    return vec4f(mix(velocity, params.current, DRAG * frame.delta), 0, 0);
}

// One round of Jacobi's method: the pressure that would stop this cell from filling or emptying.
fn relax(p: vec2f) -> vec4f {
    let outflow = texel(flow, p + X).x + texel(flow, p + Y).y - dot(texel(flow, p).xy, X + Y);
    let around = texel(pressure, p - X) + texel(pressure, p + X) + texel(pressure, p - Y) + texel(pressure, p + Y);
    return mix(texel(pressure, p), (around - outflow) / 4, 0.9);  // A full step would let a chequered error last
}

fn project(p: vec2f) -> vec4f {
    let rise = texel(pressure, p).x - vec2f(texel(pressure, p - X).x, texel(pressure, p - Y).x);
    return vec4f(texel(flow, p).xy - rise, 0, 0);
}

// Takes the paint from upstream through a Catmull-Rom spline, which blurs its threads far less than a bilinear sample.
fn carry(p: vec2f) -> vec4f {
    let source = p - travel(p / frame.size) * frame.size - 0.5;
    let t = fract(source);
    let weights = mat4x2f(t * ((2 - t) * t - 1), t * t * (3 * t - 5) + 2, t * ((4 - 3 * t) * t + 1), t * t * (t - 1));
    var sum = 0.0;
    for (var i = 0; i < 4; i++) {
        let at = floor(source) + vec2f(-0.5, f32(i) - 0.5);
        let row = vec4f(texel(paint, at).x, texel(paint, at + X).x, texel(paint, at + 2 * X).x, texel(paint, at + 3 * X).x);
        sum += weights[i].y * (weights * row).x / 4;
    }
    let parted = mix(saturate(sum), smoothstep(0.0, 1.0, sum), PARTING * frame.delta);
    return mix(vec4f(parted), pour(p), params.fresh * frame.delta);
}

fn palette(place: f32) -> vec3f {
    var colors = array(
        vec3f(0.02, 0.04, 0.12), vec3f(0.03, 0.13, 0.30), vec3f(0.02, 0.36, 0.50), vec3f(0.30, 0.70, 0.72),
        vec3f(0.97, 0.94, 0.85), vec3f(0.96, 0.70, 0.32), vec3f(0.85, 0.30, 0.18), vec3f(0.30, 0.06, 0.14));
    let along = clamp(place * 7, 0, 6.999);
    return mix(colors[u32(along)], colors[u32(along) + 1], smoothstep(0.0, 1.0, fract(along)));
}

// The paint lies in fine ridges, which catch the lamp. They fade where they would be closer than a few pixels.
fn pixel(p: vec2f) -> vec4f {
    let place = texel(paint, p).x;
    let slope = vec2f(texel(paint, p + X).x - texel(paint, p - X).x, texel(paint, p + Y).x - texel(paint, p - Y).x) / 2;
    let ridges = 1 - smoothstep(0.003, 0.012, length(slope));
    let tilt = slope * frame.size.y * (0.05 + 0.06 * ridges * cos(RIDGES * place));
    let normal = normalize(vec3f(-tilt / (1 + length(tilt)), 1));
    let gloss = pow(max(dot(normal, normalize(LAMP + vec3f(0, 0, 1))), 0), 90);
    let shade = place + 0.018 * ridges * sin(RIDGES * place);
    let blur = 0.2 * length(slope);  // The mean across the pixel keeps thin threads smooth
    let color = (palette(shade - 3 * blur) + palette(shade - blur) + palette(shade + blur) + palette(shade + 3 * blur)) / 4;
    return vec4f(to_srgb(to_linear(color) * (0.2 + 0.95 * dot(normal, LAMP)) + 0.25 * gloss), 1);
}
