// The flow: velocity in xy, pressure in z and spin in w. iChannel0 is this buffer, a step ago.
#pragma iChannel0 A

const float REACH = 0.012;     // the distance to a neighbour
const float STIFFNESS = 0.45;  // how hard the water resists being squeezed
const float SWIRL = 0.09;      // gives back the spin that interpolation takes

void mainImage(out vec4 flow, in vec2 fragCoord) {
    vec2 from = fragCoord - READ(iChannel0, fragCoord).xy * iTimeDelta * iResolution.y;
    vec2 reach = vec2(REACH * iResolution.y, 0);
    vec4 east = READ(iChannel0, from + reach), west = READ(iChannel0, from - reach);
    vec4 north = READ(iChannel0, from + reach.yx), south = READ(iChannel0, from - reach.yx);

    vec4 around = 0.25 * (east + west + north + south);
    flow = mix(READ(iChannel0, from), around, vec4(0.2, 0.2, 1, 0));
    flow.z = 0.99 * flow.z - STIFFNESS * 0.5 * (east.x - west.x + north.y - south.y);
    flow.xy -= STIFFNESS * 0.5 * vec2(east.z - west.z, north.z - south.z);
    flow.w = 0.5 * (east.y - west.y - north.x + south.x);
    vec2 toSpin = vec2(abs(east.w) - abs(west.w), abs(north.w) - abs(south.w));
    flow.xy += SWIRL * flow.w * vec2(toSpin.y, -toSpin.x) / (length(toSpin) + 1e-3);

    vec2 here = centred(fragCoord, iResolution);
    for (int i = 0; i < JETS; i++) {
        Jet source = jet(i, iTime);
        flow.xy = mix(flow.xy, source.push, 0.5 * nearness(here, source.place));
    }
    if (iMouse.z > 0.0) {
        flow.xy += 0.5 * (iMouse.xy - abs(iMouse.zw)) / iResolution.y * nearness(here, centred(iMouse.xy, iResolution));
    }
    flow.xy = clamp(0.997 * flow.xy, -1.0, 1.0);
}
