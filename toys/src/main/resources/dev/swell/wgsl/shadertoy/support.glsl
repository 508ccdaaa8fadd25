// What a translated Shadertoy tab can use. The host puts the channels' functions after it.
layout(set = 0, binding = 0) uniform Inputs {
    vec3 iResolution;
    float iTime;
    vec4 iMouse;
    vec4 iDate;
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
vec3 swell_ray;       // toward a texel of Cube A
vec4 swell_color;
vec4 swell_alarm;     // the colour of a failed assertion
bool swell_discarded;

void swell_assert(bool holds, int kind) {
    if (!holds) {
        swell_alarm = vec4(float(kind != 1 && kind != 2), float(kind != 0 && kind != 2), float(kind == 2), 1.0);
    }
}

// The faces are +x, -x, +y, -y, +z and -z, and a place on one runs from -1 to 1.
vec3 swell_cube_ray(uint face, vec2 on) {
    float side = face % 2u == 0u ? 1.0 : -1.0;
    return normalize(face < 2u ? vec3(side, -on.y, -side * on.x)
        : face < 4u ? vec3(on.x, side, side * on.y) : vec3(side * on.x, -on.y, side));
}

// Stands in for a derivative where Direct3D can take none.
#define ZERO(T) T swell_zero(T x) { return T(0.0); }
ZERO(float)
ZERO(vec2)
ZERO(vec3)
ZERO(vec4)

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
