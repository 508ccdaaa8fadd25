// A still life: ray marching with soft shadows, occlusion and one bounce.
// Ünïcödé in a comment — as people paste it ♥
#if HW_PERFORMANCE==0
#define AA 1
#else
#define AA 2   // make this 1 if it is slow
#endif
#define ZERO (min(iFrame,0))
#define PI 3.14159265
#define TAU (2.0*PI)
#define sat(x) clamp(x, 0.0, 1.0)
#define TRY(shape, id) \
    { float d_ = shape; \
      if (d_ < res.d) res = Hit(d_, id); }

precision highp float;

struct Material { vec3 albedo; float gloss, mirror; };
struct Hit { float d; int id; };
struct Ray { vec3 o, d; };
struct Light { vec3 dir; vec3 color; };

const int MAX_STEPS = 96;
const float EPS = 1e-3, FAR = 20.f;
const vec3 SUN = normalize(vec3(-0.6, 0.7, 0.5));
const mat3 TILT = mat3( 0.00,  0.80,  0.60,
                       -0.80,  0.36, -0.48,
                       -0.60, -0.48,  0.64 );
const Light LIGHTS[2] = Light[2](Light(SUN, vec3(1.3, 1.1, .9)), Light(vec3(0, 1, 0), vec3(.2, .3, .5)));
const float TAPS[] = float[](.02, .05, .11, .2);
Material materials[4];
float gTime = 0., gGlow;
#define gMouse (iMouse.xy/iResolution.xy)

float sqr( in vec2 v ) { return dot(v,v); }
float sqr( in vec3 v ) { return dot(v,v); }
mat2 rot(float a) { float s = sin(a), c = cos(a); return mat2(c, -s, s, c); }
void turn(inout vec2 p, const in float a) { p = cos(a)*p + sin(a)*vec2(p.y, -p.x); }
float polar(inout vec2 p, float n) {
    float w = TAU/n, a = atan(p.y, p.x) + w/2., cell = floor(a/w);
    a = mod(a, w) - w/2.;
    p = vec2(cos(a), sin(a))*length(p);
    return cell;
}
float cube( vec3 p, vec3 half_ ) { return distance(p, clamp(p, -half_, half_)); }
Hit map(vec3);

vec3 calcNormal( in vec3 at )
{
    vec3 rise;
    for( int axis=ZERO; axis<3; axis++ )
    {
        vec3 nudge = vec3(0.0); nudge[axis] = 0.002;
        rise[axis] = map(at+nudge).d - map(at-nudge).d;
    }
    return normalize(rise);
}

Hit map(vec3 p) {
    Hit res = Hit(p.y, 0);
    TRY(sqrt(sqr(p - vec3(0, .6, 0))) - .6, 1)
    vec3 q = p; turn(q.xz, gTime*.3);
    float cell = polar(q.xz, 7.);
    q -= vec3(1.4, .35, 0);
    q.xy *= rot(gTime);
    TRY(cube(q*TILT, vec3(.16)) - .03, 2 + (int(cell + 7.) % 7 & 1))
    gGlow += .0005/(.05 + res.d*res.d)*float(res.id > 1);
    return res;
}

bool trace(Ray r, out vec3 p, out Material m) {
    float t = .02;
    for (int i = 0; i < MAX_STEPS && t < FAR; ++i) {
        Hit h = map(p = r.o + t*r.d);
        if (abs(h.d) < EPS*t) {
            m = materials[h.id];
            switch (h.id) {
                case 0: { vec2 s = sin(PI*p.xz); m.albedo *= .75 + .25*smoothstep(-.1, .1, s.x*s.y); break; }
                case 2:
                case 3: m.gloss *= 2.;
                default: break;
            }
            return true;
        }
        t += h.d;
    }
    return false;
}

float shadow(vec3 from, vec3 toward) {
    float open = 1.0;
    for (float far = 0.04; far < 4.0 && open > 0.01; far *= 1.2)
        open = min(open, map(from + toward*far).d/(0.12*far));
    return sat(open);
}

vec3 render(Ray r) {
    vec3 sum = vec3(0), carry = vec3(1), p;
    Material m;
    for (int bounce = 0; bounce < 2; bounce++) {
        vec3 sky = mix(vec3(.8, .75, .7), vec3(.2, .4, .8), sqrt(sat(r.d.y)));
        if (!trace(r, p, m)) return sum + carry*sky;
        vec3 n = calcNormal(p), lit = vec3(0);
        float ao = 1.;
        for (int i = 0; i < TAPS.length(); i++) ao -= TAPS[i] - map(p + n*TAPS[i]).d;
        for (int l = 0; l < 2; l++) {
            float dif = dot(n, LIGHTS[l].dir);
            if (dif <= 0.) continue;
            lit += LIGHTS[l].color*dif*(l == 0 ? shadow(p, SUN) : ao)
                 * (m.albedo + pow(sat(dot(reflect(r.d, n), LIGHTS[l].dir)), m.gloss));
        }
        sum += carry*mix(lit*(1. - m.mirror), sky, 1. - exp(-.006*sqr(p.xz)));
        carry *= m.mirror;
        r = Ray(p, reflect(r.d, n));
    }
    return sum;
}

mat3 lookAlong( in vec3 ahead ) {
    ahead = normalize(ahead);
    vec3 side = normalize(vec3(-ahead.z, 0, ahead.x));
    return mat3( side, cross(side, ahead), ahead );
}

void mainImage( out vec4 fragColor, in vec2 fragCoord )
{
    gTime = iTime;
    materials = Material[](Material(vec3(.5), 9., .1), Material(vec3(.9, .6, .2), 60., .6),
                           Material(vec3(.7, .1, .1), 20., .05), Material(vec3(.1, .3, .6), 20., .05));
    vec3 ro = vec3(0, 1.7, 3.6); ro.xz *= rot(gMouse.x*TAU);
    vec3 tot = vec3(0.0);
#if AA>1
    for( int m=ZERO; m<AA; m++ )
    for( int n=ZERO; n<AA; n++ )
    {
        vec2 p = (2.0*(fragCoord+vec2(m,n)/float(AA)-0.5)-iResolution.xy)/iResolution.y;
#else
        vec2 p = (2.0*fragCoord-iResolution.xy)/iResolution.y;
#endif
        gGlow = 0.;
        vec3 col = render(Ray(ro, lookAlong(vec3(0, .3, 0) - ro)*normalize(vec3(p, 2.2))));
        tot += pow(col + gGlow*vec3(.2, .1, .05), vec3(0.4545));
#if AA>1
    }
    tot /= float(AA*AA);
#endif
    fragColor = vec4( tot, 1.0 );
}

void mainVR(out vec4 c, in vec2 f, in vec3 o, in vec3 d) { c = vec4(render(Ray(o, d)), 1); }
