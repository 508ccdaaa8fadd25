// The sky, its clouds and the sun.

const WATER_NOISE_SIDE = 256.0;    // texels
const WATER_DOME_RIM = 0.47;       // of the horizon, in the dome's texture coordinates
const WATER_SUN_RADIUS = 0.011;    // radians; larger than life
const WATER_CLOUD_CURVATURE = 0.14; // bends the layer of cloud down to meet the horizon
const WATER_CLOUD_TILES = 0.14;    // tiles of noise in the layer's height
const WATER_SUN_DISC = 16.0;       // times the sunlight
const WATER_RAIN_HAZE = 0.0025;    // extinction in a metre, in a downpour
const WATER_HAZE_HEIGHT = 60.0;    // metres

fn water_noise_at(uv: vec2f, blur: f32) -> vec4f {
    return textureSampleLevel(water_noise, water_sampler, uv, log2(max(blur * WATER_NOISE_SIDE, 1)));
}

// The sky with no clouds and no sun. It is no model of scattering: its curves were fitted by eye.
fn water_air(ray: vec3f) -> vec3f {
    const BANK_GLOW = 0.6;  // the glow along the horizon near the sun, around the sun, and right beside it
    const WIDE_GLOW = 0.2;
    const HALO = 2.2;
    let sky = water.sky;
    let off_sun = 1 - dot(ray, sky.toward_glow);
    let up = max(ray.y, 0);
    let low = 0.62 * exp(-11 * up) + 0.38 * exp(-3.2 * up);
    // Mixing square roots passes through a clean pale blue, where mixing the light itself gives grey.
    let root = mix(sqrt(sky.zenith), sqrt(sky.horizon), low);
    let glow = BANK_GLOW * exp(-3.5 * off_sun - 9 * up) + WIDE_GLOW * exp(-24 * off_sun) + HALO / (1 + 1800 * off_sun);
    return root * root + sky.glow * glow;
}

// 1 if the sun is out, falling to 0 under an overcast.
fn water_sun_out() -> f32 {
    return 1 - smoothstep(0.65, 0.88, water.sky.cover);
}

// How far inside a cloud a place in the layer is. Outside it is negative.
fn water_cloud_depth(uv: vec2f, blur: f32, fine: bool) -> f32 {
    let drift = vec2f(water.sky.drift, 0);
    var depth = 0.6 * water_noise_at(uv + drift, blur).y + 0.3 * water_noise_at(3.1 * uv.yx + 2 * drift.yx, 3.1 * blur).z;
    if fine {
        depth += 0.1 * water_noise_at(9 * uv + 5 * drift, 9 * blur).y;
    } else {
        depth += 0.05;
    }
    return depth + 0.95 * water.sky.cover - 0.97;
}

// The clouds' light, and the share of the sky behind that they hide.
fn water_clouds(ray: vec3f, air: vec3f, spread: f32) -> vec4f {
    const SHADING = 5.5;        // how fast cloud toward the sun dims it
    const SILVER_LINING = 1.1;  // times the sunlight, near the sun
    const EDGE = 0.11;          // the depth within which a cloud is not yet opaque
    let sky = water.sky;
    let range = 1 / (max(ray.y, 0) + WATER_CLOUD_CURVATURE);
    let uv = WATER_CLOUD_TILES * range * ray.xz + vec2f(0.31, 0.57);
    let blur = 0.4 * WATER_CLOUD_TILES * spread * range * range;
    let depth = water_cloud_depth(uv, blur, true);
    if depth <= 0 {
        return vec4f(0);
    }
    // A cloud is lit where it thins toward the sun, and on its top, which from below is the side nearer the zenith.
    let sunward = sky.toward_sun.xz / (sky.toward_sun.y + 0.3) - ray.xz / (ray.y + 0.3);
    let step = 0.012 * sunward / (length(sunward) + 0.4) - 0.006 * range * ray.xz * (0.2 + sky.toward_sun.y);
    let shadow = max(water_cloud_depth(uv + 0.5 * step, blur, false), 0) + max(water_cloud_depth(uv + 1.6 * step, 2 * blur, false), 0);
    let off_sun = 1 - dot(ray, sky.toward_sun);
    let lit = exp(-SHADING * shadow - 1.5 * depth);
    let ambient = mix(0.75 * sky.zenith + 0.3 * sky.horizon, air, 0.4) * (0.42 + 0.6 * exp(-3 * depth));
    let light = ambient + sky.cloudlight * (lit * (0.5 + SILVER_LINING * exp(-9 * off_sun)) + 0.07 * exp(-1.5 * shadow));
    return vec4f(mix(air, light, exp(-0.07 * range)), smoothstep(0.0, EDGE + 12 * spread, depth) * smoothstep(0.0, 0.05, ray.y));
}

// The clouds in front of the air, and of the light that comes from `beyond` it.
fn water_sky_with(ray: vec3f, spread: f32, air: vec3f, beyond: vec3f) -> vec3f {
    let cloud = water_clouds(ray, air, spread);
    return mix(air, cloud.rgb, cloud.a) + beyond * ((1 - cloud.a) * (1 - smoothstep(0.7, 0.9, water.sky.cover)));
}

fn water_sun_disc(ray: vec3f, toward: vec3f) -> vec3f {
    return water.sky.sunlight * (WATER_SUN_DISC * (1 - smoothstep(0.8 * WATER_SUN_RADIUS, 1.15 * WATER_SUN_RADIUS, distance(ray, toward))));
}

// The sky along a unit ray. `spread` is the angle of a pixel, in radians. At night it has a plain disc for a moon.
fn water_sky(ray: vec3f, spread: f32) -> vec3f {
    if water.sky.cover < 0 {
        return water_dome(ray, spread);
    }
    return water_sky_with(ray, spread, water_air(ray), water_sun_disc(ray, water.sky.toward_sun));
}

// The sky without the sun's disc, blurred by an angle. The dome is a stereographic map with the zenith in its middle.
fn water_dome(ray: vec3f, blur: f32) -> vec3f {
    let uv = 0.5 + WATER_DOME_RIM * ray.xz / (1 + abs(ray.y));
    return water_map(WATER_DOME, uv, clamp(log2(0.35 * blur * water.side + 1e-6), 0, log2(water.side) - 4)).rgb;
}

// What a white, level surface gives back of the sky's light: the dome's mean, less a little for its bright rim.
fn water_skylight() -> vec3f {
    return 0.85 * textureLoad(water_maps, vec2u(0), WATER_DOME, firstLeadingBit(i32(water.side))).rgb;
}

// Of the haze and the rain, in a metre.
fn water_extinction() -> f32 {
    return water.sky.haze + WATER_RAIN_HAZE * water.rain;
}

// Light from so far away, seen through the air (Koschmieder, 1924).
fn water_hazed(light: vec3f, ray: vec3f, range: f32) -> vec3f {
    // It has the horizon's colour, but the glow around the sun only along rays that pass near the sun.
    var haze = water_air(vec3f(ray.x, min(ray.y, 0), ray.z));
    if water.sky.cover < 0 {
        haze = water_dome(normalize(vec3f(ray.x, 1e-3, ray.z)), 0.05 + 2 * abs(ray.y));
    }
    // Haze lies low, so a steep ray is in it for only part of its way.
    let inside = range / (1 + abs(ray.y) * range / WATER_HAZE_HEIGHT);
    return mix(haze, light, exp(-water_extinction() * inside));
}
