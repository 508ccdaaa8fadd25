// Draws the water into a raster scene, in three passes:
//   1. `copy_scene` keeps the scene's colour and range, for reflection and refraction.
//   2. The mesh finds, for each pixel, the nearest point of the surface and the side from which it is seen.
//   3. `sky`, `submerged` and `surface` light each pixel once, in the scene's own colour and depth.
// Java adds SAMPLES, ENCODING, and the types SceneColor and SceneDepth. Places are measured from under the eye.

const RINGS = 20;
const MESH_REACH = 20000.0;  // metres, at least
const MURKY = 1000.0;        // metres of water through which nothing shows

// How the scene's colour texture holds light.
const LINEAR = 0;
const SRGB = 1;
const ENCODED = 2;  // as sRGB, in a format that does not say so

struct Camera {
    to_clip: mat4x4f,    // from places relative to the eye
    from_clip: mat4x4f,
    eye: vec3f,
    near: f32,
    size: vec2f,
    far_depth: f32,      // 1, or 0 where depth is reversed
    spread: f32,         // the angle of a pixel
    mirrored: u32,       // 1 if the matrices turn the winding of triangles round
    masked: u32,
    half_ring: f32,      // cells from the middle of a ring to its edge
    rings: array<vec4f, RINGS>,  // the middle's x and z, and the metres of a cell
}

@group(1) @binding(0) var<uniform> camera: Camera;
@group(1) @binding(1) var scene_color: SceneColor;
@group(1) @binding(2) var scene_depth: SceneDepth;
@group(1) @binding(3) var lids: texture_depth_2d;
@group(1) @binding(4) var copied_light: texture_2d<f32>;
@group(1) @binding(5) var copied_range: texture_2d<f32>;
@group(1) @binding(6) var hits: texture_2d<f32>;  // the shift, and the range, which is negative from below
@group(1) @binding(7) var copied_things: texture_2d<f32>;

fn unprojected(pixel: vec2f, depth: f32) -> vec4f {
    return camera.from_clip * vec4f((pixel / camera.size * 2 - 1) * vec2f(1, -1), depth, 1);
}

fn ray_through(pixel: vec2f) -> vec3f {
    let near = unprojected(pixel, 1 - camera.far_depth);
    return normalize(near.xyz / near.w);
}

fn range_at(pixel: vec2f, depth: f32) -> f32 {
    let point = unprojected(pixel, depth);
    return select(length(point.xyz) / max(abs(point.w), 1e-20), WATER_MISS, depth == camera.far_depth);
}

// The pixel at which a point is seen.
fn pixel_of(point: vec3f) -> vec2f {
    let clip = camera.to_clip * vec4f(point - camera.eye, 1);
    return (clip.xy / max(clip.w, 1e-6) * vec2f(0.5, -0.5) + 0.5) * camera.size;
}

fn texel_of(pixel: vec2f) -> vec2i {
    return vec2i(clamp(pixel, vec2f(0), camera.size - 1));
}

// A target of 8 bits gets Narkowicz's fit of the ACES curve. The scene's own colours take the way there and back.
fn stored(light: vec3f) -> vec4f {
    let x = clamp(light, vec3f(0), vec3f(30000));
    if ENCODING == LINEAR {
        return vec4f(x, 1);
    }
    let shown = saturate(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
    let encoded = select(1.055 * pow(shown, vec3f(1 / 2.4)) - 0.055, 12.92 * shown, shown < vec3f(0.0031308));
    return vec4f(select(shown, encoded, ENCODING == ENCODED), 1);
}

fn loaded(color: vec3f) -> vec3f {
    if ENCODING == LINEAR {
        return clamp(color, vec3f(0), vec3f(30000));
    }
    let decoded = select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color < vec3f(0.04045));
    let y = min(select(color, decoded, ENCODING == ENCODED), vec3f(0.995));
    let a = 2.51 - 2.43 * y;
    let b = 0.03 - 0.59 * y;
    return (sqrt(b * b + 0.56 * a * y) - b) / (2 * a);
}

struct Screen {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) eye_side: f32,  // 1 above the water, -1 below, and 0 with the lens partly in it
}

