// Ink in water, in Shadertoy's style: Buffer A is the flow and Buffer B is the ink that it carries.
// Controls: drag to stir in more
#pragma iChannel1 B

float thickness(vec2 at) {
    return length(READ(iChannel1, at).rgb);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    const vec3 PAPER = vec3(0.96, 0.94, 0.89);
    const vec2 STEP = vec2(1, 0);

    // The buffer holds how much of each colour the ink absorbs.
    vec3 color = PAPER * exp(-READ(iChannel1, fragCoord).rgb);
    float edge = thickness(fragCoord + STEP.yx - STEP) - thickness(fragCoord - STEP.yx + STEP);
    fragColor = vec4(color * (1.0 - clamp(0.001 * iResolution.y * edge, -0.2, 0.2)), 1.0);
}
