// The arithmetic's limit: 4,096 multiply-adds for each pixel, in eight chains that need not wait for each other.

// Squaring keeps a compiler from merging the steps, and this constant keeps the values between -2 and 2.
fn once(v: mat2x4f) -> mat2x4f {
    return mat2x4f(fma(v[0], v[0], vec4f(-1.9)), fma(v[1], v[1], vec4f(-1.9)));
}

fn eight_times(v: mat2x4f) -> mat2x4f {
    return once(once(once(once(once(once(once(once(v))))))));
}

fn pixel(p: vec2f) -> vec4f {
    let start = vec4f(p, p.yx + 0.25) / (frame.size.x + frame.size.y);
    var v = mat2x4f(start, start + 0.1);
    for (var i = 0; i < 16; i++) {
        v = eight_times(eight_times(eight_times(eight_times(v))));
    }
    // The picture has no alpha, so a compiler would drop the chains that reached only that.
    return vec4f(dot(v[0], v[1]));
}
