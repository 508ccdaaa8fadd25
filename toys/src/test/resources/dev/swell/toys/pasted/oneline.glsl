// A whole shader in one macro.
#define mainImage(O,u) vec2 R=iResolution.xy,U=(u+u-R)/R.y;int n;for(;n++<7&&dot(U,U)<9.;)U=abs(U)/dot(U,U)-.8,O[n%3]+=.3*length(U.yx*=.95);O.rgb=sqrt(O.gbr/2.)
