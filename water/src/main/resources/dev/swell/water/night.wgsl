// The moon and the stars. A shader that calls none of this compiles none of it.

const WATER_MOON_RADIUS = 0.016;  // radians; larger than life

// The Milky Way, from 0 to about 1: a grainy band with a lane of dust along it.
fn water_galaxy(ray: vec3f, uv: vec2f, spread: f32) -> f32 {
    const POLE = vec3f(0.78, 0.4, -0.48);
    const HALF_WIDTH = 0.3;  // radians
    const LANE = 0.05;
    let height = dot(ray, POLE) / HALF_WIDTH;
    if abs(height) >= 1 {
        return 0;
    }
    let dust = water_noise_at(1.6 * uv + 0.2, spread);
    let grain = water_noise_at(19 * uv, 9 * spread).w;
    let off_lane = (height + 0.35 * (dust.y - 0.5)) * HALF_WIDTH / LANE;
    return pow(1 - height * height, 4.0) * (0.5 + dust.z * (0.4 + 0.4 * dust.w)) * (0.55 + grain * grain)
        * (1 - 0.8 * (1 - dust.z) * exp(-off_lane * off_lane));
}

// One star in each cell of a stereographic grid, which keeps them round.
fn water_stars(ray: vec3f, spread: f32) -> vec3f {
    const CELLS = 64.0;                      // from the zenith to the horizon
    const LEAST_WIDTH = 0.00035;             // radians
    const STRENGTH = 0.026;                  // at that width, of one that is brighter than three in five
    const RARITY = 0.004;                    // the share of the stars that are about as bright as the brightest
    const TWINKLES_A_SECOND = 2.0;
    const MILKY_WAY = vec3f(0.014, 0.0145, 0.017);
    let at = CELLS * ray.xz / (1 + abs(ray.y));
    let star = water_hash(vec3u(vec2u(floor(at) + 2 * CELLS), 7));
    let off = (fract(at) - 0.2 - 0.6 * star.xy) * (1 + abs(ray.y)) / CELLS;
    // A star is never narrower than a pixel, so it holds steady when the camera turns.
    let width = max(0.6 * spread, LEAST_WIDTH);
    let galaxy = water_galaxy(ray, at / CELLS, spread);
    if dot(off, off) > 16 * width * width {
        return galaxy * MILKY_WAY;
    }
    let rim = saturate(10 - 20 * max(abs(fract(at.x) - 0.5), abs(fract(at.y) - 0.5)));
    let other = fract(97 * star.yx + 13 * star.z);
    let twinkle = 1 + 0.3 * (1 - ray.y) * sin(6.2831853 * (TWINKLES_A_SECOND * water.clock + other.x));
    let tint = mix(vec3f(1.15, 0.95, 0.75), vec3f(0.75, 0.95, 1.35), other.y);
    let peak = STRENGTH * (1 - star.z) * (1 - star.z) / (star.z + RARITY) * pow(LEAST_WIDTH / width, 1.3);

    let light = tint * (peak * twinkle * rim * exp(-dot(off, off) / (2 * width * width)));
    return light * (1 + galaxy) + galaxy * MILKY_WAY;
}

// The light of the moon's face, and the share of the pixel that it covers.
fn water_moon(ray: vec3f, spread: f32) -> vec4f {
    const EARTHSHINE = 0.009;  // the share of the light that its night side has
    const SEAS = 0.3;          // the share that its dark plains have
    let moon = water.sky.toward_moon;
    let off = (ray - moon) / WATER_MOON_RADIUS;
    let pixel = spread / WATER_MOON_RADIUS;
    let covered = saturate((1 - length(off)) / (1.5 * pixel + 0.01) + 0.5);
    if covered <= 0 {
        return vec4f(0);
    }
    // The pixels on its rim show a little way in, where a full moon is still lit and a new one is not.
    let normal = normalize(off - moon * sqrt(max(1 - dot(off, off), 0.05)));
    let across = normalize(vec3f(moon.z, 0, -moon.x) + vec3f(1e-6, 0, 0));
    let face = vec2f(dot(off, across), dot(off, cross(moon, across)));
    let ground = water_noise_at(0.16 * face + vec2f(0.62, 0.23), 0.16 * pixel);
    let albedo = mix(SEAS, 1, smoothstep(0.3, 0.75, ground.y)) * (0.85 + 0.2 * ground.w);
    let day = smoothstep(-0.03, 0.12, dot(normal, water.sky.moon_phase) + 0.05 * (ground.w - 0.5));
    return vec4f(water.sky.moon_face * albedo * mix(EARTHSHINE, 1, day), 1) * covered;
}

// As `water_sky`, with the stars, and the moon's face and halo.
fn water_night_sky(ray: vec3f, spread: f32) -> vec3f {
    const HALO = 0.9;          // times the moon's light, right beside it
    const WIDE_GLOW = 0.11;
    const CLEAR_ABOVE = 0.2;   // the sine of the height below which haze dims the stars
    let sky = water.sky;
    if sky.cover < 0 {
        return water_dome(ray, spread);
    }
    let off_moon = 1 - dot(ray, sky.toward_moon);
    let air = water_air(ray) + sky.moonlight * (HALO / (1 + 1500 * off_moon) + WIDE_GLOW * exp(-22 * off_moon));
    let moon = water_moon(ray, spread);
    var beyond = moon.rgb + water_sun_disc(ray, sky.toward_glow) * step(-0.05, sky.toward_glow.y);
    if sky.starlight > 0 {
        beyond += sky.starlight * (1 - moon.a) * smoothstep(0.0, CLEAR_ABOVE, ray.y) * water_stars(ray, spread);
    }
    return water_sky_with(ray, spread, air, beyond);
}
