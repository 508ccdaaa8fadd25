// The keyboard, by a browser's key codes. Letters name positions on a US layout.
const KEY_ENTER = 13u;
const KEY_SHIFT = 16u;
const KEY_CONTROL = 17u;
const KEY_SPACE = 32u;
const KEY_LEFT = 37u;
const KEY_UP = 38u;
const KEY_RIGHT = 39u;
const KEY_DOWN = 40u;
const KEY_A = 65u;
const KEY_B = 66u;
const KEY_C = 67u;
const KEY_D = 68u;
const KEY_E = 69u;
const KEY_F = 70u;
const KEY_G = 71u;
const KEY_H = 72u;
const KEY_I = 73u;
const KEY_J = 74u;
const KEY_K = 75u;
const KEY_L = 76u;
const KEY_M = 77u;
const KEY_N = 78u;
const KEY_O = 79u;
const KEY_P = 80u;
const KEY_Q = 81u;
const KEY_R = 82u;
const KEY_S = 83u;
const KEY_T = 84u;
const KEY_U = 85u;
const KEY_V = 86u;
const KEY_W = 87u;
const KEY_X = 88u;
const KEY_Y = 89u;
const KEY_Z = 90u;

fn key_down(code: u32) -> bool {
    let keys = select(frame.swell_keys, frame.swell_more_keys, code >= 128);
    return code < 256 && (keys[code / 32 % 4] & (1u << (code % 32))) != 0;
}
