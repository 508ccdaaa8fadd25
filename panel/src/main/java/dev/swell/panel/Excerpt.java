package dev.swell.panel;

/** Cuts the line of code in an error to a width, since wrapping it would part the caret from its place. */
final class Excerpt {
    private static final int FEWEST_COLUMNS = 8;

    private Excerpt() {}

    /** Returns the message with each line that has a caret under it cut to the columns around that caret. */
    static String narrow(String message, int columns) {
        int width = Math.max(FEWEST_COLUMNS, columns);
        String[] lines = message.split("\n", -1);
        for (int i = 1; i < lines.length; i++) {
            String code = lines[i - 1];
            if (lines[i].strip().equals("^") && code.length() > width) {
                int caret = lines[i].indexOf('^');
                int from = Math.clamp(caret - width / 2, 0, code.length() - width);
                int to = from + width;
                lines[i - 1] = (from > 0 ? "…" : code.substring(0, 1))
                        + code.substring(from + 1, to - 1)
                        + (to < code.length() ? "…" : code.substring(to - 1));
                lines[i] = " ".repeat(caret - from) + "^";
            }
        }
        return String.join("\n", lines);
    }
}
