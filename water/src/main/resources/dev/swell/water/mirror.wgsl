// Reflections of the scene's things, found by stepping across the picture. A mirrored ray climbs the picture nearly
// straight, so two small passes first bound the things that stand above each tile. A pixel searches only within those
// bounds, and not at all where there are none.

const UNDER_SURFACE = 0.2;  // metres below which a thing is not mirrored

// Each part is the greatest of its kind: minus the distance, the distance, and the height.
const NO_THINGS = vec3f(-60000, 0, -60000);

@group(1) @binding(7) var tile_bounds: texture_2d<f32>;

// The bounds of the things in a tile that may be out of the water.
@fragment
fn bound_tile(@builtin(position) position: vec4f) -> @location(0) vec4f {
    // Each column of pixels is read at other rows, so that neither a mast nor a boom slips through.
    const ROWS = 5u;
    let tile = camera.size / vec2f(TILES);
    let start = floor(position.xy) * tile;
    var bounds = NO_THINGS;
    for (var i = 0u; i < ROWS * u32(ceil(tile.x)); i++) {
        let column = f32(i / ROWS);
        let pixel = start + vec2f(column + 0.5, (f32(i % ROWS) + fract(0.382 * column)) * tile.y / f32(ROWS));
        let nearness = copy_at(texel_of(pixel)).nearness;
        let distance = 1 / max(nearness, -1 / NO_THINGS.x);
        let height = camera.eye.y + distance * way_through(pixel).y;
        if nearness > 0 && height > -UNDER_SURFACE - 0.5 * water.height {
            // The pixels between those that are read may reach a little farther.
            let slack = distance * camera.spread * tile.y / f32(ROWS) + 0.002 * abs(height);
            bounds = max(bounds, vec3f(-0.96 * distance, 1.04 * distance, height + slack));
        }
    }
    return vec4f(min(bounds, vec3f(-NO_THINGS.x)), 0);
}

// The same for all the tiles that a ray from this one can cross. Waves turn it aside, so it is given some room.
@fragment
fn bound_above(@builtin(position) position: vec4f) -> @location(0) vec4f {
    const MOST_ASIDE = 3.0;  // tiles
    let tile = camera.size / vec2f(TILES);
    let zenith = camera.to_pixel[1];
    let climb = (zenith.xy - position.xy * tile * zenith.z) / tile + vec2f(0, 1e-6);
    let up = climb / max(abs(climb.x), abs(climb.y));
    let aside = select(vec2f(1, 0), vec2f(0, 1), abs(up.x) > abs(up.y));
    var bounds = NO_THINGS;
    for (var step = -1.0; all(abs(position.xy + step * up - vec2f(TILES) / 2) < vec2f(TILES) / 2 + MOST_ASIDE); step += 1) {
        let room = min(floor(1.4 + 0.3 * step), MOST_ASIDE);
        for (var across = -room; across <= room; across += 1) {
            let at = clamp(position.xy + step * up + across * aside, vec2f(0), vec2f(TILES) - 1);
            bounds = max(bounds, textureLoad(tile_bounds, vec2i(at), 0).xyz);
        }
    }
    return vec4f(bounds, 0);
}

// Jimenez's interleaved gradient noise.
fn jitter(pixel: vec2f) -> f32 {
    return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}

// From a pixel's (x, y, 1) times its distance to its x, y and nearness.
fn in_picture(scaled: vec3f) -> vec3f {
    return vec3f(scaled.xy, 1) / scaled.z;
}

struct Mirrored {
    light: vec3f,
    sureness: f32,
    range: f32,  // from the surface
}

// What the scene has along a rising ray from the surface.
fn mirrored_things(pixel: vec2f, distance: f32, height: f32, ray: vec3f) -> Mirrored {
    const NOTHING = Mirrored(vec3f(0), 0, WATER_MISS);
    const STEPS_IN_HEIGHT = 120;  // of the picture, at the finest
    const HALVINGS = 3;
    const THICKNESS = 0.3;        // metres that a thing is taken to have behind its face
    let bounds = textureLoad(tile_bounds, vec2i(pixel / camera.size * vec2f(TILES)), 0);
    if bounds.y == 0 {
        return NOTHING;
    }

    // The metres along the ray for which it is within the bounds, and in the picture.
    let start = vec3f(pixel, 1) * distance;
    let pace = camera.to_pixel * ray;
    let slab = (vec2f(-bounds.x, bounds.y + THICKNESS) - distance) / select(pace.z, 1e-6, abs(pace.z) < 1e-6);
    let edges = vec4f(pixel, camera.size - pixel) * distance / max(vec4f(-pace.xy, pace.xy - camera.size * pace.z), vec4f(1e-6));
    let first = max(min(slab.x, slab.y), 0);
    let last = min(min(max(slab.x, slab.y), (bounds.z - height) / (ray.y + 1e-4)), min(min(edges.x, edges.y), min(edges.z, edges.w)));
    if first >= last {
        return NOTHING;
    }

    var before = in_picture(start + first * pace);
    let whole = in_picture(start + last * pace) - before;
    let steps = clamp(ceil(length(whole.xy) * STEPS_IN_HEIGHT / camera.size.y), 2, camera.mirror_steps);
    var stride = whole / steps;
    var at = before + (0.5 + 0.5 * jitter(pixel)) * stride;
    let rise = vec3f(camera.from_pixel[0].y, camera.from_pixel[1].y, camera.from_pixel[2].y);
    var found = vec2f(-1);
    for (var left = steps; left > 0; left -= 1) {
        let thing = copy_at(vec2i(at.xy)).nearness;
        // What lies under the water is not mirrored, and neither is what the ray passes far behind.
        let near_face = thing - at.z < 2 * abs(stride.z) + THICKNESS * thing * at.z;
        if thing > at.z && near_face && dot(rise, vec3f(at.xy, 1)) > (height - UNDER_SURFACE - camera.eye.y) * thing {
            found = at.xy;
            break;
        }
        before = at;
        at += stride;
    }
    if found.x < 0 {
        return NOTHING;
    }
    for (var i = 0; i < HALVINGS; i++) {
        let middle = (before + at) / 2;
        let thing = copy_at(vec2i(middle.xy)).nearness;
        let behind = thing > middle.z && thing - middle.z < 2 * abs(stride.z) + THICKNESS * thing * middle.z;
        at = select(at, middle, behind);
        before = select(middle, before, behind);
    }
    let margin = min(at.xy, camera.size - at.xy) / camera.size;
    let range = length(way_through(at.xy) / at.z - way_through(pixel) * distance);
    return Mirrored(light_of(copy_at(vec2i(at.xy))), saturate(25 * min(margin.x, margin.y)), range);
}
