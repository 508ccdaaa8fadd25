// What support.glsl has, for a tab that prints or is checked.
struct SwellInputs {
    resolution: vec3f,
    time: f32,
    mouse: vec4f,
    date: vec4f,
    frame: i32,
    delta: f32,
    frame_rate: f32,
    sample_rate: f32,
}
@group(0) @binding(0) var<uniform> swell_inputs: SwellInputs;

const iChannel0 = 0i;
const iChannel1 = 1i;
const iChannel2 = 2i;
const iChannel3 = 3i;
var<private> iResolution: vec3f;
var<private> iTime: f32;
var<private> iMouse: vec4f;
var<private> iDate: vec4f;
var<private> iFrame: i32;
var<private> iTimeDelta: f32;
var<private> iFrameRate: f32;
var<private> iSampleRate: f32;
var<private> iChannelResolution: array<vec3f, 4>;
var<private> iChannelTime: array<f32, 4>;

var<private> swell_position: vec4f;
var<private> swell_up: f32;
var<private> swell_ray: vec3f;
var<private> swell_color: vec4f;
var<private> swell_alarm: vec4f;
var<private> swell_discarded: bool;
// swell_shown swell_position gl_FragCoord

fn swell_start(at: vec2f, up: f32) {
    iResolution = swell_inputs.resolution;
    iTime = swell_inputs.time;
    iMouse = swell_inputs.mouse;
    iDate = swell_inputs.date;
    iFrame = swell_inputs.frame;
    iTimeDelta = swell_inputs.delta;
    iFrameRate = swell_inputs.frame_rate;
    iSampleRate = swell_inputs.sample_rate;
    iChannelResolution = array(vec3f(swell_size(0, 0)), vec3f(swell_size(1, 0)), vec3f(swell_size(2, 0)), vec3f(swell_size(3, 0)));
    swell_up = up;
    swell_position = vec4f(at.x, select(at.y, iResolution.y - at.y, up < 0), 0.5, 1);
}

fn swell_assert(holds: bool, kind: i32) {
    if !holds {
        swell_alarm = vec4f(f32(kind != 1 && kind != 2), f32(kind != 0 && kind != 2), f32(kind == 2), 1);
    }
}

fn swell_cube_ray(face: u32, on: vec2f) -> vec3f {
    let side = select(-1.0, 1.0, face % 2 == 0);
    return normalize(array(vec3f(side, -on.y, -side * on.x), vec3f(on.x, side, side * on.y), vec3f(side * on.x, -on.y, side))[face / 2]);
}

fn uintBitsToFloat(bits: u32) -> f32 { return bitcast<f32>(bits); }

fn swell_modf_float(x: f32, whole: ptr<function, f32>) -> f32 { *whole = trunc(x); return x - *whole; }
fn swell_modf_vec2(x: vec2f, whole: ptr<function, vec2f>) -> vec2f { *whole = trunc(x); return x - *whole; }
fn swell_modf_vec3(x: vec3f, whole: ptr<function, vec3f>) -> vec3f { *whole = trunc(x); return x - *whole; }
fn swell_modf_vec4(x: vec4f, whole: ptr<function, vec4f>) -> vec4f { *whole = trunc(x); return x - *whole; }

// The inverse times the determinant. The tab's own line divides, so that a fault is found there.
fn swell_adjugate_mat2(m: mat2x2f) -> mat2x2f {
    return mat2x2f(m[1].y, -m[0].y, -m[1].x, m[0].x);
}

fn swell_adjugate_mat3(m: mat3x3f) -> mat3x3f {
    return transpose(mat3x3f(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])));
}

fn swell_cross(a: vec4f, b: vec4f, c: vec4f) -> vec4f {
    return vec4f(
        determinant(mat3x3f(a.yzw, b.yzw, c.yzw)), -determinant(mat3x3f(a.xzw, b.xzw, c.xzw)),
        determinant(mat3x3f(a.xyw, b.xyw, c.xyw)), -determinant(mat3x3f(a.xyz, b.xyz, c.xyz)));
}

fn swell_adjugate_mat4(m: mat4x4f) -> mat4x4f {
    return transpose(mat4x4f(
        swell_cross(m[1], m[2], m[3]), -swell_cross(m[0], m[2], m[3]),
        swell_cross(m[0], m[1], m[3]), -swell_cross(m[0], m[1], m[2])));
}
