// What every tab shares. Lengths are in picture heights.

#define READ(channel, at) texture(channel, (at) / iResolution.xy)

const int JETS = 3;
const float JET_RADIUS = 0.042;

struct Jet {
    vec2 place;
    vec2 push;  // heights a second
    vec3 ink;
};

Jet jet(int number, float time) {
    const vec3 INKS[JETS] = vec3[](vec3(2.6, 0.9, 0.35), vec3(0.1, 2.2, 1.3), vec3(0.02, 0.45, 2.4));
    float angle = 0.35 * time + 2.094 * float(number);
    float aim = angle + 0.7 * sin(1.7 * time + 2.0 * float(number));
    return Jet(vec2(0.55, 0.33) * vec2(cos(angle), sin(angle)), -0.75 * vec2(cos(aim), sin(aim)), INKS[number]);
}

vec2 centred(vec2 pixel, vec3 resolution) {
    return (pixel - 0.5 * resolution.xy) / resolution.y;
}

float nearness(vec2 a, vec2 b) {
    return exp(-dot(a - b, a - b) / (JET_RADIUS * JET_RADIUS));
}
