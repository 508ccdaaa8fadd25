// The light that leaves the water, seen from above and from below.

const WATER_INDEX = 1.333;                    // of refraction
const WATER_SCATTERING = 0.05;                // in a metre
const WATER_FOAM = vec3f(0.86, 0.9, 0.92);
const WATER_LEAST_ROUGHNESS = 0.0004;         // gives the sun's image about the size of the sun

// The share of unpolarised light that is mirrored, by Fresnel's equations. `ratio` is the far side's index over the near.
fn water_fresnel(cosine: f32, ratio: f32) -> f32 {
    let squared = ratio * ratio - 1 + cosine * cosine;
    if squared <= 0 {
        return 1;
    }
    let g = sqrt(squared);
    let a = (g - cosine) / (g + cosine);
    let b = (cosine * (g + cosine) - 1) / (cosine * (g - cosine) + 1);
    return 0.5 * a * a * (1 + b * b);
}

// What a white, level surface gives back, where `sunlit` of the sun reaches it.
fn water_daylight(sunlit: f32) -> vec3f {
    return water_skylight() + sunlit * water.sky.sunlight * max(water.sky.toward_sun.y, 0);
}

// The share of light that passes through so many metres of water, by Beer and Lambert's law.
fn water_clarity(metres: f32) -> vec3f {
    return exp(-water.absorption * min(metres, 1e4));
}

// Of the waves too fine to see, a low eye sees the near sides. This is their mean normal. Without it the far side of
// each crest, which is thinner than a pixel, would flash in and out.
fn water_seen_normal(normal: vec3f, roughness: f32, ray: vec3f) -> vec3f {
    let facing = -dot(normal, ray);
    const OF_ROUGHNESS = 0.9;  // the share of the slopes' rms by which the seen sides lean toward the eye
    const LEAST_LEAN = 0.02;   // radians
    let seen = length(vec2f(max(facing, 0), OF_ROUGHNESS * sqrt(roughness) + LEAST_LEAN));
    return normalize(normal - (seen - facing) * ray);
}

// The sky as the surface mirrors it.
fn water_mirrored_sky(surface: WaterSurface, ray: vec3f) -> vec3f {
    let bounce = reflect(ray, water_seen_normal(surface.normal, surface.roughness, ray));
    const SECOND_BOUNCE = 0.45;  // the share that another wave mirrors of a ray that is sent downward
    return water_dome(bounce, sqrt(surface.roughness)) * mix(SECOND_BOUNCE, 1, smoothstep(-0.12, 0.04, bounce.y));
}

// Beckmann's density of facets that are tilted by an angle with this cosine, times pi.
fn water_beckmann(cosine: f32, variance: f32) -> f32 {
    return exp((1 - 1 / max(cosine * cosine, 1e-4)) / variance) / variance;
}

// The facets within a pixel, as the image of a small, bright light shows them.
struct WaterGlints {
    normal: vec3f,
    variance: f32,  // of the slopes about that normal
    broad: f32,     // the same about the surface's own
}

fn water_slope_variance(surface: WaterSurface) -> f32 {
    return WATER_LEAST_ROUGHNESS + surface.roughness * smoothstep(-0.02, 0.12, water.height + water.wind_speed / 30);
}

fn water_may_glint(surface: WaterSurface, halfway: vec3f, variance: f32) -> bool {
    return dot(surface.normal, halfway) >= 1 - 9 * variance;
}

// Glitter is separate glints, and not a sheen, until they are far away. So most of the roughness is drawn.
fn water_glints(surface: WaterSurface) -> WaterGlints {
    const DRAWN_ROUGHNESS = 0.85;  // the share that is drawn as separate glints, near the eye
    let broad = water_slope_variance(surface);
    let drawn = DRAWN_ROUGHNESS * (broad - WATER_LEAST_ROUGHNESS) * (1 - water_afar(surface));
    var normal = surface.normal;
    if drawn > 0 {
        let sparkle = sqrt(drawn) * water_sparkle(surface);
        normal = normalize(normal / normal.y - vec3f(sparkle.x, 0, sparkle.y));
    }
    return WaterGlints(normal, broad - drawn, broad);
}

