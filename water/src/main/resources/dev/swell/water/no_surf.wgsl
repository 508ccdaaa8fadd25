// Stands in for surf.wgsl where there is never a seabed.

fn water_surf(at: vec2f, past: f32, blur: f32) -> WaterShore {
    return WaterShore();
}

fn water_surf_white(shore: WaterShore, rest: vec2f, depth: f32, along: vec2f, blur: f32) -> vec4f {
    return vec4f(0);
}
