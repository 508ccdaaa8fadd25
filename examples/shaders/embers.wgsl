// Sparks on a swirling wind: compute passes, a storage buffer and atomics.
// Controls: hold the button to draw the sparks in
#include <color>
#include <noise>
#include <random>

#param wind: f32 = 0.22 in 0..1        // Picture heights a second
#param trails: f32 = 0.9 in 0..0.98    // The share of light that lasts a step

const SPARKS = 65536;
const LIFETIME = 4.0;  // seconds

// Places are in picture heights from the centre.
struct Spark {
    place: vec2f,
    velocity: vec2f,
    age: f32,
}

#buffer sparks: array<Spark, SPARKS>
#scratch hits: array<atomic<u32>> size screen
#texture glow: rgba16float

#compute fly over SPARKS
#pass gather -> glow

fn pixel_index(at: vec2u) -> u32 {
    return at.y * u32(frame.size.x) + at.x;
}

// Blowing along the contours of noise, the wind never piles up or thins out.
fn wind_at(place: vec2f) -> vec2f {
    let broad = noise_slope(place * 2.3 + vec2f(0.11 * frame.time, 5));
    let fine = noise_slope(place * 6.1 - vec2f(3, 0.2 * frame.time));
    let slope = 2 * broad + 0.9 * fine;
    return params.wind * vec2f(slope.y, -slope.x);
}

@compute @workgroup_size(64)
fn fly(@builtin(global_invocation_id) id: vec3u) {
    var spark = sparks[id.x];
    if frame.index == 0 || spark.age > LIFETIME {
        let luck = random(vec2u(id.x, frame.index));
        let angle = radians(360) * f32(id.x) / SPARKS;
        let outward = vec2f(cos(angle), sin(angle));
        spark = Spark(outward * (0.27 + 0.006 * luck.y), outward * 0.1 * luck.z, LIFETIME * luck.w);
    }
    var wanted = wind_at(spark.place);
    if (frame.buttons & 1) != 0 {
        wanted += 3 * ((frame.pointer - frame.size / 2) / frame.size.y - spark.place);
    }
    spark.velocity = mix(spark.velocity, wanted, 2.5 * frame.delta);
    spark.place += spark.velocity * frame.delta;
    spark.age += frame.delta;
    sparks[id.x] = spark;

    // Many sparks may land on one pixel at once.
    let p = spark.place * frame.size.y + frame.size / 2;
    if all(p >= vec2f(0)) && all(p < frame.size) {
        atomicAdd(&hits[pixel_index(vec2u(p))], 1u);
    }
}

// Takes each pixel's count, and leaves zero for the next step.
fn gather(p: vec2f) -> vec4f {
    let count = f32(atomicExchange(&hits[pixel_index(vec2u(p))], 0u));
    let density = count * frame.size.y * frame.size.y / SPARKS;
    return mix(vec4f(density), textureLoad(glow, vec2i(p), 0), params.trails);
}

fn pixel(p: vec2f) -> vec4f {
    let heat = textureSampleLevel(glow, clamp_sampler, (p + 0.5) / frame.size, 0).r;
    // As a fire does, the glow runs from violet through red and gold to white.
    let light = 1 - exp(-vec3f(0.4 * heat, 0.053 * heat * sqrt(heat), 0.0022 * heat * heat + 0.016 * sqrt(heat)));
    return vec4f(to_srgb(light + vec3f(0.001, 0.002, 0.006)), 1);
}
