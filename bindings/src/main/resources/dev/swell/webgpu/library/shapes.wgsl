// Shapes about the origin: signed distances, negative inside, and rays traced in closed form.

fn sphere_distance(point: vec3f, radius: f32) -> f32 {
    return length(point) - radius;
}

fn box_distance(point: vec3f, half_size: vec3f) -> f32 {
    let beyond = abs(point) - half_size;
    return length(max(beyond, vec3f(0))) + min(max(beyond.x, max(beyond.y, beyond.z)), 0);
}

fn capsule_distance(point: vec3f, start: vec3f, end: vec3f, radius: f32) -> f32 {
    let axis = end - start;
    return distance(point, start + axis * saturate(dot(point - start, axis) / dot(axis, axis))) - radius;
}

// A ring that lies flat.
fn torus_distance(point: vec3f, radius: f32, tube: f32) -> f32 {
    return length(vec2f(length(point.xz) - radius, point.y)) - tube;
}

// Joins two distances with a fillet of about the given width.
fn smooth_union(a: f32, b: f32, width: f32) -> f32 {
    let overlap = max(width - abs(a - b), 0) / width;
    return min(a, b) - overlap * overlap * width / 4;
}

// The range of a ray that meets nothing.
const MISS = 1e30;

struct Hit {
    range: f32,
    normal: vec3f,
}

// Where a ray from outside enters a box.
fn box_hit(start: vec3f, ray: vec3f, half_size: vec3f) -> Hit {
    let side = select(vec3f(1), vec3f(-1), ray >= vec3f(0));
    // A ray parallel to a face would divide by zero.
    let per_metre = 1 / max(abs(ray), vec3f(1e-12));
    let enter = (start * side - half_size) * per_metre;
    let leave = (start * side + half_size) * per_metre;
    let near = max(enter.x, max(enter.y, enter.z));
    let met = near > 0 && near <= min(leave.x, min(leave.y, leave.z));
    return Hit(select(MISS, near, met), select(vec3f(0), side, enter == vec3f(near)));
}

// Where a unit ray from outside enters a sphere.
fn sphere_hit(start: vec3f, ray: vec3f, radius: f32) -> Hit {
    let closest = -dot(start, ray);
    let chord = closest * closest - dot(start, start) + radius * radius;
    let near = closest - sqrt(max(chord, 0));
    return Hit(select(MISS, near, chord > 0 && near > 0), (start + near * ray) / radius);
}
