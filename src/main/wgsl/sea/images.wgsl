// The solids, as the eye sees them and as the water mirrors them, shows them and is shaded by them. One pass traces all
// four images, so the solids' code is compiled once, and apart from the water's. The direct image has a texel for each
// pixel. Waves break up the other three, so in a large picture they have fewer. They lie under it: in a row if they are
// a third as wide, and in a column if they are whole. A poster's direct image would fit no texture, so its pixels trace
// their own.
#include <water>
#include "rings.wgsl"
#include "scouts.wgsl"
#include "solids.wgsl"
#include "wash.wgsl"

const UPWARD = 0;    // what the water mirrors, or from below what is seen through it
const DOWNWARD = 1;  // what is under it
const SUNWARD = 2;   // the shadow, and the collar of foam around a solid
const DIRECT = 3;

#param poster: bool = false // traces the boat in the last pass, as a picture too large for a texture does by itself

const CLEAREST = 7.0;  // metres of water through which a solid still shows

// Zero is no solid. UPWARD and DOWNWARD have the light, and the share of what is behind that it hides.
#texture images: rgba16float size 1, 1
#pass trace_images -> images

// How many times as high as the others the direct image is.
fn direct_rows() -> f32 {
    return select(scouting.image_shrink.y, 0, POSTER);
}

fn image_at(look: i32, p: vec2f) -> vec4f {
    let shrink = scouting.image_shrink;
    let size = scouting.small_image;
    let cell = select(vec2f(f32(look), 0), vec2f(0, f32(look)), shrink.x == 1) + vec2f(0, direct_rows());
    let texel = cell * size + clamp(p / (shrink * scouting.image_step), vec2f(0.5), size - 0.5);
    return textureSampleLevel(images, clamp_sampler, texel / vec2f(textureDimensions(images)), 0);
}

// A direct image has five numbers, and none is negative. So the four signs hold the share that is hidden, in fifteenths.
const SIGN_BITS = vec4u(1, 2, 4, 8);

fn packed_direct(layer: Layer) -> vec4f {
    const LEAST = vec4f(1e-4);  // that surely keeps its sign
    let hidden = round(15 * (1 - layer.through));
    // What is rounded up or down keeps its brightness.
    let light = layer.light * (hidden + 0.1) / (15 * (1 - layer.through) + 0.1);
    let numbers = clamp(vec4f(light, layer.range), LEAST, vec4f(60000));
    return select(numbers, -numbers, (vec4u(u32(hidden)) & SIGN_BITS) != vec4u(0));
}

// The solids in front of a range.
fn direct_at(p: vec2f, limit: f32) -> Layer {
    var numbers: vec4f;
    if POSTER {
        numbers = traced(DIRECT, p);
    } else {
        numbers = textureLoad(images, vec2i(p), 0);
    }
    let hidden = dot(select(vec4f(0), vec4f(SIGN_BITS) / 15, numbers < vec4f(0)), vec4f(1));
    let shown = f32(hidden > 0 && abs(numbers.w) < limit);
    return Layer(shown * abs(numbers.rgb), abs(numbers.w), 1 - shown * hidden, MISS);
}

fn trace_images(texel: vec2f) -> vec4f {
    let shrink = scouting.image_shrink;
    let cell = floor(texel / scouting.small_image);
    let look = select(i32(cell.x + cell.y - direct_rows()), DIRECT, cell.y < direct_rows());
    return traced(look, select(shrink * scouting.image_step * (texel - cell * scouting.small_image), texel, look == DIRECT));
}

fn traced(look: i32, p: vec2f) -> vec4f {
    let nearby = solids_at(p);
    var among = select(nearby.beside, nearby.ahead, look == DIRECT);
    let shady = look == SUNWARD && water_sun_out() > 0;
    if among == 0 && !shady {
        return vec4f(0);
    }
    let ray = camera_ray(camera, p);
    let above = clearance_at(p) > 0;
    let found = scouted(min(p, frame.size), ray, select(-1.0, 1.0, above));
    let range = found.hit.range;
    let point = camera.eye + (LENS + min(range, 1e6)) * ray;

    // The hull is dry inside, so a direct look for the boat goes on past the surface.
    var sight = Sight(camera.eye + LENS * ray, ray, LENS, found.farthest + 2 * RIG_RADIUS);
    var things_limit = found.farthest;
    if look != DIRECT {
        // A shadow's edge is soft, as if it were seen from farther away.
        sight = Sight(point, water.sky.toward_sun, range + 40, MISS);
        if look != UPWARD {
            among = solids_around(point, select(CLEAREST, COLLAR_WIDTH, look == SUNWARD), among) | u32(shady && passes_boat(sight));
        }
        if among == 0 || range >= WATER_MISS || (!above && look != UPWARD) {
            return vec4f(0);
        }
        // Only the boat is looked for all along the sun's rays, so only it casts a shadow.
        things_limit = 1e-4;
        if look != SUNWARD {
            let normal = surface_at(p, ray, point, found.hit).broad;
            sight = Sight(point, onward(look, normal, ray, above), range, select(MISS, CLEAREST, look == DOWNWARD));
            things_limit = sight.limit;
        }
    }

    var layer = trace_solids(sight, among, things_limit);
    let hidden = 1 - layer.through;
    if hidden == 0 && look != SUNWARD {
        return vec4f(0);
    }
    layer.light = with_pulses(layer.light, sight.start + min(layer.range, 1e4) * sight.ray, hidden);
    // The light goes down to a sunken solid, and comes back.
    let clear = 0.8 * water_clarity(2 * layer.range) * exp(-0.55 * layer.range);
    switch look {
        case DIRECT: { return packed_direct(layer); }
        case UPWARD: { return vec4f(layer.light, hidden); }
        case DOWNWARD: { return vec4f(clear * layer.light, clear.g * hidden); }
        default: { return vec4f(0.9 * water_sun_out() * hidden, saturate(1 - layer.shore / COLLAR_WIDTH), 0, 0); }
    }
}

// The ray that goes on from the surface.
fn onward(look: i32, normal: vec3f, ray: vec3f, above: bool) -> vec3f {
    if look == DOWNWARD {
        return refract(ray, normal, 1 / WATER_INDEX);
    }
    // A ray that is sent downward meets the next wave, and rises after all.
    let out = select(refract(ray, -normal, WATER_INDEX), reflect(ray, normal), above);
    return normalize(vec3f(out.x, abs(out.y) + 1e-4, out.z));
}
