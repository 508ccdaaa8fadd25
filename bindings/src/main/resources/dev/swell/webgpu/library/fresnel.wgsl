// Schlick's approximation of the share of light that a surface reflects.
// `head_on` is the share when looking straight at it: 0.02 for water, 0.04 for glass.
fn fresnel(normal: vec3f, ray: vec3f, head_on: f32) -> f32 {
    let grazing = 1 - abs(dot(normal, ray));
    let squared = grazing * grazing;
    return head_on + (1 - head_on) * squared * squared * grazing;
}
