// Where rays meet the island. Scouts first find how far each part of the picture is surely clear of it, so that most
// pixels do not look for it. Its image in level water is a texture too, which the waves then shift.
#include <water>
#include "beams.wgsl"
#include "ground.wgsl"
#include "layer.wgsl"
#include "rings.wgsl"
#include "scouts.wgsl"

const SUMMIT = 28.0;  // metres that no ground passes
const LOWEST_SEEN = -1.2;  // and under which no trough lays it bare

// Two roofs lie over the ground, which are nowhere steeper than these slopes. So a ray above one can stride.
const STEEP_ROOF = 1.3;
const GENTLE_ROOF = 0.22;

// The ranges between which a ray is in a box around the island, down to a height.
fn island_span(start: vec3f, ray: vec3f, lowest: f32, limit: f32) -> vec2f {
    const HALF_SIDE = MAP_METRES / 2;
    let middle = vec3f(island_corner.x + HALF_SIDE, (SUMMIT + lowest) / 2, island_corner.y + HALF_SIDE);
    return span_in_box(start - middle, ray, vec3f(HALF_SIDE, (SUMMIT - lowest) / 2, HALF_SIDE), limit);
}

// The range at which a ray meets the ground or passes closest to it, and the share of its width that the ground covers.
// `spread` is that width as an angle.
fn march_island(origin: vec3f, ray: vec3f, span: vec2f, spread: f32) -> vec2f {
    const STEPS = 64;
    const REFINEMENTS = 3;
    const LONGEST_STEP = 0.8;  // metres, under the roofs
    let start = vec3f(origin.xz - island_corner, origin.y);
    let level = length(ray.xz);
    var before = vec2f(span.x, 0);
    var beyond = vec2f(0);
    var closest = vec2f(0, 1);
    var range = span.x;
    var refinements = 0;
    for (var i = 0; i < STEPS && before.x < span.y && refinements < REFINEMENTS; i++) {
        let point = start + range * ray.xzy;
        let ground = mapped(relief, point.xy);
        let gaps = point.z - ground.xyz;
        if gaps.x > 0 {
            before = vec2f(range, gaps.x);
        } else {
            beyond = vec2f(range, gaps.x - 1e-6);
        }
        if beyond.y < 0 {
            range = mix(before.x, beyond.x, before.y / (before.y - beyond.y));
            refinements++;
        } else {
            let width = spread * (range + LENS);
            let pixels = gaps.x / (width * (1 + 1.5 * ground.w));
            closest = select(closest, vec2f(range, pixels), pixels < closest.y);
            let slopes = vec3f(mix(0.6, 3, ground.w), STEEP_ROOF, GENTLE_ROOF);
            let strides = gaps / max(slopes * level - ray.y, vec3f(0.01));
            // Steps lengthen, so that even a grazing ray lands.
            let stride = max(max(min(strides.x, LONGEST_STEP), strides.y), strides.z);
            range = min(range + stride + width * (1.5 + 0.004 * f32(i * i)) + 0.02, span.y);
        }
    }
    if beyond.y < 0 {
        return vec2f(range, 1);
    }
    return vec2f(closest.x, 1 - closest.y);
}

// Two grids side by side, each as large as that of the water's scouts: `clear_of_land`, and `land_in_mirror`.
#texture land_scouts: rgba16float size 1, 1
#pass scout_land -> land_scouts

fn scout_land(texel: vec2f) -> vec4f {
    if !WATER_COAST {
        return vec4f(0);
    }
    let columns = f32(textureDimensions(scouts).x);
    if texel.x < columns {
        return clear_of_land(texel);
    }
    return land_in_mirror(texel - vec2f(columns, 0));
}

// Blends one of them.
fn between_land_scouts(grid: f32, texel: vec2f) -> vec4f {
    let size = vec2f(textureDimensions(scouts));
    let uv = clamp(texel, vec2f(0.5), size - 0.5) / size;
    return textureSampleLevel(land_scouts, clamp_sampler, vec2f((uv.x + grid) / 2, uv.y), 0);
}

const NO_LAND = 60000.0;