fn corner(index: u32, depth: f32) -> vec4f {
    return vec4f(vec2f(vec2u(index & 1, index >> 1)) * 4 - 1, depth, 1);
}

@vertex
fn whole_screen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return corner(index, 0);
}

@vertex
fn far_plane(@builtin(vertex_index) index: u32) -> Screen {
    let clearance = camera.eye.y - water_height(camera.eye.xz);
    let lens = 1.5 * range_at(vec2f(0), 1 - camera.far_depth) + 0.05 + 0.04 * water.height;
    return Screen(corner(index, camera.far_depth), select(sign(clearance), 0, abs(clearance) < lens));
}

// Water shows at the samples that things do not cover, so for it the farthest sample is the one to keep. But an eye under
// water sees all of them through it, and for that the samples with things in them are averaged.
struct Copy {
    @location(0) light: vec4f,   // the farthest's, and the things' mean range
    @location(1) range: f32,     // the farthest's
    @location(2) things: vec4f,  // their mean light, and the share of the pixel that they cover
}

@fragment
fn copy_scene(@builtin(position) position: vec4f) -> Copy {
    var copy = Copy(vec4f(0), -1, vec4f(0));
    var ranges = 0.0;
    for (var i = 0; i < SAMPLES; i++) {
        let range = range_at(position.xy, textureLoad(scene_depth, vec2i(position.xy), i));
        let light = loaded(textureLoad(scene_color, vec2i(position.xy), i).rgb);
        if range > copy.range {
            copy = Copy(vec4f(light, 0), range, copy.things);
        }
        if range < WATER_MISS {
            copy.things += vec4f(light, 1);
            ranges += min(range, MURKY);
        }
    }
    let count = max(copy.things.a, 1);
    return Copy(vec4f(copy.light.rgb, ranges / count), copy.range, copy.things / vec4f(vec3f(count), f32(SAMPLES)));
}

struct MeshPoint {
    @builtin(position) position: vec4f,
    @location(0) offset: vec3f,  // from the eye
    @location(1) shift: vec2f,
}

// Square rings, each with cells twice as large as the last. Toward its edge a ring's odd vertices slide onto the even
// ones, so that it meets the next with no crack (Strugar, 2009).
@vertex
fn mesh_point(@builtin(vertex_index) index: u32, @builtin(instance_index) ring_index: u32) -> MeshPoint {
    let ring = camera.rings[ring_index];
    let row = 2 * u32(camera.half_ring) + 1;
    let node = vec2u(index % row, index / row);
    let unmoved = ring.xy + (vec2f(node) - camera.half_ring) * ring.z;
    let cells = max(abs(unmoved.x), abs(unmoved.y)) / ring.z;
    let slide = saturate((cells - 0.65 * camera.half_ring) / (0.35 * camera.half_ring - 2));
    let rest = unmoved - slide * ring.z * vec2f(node % 2);
    let shift = water_shift(rest, ring.z * (1 + slide));
    let offset = vec3f(rest.x, 0, rest.y) + shift - camera.eye;
    // Its own depth is reversed and has no far plane, so the water reaches the horizon in any projection.
    let clip = camera.to_clip * vec4f(offset, 1);
    return MeshPoint(vec4f(clip.xy, camera.near, clip.w), offset, shift.xz);
}

@fragment
fn mesh_hit(point: MeshPoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let range = length(point.offset);
    return vec4f(point.shift, select(-range, range, front != (camera.mirrored != 0)), 0);
}

// 1 if a pixel sees the surface from above, and -1 if from below. With no surface in sight, a ray stays on one side.
fn side_seen(pixel: vec2f) -> f32 {
    let range = textureLoad(hits, texel_of(pixel), 0).z;
    return select(-1.0, 1.0, select(range, camera.eye.y + MESH_REACH * ray_through(pixel).y, range == 0) > 0);
}

// The side of the surface on which a pixel's part of the lens is. Its neighbours outvote a speck of a folded crest.
fn lens_side(pixel: vec2f) -> f32 {
    let apart = vec2f(max(camera.size.y / 150, 3), 0);
    let middle = min(max(pixel, apart), camera.size - apart);
    return sign(side_seen(middle - apart) + side_seen(middle) + side_seen(middle + apart));
}

