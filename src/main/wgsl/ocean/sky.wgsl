const NADIR_SKY = vec3f(0.4, 0.45, 0.5);
const ZENITH_SKY = NADIR_SKY / 10;

fn sky_color(ray: vec3f) -> vec3f {
    return mix(NADIR_SKY, ZENITH_SKY, saturate(0.5 + 0.5 * ray.y));
}
