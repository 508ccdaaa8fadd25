package dev.swell.panel;

import dev.swell.canvas.PointerButton;
import dev.swell.panel.Fonts.Face;
import java.util.List;

/** The card at the top left: a title, rows, and tabs with more rows. */
final class MainCard {
    private static final float WIDTH = 232;
    private static final float INNER_WIDTH = WIDTH - 2 * Theme.PADDING;
    private static final float TITLE = 20;
    private static final float TABS = 26;
    private static final int MOST_HINT_LINES = 6;

    private final RowList rows = new RowList(INNER_WIDTH);
    private String wantedTab = "";
    private Box bounds = new Box(0, 0, 0, 0);

    Box bounds() {
        return bounds;
    }

    String tab(Content content) {
        return content.tabs.containsKey(wantedTab)
                ? wantedTab
                : content.tabs.keySet().stream().findFirst().orElse("");
    }

    void showTab(String name) {
        wantedTab = name;
    }

    void layOut(Ui ui, Box area, Content content) {
        String tab = tab(content);
        List<Row> page = content.tabs.getOrDefault(tab, List.of());
        float title = content.title.isEmpty() && content.status.isEmpty() ? 0 : TITLE + Theme.GAP;
        float tabs = content.tabs.isEmpty() ? 0 : TABS + Theme.GAP + (content.head.isEmpty() ? 0 : Theme.GAP);
        float room = Math.max(0, area.height() - 2 * (Theme.MARGIN + Theme.PADDING) - title - tabs);
        float headWanted = rows.height(ui, content.head);
        float pageWanted = rows.height(ui, page);
        // Where both overflow, each gets half.
        float head = Math.min(headWanted, Math.max(room / 2, room - pageWanted));
        float body = Math.min(pageWanted, room - head);
        bounds = new Box(Theme.MARGIN, Theme.MARGIN, WIDTH, title + head + tabs + body + 2 * Theme.PADDING);
        ui.drawList.fill(bounds, Theme.CARD_RADIUS, Theme.GLASS);

        Box inner = bounds.inset(Theme.PADDING, Theme.PADDING);
        Box line = inner.strip(0, TITLE);
        float status = ui.drawList.width(Face.BODY, content.status);
        ui.drawList.text(line.left(INNER_WIDTH - status - Theme.GAP), Face.TITLE, Theme.TEXT, content.title);
        ui.drawList.textAtRight(line, Face.BODY, Theme.QUIET_TEXT, content.status);
        Box rest = inner.strip(title + head + tabs - TABS - Theme.GAP, TABS);
        for (String name : content.tabs.keySet()) {
            float width = INNER_WIDTH / content.tabs.size();
            tab(ui, rest.left(width), name, name.equals(tab));
            rest = rest.right(rest.width() - width);
        }

        rows.begin(ui);
        list(ui, "head", inner.strip(title, head), headWanted > head, content.head);
        list(ui, "tab " + tab.hashCode(), inner.strip(title + head + tabs, body), pageWanted > body, page);
        // Beside the panel, where it covers no control and moves none.
        Card hint = new Card(ui.drawList, Face.BODY, rows.hint(), WIDTH, MOST_HINT_LINES);
        hint.draw(bounds.x() + WIDTH + Theme.GAP, ui.pointerY() - hint.height() / 2, Theme.GLASS, Theme.TEXT);
    }

    private void list(Ui ui, String name, Box box, boolean scrolls, List<Row> listed) {
        if (box.height() >= Theme.LINE) {
            // The scroll bar lies in the padding.
            ui.list(name, box.left(INNER_WIDTH + Ui.SCROLLBAR), scrolls, () -> rows.layOut(ui, listed));
        }
    }

    private void tab(Ui ui, Box box, String name, boolean chosen) {
        if (ui.isOver(box) && ui.wasPressed(PointerButton.LEFT)) {
            wantedTab = name;
        }
        Box centred = box.inset(Math.max(0, (box.width() - ui.drawList.width(Face.BODY, name)) / 2 - 1), 0);
        ui.drawList.text(centred, Face.BODY, chosen || ui.isOver(box) ? Theme.TEXT : Theme.QUIET_TEXT, name);
        ui.drawList.fill(box.strip(TABS - 1, 1), 0, chosen ? Theme.ACCENT : Theme.RULE);
    }
}
