struct Scene { camera: mat4x4f, time: f32, rows: u32 }
@group(0) @binding(0) var<uniform> scene: Scene;

const SUN = vec3f(-0.55, 0.62, 0.56);
const DEEP = vec3f(0.002, 0.02, 0.05);

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) place: vec3f,
    @location(1) rim: f32,  // 0 at the middle of a top, 1 at its edge and on the sides
    @location(2) @interpolate(flat, either) normal: vec3f,
    @location(3) @interpolate(flat, either) top: f32,
}

// Smooth hills, and a step of its own for each column.
fn height(at: vec2f) -> f32 {
    let hills = sin(0.23 * at.x + 1.7 * sin(0.13 * at.y) + 0.3 * scene.time) * cos(0.19 * at.y - 0.2 * scene.time);
    return 4.2 * hills + 0.9 * sin(dot(at, at.yx) * 5.3 + at.x * 7);
}

fn around(sixths: f32) -> vec2f {
    return vec2f(sin(radians(60) * sixths), cos(radians(60) * sixths));
}

// Each sixth of a column is three triangles: a slice of its top, and a side. A corner is (turn, out, down).
@vertex
fn corner(@builtin(vertex_index) index: u32, @builtin(instance_index) column: u32) -> Corner {
    var corners = array(
        vec3f(0, 0, 0), vec3f(0, 1, 0), vec3f(1, 1, 0),
        vec3f(0, 1, 0), vec3f(0, 1, 1), vec3f(1, 1, 0),
        vec3f(1, 1, 0), vec3f(0, 1, 1), vec3f(1, 1, 1));
    let corner = corners[index % 9];
    let sixth = f32(index / 9);
    let cell = vec2f(vec2u(column % scene.rows, column / scene.rows));
    let centre = (cell + vec2f(cell.y % 2 / 2, 0) - f32(scene.rows) / 2) * vec2f(sqrt(3), 1.5);
    let top = height(centre);
    let ground = centre + 0.95 * corner.y * around(sixth + corner.x);
    let place = vec3f(ground.x, top - 12 * corner.z, ground.y);
    let outward = around(sixth + 0.5);
    let normal = select(vec3f(outward.x, 0, outward.y), vec3f(0, 1, 0), index % 9 < 3);
    return Corner(scene.camera * vec4f(place, 1), place, corner.y, normal, top);
}

// From the blue of the hollows, through turquoise and sand, to coral on the crests.
fn paint(top: f32) -> vec3f {
    var color = mix(vec3f(0.004, 0.05, 0.17), vec3f(0.01, 0.42, 0.46), smoothstep(-4.0, 0.2, top));
    color = mix(color, vec3f(0.92, 0.74, 0.45), smoothstep(0.2, 2.6, top));
    return mix(color, vec3f(0.95, 0.2, 0.11), smoothstep(2.4, 4.6, top));
}

@fragment
fn shade(here: Corner) -> @location(0) vec4f {
    let below_top = max(here.top - here.place.y, 0);
    let open_sky = 0.12 + 0.88 * exp(-0.6 * below_top);
    let edge = smoothstep(0.86, 1.0, here.rim) * exp(-14 * below_top);
    let light = vec3f(1, 0.9, 0.74) * max(dot(here.normal, SUN), 0) + vec3f(0.16, 0.26, 0.36);
    let lit = paint(here.top) * light * open_sky * (1 + 0.5 * edge);
    return vec4f(mix(lit, DEEP, smoothstep(14.0, 40.0, length(here.place.xz))), 1);
}
