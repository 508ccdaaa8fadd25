// Stands in for the site's Dave_Hoskins/hash. hashMN gives M numbers from 0 to 1 for N coordinates.

fn swell_hash(p: vec4f) -> vec4f {
    // Adding zero makes -0 and 0 the same.
    var bits = bitcast<vec4u>(p + 0) + vec4u(0x9e3779b9, 0x7f4a7c15, 0x2c1b3c6d, 0x8da6b343);
    for (var round = 0; round < 3; round++) {
        bits = (bits ^ (bits >> vec4u(15))) * 0x2c1b3c6d;
        bits += bits.yzwx ^ (bits.zwxy >> vec4u(13));
    }
    return vec4f(bits >> vec4u(8)) / 0x1p24;
}

fn hash11(p: f32) -> f32 { return swell_hash(vec4f(p, 0, 0, 0)).x; }
fn hash12(p: vec2f) -> f32 { return swell_hash(vec4f(p, 0, 0)).x; }
fn hash13(p: vec3f) -> f32 { return swell_hash(vec4f(p, 0)).x; }
fn hash21(p: f32) -> vec2f { return swell_hash(vec4f(p, 0, 0, 0)).xy; }
fn hash22(p: vec2f) -> vec2f { return swell_hash(vec4f(p, 0, 0)).xy; }
fn hash23(p: vec3f) -> vec2f { return swell_hash(vec4f(p, 0)).xy; }
fn hash31(p: f32) -> vec3f { return swell_hash(vec4f(p, 0, 0, 0)).xyz; }
fn hash32(p: vec2f) -> vec3f { return swell_hash(vec4f(p, 0, 0)).xyz; }
fn hash33(p: vec3f) -> vec3f { return swell_hash(vec4f(p, 0)).xyz; }
fn hash41(p: f32) -> vec4f { return swell_hash(vec4f(p, 0, 0, 0)); }
fn hash42(p: vec2f) -> vec4f { return swell_hash(vec4f(p, 0, 0)); }
fn hash43(p: vec3f) -> vec4f { return swell_hash(vec4f(p, 0)); }
fn hash44(p: vec4f) -> vec4f { return swell_hash(p); }
