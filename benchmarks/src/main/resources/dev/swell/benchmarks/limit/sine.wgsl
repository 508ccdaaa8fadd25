// The limit for sin, exp and inverseSqrt, which share one unit on a GPU: 1,024 sines for each pixel.

fn eight_times(v: vec4f) -> vec4f {
    return sin(sin(sin(sin(sin(sin(sin(sin(v))))))));
}

fn pixel(p: vec2f) -> vec4f {
    var v = vec4f(p, p.yx + 0.25) / (frame.size.x + frame.size.y);
    for (var i = 0; i < 16; i++) {
        v = 3 * eight_times(eight_times(v));
    }
    // The picture has no alpha, so a compiler would drop a chain that reached only that.
    return vec4f(dot(v, v));
}
