// Macros, integer hashes, and variables named after built-in functions.
#ifdef GL_ES
precision mediump float;
#endif
#define time iTime
#define resolution iResolution.xy
#define OCTAVES 5
#define USE_WARP
#if defined(USE_WARP) && OCTAVES > 3 && !defined NO_WARP
  #define WARP(p) (p + 1.5*vec2(fbm(p + time*.1), fbm(p.yx + 4.7)))
#elif OCTAVES
  #define WARP(p) p
#endif
const highp uint K = 1103515245U;
uint seed;
vec3 hash(uvec3 x) {
    for (int i = 0; i < 3; i++) x = (x.zxy + (x ^ x >> 11U))*K;
    return vec3(x)*(1.0/float(0xffffffffU));
}
float rnd() { seed = seed*747796405u + 2891336453u; return uintBitsToFloat(seed >> 9 | 0x3f800000u) - 1.; }
float noise(vec2 p) {
    vec2 i, f = modf(p + 100., i); f *= f*(3. - 2.*f);
    #define N(a,b) hash(uvec3(i + vec2(a,b), 1)).x
    return mix(mix(N(0,0), N(1,0), f.x), mix(N(0,1), N(1,1), f.x), f.y);
    #undef N
}
float fbm(vec2 p) { float v, a = .5; for (int i; i < OCTAVES; i++, a *= .5, p = mat2(1.6, 1.2, -1.2, 1.6)*p) v += a*noise(p); return v; }
vec3 hue(vec3 c) { return c.z*(1. - c.y*smoothstep(.17, .33, abs(fract(c.x + .5 - vec3(0, 1, 2)/3.) - .5))); }
vec3 srgb(vec3 c) { return mix(12.92*c, 1.055*pow(c, vec3(1./2.4)) - .055, greaterThan(c, vec3(.0031308))); }
float digit(vec2 p, int n) {
    const int font[4] = int[4](0x69996, 0x26227, 0xE168F, 0xE161E);
    ivec2 c = ivec2(floor(p));
    return all(lessThan(uvec2(c), uvec2(4, 5))) ? float(font[n & 3] >> (3 - c.x + 4*c.y) & 1) : 0.;
}
mat4 shift(vec3 t) { mat4 m = mat4(1.); m[3].xyz = t; return m; }
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord/resolution; uv.x *= resolution.x/resolution.y;
    seed = uint(fragCoord.x) + 1920u*uint(fragCoord.y) + uint(iFrame);
    vec2 p = (inverse(shift(vec3(1, 2, 3)))*vec4(uv*3., 0, 1)).xy*mat2(mat3(1.1));
    float mix_ = fbm(WARP(p)), step = mix_*8., length = abs(fract(step) - .5), noise = rnd() - rnd();
    vec3 col = hue(vec3(.55 + .5*mix_*mix_, .8, mix_));
    col *= 1. - .5*smoothstep(0., .2, .2 - length);
    for (int i = 0; i < 4; i++) col += digit(fragCoord/3. - vec2(2 + 5*i, 2), i);
    fragColor.rgb = srgb(col) + noise/64.;
    fragColor.a = 1.;
}
