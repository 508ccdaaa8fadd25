// White if the driver lets a loop of 70,000 turns finish, and black if it cuts the loop short.
const TURNS = 70000.0;

fn pixel(p: vec2f) -> vec4f {
    var count = 0.0;
    while (count < TURNS + p.x) {
        count += 1.0;
    }
    return vec4f(step(TURNS, count));
}
