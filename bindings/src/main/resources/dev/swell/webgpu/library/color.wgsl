// Between linear light, in which to compute, and sRGB, in which images arrive and pixels leave.

fn to_linear(srgb: vec3f) -> vec3f {
    return select(pow((max(srgb, vec3f(0)) + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045));
}

fn to_srgb(light: vec3f) -> vec3f {
    // pow is undefined below zero, even in the branch that is not selected.
    return select(1.055 * pow(max(light, vec3f(1e-6)), vec3f(1 / 2.4)) - 0.055, light * 12.92, light <= vec3f(0.0031308));
}