// The image of the sun, the moon or a lamp, as a multiple of its light (Bruneton, Neyret and Holzschuch, 2010). `width`
// is the variance of slopes that would blur a point to its size.
fn water_image(surface: WaterSurface, glints: WaterGlints, ray: vec3f, toward: vec3f, halfway: vec3f, width: f32) -> f32 {
    const SHEEN = 0.12;  // the share of the light that is a broad glow around the glints
    let share = (1 - SHEEN) * water_beckmann(dot(glints.normal, halfway), glints.variance + width)
        + SHEEN * water_beckmann(dot(surface.normal, halfway), 2 * glints.broad + width);
    // Waves hide each other from a low light and a low eye, much as in Smith's model (1967).
    let hidden = sqrt(surface.roughness + 0.002);
    let facing = max(dot(surface.normal, toward) + 0.5 * hidden, 0);
    let masking = facing / (facing + hidden) / (4 * (abs(dot(surface.normal, ray)) + hidden));
    return share * masking * water_fresnel(-dot(halfway, ray), WATER_INDEX);
}

// The sun's image, as a multiple of the sunlight.
fn water_glitter(surface: WaterSurface, ray: vec3f) -> f32 {
    const GAIN = 0.6;
    const BRIGHTEST_GLINT = 10.0;  // times the sunlight, before the gain
    const UNDER_CLOUD = 0.04;      // the share that is left when cloud hides the sun
    let halfway = normalize(water.sky.toward_sun - ray);
    if !water_may_glint(surface, halfway, water_slope_variance(surface)) {
        return 0;
    }
    let glitter = water_image(surface, water_glints(surface), ray, water.sky.toward_sun, halfway, 0);
    // No glint outshines its neighbours so far that it flickers. Cloud that hides the sun puts it out.
    return GAIN * glitter / (1 + glitter / BRIGHTEST_GLINT) * mix(UNDER_CLOUD, 1, water_sun_out());
}

// How much more light a wave's face sends up from within than level water does. The gains were chosen by eye.
fn water_relief(surface: WaterSurface, ray: vec3f) -> f32 {
    const FACING_SUN = 1.3;  // for each unit of slope
    const FACING_EYE = 0.9;
    const RIPPLES_FACING_SUN = 1.6;
    const RAISED = 0.5;      // for each significant height, and each unit of squeeze
    let sun = water.sky.toward_sun.xz;
    let faces = FACING_SUN * dot(surface.broad.xz, sun) - FACING_EYE * dot(surface.normal.xz, ray.xz);
    // A steep eye sees hardly any mirrored sky, so for it the small waves and the heights must show here too.
    let from_above = RIPPLES_FACING_SUN * dot(surface.normal.xz, sun) + RAISED * (surface.point.y / (water.height + 0.2) + surface.squeeze);
    return clamp(1 + faces + ray.y * ray.y * from_above, 0.45, 1.9);
}

// The light that enters the far side of a crest and leaves by the near one.
fn water_through_crest(surface: WaterSurface, ray: vec3f, daylight: vec3f, sunlit: f32) -> vec3f {
    const OF_DAYLIGHT = 0.45;
    const OF_SUNLIGHT = 0.9;
    let raised = saturate(0.25 + surface.point.y / (1.1 * water.height + 0.4) + 0.8 * surface.squeeze);
    let wall = saturate(0.15 - 1.5 * dot(surface.broad.xz + 0.5 * surface.normal.xz, ray.xz));
    let backlit = saturate(0.3 + 0.7 * dot(ray.xz, water.sky.toward_sun.xz));
    let sun = mix(water.sky.sunlight, vec3f(water.sky.sunlight.g), 0.75);
    return raised * raised * wall * (OF_DAYLIGHT * daylight + OF_SUNLIGHT * sunlit * sun * backlit * backlit);
}

