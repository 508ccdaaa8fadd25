// The ink. iChannel0 is Buffer A as it has just been drawn, and iChannel1 is this buffer, a step ago.
#pragma iChannel0 A
#pragma iChannel1 B

void mainImage(out vec4 ink, in vec2 fragCoord) {
    vec2 from = fragCoord - READ(iChannel0, fragCoord).xy * iTimeDelta * iResolution.y;
    ink = 0.995 * READ(iChannel1, from);

    vec2 here = centred(fragCoord, iResolution);
    for (int i = 0; i < JETS; i++) {
        Jet source = jet(i, iTime);
        ink.rgb = mix(ink.rgb, source.ink, 0.4 * nearness(here, source.place));
    }
    if (iMouse.z > 0.0) {
        ink.rgb += 0.4 * nearness(here, centred(iMouse.xy, iResolution));
    }
}
