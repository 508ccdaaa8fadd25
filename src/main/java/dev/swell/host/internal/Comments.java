package dev.swell.host.internal;

/** Blanks out WGSL's comments, so that the rest can be searched and every character keeps its place. */
final class Comments {
    private Comments() {}

    static String blank(String text) {
        char[] out = text.toCharArray();
        int depth = 0;
        int i = 0;
        while (i < out.length) {
            int end = i + 1;
            boolean comment = true;
            if (text.startsWith("/*", i)) {
                depth++;
                end++;
            } else if (depth > 0 && text.startsWith("*/", i)) {
                depth--;
                end++;
            } else if (depth == 0 && text.startsWith("//", i)) {
                end = text.indexOf('\n', i) < 0 ? out.length : text.indexOf('\n', i);
            } else {
                comment = depth > 0;
            }
            for (; i < end; i++) {
                out[i] = comment && out[i] != '\n' ? ' ' : out[i];
            }
        }
        return new String(out);
    }
}
