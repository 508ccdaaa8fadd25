// Stands in for surf.wgsl where there is never a seabed.

fn water_surf(at: vec2f, off: vec2f, blur: f32) -> WaterShore {
    return WaterShore();
}

fn water_surf_white(wash: WaterWash, rest: vec2f, along: vec2f, across: vec2f) -> WaterWhite {
    return WaterWhite();
}
