package dev.swell.panel;

import dev.swell.panel.Fonts.Face;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A card of labels and figures at the top right. Its first row heads the others. */
final class TableCard {
    private static final float LEAST_WIDTH = 248;

    /** It widens by this much at a time, so that it does not shake as its figures change. */
    private static final float WIDENING = 64;

    private static final float GAP = 8;

    private TableCard() {}

    /** Draws as many of the rows as there is room for. It moves to the bottom, rather than hide what is pointed at. */
    static void draw(DrawList drawList, Box room, List<Map.Entry<String, String>> rows, Predicate<Box> pointedAt) {
        int count = Math.min(rows.size(), (int) ((room.height() - 2 * Theme.PADDING - GAP) / Theme.LINE));
        if (count < 1) {
            return;
        }
        float height = 2 * Theme.PADDING + count * Theme.LINE + (count > 1 ? GAP : 0);
        float width = LEAST_WIDTH;
        for (Map.Entry<String, String> row : rows.subList(0, count)) {
            float wanted = drawList.width(Face.BODY, row.getKey() + row.getValue()) + 2 * (GAP + Theme.PADDING);
            width = Math.max(width, LEAST_WIDTH + WIDENING * (float) Math.ceil((wanted - LEAST_WIDTH) / WIDENING));
        }
        Box column = room.right(Math.min(width, room.width()));
        Box card = column.strip(pointedAt.test(column.strip(0, height)) ? room.height() - height : 0, height);
        drawList.fill(card, Theme.CARD_RADIUS, Theme.GLASS);
        Box inner = card.inset(Theme.PADDING, Theme.PADDING);
        if (count > 1) {
            drawList.fill(inner.strip(Theme.LINE + GAP / 2, 1), 0, Theme.RULE);
        }
        for (int i = 0; i < count; i++) {
            Box line = inner.strip(i * Theme.LINE + (i > 0 ? GAP : 0), Theme.LINE);
            String figure = rows.get(i).getValue();
            Box label = line.left(line.width() - drawList.width(Face.BODY, figure) - GAP);
            drawList.text(
                    label,
                    Face.BODY,
                    i == 0 ? Theme.TEXT : Theme.QUIET_TEXT,
                    rows.get(i).getKey());
            drawList.textAtRight(line, Face.BODY, i == 0 ? Theme.ACCENT : Theme.TEXT, figure);
        }
    }
}
