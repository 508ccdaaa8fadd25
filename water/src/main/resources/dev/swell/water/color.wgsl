// A whole picture of the sea, and the way from light to a screen.

fn water_color_of(hit: WaterHit, start: vec3f, ray: vec3f, spread: f32, night: bool) -> vec3f {
    if hit.range >= WATER_MISS {
        if hit.side < 0 {
            return water_murk(vec3f(0), start, ray, hit.range);
        }
        if night {
            return water_night_sky(ray, spread);
        }
        return water_sky(ray, spread);
    }
    var surface = water_surface(start + hit.range * ray, hit.shift, ray, hit.range * spread);
    if hit.side < 0 {
        if night {
            surface = water_lamplit_underside(surface, ray);
        }
        return water_murk(water_from_below(surface, ray, vec4f(0)), start, ray, hit.range);
    }
    if night {
        surface = water_lamplit(water_lit_from_within(surface, ray), ray, WATER_MISS);
    }
    return water_hazed(water_from_above(surface, ray, vec4f(0), vec3f(0), vec3f(0), 1, 1), ray, hit.range);
}

// The sea and the sky along a unit ray, with nothing else in them. `spread` is the angle of a pixel, in radians.
fn water_color(start: vec3f, ray: vec3f, spread: f32) -> vec3f {
    return water_color_of(water_trace(start, ray, spread), start, ray, spread, false);
}

// The same with the lamps, the stars and the moon's face.
fn water_night_color(start: vec3f, ray: vec3f, spread: f32) -> vec3f {
    let hit = water_trace(start, ray, spread);
    return water_color_of(hit, start, ray, spread, true) + water_halos(start, ray, hit.range, hit.side);
}

// Narkowicz's fit of the ACES curve: light of any brightness becomes linear colour from 0 to 1.
fn water_tone(light: vec3f) -> vec3f {
    let x = clamp(light, vec3f(0), vec3f(30000));
    return saturate(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
}
