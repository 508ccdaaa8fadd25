// What a translated Shadertoy tab can use. The host puts the channels' functions after it.
layout(set = 0, binding = 0) uniform Inputs {
    vec3 iResolution;
    float iTime;
    vec4 iMouse;
    vec4 iDate;
    uvec4 swell_keys_held;     // one bit for each key code
    uvec4 swell_keys_pressed;
    int iFrame;
    float iTimeDelta;
    float iFrameRate;
    float iSampleRate;
};

const int iChannel0 = 0;
const int iChannel1 = 1;
const int iChannel2 = 2;
const int iChannel3 = 3;
vec3 iChannelResolution[4];
float iChannelTime[4];

vec4 swell_position;  // gl_FragCoord, from the bottom left
float swell_up;       // -1 where the target's rows run down
vec4 swell_color;
bool swell_discarded;

// A column for each key code. Row 0 is 1 while the key is held, and row 1 for the step in which it went down.
vec4 swell_keyboard(ivec2 at) {
    uvec4 keys = at.y == 0 ? swell_keys_held : swell_keys_pressed;
    bool on = at.y < 2 && at.x < 128 && ((keys[at.x >> 5] >> uint(at.x & 31)) & 1u) == 1u;
    return vec4(float(on), 0.0, 0.0, 1.0);
}

vec2 swell_random_bytes(ivec2 at) {
    uint bits = (uint(at.x & 255) * 256u + uint(at.y & 255) + 1u) * 0x9e3779b9u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x8da6b343u;
    return vec2(float(bits >> 24u), float((bits >> 16u) & 255u)) / 255.0;
}

// Green and alpha are red and blue moved by (37, 17). Many shaders count on that to get 3D noise from one look-up.
vec4 swell_noise(ivec2 at) {
    return vec4(swell_random_bytes(at), swell_random_bytes(at - ivec2(37, 17))).xzyw;
}

// The front end lacks modf, and only some of its back ends have inverse.
#define MODF(T) T swell_modf(T x, inout T whole) { whole = trunc(x); return x - whole; }
MODF(float)
MODF(vec2)
MODF(vec3)
MODF(vec4)

mat2 swell_inverse(mat2 m) {
    return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1.0 / determinant(m));
}

mat3 swell_inverse(mat3 m) {
    return transpose(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))) * (1.0 / determinant(m));
}

// The vector at right angles to three others, as long as the volume between them.
vec4 swell_cross(vec4 a, vec4 b, vec4 c) {
    return vec4(
        determinant(mat3(a.yzw, b.yzw, c.yzw)), -determinant(mat3(a.xzw, b.xzw, c.xzw)),
        determinant(mat3(a.xyw, b.xyw, c.xyw)), -determinant(mat3(a.xyz, b.xyz, c.xyz)));
}

mat4 swell_inverse(mat4 m) {
    mat4 cofactors = mat4(
        swell_cross(m[1], m[2], m[3]), -swell_cross(m[0], m[2], m[3]),
        swell_cross(m[0], m[1], m[3]), -swell_cross(m[0], m[1], m[2]));
    return transpose(cofactors) * (1.0 / determinant(m));
}
