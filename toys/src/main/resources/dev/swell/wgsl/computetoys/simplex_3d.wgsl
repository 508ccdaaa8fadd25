// Stands in for the site's nikat/noise_simplex_3d: Perlin's simplex noise, from about -1 to 1.
fn noise_simplex_3d(p: vec3f) -> f32 {
    let skewed = p + (p.x + p.y + p.z) / 3;
    let within = fract(skewed);
    // The corners are reached by a step along each axis in turn, the one with the largest share first.
    let turn = vec3i(within.yxx > within) + vec3i(within.zzy > within)
        + vec3i(0, i32(within.x == within.y), i32(within.x == within.z) + i32(within.y == within.z));
    var sum = 0.0;
    for (var i = 0; i < 4; i++) {
        let corner = floor(skewed) + vec3f(turn < vec3i(i));
        let away = p - corner + (corner.x + corner.y + corner.z) / 6;
        var bits = dot(vec3u(vec3i(corner)), vec3u(0x9e3779b9, 0x7f4a7c15, 0x8da6b343));
        bits = (bits ^ (bits >> 15)) * 0x2c1b3c6d;
        let weight = max(0.6 - dot(away, away), 0);
        sum += weight * weight * weight * weight * dot(away, unpack4x8snorm(bits).yzw);
    }
    return 26 * sum;
}