// The light that deep water sends up from within. It is greener where it has come through a crest, or from bubbles.
fn water_body(surface: WaterSurface, ray: vec3f, sunlit: f32) -> vec3f {
    const SUN_IN_SHADE = 0.3;   // the share that water scatters into a shadow
    const CREST_METRES = 6.0;   // of water, whose colour light takes on in a crest
    const CREST_GLOW = vec3f(0.16, 0.16, 0.13);
    const BUBBLES = 0.7;        // the share of the daylight that those under foam give back
    const LAMPLIT_SILT = 0.35;  // times the deep colour's green: what the top of the water gives back in a lamp's own colour
    // An eye adapts to dim water, and a photograph is developed to show it.
    let falling = water_daylight(mix(SUN_IN_SHADE, 1, sunlit));
    let daylight = mix(falling, vec3f(falling.g), 0.5) * 0.95 * inverseSqrt(water_daylight(1).g + 0.05);
    let thin = CREST_GLOW * water_clarity(CREST_METRES) / max(water_clarity(CREST_METRES).g, 0.05);
    let bubbles = BUBBLES * max(sqrt(saturate(surface.whitecap)) * saturate(8 * surface.whitecap), 1.6 * surface.surf.cloud);
    return water.deep * daylight * water_relief(surface, ray) + thin * (water_through_crest(surface, ray, daylight, sunlit) + bubbles * daylight)
        + surface.lamps.falling * ((0.5 * water.deep + LAMPLIT_SILT * water.deep.g) + thin * bubbles) + surface.lamps.within;
}

// The light that leaves the surface toward an eye above it. `above` is what it mirrors and `below` what is seen through
// it. `sunlit` is the share of the sun that reaches it, and `glitter` scales the sun's image.
fn water_light(surface: WaterSurface, ray: vec3f, above: vec3f, below: vec3f, sunlit: f32, glitter: f32) -> vec3f {
    let sky = water.sky;
    let seen = water_seen_normal(surface.normal, surface.roughness, ray);
    let clear = mix(below, above, water_fresnel(saturate(-dot(seen, ray)), WATER_INDEX))
        + glitter * sunlit * sky.sunlight * water_glitter(surface, ray) + surface.lamps.glints;
    const FOAM_SKYLIGHT = 1.5;  // gains
    const FOAM_SUNLIGHT = 0.4;
    const FOAM_LAMPLIGHT = 0.8;
    const HEAPING = 0.3;        // as a slope: foam is heaped, so even a low sun lights it
    let on_foam = FOAM_SKYLIGHT * water_skylight() + FOAM_SUNLIGHT * sunlit * sky.sunlight * saturate(HEAPING + dot(surface.normal, sky.toward_sun))
        + FOAM_LAMPLIGHT * surface.lamps.falling;
    let foam = max(water_foam(surface), saturate(surface.splash));
    return mix(clear, WATER_FOAM * on_foam * (0.6 + 0.4 * foam) * mix(1, surface.surf.light, surface.surf.cover), foam);
}

// The same with the sky and deep water behind your own things. Each image is their light, and the share that they hide.
fn water_from_above(surface: WaterSurface, ray: vec3f, mirrored: vec4f, sunken: vec3f, sunken_hides: vec3f, sunlit: f32, glitter: f32) -> vec3f {
    let above = mirrored.rgb + (1 - mirrored.a) * water_mirrored_sky(surface, ray);
    // The bubbles of the surf hide the bed.
    let clear = exp(-2 * surface.surf.cloud * max(surface.depth, 0));
    let below = clear * sunken + (1 - clear * sunken_hides) * water_body(surface, ray, sunlit);
    return water_light(surface, ray, above, below, sunlit, glitter * (1 - mirrored.a));
}

// Toward the sun, from under level water, by Snell's law.
fn water_sunken_sun() -> vec3f {
    return -refract(-water.sky.toward_sun, vec3f(0, 1, 0), 1 / WATER_INDEX);
}