fn hit_at(pixel: vec2f, eye_side: f32) -> WaterHit {
    let hit = textureLoad(hits, texel_of(pixel), 0);
    var range = select(abs(hit.z), WATER_MISS, hit.z == 0);
    if camera.masked != 0 && range > range_at(pixel, textureLoad(lids, texel_of(pixel), 0)) {
        range = WATER_MISS;
    }
    if eye_side != 0 {
        return WaterHit(hit.xy, range, eye_side);
    }
    return WaterHit(hit.xy, range, lens_side(pixel));
}

// Water climbs the lens a little, and that line is dark.
fn meniscus(screen: Screen, side: f32) -> f32 {
    var same = 1.0;
    if screen.eye_side == 0 {
        for (var i = -4; i <= 4; i++) {
            let pixel = screen.position.xy + vec2f(0, f32(i) * max(camera.size.y / 900, 0.5));
            same -= select(0, 0.17, lens_side(pixel) != side);
        }
    }
    return max(same, 0.2);
}

fn jitter(pixel: vec2f) -> f32 {
    return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}

// Drawn only where the scene's depth is still clear.
@fragment
fn sky(screen: Screen) -> @location(0) vec4f {
    let ray = ray_through(screen.position.xy);
    let hit = hit_at(screen.position.xy, screen.eye_side);
    if hit.range < WATER_MISS || hit.side < 0 {
        discard;
    }
    let light = water_spray(water_sky(ray, camera.spread), camera.eye, ray, WATER_MISS);
    return stored(light * meniscus(screen, 1));
}

// A thing under water, as the light that reaches it there shows it.
fn sunken_light(light: vec3f, point: vec3f, blur: f32) -> vec3f {
    let sunny = saturate(2 * water.sky.sunlight.g * water.sky.toward_sun.y);
    return light * water_clarity(max(-point.y, 0)) * mix(1, water_caustics(point, blur), 0.7 * sunny);
}

// The scene from under water.
@fragment
fn submerged(screen: Screen) -> @location(0) vec4f {
    if screen.eye_side > 0 {
        discard;
    }
    let ray = ray_through(screen.position.xy);
    let hit = hit_at(screen.position.xy, screen.eye_side);
    if hit.side > 0 {
        discard;
    }
    let texel = vec2i(screen.position.xy);
    let range = textureLoad(copied_light, texel, 0).a;
    let things = textureLoad(copied_things, texel, 0);
    var light = water_murk(sunken_light(things.rgb, camera.eye + range * ray, range * camera.spread), camera.eye, ray, select(WATER_MISS, range, things.a > 0));
    if things.a > 0 && things.a < 1 {
        light = mix(water_murk(vec3f(0), camera.eye, ray, WATER_MISS), light, things.a);
    }
    return stored(light * meniscus(screen, -1));
}

// What the scene has along a ray, found by stepping across the picture, and how sure that is.
fn scene_along(start: vec3f, ray: vec3f, pixel: vec2f) -> vec4f {
    const STEPS = 28;
    let range = distance(start, camera.eye);
    var step = 0.012 * range + 0.05;
    var before = 0.0;
    var along = step * (0.5 + 0.5 * jitter(pixel));
    var found = vec4f(0);
    var halvings = 0;
    for (var i = 0; i < STEPS && halvings < 5; i++) {
        let point = start + along * ray;
        let at = pixel_of(point);
        let margin = min(at, camera.size - at) / camera.size;
        if min(margin.x, margin.y) < 0 && halvings == 0 {
            break;
        }
        let thing = textureLoad(copied_range, texel_of(at), 0).x;
        let behind = distance(point, camera.eye) - thing;
        // What lies under the water is not mirrored, and neither is what the ray passes far behind.
        let dry = camera.eye.y + (point.y - camera.eye.y) * thing / (thing + behind) > start.y - 0.2;
        if behind > 0 && behind < 2 * step + 0.3 && dry {
            found = vec4f(textureLoad(copied_light, texel_of(at), 0).rgb, saturate(25 * min(margin.x, margin.y)));
            halvings++;
            along = (before + along) / 2;
        } else if halvings > 0 {
            halvings++;
            let last = along;
            along += (along - before) / 2;
            before = last;
        } else {
            before = along;
            step *= 1.22;
            along += step;
        }
    }
    return found;
}

