/*
    A glowing tunnel, golfed: variables start at zero, and commas stand for braces.
*/
#define R(a) mat2(cos(a+vec4(0,11,33,0)))
void mainImage(out vec4 O, vec2 I)
{
    float i, z, d, t=iTime;
    for(O*=i; i++<60.; O+=(cos(z*.7+t+vec4(0,1,2,0))+1.2)/d)
    {
        vec3 p = z*normalize(vec3(I+I,0)-iResolution.xyy);
        p.z -= t, p.xy *= R(p.z*.2);
        for(d=1.; d<9.; d/=.6)
            p += sin(p.yzx*d-t)/d*.3;
        z += d = .02+abs(2.-length(p.xy))/5.;
    }
    O = tanh(O*O/4e6);
}