// The light of endless water along a unit ray, at a depth.
fn water_gloom(ray: vec3f, depth: f32) -> vec3f {
    const DOWNWARD = 0.55;       // times the deep colour, looking down
    const UPWARD = 2.3;          // more, looking up
    const SUN_GLOW = 0.13;       // of the daylight, toward the sun
    const DARKENING = 0.35;      // the share of the absorption that dims it with depth; a diver's eye makes up the rest
    let sun = water_sunken_sun();
    let upward = smoothstep(-1.0, 0.8, ray.y);
    let sunward = saturate(0.5 + 0.5 * dot(ray, sun));
    let tint = water.deep * (DOWNWARD + UPWARD * upward * upward) + SUN_GLOW * water_clarity(6) * upward * pow(sunward, 14.0);
    let daylight = water_daylight(1);
    return tint * mix(daylight, vec3f(daylight.g), 0.5) * inverseSqrt(daylight.g + 0.05) * water_clarity(DARKENING * max(depth, 0));
}

// How much the waves brighten the sunlight at a point under them, as lenses do. Its mean is about 1.
fn water_caustics(point: vec3f, blur: f32) -> f32 {
    const FOCUSING_SQUEEZE = 0.06;
    const LINE_SHARPNESS = 600.0;
    const FADING = 0.08;  // in a metre of depth
    let depth = max(-point.y, 0);
    let sun = water_sunken_sun();
    let entry = point.xz + sun.xz / sun.y * depth;
    let tile = water.cascades[2];
    let level = water_level(tile, blur + 0.02 * depth);
    let lens = water_spline(WATER_SLOPES + 2, water_uv(tile, entry), level).w
        + 0.35 * water_map(WATER_SLOPES + 3, water_uv(water.cascades[3], entry), level + 2.2).w;
    // Light gathers in lines, where the surface's curvature has just the focal length.
    let line = 1 / (1 + LINE_SHARPNESS * (lens - FOCUSING_SQUEEZE) * (lens - FOCUSING_SQUEEZE));
    return 1 + saturate(1.5 * depth) * exp(-FADING * depth) * (1.2 * line - 0.35) * saturate(2 - 0.6 * level);
}

// Light from so far away, seen from `start` through the water, with the shafts of sunlight between.
fn water_murk(light: vec3f, start: vec3f, ray: vec3f, range: f32) -> vec3f {
    const SHAFT_STEPS = 10;
    const FIRST_SHAFT = 1.5;   // metres from the eye
    const SHAFT_STEP = 0.7;    // metres
    const SHAFT_GAIN = 0.6;
    const SEEN_LOSS = 0.55;    // the share of the absorption that a diver's eye does not make up for
    let sun = water_sunken_sun();
    var shafts = 0.0;
    for (var i = 0; i < SHAFT_STEPS; i++) {
        let along = FIRST_SHAFT + SHAFT_STEP * f32(i);
        let point = start + along * ray;
        let uv = water_uv(water.cascades[2], point.xz - sun.xz / sun.y * point.y);
        shafts += water_map(WATER_SLOPES + 2, uv, log2(water.side) - 7).w * saturate(range - along) * exp(0.1 * min(point.y, 0));
    }
    let clear = water_clarity(SEEN_LOSS * range) * exp(-WATER_SCATTERING * min(range, 1e4));
    let sunny = saturate(0.15 + water.sky.sunlight.g * water.sky.toward_sun.y);
    return light * clear + water_gloom(ray, -start.y) * (1 - clear * clear) * exp(clamp(SHAFT_GAIN * sunny * shafts, -0.4, 0.8));
}

// The ray in the air that a ray from under the surface goes on as, or zero outside Snell's window.
fn water_ray_out(surface: WaterSurface, ray: vec3f) -> vec3f {
    return refract(ray, -surface.normal, WATER_INDEX);
}

// The image of the sun or a lamp along a ray that goes `out` into the air, as a multiple of its light.
fn water_image_from_below(surface: WaterSurface, out: vec3f, toward: vec3f) -> f32 {
    let off = 1 - dot(out, toward);
    let width = 0.002 + 0.5 * surface.roughness;
    return 0.05 / width * exp(-off / width) + 0.5 * exp(-12 * off);
}

// The light that leaves the surface toward an eye under it. `above` is what is seen along `water_ray_out`.
fn water_underside(surface: WaterSurface, ray: vec3f, above: vec3f) -> vec3f {
    return water_shaded_underside(surface, ray, above, 1);
}

