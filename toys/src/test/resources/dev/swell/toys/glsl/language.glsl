// Checks GLSL ES 3.00's meaning, in the styles of Shadertoy. Red and green hold the line of the first failure.
precision highp float;
int failed, checks;
void check(bool ok, int line) { checks++; if (!ok && failed == 0) failed = line; }
#define IS(a, b) check((a) == (b), __LINE__)
#define NEAR(a, b) check(distance(a, b) < 1e-3, __LINE__)

#define SQUARE(x) ((x) * (x))
#define TWICE(f, x) f(f(x))
#define JOIN(a, b) a##b
#define LONG 1 + \
    2
#define NOTHING
#define CALLED SQUARE
#define rot(a) mat2(cos(a + vec4(0, 11, 33, 0)))
#if defined GL_ES && __VERSION__ >= 300 && !defined(OTHER) && (1 << 3) % 5 == 3
const int BRANCH = 1;
#elif 1
#error not this one
#else
  this is 'never' read
#endif

const vec3 LIGHT = normalize(vec3(0, 3, 4));
const float HALF = smoothstep(0., 2., dot(LIGHT, LIGHT));
const ivec2 GRID = ivec2(2, 3);
const int CELLS = GRID.x * GRID.y + int(pow(2., 1.)), K = 1;
const float[] PRIMES = float[](2., 3., 5.);
float later(float);
float early(float x) { return later(x) + 1.; }
float started = early(1.), unset;
float later(float x) { return 10. * x; }
vec3 shared_ = vec3(1);

struct Ray { vec3 from, to; };
struct Scene { Ray rays[2]; mat2 turn, more[2]; bool lit; float weights[2]; bvec2 flags; mat3 axes; } scene;

void turn(inout vec2 p) { p = vec2(-p.y, p.x); }
void bump(inout float x) { x++; }
void split(float x, out float whole, out float rest) { rest = modf(x, whole); }
float bumpShared() { return shared_.x += 1.; }
float size(float x) { return 1.; }
float size(vec2 x) { return 2.; }
float size(const in ivec2 x) { return 3.; }
float[2] swapped(float pair[2]) { return float[2](pair[1], pair[0]); }
float changes(vec3 p, int i) { p[i] = 9.; return p[i]; }
Ray flipped(Ray r) { return Ray(r.to, r.from); }
float partial(float x) { if (x > 0.) return 1.; }
int pick(int n) {
    int sum = 0;
    switch (n) {
        case -1: return 100;
        case 0: sum += 1;
        case K: { sum += 10; break; }
        default: sum += 1000;
        case K + 1: case 3: int more = 5; sum += more; break;
    }
    return sum;
}

void macros() {
    IS(TWICE(SQUARE, 3), 81);
    IS(JOIN(1, 5) NOTHING, 15);
    IS(LONG, 3);
    IS(CALLED(4), 16);
    IS(BRANCH, 1);
    float self = 2.;
    #define self (self + 1.)
    IS(self, 3.);
    #undef self
    IS(self, 2.);
}

void order(float h) {
    float a, b;
    a = 1., b = 2.;                         IS(a + b, 3.);
    b = (a = 5., a + 1.);                   IS(b, 6.);
    h > 1. && a++ > 0.;                     IS(a, 5.);
    h < 1. || a++ > 0.;                     IS(a, 5.);
    h < 1. && a++ > 0.;                     IS(a, 6.);
    h > 1. ? a = 1. : b = 2.;               IS(vec2(a, b), vec2(6, 2));
    a = 1.;                                 IS(vec3(a++, a, ++a), vec3(1, 2, 3));
    a = b += 2.;                            IS(a, 4.);
    IS(vec2(shared_.x, bumpShared()), vec2(1, 2));
    IS(true ^^ h > 1., true);
    IS(h > 1. ? 1 : h > 0. ? 2 : 3, 2);
    IS(2 + 3 * 4 - 6 / 2 - 1, 10);
}

void loops() {
    float sum, n;
    for (int i = 0; i < 3; i++, sum += 2.) { if (i == 1) continue; n++; }
    IS(vec2(sum, n), vec2(6, 2));
    sum = 0.;
    for (float i; i++ < 3.;) for (float j; j++ < 2.;) sum++;
    IS(sum, 6.);
    n = 0.;
    do { if (++n < 3.) continue; sum++; } while (n < 4.);
    IS(vec2(sum, n), vec2(8, 4));
    while (n-- > 0.);
    IS(n, -1.);
    for (;;) if (n++ > 2.) break;
    IS(n, 4.);
    sum = 0.;
    for (int i = 0; i < 4; i++) { switch (i) { case 1: continue; case 2: break; } sum++; }
    IS(sum, 3.);
    IS(ivec4(pick(-1), pick(0), pick(1), pick(3)), ivec4(100, 11, 10, 5));
    IS(pick(7), 1005);
}

