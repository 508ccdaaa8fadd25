// Folds of silk, in Shadertoy's GLSL.
// Controls: drag to move the light

const int FOLDS = 6;

// The cloth's height: a plane that is bent again and again by waves.
float height(vec2 p) {
    for (int i = 1; i <= FOLDS; i++) {
        float n = float(i);
        p += 0.55 / n * sin(n * 0.9 * p.yx + 0.25 * iTime + vec2(1.3, 4.1) * n);
    }
    return sin(1.6 * p.x + 1.1 * p.y);
}

// fragCoord counts pixels from the bottom left.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = 2.6 * (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    vec2 aim = iMouse.x > 0.0 ? 2.0 * iMouse.xy / iResolution.xy - 1.0 : vec2(-0.5, 0.6);

    const vec2 STEP = vec2(0.004, 0.0);
    float h = height(p);
    vec2 slope = (vec2(height(p + STEP.xy), height(p + STEP.yx)) - h) / STEP.x;
    vec3 normal = normalize(vec3(-0.4 * slope, 1.0));
    vec3 light = normalize(vec3(aim, 0.7));

    vec3 dye = mix(vec3(0.01, 0.07, 0.25), vec3(0.85, 0.12, 0.16), smoothstep(-0.9, 1.0, h));
    float diffuse = 0.5 + 0.5 * dot(normal, light);
    float sheen = pow(max(dot(normal, normalize(light + vec3(0, 0, 1))), 0.0), 28.0);
    vec3 color = dye * (0.04 + pow(diffuse, 3.0)) + (dye + vec3(0.5, 0.38, 0.25)) * 0.6 * sheen;
    fragColor = vec4(pow(color, vec3(1.0 / 2.2)), 1.0);
}
