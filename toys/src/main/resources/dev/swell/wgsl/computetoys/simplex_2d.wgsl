// Stands in for the site's iq/noise_simplex_2d: Perlin's simplex noise, from about -1 to 1.
fn noise_simplex_2d(p: vec2f) -> f32 {
    let skewed = p + (p.x + p.y) * (sqrt(3.0) - 1) / 2;
    let middle = select(vec2f(0, 1), vec2f(1, 0), fract(skewed.x) > fract(skewed.y));
    var sum = 0.0;
    for (var i = 0; i < 3; i++) {
        let corner = floor(skewed) + select(vec2f(f32(i / 2)), middle, i == 1);
        let away = p - corner + (corner.x + corner.y) * (3 - sqrt(3.0)) / 6;
        var bits = dot(vec2u(vec2i(corner)), vec2u(0x9e3779b9, 0x7f4a7c15));
        bits = (bits ^ (bits >> 15)) * 0x2c1b3c6d;
        let weight = max(0.5 - dot(away, away), 0);
        sum += weight * weight * weight * weight * dot(away, unpack4x8snorm(bits).zw);
    }
    return 70 * sum;
}
