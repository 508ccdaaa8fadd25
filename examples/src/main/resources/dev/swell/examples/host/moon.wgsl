// A disc that Java moves.
struct Moon { place: vec2f, radius: f32 }
#data moon: Moon

fn pixel(p: vec2f) -> vec4f {
    return vec4f(saturate(moon.radius - distance(p, frame.size / 2 + moon.place)));
}
