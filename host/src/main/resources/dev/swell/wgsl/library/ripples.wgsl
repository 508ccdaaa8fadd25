// The live ripples, from clicks, drags and --ripples. There are frame.ripple_count, oldest first.
struct Ripple {
    centre: vec2f,  // pixels from the top left
    age: f32,       // seconds
    amplitude: f32,
}

fn ripple_at(index: u32) -> Ripple {
    // The buffer is a ring, and its length a power of two.
    let stored = swell_ripples[(frame.swell_first_ripple + index) & (arrayLength(&swell_ripples) - 1)];
    return Ripple(stored.xy * frame.size, max(frame.swell_ripple_clock - stored.z, 0), stored.w);
}
