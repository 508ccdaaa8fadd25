// What the site's <string> declares. With it, a text in quotes is a String.
struct String { len: u32, chars: array<u32, STRING_MAX_LEN> }

fn strrev(text: String) -> String {
    var turned = text;
    for (var left = 0u; left < text.len / 2; left++) {
        let right = text.len - 1 - left;
        let letter = turned.chars[left];
        turned.chars[left] = turned.chars[right];
        turned.chars[right] = letter;
    }
    return turned;
}

fn itoa(number: i32) -> String {
    let minus = u32(number < 0);
    var text = String(minus + 1, array<u32, STRING_MAX_LEN>());
    for (var rest = u32(abs(number)); rest > 9; rest /= 10) {
        text.len++;
    }
    text.chars[0] = 45; // a minus sign, unless a digit takes its place
    var rest = u32(abs(number));
    for (var place = text.len; place > minus; place--) {
        text.chars[place - 1] = 48 + rest % 10;
        rest /= 10;
    }
    return text;
}
