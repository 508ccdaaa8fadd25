// Bit twiddling, and operators used as statements.
#define S smoothstep
#define f(x,y) float(((x)^(y))%9<3)
#define H(p) fract(vec3(uvec3(p).yzx*2654435769u>>8^uvec3(p)*0x85EBCA6Bu>>9)/8388608.)
void mainImage( out vec4 o, vec2 u ){
    ivec2 c = ivec2(u/=8.) + (iFrame>>4);
    vec2 q = fract(u)-.5; int k=0, m;
    while(k<5) m += (c.x>>k & c.y>>k++ & 1)<<1;
    do k--; while(k>m);
    o -= o; o.rgb += H(vec3(c,k+1))*S(.5,.3,length(q)) * (f(c.x,c.y)>0. ? 1. : k==0 ? .15 : .4);
    (c.x&1) == 0 ? o : o;
    q.x>.4 ? o*=.5 : q.y>.4 ? o=o.bgra : o++ - --o;
}
