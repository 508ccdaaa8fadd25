package dev.swell.panel;

import dev.swell.panel.Fonts.Face;
import java.util.function.Predicate;

/** The figures, the notice and the error, which take no input. */
final class MessageCards {
    private static final float MAX_NOTICE_WIDTH = 640;
    private static final float MAX_ERROR_WIDTH = 1000;
    private static final int MOST_NOTICE_LINES = 6;
    private static final int MOST_ERROR_LINES = 16;

    private MessageCards() {}

    /** They keep to the right of an edge, unless that leaves them less room than lies at its left. */
    static void draw(DrawList drawList, Box area, float edge, Content content, Predicate<Box> pointedAt) {
        Box free = area.right(area.width() > 2 * edge ? area.width() - edge : area.width())
                .inset(Theme.MARGIN, Theme.MARGIN);
        int lines = Math.clamp((int) (free.height() / Theme.LINE) - 1, 1, MOST_ERROR_LINES);
        TableCard.draw(drawList, free, content.figures, pointedAt);
        float width = Math.min(free.width(), MAX_ERROR_WIDTH);
        int columns = (int) ((width - 2 * Theme.PADDING) / drawList.width(Face.CODE, "m")) - 1;
        Card error = new Card(drawList, Face.CODE, Excerpt.narrow(content.error, columns), width, lines);
        float bottom = free.y() + free.height() - error.height();
        error.draw(free.x(), bottom, Theme.ERROR_GLASS, Theme.ERROR_TEXT);

        Card notice = new Card(
                drawList, Face.BODY, content.notice, Math.min(free.width(), MAX_NOTICE_WIDTH), MOST_NOTICE_LINES);
        notice.draw(
                Math.max(free.x(), (area.width() - notice.width) / 2),
                bottom - notice.height() - Theme.MARGIN,
                Theme.GLASS,
                Theme.TEXT);
    }
}
