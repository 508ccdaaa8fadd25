struct Boid { at: vec2f, velocity: vec2f }
struct Pond { half_size: vec2f, pointer: vec2f, seconds: f32 }

@group(0) @binding(0) var<uniform> pond: Pond;
@group(0) @binding(1) var<storage> before: array<Boid>;
@group(0) @binding(2) var<storage, read_write> after: array<Boid>;

// The picture is two units high.
const SIGHT = 0.16;
const ELBOW_ROOM = 0.05;
const SPEED = 0.45;
const BODY = array(vec2f(0.016, 0), vec2f(0.004, 0.006), vec2f(0.004, -0.006), vec2f(-0.034, 0));

@compute @workgroup_size(64)
fn swim(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&before) { return; }
    let me = before[id.x];
    var towards = vec2f();
    var along = vec2f();
    var apart = vec2f();
    var seen = 0.0;
    for (var i = 0u; i < arrayLength(&before); i++) {
        let offset = before[i].at - me.at;
        if i != id.x && length(offset) < SIGHT {
            towards += offset;
            along += before[i].velocity - me.velocity;
            apart -= offset * max(0, ELBOW_ROOM / max(length(offset), 1e-4) - 1);
            seen += 1;
        }
    }
    let fright = (me.at - pond.pointer) * 40 * (1 - smoothstep(0, 0.4, distance(me.at, pond.pointer)));
    let shore = -me.at * 3 * smoothstep(0.6, 1, length(me.at / pond.half_size));
    let steering = (3 * towards + 4 * along) / max(seen, 1) + 30 * apart + fright + shore;
    let velocity = normalize(me.velocity + steering * pond.seconds) * SPEED;
    after[id.x] = Boid(me.at + velocity * pond.seconds, velocity);
}

struct Fin { @builtin(position) position: vec4f, @location(0) color: vec3f }

@vertex
fn outline(@builtin(vertex_index) i: u32, @location(0) at: vec2f, @location(1) velocity: vec2f) -> Fin {
    let ahead = normalize(velocity);
    let corner = at + mat2x2(ahead, vec2(-ahead.y, ahead.x)) * BODY[i];
    let flank = mix(vec3(0.02, 0.45, 0.75), vec3(1.0, 0.5, 0.12), smoothstep(-0.6, 0.9, dot(ahead, vec2(0.6, 0.8))));
    return Fin(vec4(corner / pond.half_size, 0, 1), flank * select(1, 0.08, i == 3));
}

@fragment
fn shade(fin: Fin) -> @location(0) vec4f { return vec4(fin.color, 1); }