// The pixel that is seen through the surface: one to the side, unless a thing in front of the water is there.
fn bent_pixel(pixel: vec2f, surface: WaterSurface, range: f32, behind: f32) -> vec2f {
    let aside = vec3f(surface.broad.x + 0.3 * surface.normal.x, 0, surface.broad.z + 0.3 * surface.normal.z);
    let bent = pixel + pixel_of(surface.point - 0.45 * min(behind, 2.5) * aside) - pixel_of(surface.point);
    return select(pixel, bent, textureLoad(copied_range, texel_of(bent), 0).x > range);
}

fn from_above(pixel: vec2f, ray: vec3f, range: f32, seen: WaterSurface) -> vec3f {
    const SURF_DEPTH = 0.45;  // metres
    var surface = seen;
    let behind = max(textureLoad(copied_range, vec2i(pixel), 0).x - range, 0);
    let depth = behind * (abs(ray.y) + 0.1);
    let shore = saturate(1 - depth / (SURF_DEPTH + 0.25 * water.height));
    surface.whitecap += 0.7 * shore * shore * shore * saturate(0.6 + 3 * surface.squeeze) * saturate(0.3 + 2 * water.height);

    var below = water_body(surface, ray, 1);
    let bent = bent_pixel(pixel, surface, range, behind);
    let bed_range = textureLoad(copied_range, texel_of(bent), 0).x;
    if bed_range < WATER_MISS {
        let bed = camera.eye + bed_range * ray_through(bent);
        // The true ray bends down, so its way is shorter than the straight one.
        let way = min(max(bed_range - range, 0), 1.5 * max(surface.point.y - bed.y, 0) + 0.3 * max(bed_range - range, 0));
        let light = sunken_light(textureLoad(copied_light, texel_of(bent), 0).rgb, bed, bed_range * camera.spread);
        below = mix(below, light, water_clarity(way) * exp(-0.05 * way));
    }

    var upward = reflect(ray, normalize(surface.broad + vec3f(0, 0.6, 0)));
    upward.y = abs(upward.y);
    let thing = scene_along(surface.point, upward, pixel);
    let above = mix(water_mirrored_sky(surface, ray), thing.rgb, thing.a);
    let light = water_light(surface, ray, above, below, 1, 1 - thing.a);
    // The water thins to nothing at its edge.
    let wet = mix(textureLoad(copied_light, vec2i(pixel), 0).rgb, light, saturate(depth / 0.025));
    return water_spray(water_hazed(wet, ray, range), camera.eye, ray, range);
}

fn from_below(pixel: vec2f, ray: vec3f, range: f32, surface: WaterSurface) -> vec3f {
    let texel = texel_of(bent_pixel(pixel, surface, range, 2));
    var above = water_dome(water_ray_out(surface, ray), 0);
    if textureLoad(copied_range, texel, 0).x < WATER_MISS {
        above = textureLoad(copied_light, texel, 0).rgb;
    }
    return water_murk(water_underside(surface, ray, above), camera.eye, ray, range);
}

struct Lit {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn surface(screen: Screen) -> Lit {
    let pixel = screen.position.xy;
    let ray = ray_through(pixel);
    let hit = hit_at(pixel, screen.eye_side);
    if hit.range >= WATER_MISS || hit.range > 1.01 * textureLoad(copied_range, vec2i(pixel), 0).x {
        discard;
    }
    let seen = water_surface(camera.eye + hit.range * ray, hit.shift, ray, hit.range * camera.spread);
    var light: vec3f;
    if hit.side > 0 {
        light = from_above(pixel, ray, hit.range, seen);
    } else {
        light = from_below(pixel, ray, hit.range, seen);
    }
    // Water past the scene's far plane lies on it.
    let clip = camera.to_clip * vec4f(hit.range * ray, 1);
    return Lit(stored(light * meniscus(screen, hit.side)), saturate(clip.z / clip.w));
}
