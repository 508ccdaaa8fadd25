package dev.swell.panel;

import dev.swell.panel.Fonts.Face;
import java.util.List;

/** Some lines of text on a rounded ground that is just large enough. An empty text draws nothing. */
final class Card {
    private static final float ENDS = 7;

    private final DrawList drawList;
    private final Face face;
    private final List<String> lines;
    final float width;

    Card(DrawList drawList, Face face, String text, float maxWidth, int maxLines) {
        this.drawList = drawList;
        this.face = face;
        lines = drawList.wrap(face, text, maxWidth - 2 * Theme.PADDING, maxLines);
        double longest = lines.stream()
                .mapToDouble(line -> drawList.width(face, line))
                .max()
                .orElse(0);
        width = Math.min(maxWidth, (float) longest + 2 * Theme.PADDING + 1);
    }

    float height() {
        return lines.isEmpty() ? 0 : Theme.LINE * lines.size() + 2 * ENDS;
    }

    void draw(float x, float y, int ground, int firstLine) {
        Box box = new Box(x, y, width, height());
        drawList.fill(box, Theme.CARD_RADIUS, ground);
        for (int i = 0; i < lines.size(); i++) {
            Box line = box.inset(Theme.PADDING, ENDS).strip(i * Theme.LINE, Theme.LINE);
            drawList.text(line, face, i == 0 ? firstLine : Theme.TEXT, lines.get(i));
        }
    }
}
