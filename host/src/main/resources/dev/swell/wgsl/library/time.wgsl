// Clocks that stay smooth however long an effect has run. After 10^6 s, frame.time moves in jumps of 1/16 s.

// The time modulo a period, in seconds.
fn time_wrapped(period: f32) -> f32 {
    // Counting whole milliseconds makes the remainder exact; the period is rounded to one.
    let ticks = clamp(u32(round(period * 1000)), 1u, 4000000u);
    let whole = (frame.swell_seconds % ticks) * 1000 % ticks;
    return (f32(whole) / 1000 + frame.swell_fraction) % (f32(ticks) / 1000);
}

// An angle that turns once in each period, for sin and cos.
fn time_angle(period: f32) -> f32 {
    return time_wrapped(period) / (clamp(round(period * 1000), 1, 4000000) / 1000) * radians(360);
}
