// A grid of nodes over the water's part of the picture, as close together as the rings need. Its columns are evenly
// spaced. Its rows are the pixels' own below the horizon, and then draw apart as the rings grow wider.
//
// Each band of columns, and each band of rows, has one bit for each ripple that reaches it. So no crowd can overflow
// a band, and the ripples' order never changes.
#include "drops.wgsl"

const BAND = vec2u(16, 4);  // columns and rows
const SHARP_WORDS = 6u;     // of 32 ripples each, which come before the crowd
const SLICES = 16u;         // among which the crowd is dealt out, to fill a GPU with threads

struct Sheet {
    first: vec2f,     // the place in the picture of node (0, 0)
    spacing: f32,     // pixels between columns
    close_rows: f32,  // how many rows are one pixel apart
    bands: vec2u,
    words: u32,       // of each band
}
#data sheet: Sheet
#scratch band_bits: array<u32>
#compute sort_trains over 1

// From a place in the picture to one among the nodes.
fn to_sheet(p: vec2f) -> vec2f {
    let offset = p - sheet.first;
    let row = min(offset.y, sheet.close_rows) + sheet.close_rows * log(max(offset.y / sheet.close_rows, 1));
    return vec2f(offset.x / sheet.spacing, row);
}

fn from_sheet(node: vec2f) -> vec2f {
    let down = min(node.y, sheet.close_rows) * exp(max(node.y / sheet.close_rows - 1, 0));
    return sheet.first + vec2f(node.x * sheet.spacing, down);
}

// The ripple that a bit of a word stands for. The crowd's are dealt to the slices' words in turn, like cards.
fn train_index(word: u32, bit: u32) -> u32 {
    let slice = (word - SHARP_WORDS) % SLICES;
    return select((word - slice) * 32 + slice + bit * SLICES, word * 32 + bit, word < SHARP_WORDS);
}

// One thread for each band and each 32 ripples. The columns' bands come first.
@compute @workgroup_size(32, 2)
fn sort_trains(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= sheet.bands.x + sheet.bands.y || id.y >= sheet.words {
        return;
    }
    let of_rows = id.x >= sheet.bands.x;
    let corner = select(vec2u(id.x, 0), vec2u(0, id.x - sheet.bands.x), of_rows) * BAND;
    let along = camera.axes * select(vec3f(0, 1, 0), vec3f(1, 0, 0), of_rows);
    let before = cross(along, camera_ray(camera, from_sheet(vec2f(corner))));
    let after = cross(camera_ray(camera, from_sheet(vec2f(corner + BAND))), along);
    var bits = 0u;
    for (var bit = 0u; bit < 32 && train_index(id.y, bit) < shower.trains; bit++) {
        let train = trains[train_index(id.y, bit)];
        bits |= u32(train_reaches(train, before) && train_reaches(train, after)) << bit;
    }
    band_bits[id.x * sheet.words + id.y] = bits;
}

// Of 32 ripples, those that reach both a band of columns and a band of rows.
fn trains_in(bands: vec2u, word: u32) -> u32 {
    return band_bits[bands.x * sheet.words + word] & band_bits[(sheet.bands.x + bands.y) * sheet.words + word];
}

// The first of the ripples that some bits of a word stand for.
fn first_train(word: u32, bits: u32) -> Train {
    return trains[train_index(word, firstTrailingBit(bits))];
}