void vectors(float h, int one) {
    vec3 p = vec3(1, 2, 3);
    turn(p.xz);                             IS(p, vec3(-3, 2, 1));
    bump(p.x); bump(p[1]); bump(p[one]);    IS(p, vec3(-2, 4, 1));
    p.zy.x = 7.; p.yx[1] = 8.; p.rg++;      IS(p, vec3(9, 5, 7));
    p.xy = p.yx;                            IS(p, vec3(5, 9, 7));
    p.xz *= mat2(0, 1, 1, 0);               IS(p.stp, vec3(7, 9, 5));
    IS((p + 1.)[one], 10.);
    IS(p.zyx[one + 1], 7.);
    IS(changes(p, 0) + p.x, 16.);
    IS(vec3(vec4(1, 2, 3, 4)), vec3(1, 2, 3));
    IS(vec4(ivec2(1, 2), true, 4u), vec4(1, 2, 1, 4));
    IS(float(vec2(5, 6)), 5.);
    IS(vec3(size(1.), size(vec2(0)), size(ivec2(0))), vec3(1, 2, 3));
    IS(1. / vec2(2, 4), vec2(.5, .25));
    IS(bvec2(h, 0), not(bvec2(false, true)));
    IS(mix(vec2(1), vec2(2), bvec2(true, false)), vec2(2, 1));
    IS(mod(-h, 2.), 1.5);
    IS(vec4(reflect(h, 1.), normalize(-h), dot(h, h), distance(h, 2.)), vec4(-.5, -1, .25, 1.5));
    IS(vec2(faceforward(h, 1., 1.), refract(-1., 1., .5)), vec2(-.5, -1));
    float whole, rest, length = length(vec2(3, 4)), sample_ = 1e-1f;
    split(2.5, whole, rest);                IS(vec3(whole, rest, length), vec3(2, .5, 5));
    IS(1. / 0. > 1e38, true);
    IS(partial(-1.), 0.);
}

void integers(int one) {
    IS(0x9e3779b9u * 2u, 0x3c6ef372u);
    IS(0xffffffff, -1);
    IS(2147483647 + 1, 1 << 31);
    IS(010 + 7 / 2 + 7 % 4, 14);
    IS(-uint(one), 4294967295U);
    IS(uvec2(8, 16) >> one, uvec2(4, 8));
    IS(ivec2(5, 6) & 3 | 8 ^ ~-1, ivec2(9, 10));
    IS(-8 >> 1u, -4);
    IS(floatBitsToUint(1.), 0x3f800000u);
}

void matrices(float h) {
    mat2 m = mat2(vec4(1, 2, 3, 4));
    IS(m[1], vec2(3, 4));
    IS(vec4(m * m), vec4(7, 10, 15, 22));
    IS(vec4(vec2(1, 2) * m, m * vec2(1, 2)), vec4(5, 11, 7, 10));
    IS(-m + 1., mat2(0, -1, -2, -3));
    IS(12. / m * h, mat2(6, 3, 2, 1.5));
    IS(mat3(m), mat3(1, 2, 0, 3, 4, 0, 0, 0, 1));
    IS(mat2(mat3(2)), mat2(vec3(2, 0, 0), 2));
    IS(matrixCompMult(m, m), mat2(1, 4, 9, 16));
    IS(outerProduct(vec2(1, 2), vec3(1, 2, 3)), transpose(mat2x3(1, 2, 3, 2, 4, 6)));
    IS(mat3x2(1, 2, 3, 4, 5, 6) * mat2x3(1, 0, 0, 0, 0, 1), mat2(1, 2, 5, 6));
    m[0][1]++; m[1].yx = m[0];              IS(m, mat2(1, 3, 3, 1));
    check(distance(rot(1.) * vec2(1, 0), vec2(cos(1.), sin(1.))) < .02, __LINE__);
    mat4 big = mat4(2, 1, 0, 3, 0, 1, 4, 1, 5, 0, 1, 2, 1, 1, 0, 7);
    NEAR(inverse(big) * (big * vec4(1, 2, 3, 4)), vec4(1, 2, 3, 4));
    NEAR(inverse(mat3(big)) * (mat3(big) * vec3(1, 2, 3)), vec3(1, 2, 3));
    NEAR(inverse(mat2(big)) * (mat2(big) * vec2(1, 2)), vec2(1, 2));
}

void aggregates(int one) {
    NEAR(vec4(LIGHT, HALF), vec4(0, .6, .8, .5));
    IS(vec2(started, unset), vec2(11, 0));
    float cells[CELLS], pair[] = float[](1., 2.);
    IS(cells.length() + PRIMES.length(), 11);
    IS(PRIMES[one + 1] + swapped(pair)[one], 6.);
    int i = 0;
    cells[i++] += 2.;                       IS(vec2(cells[0], i), vec2(2, 1));
    scene.rays[one].to.zx = vec2(1, 2);     IS(flipped(scene.rays[1]), Ray(vec3(2, 0, 1), vec3(0)));
    scene.turn = mat2(1, 2, 3, 4);          IS(scene.turn * vec2(1, 0), vec2(1, 2));
    scene.more[one] = scene.turn * 2.;      IS(scene.more[1][one].y++, 8.);
    scene.weights = swapped(pair);          IS(swapped(scene.weights), pair);
    IS(Scene(scene.rays, mat2(1, 2, 3, 4), scene.more, false, float[](2., 1.), bvec2(0), mat3(0)), scene);
    IS(pair != swapped(pair), true);
    for (i = 0; i < 2; i++) { Ray fresh; fresh.to.x++; IS(fresh.to.x, 1.); }
    { float pair = pair[1]; IS(pair, 2.); }
}

void mainImage(out vec4 color, vec2 at) {
    // Values that no compiler can know beforehand.
    float h = at.x;
    int one = int(iResolution.x);
    macros(), order(h), loops(), vectors(h, one), integers(one), matrices(h), aggregates(one);
    color = vec4(failed / 256, failed % 256, checks, 0) / 255.;
}
