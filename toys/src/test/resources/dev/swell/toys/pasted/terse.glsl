// Terse macros, side effects inside arguments, and arrays and matrices as values.
#define sample(x) x
#define T iTime
#define A(v) mat2(cos(v+radians(vec4(0,-90,90,0))))
#define L length
#define rep(i,n) for(int i=0;i<(n);i++)
#define V vec3
#define F float
#define N normalize
V p,q,buffer,shared_; F smooth_,g,input_=1.;
struct { float a; vec2 b[2]; } anon;
F map(V p){ return p.xz*=A(T), p.xy*=A(.5), p=abs(p)-.6, g+=.01/(.1+L(p)), L(max(p,0.))-.2; }
float[3] three(float x){ return float[3](x, x*2., x*3.); }
void swap(inout float a, inout float b){ float t=a; a=b; b=t; }
void fill(out vec2 a[2]){ a[0]=vec2(.1); a[1]=a[0].yx+.1; }
float texture(vec2 p, int k){ return sin(p.x*float(k)); }
void mainImage(out vec4 O, in vec2 C){
  V r=iResolution, d=N(V(C-.5*r.xy,r.y)), c;
  F t,h=1.,e=.001;
  p.z-=4.;
  for(int i=0; bool(h>e) && i<64; i++) t+=h=map(p+d*t), h=t>9.?0.:h;
  mat3 k=mat3(q=p+d*t,q,q)-mat3(.01);
  if(t<9.) c=N(map(q)-V(map(k[0]),map(k[1]),map(k[2])))*.5+.5; else c+=g;
  rep(j,2) if(c[j]>c[j+1]) swap(c[j],c[j+1]);
  fill(anon.b); anon.a=three(.1)[2];
  mat2x3 w=mat2x3(c,c.zyx); mat3x2 wt=transpose(w); wt[1][0]++; wt/=2.;
  bvec3 b=bvec3(step(.5,c)); 
  c+=.1*vec3(b)*anon.a+anon.b[1].x*.1*(wt*c).xyx + .05*texture(C*.1,2);
  O=(b.x^^b.y?c.zyx:c).xyzz; O.w=+1.; O.xy.yx=O.xy; O*=mat4(1); O=-(-O);
}
