// What a seabed does to the waves. The sums are in surf.wgsl, which is left out where there is never a seabed.
//
// Where the bed slows, turns or shelters the open sea's long waves, their variance moves to a few trains: in steady
// weather one, for the swell or else for the wind. Each has two layers of `water_trains`:
//   its way      when a crest gets there, as the sum of x and y, and the gradient of that time, its slowness.
//   its heights  the share of the open sea's height that gets there; one over the height that a bar upwave lets pass;
//                the share of the variance that the train has taken over, which goes on up to 2 within 40 m of a
//                cliff; and Stockdon's factor of the run-up.
// `water_bed_map` has the ground's height as the sum of x and y, the drop to the lowest ground within 3 m, and 1 where
// the sea can get to.

const WATER_TRAINS = 6;
const WATER_TAU = 6.28318530718;
const WATER_NO_BED = 1e4;  // metres of depth

// Four sine waves. Angles are in turns.
struct WaterSines {
    turns: vec4f,
    rates: vec4f,
    along_x: vec4f,
    along_z: vec4f,
    sizes: vec4f,
}

// The part of the open sea that a train stands for.
struct WaterTrainSea {
    shares: vec3f,   // of the variance of each of the first three cascades
    height: f32,     // significant
    moved: vec3f,    // the same shares, less what stays in the cascades in any depth
    squared: f32,    // the amplitude of that, squared, as it would be in deep water
    running: f32,    // its height times its length in deep water, squared
    deep_wavenumber: f32,
    windy: f32,      // 1 for a wind's sea, and 0 for a swell
    period: f32,
    rate: f32,       // crests in a second
    turn: f32,       // its phase at the middle of the map
    padding: vec2f,
}

struct WaterTrain {
    sets: WaterSines,    // vary its height
    wander: WaterSines,  // and its phase
    sea: WaterTrainSea,
}

// The texels of a texture that covers the map, with one at each corner.
struct WaterGrid {
    cell: vec2f,     // metres
    density: vec2f,  // cells in a metre
    last: vec2f,     // the texel at the far corner
    texel: vec2f,    // in its coordinates
}

struct WaterCoast {
    trains: array<WaterTrain, WATER_TRAINS>,
    lumps: WaterSines,     // the lobes of a bore
    heaps: WaterSines,     // and the heaps on its front
    cells: WaterGrid,      // of `water_bed_map`
    nodes: WaterGrid,      // of `water_trains`
    corner: vec2f,         // the place of the map's first height
    size: vec2f,
    chop_in_depth: vec3f,  // the most that is left of each cascade, for each metre of depth
    margin: f32,           // metres past the edge within which the open sea takes over; 0 with no seabed
    count: i32,
    running: i32,          // the first so many take variance over. The others only tell where their seas are sheltered
    padding: vec2f,
}

// The waves at one place over a seabed.
struct WaterShore {
    gains: vec3f,   // what is left of the heights of the first three cascades. The fourth goes with the third
    level: f32,     // what the trains and the swash add
    slope: vec2f,   // of that
    floor: f32,     // the surface goes no lower
    bed: f32,
    heading: vec2f, // the waves' way, of about unit length
    drift: vec2f,   // how far the surf has carried its foam
    reach: vec2f,   // the heights to which the last waves ran up, and to which the highest do
    roller: f32,    // from 0 to 1: the white front of a broken wave
    heaps: f32,     // of that, from about -1 in a hollow to 1
    foam: f32,      // what those have left behind
    rising: f32,    // one over the height of the thin top of a wave that is about to break, or 0
}

// All that shading needs of that, at a point of the surface. It is smooth enough to find for fewer pixels, and blend.
struct WaterWash {
    gains: vec3f,
    depth: f32,
    slope: vec2f,
    white: f32,   // the roller and the foam together
    rising: f32,  // from 0 to 1
    drift: vec2f,
    heaps: f32,
    roller: f32,
}

// The surf's foam within one pixel.
struct WaterWhite {
    cover: f32,
    light: f32,    // times that of a whitecap
    cloud: f32,    // from 0 to 1: how full of bubbles the water under it is
}

fn water_has_coast() -> bool {
    return WATER_COAST && water.coast.margin > 0;
}

// The cell of a grid that holds a place, and the share of the way across it.
fn water_grid_cell(grid: WaterGrid, at: vec2f) -> vec4f {
    let along = clamp(at * grid.density, vec2f(0), grid.last);
    let first = min(floor(along), grid.last - 1);
    return vec4f(first, along - first);
}

fn water_corner_weights(t: vec2f) -> vec4f {
    return vec4f(1 - t.x, t.x, 1 - t.x, t.x) * vec4f(1 - t.y, 1 - t.y, t.y, t.y);
}

// The way to a place from the nearest one on the map.
fn water_off_map(place: vec2f) -> vec2f {
    let at = place - water.coast.corner;
    return at - clamp(at, vec2f(0), water.coast.size);
}

// The ground's height at a place. Past the map's edge it falls at 45 degrees.
fn water_bed(place: vec2f) -> f32 {
    if !water_has_coast() {
        return -water.depth;
    }
    let cell = water_grid_cell(water.coast.cells, place - water.coast.corner);
    let first = vec2i(cell.xy);
    // Filtering has too few digits. But wgpu derives no layout for a texture that one stage samples and another only loads.
    let parts = mat4x2f(textureSampleLevel(water_bed_map, water_sampler, (cell.xy + 0.5) * water.coast.cells.texel, 0).xy,
        textureLoad(water_bed_map, first + vec2i(1, 0), 0).xy, textureLoad(water_bed_map, first + vec2i(0, 1), 0).xy,
        textureLoad(water_bed_map, first + 1, 0).xy) * water_corner_weights(cell.zw);
    return parts.x + parts.y - length(water_off_map(place));
}

// The waves at a place, without what is finer than `blur` metres. It is heavy, but what a caller does not use of it is
// not compiled.
fn water_shore(place: vec2f, blur: f32) -> WaterShore {
    var shore = WaterShore();
    shore.gains = vec3f(1);
    shore.floor = -water.depth;
    shore.bed = -WATER_NO_BED;
    if water_has_coast() {
        let off = water_off_map(place);
        if dot(off, off) < water.coast.margin * water.coast.margin {
            return water_surf(place - water.coast.corner, off, blur);
        }
    }
    return shore;
}

fn water_wash(rest: vec2f, height: f32, blur: f32) -> WaterWash {
    let shore = water_shore(rest, blur);
    // The patterns of foam are laid over a steep front too.
    return WaterWash(shore.gains, height - shore.bed, shore.slope, shore.roller + shore.foam, saturate(shore.rising * height),
        shore.drift + 0.8 * shore.heading * height, shore.heaps, shore.roller);
}

// The heights above the mean level to which the last waves came up at a place, and to which the highest come.
fn water_reach(place: vec2f) -> vec2f {
    const OPEN_REACH = vec2f(0.3, 0.6);  // significant heights
    if !water_has_coast() {
        return OPEN_REACH * water.height;
    }
    let shore = water_shore(place, 0);
    return max(shore.reach, OPEN_REACH * water.height * shore.gains.x);
}