fn water_shaded_underside(surface: WaterSurface, ray: vec3f, above: vec3f, sunlit: f32) -> vec3f {
    let facing = saturate(dot(ray, surface.normal));
    // Roughness softens the window's edge.
    let soft = 0.25 * sqrt(surface.roughness);
    let mirror = (water_fresnel(saturate(facing + soft), 1 / WATER_INDEX) + water_fresnel(facing, 1 / WATER_INDEX)
        + water_fresnel(saturate(facing - soft), 1 / WATER_INDEX)) / 3;
    let sun = sunlit * water.sky.sunlight * water_image_from_below(surface, water_ray_out(surface, ray), water.sky.toward_sun);
    // Light that enters water is gathered into a narrower cone, and so is brighter.
    let clear = mix(WATER_INDEX * WATER_INDEX * above + sun + surface.lamps.glints, 1.35 * water_gloom(reflect(ray, surface.normal), 0), mirror);
    return mix(clear, 0.45 * WATER_FOAM * (water_daylight(sunlit) + surface.lamps.falling), 0.85 * water_foam(surface));
}

// The same with the sky behind your own things: their light, and the share that they hide.
fn water_from_below(surface: WaterSurface, ray: vec3f, beyond: vec4f) -> vec3f {
    return water_underside(surface, ray, water_window(surface, ray, beyond));
}

fn water_window(surface: WaterSurface, ray: vec3f, beyond: vec4f) -> vec3f {
    return beyond.rgb + (1 - beyond.a) * water_dome(water_ray_out(surface, ray), 0);
}

// Light from so far away, seen through the spray that a gale tears from the whitecaps.
fn water_spray(light: vec3f, start: vec3f, ray: vec3f, range: f32) -> vec3f {
    let veil = water_spray_veil(start, ray, range);
    return veil.rgb + (1 - veil.a) * light;
}

// The spray's own light, and the share of what is behind it that it hides. It is smooth enough to find at a lower size.
fn water_spray_veil(start: vec3f, ray: vec3f, range: f32) -> vec4f {
    const STEPS = 7;
    const HIGHEST = 3.5;      // metres over the long waves
    const FIRST_SHELL = 8.0;  // metres from the eye
    const THINNING = 1.1;     // in a metre of height
    const DRIFT = 3.0;        // metres downwind in a metre of rise
    const DENSITY = 0.7;
    if water.gale <= 0 {
        return vec4f(0);
    }
    // It is seen in shells around the eye, each half as far again as the last.
    var thickness = 0.0;
    var along = FIRST_SHELL;
    for (var i = 0; i < STEPS && along < range && start.y + select(range, along, ray.y > 0) * ray.y < HIGHEST + water.crest; i++) {
        let point = start + along * ray;
        let swell = water_map(WATER_SHIFTS, water_uv(water.cascades[0], point.xz), 0).xyz;
        if point.y - swell.y < HIGHEST {
            let rest = point.xz - swell.xz;
            let waves = water_map(WATER_SHIFTS + 1, water_uv(water.cascades[1], rest), 0).y;
            let lift = max(point.y - swell.y - waves, 0);
            // Spray rises as it is blown from where it was torn.
            let torn = water_uv(water.cascades[1], rest - DRIFT * lift * water.wind / water.wind_speed);
            let source = water_map(WATER_SHIFTS + 1, torn, log2(water.side) - 7).w;
            let blown = water_uv(water.streaks, rest) * vec2f(8, 4) + vec2f(-0.75 * water.clock, 0.3 * point.y);
            let wisp = textureSampleLevel(water_noise, water_sampler, blown, 0);
            thickness += sqrt(along) * (source * source + 0.006) * wisp.z * wisp.z * wisp.z * 2 * wisp.w * exp(-THINNING * lift)
                * saturate(4 * (range / along - 1)) * saturate(HIGHEST - point.y + swell.y);
        }
        along *= 1.5;
    }
    let glow = 1.3 * water_skylight() + water.sky.sunlight * (0.35 + 0.6 * pow(saturate(dot(ray, water.sky.toward_sun)), 6.0));
    return vec4f(WATER_FOAM * glow, 1) * (1 - exp(-DENSITY * water.gale * thickness));
}
