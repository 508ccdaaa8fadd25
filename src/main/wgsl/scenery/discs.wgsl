// Many discs on the plane y = 0, sorted into tiles of the picture so that a pixel visits only those near it.
// A tile has one bit for each disc, so no crowd of them can overflow it, and their order never changes.
// The effect defines `fn spot_at(place: vec2f, blur: f32) -> Spot`, for what the discs at a place share,
// `fn disc_value(disc: Disc, spot: Spot) -> vec4f`, which is summed, and `fn disc_at(index: u32) -> Disc`,
// which is `discs[index]` unless the effect makes some of them itself.
#include <camera>

const TILES = vec2u(24, 24);
// Lavapipe ends a thread's loops after 65,535 turns, so more discs than one slice are shared among threads.
const SLICE_WORDS = 2080u;
const SLICES = 16u;

struct Disc {
    centre: vec2f,  // x and z, in metres
    reach: f32,     // metres; its value is zero from here outward
    shape: vec4f,   // for disc_value to read
}

// A picture of the plane. It may be wider or coarser than the effect's own.
struct Sheet {
    camera: Camera,
    size: vec2f,  // texels
    count: u32,   // discs
}

#data sheet: Sheet
#data discs: array<Disc>
#scratch disc_bits: array<u32>
#compute sort_discs over 1
#scratch crowd_sums: array<vec4f>
#compute sum_crowd over 1
#texture disc_sums: rgba16float
#pass sum_discs -> disc_sums

// The direction through a place on the sheet, given from 0 to 1, along the camera's axes.
fn sheet_view(uv: vec2f) -> vec3f {
    return vec3f((uv - 0.5) * vec2f(frame.size.x / frame.size.y, -1), sheet.camera.zoom);
}

// Where a plane through the eye cuts the water: dot(line, vec3f(x, z, 1)) is the distance to its inner side.
fn border(inward: vec3f) -> vec3f {
    let normal = sheet.camera.axes * inward;
    // A level plane never cuts the water.
    return vec3f(normal.xz, -dot(normal, sheet.camera.eye)) / max(length(normal.xz), 1e-6);
}

fn words_per_tile() -> u32 {
    return (sheet.count + 31) / 32;
}

// One thread for each tile and each 32 discs.
@compute @workgroup_size(64)
fn sort_discs(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= TILES.x * TILES.y {
        return;
    }
    let tile = vec2f(vec2u(id.x % TILES.x, id.x / TILES.x));
    let first = sheet_view(tile / vec2f(TILES));
    let last = sheet_view((tile + 1) / vec2f(TILES));
    let borders = mat4x3f(
        border(vec3f(first.z, 0, -first.x)), border(vec3f(-last.z, 0, last.x)),
        border(vec3f(0, -first.z, first.y)), border(vec3f(0, last.z, -last.y)),
    );
    var bits = 0u;
    for (var i = id.y * 32; i < min(id.y * 32 + 32, sheet.count); i++) {
        let disc = disc_at(i);
        if all(vec3f(disc.centre, 1) * borders > vec4f(-disc.reach)) {
            bits |= 1u << (i % 32);
        }
    }
    disc_bits[id.x * words_per_tile() + id.y] = bits;
}

fn sum_slice(p: vec2f, slice: u32) -> vec4f {
    let uv = p / sheet.size;
    let ray = sheet.camera.axes * normalize(sheet_view(uv));
    if ray.y > -1e-4 {
        return vec4f(0);
    }
    let range = sheet.camera.eye.y / -ray.y;
    let place = sheet.camera.eye.xz + range * ray.xz;
    let blur = range / (-ray.y * sheet.camera.zoom * sheet.size.y);  // the length of a texel, in metres
    let spot = spot_at(place, blur);
    let tile = min(vec2u(uv * vec2f(TILES)), TILES - 1);
    let words = words_per_tile();

    var sum = vec4f(0);
    for (var word = slice * SLICE_WORDS; word < min(words, (slice + 1) * SLICE_WORDS); word++) {
        var bits = disc_bits[(tile.y * TILES.x + tile.x) * words + word];
        // Two to a turn, for lavapipe's sake too.
        while bits != 0 {
            sum += disc_value(disc_at(word * 32 + firstTrailingBit(bits)), spot);
            bits &= bits - 1;
            if bits != 0 {
                sum += disc_value(disc_at(word * 32 + firstTrailingBit(bits)), spot);
                bits &= bits - 1;
            }
        }
    }
    return sum;
}

var<workgroup> slice_sums: array<array<vec4f, 16>, SLICES>;

@compute @workgroup_size(4, 4, SLICES) @diagnostic(off, swell.zero_workgroup)
fn sum_crowd(@builtin(global_invocation_id) id: vec3u) {
    let texel = id.y % 4 * 4 + id.x % 4;
    slice_sums[id.z][texel] = sum_slice(vec2f(id.xy) + 0.5, id.z);
    workgroupBarrier();
    if id.z == 0 && all(id.xy < vec2u(sheet.size)) {
        var sum = vec4f(0);
        for (var slice = 0u; slice < SLICES; slice++) {
            sum += slice_sums[slice][texel];
        }
        crowd_sums[id.y * u32(sheet.size.x) + id.x] = sum;
    }
}

fn sum_discs(p: vec2f) -> vec4f {
    var sum: vec4f;
    if words_per_tile() > SLICE_WORDS {
        sum = crowd_sums[u32(p.y) * u32(sheet.size.x) + u32(p.x)];
    } else {
        sum = sum_slice(p, 0);
    }
    // The most that a half float holds.
    return clamp(sum, vec4f(-65000), vec4f(65000));
}

// The sum of the discs at a place on the plane.
fn discs_at(place: vec2f) -> vec4f {
    let view = (vec3f(place.x, 0, place.y) - sheet.camera.eye) * sheet.camera.axes;
    let uv = view.xy * vec2f(frame.size.y / frame.size.x, -1) * (sheet.camera.zoom / max(view.z, 1e-3)) + 0.5;
    return textureSampleLevel(disc_sums, clamp_sampler, uv, 0);
}
