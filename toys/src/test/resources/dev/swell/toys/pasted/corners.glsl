#version 300 es
// Rare corners of the grammar.
#extension GL_OES_standard_derivatives : enable
#pragma optimize(off)
// a comment that ends in a backslash \
this line is swallowed
#define EMPTY
#define CALL(f, x) f x
const float PI = acos(-1.), PHI = (1.+sqrt(5.))*.5;
const int COUNT = 3;
const struct P { vec2 at; float r; } ps[COUNT] = P[](P(vec2(.2,.3),.1), P(vec2(.6),.2), P(vec2(.9,.2),.15));
mediump float f(void) { return 1E-1 + 1.e0 - .5F; }
void nothing() { return; }
void mainImage(out vec4 O, const vec2 U){ EMPTY
  vec2 uv = U/iResolution.y; O = vec4(CALL(f,()) * .2);
  for (int i = 0; i != ps.length(); i += 1) { P p = ps[i]; if (p == ps[1]) p.r *= PHI/2.; if (distance(uv,p.at) < p.r) O[i] = 1.; }
  int x = int(U.x); x <<= 1; x |= 3; x %= 50; x = ~x; O.b += float(-x)/200.;
  float uv2 = uv.s, O2 = O.r; { float uv2 = uv2*2.; O.g += .1*uv2; }
  int i = 0;
  while (bool go = i++ < 3) O.r += go ? .05 : 1.;
  for (int j = 0; bool more = j < 2; j++) O.g += .1;
  if (uv.x>1.5) return; else if (uv.y>.9) O=O.aaaa; else;
  nothing(); O.r += dFdx(uv.x)*10. + dFdy(uv.y)*10.;
}