// For a cell between the water's scouts: the range up to which the island is clear of its pixels, the two heights that
// the waves reach there, and 1 if those are known.
fn clear_of_land(texel: vec2f) -> vec4f {
    const STEPS = 64;
    const SLOPES = vec2f(STEEP_ROOF, GENTLE_ROOF);
    let ray = camera_ray(camera, scouting.spacing * texel);
    // To the farthest corner of its pixels, and a little more for their soft outlines.
    let spread = (0.71 * scouting.spacing + 1) * pixel_angle();
    let span = island_span(camera.eye, ray, select(-SUMMIT, 2 * LOWEST_SEEN, scouting.side > 0), NO_LAND);
    let widening = spread * sqrt(1 + SLOPES * SLOPES);
    let closing = max(SLOPES * length(ray.xz) - ray.y + widening, vec2f(0.01));
    var range = span.x;
    for (var i = 0; i < STEPS && range < span.y; i++) {
        let point = camera.eye + range * ray;
        let strides = (point.y - mapped(relief, point.xz - island_corner).yz - widening * range) / closing;
        let stride = max(strides.x, strides.y);
        if stride < 0.05 + spread * range {
            break;
        }
        range += stride;
    }
    let point = camera.eye + range * ray;
    if range >= span.y || point.y > 2 * water.height + 3 {
        return vec4f(select(range, NO_LAND, range >= span.y), 0, 0, 0);
    }
    return vec4f(range, water_reach(point.xz), 1);
}

// The island in front of a range. `submerged` is whether the ray is under the water.
fn island_at(p: vec2f, ray: vec3f, limit: f32, submerged: bool) -> Layer {
    let texel = p / scouting.spacing;
    let clear = 0.998 * textureLoad(land_scouts, vec2i(texel), 0).x - LENS;
    if clear > min(limit, 0.9 * NO_LAND) {
        return CLEAR;
    }
    let start = camera.eye + LENS * ray;
    let span = island_span(start, ray, select(LOWEST_SEEN, -SUMMIT, submerged), limit);
    let found = march_island(start, ray, vec2f(max(clear, span.x), span.y), pixel_angle());
    if found.y <= 0 {
        return CLEAR;
    }
    let reach = between_land_scouts(0, texel).yzw;
    let point = start + found.x * ray;
    let light = ground_light(point, ray, (found.x + LENS) * pixel_angle(), reach.xy / max(reach.z, 1e-3), submerged);
    return covering(with_pulses(light, point, 1), found.x, found.y);
}

// For a scout of the water: the island's light as level water would mirror it, and the share of the sky that it hides.
fn land_in_mirror(texel: vec2f) -> vec4f {
    const TOWER_RADIUS = 1.7;
    let start = camera.eye * vec3f(1, -1, 1);
    let ray = scout_ray(texel) * vec3f(1, -1, 1);
    if ray.y <= 0 || start.y > 0 {
        return vec4f(0);
    }
    let found = march_island(start, ray, island_span(start, ray, 0.4, MISS), 1.5 * scouting.spacing * pixel_angle());
    var hidden = found.y;
    var color = vec3f(0);
    var normal = vec3f(0, 1, 0);
    var sunlit = 1.0;
    if found.y > 0 {
        let point = start + found.x * ray;
        let place = point.xz - island_corner;
        let paint = mapped(land_paint, place);
        color = paint.rgb * mix(0.35, 0.85, smoothstep(0.7, 1.7, point.y));
        normal = normalize(vec3f(paint.w - mapped(land_paint, place + vec2f(1, 0)).w, 1, paint.w - mapped(land_paint, place + vec2f(0, 1)).w));
        sunlit = sunlit_in(mapped(land_shade, place), point.y + 0.8);
    } else {
        // Waves leave no more of the lighthouse than a striped post.
        let toward = lights.lantern - start;
        let beside = dot(toward.xz, ray.xz) / max(dot(ray.xz, ray.xz), 1e-6) * ray - toward;
        color = tower_bands(LANTERN_HEIGHT + beside.y, 0.5);
        normal = -normalize(vec3f(toward.x, 1e-3, toward.z));
        hidden = saturate(2 * (TOWER_RADIUS - length(beside.xz))) * saturate(1 - beside.y) * step(-LANTERN_HEIGHT, beside.y);
    }
    return hidden * vec4f(color * light_on_ground(normal, sunlit, 0.9), 1);
}

// The island as a surface mirrors it: where level water would show the thing that this ray goes on to.
fn mirrored_island(surface: WaterSurface, ray: vec3f, range: f32) -> vec4f {
    const DISTANCE = 40.0;  // metres, at which that thing is taken to be
    const CALMING = 0.5;    // takes a third from the slopes, or the image would be lost
    let bounce = reflect(ray, normalize(surface.broad + vec3f(0, CALMING, 0)));
    let view = (range * ray + DISTANCE * vec3f(bounce.x, -abs(bounce.y), bounce.z)) * camera.axes;
    let p = frame.size / 2 + view.xy * vec2f(1, -1) * frame.size.y * camera.zoom / max(view.z, 1);
    return between_land_scouts(1, p / scouting.spacing + 0.5) * saturate(8 - 7 * p.y / frame.size.y);
}
