// What the scene's own things take from the water.

// A point of the world, measured from the origin as all the water's functions want it.
fn water_point(world: vec3f) -> vec3f {
    return world - vec3f(water.lighting.origin.x, 0, water.lighting.origin.y);
}

// 1 under the water and where it has just been, falling to 0 where a thing is dry.
fn water_wetness(point: vec3f, afloat: f32) -> f32 {
    let above = point.y - water_height(point.xz);
    return 1 - smoothstep(0.0, 0.05 + 0.3 * water.height, above);
}
