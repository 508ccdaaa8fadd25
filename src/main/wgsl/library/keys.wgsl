// The keyboard. A letter's code is that of its capital: KEY_A + 2 is C.
const KEY_ENTER = 13u;
const KEY_SHIFT = 16u;
const KEY_CONTROL = 17u;
const KEY_SPACE = 32u;
const KEY_LEFT = 37u;
const KEY_UP = 38u;
const KEY_RIGHT = 39u;
const KEY_DOWN = 40u;
const KEY_A = 65u;
const KEY_D = 68u;
const KEY_S = 83u;
const KEY_W = 87u;

fn key_down(code: u32) -> bool {
    return code < 128 && (frame.swell_keys[code / 32] & (1u << (code % 32))) != 0;
}
