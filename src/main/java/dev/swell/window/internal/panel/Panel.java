package dev.swell.window.internal.panel;

import dev.swell.host.input.Button;
import dev.swell.window.internal.panel.Fonts.Face;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The card at the top left: the effect's name, the frame-time graph, and the settings or the keys. */
final class Panel {
    private static final float WIDTH = 232;
    private static final float TITLE = 20;
    private static final float GRAPH = 24;
    private static final float TABS = 26;
    private static final float GAP = 6;
    private static final float HEAD = TITLE + GAP + GRAPH + GAP + TABS + GAP;
    private static final float KEY_COLUMN = 44;
    private static final int MOST_HELP_LINES = 40;
    private static final int MOST_HINT_LINES = 6;

    /** The graph's top stands for this at least, so that a smooth 60 frames a second is a low, flat band. */
    private static final double GRAPH_MILLIS = 50;

    private final SettingsList settings;
    private boolean showsKeys;
    private Box bounds = new Box(0, 0, 0, 0);

    Panel(BiConsumer<String, String> change) {
        settings = new SettingsList(change);
    }

    Box bounds() {
        return bounds;
    }

    boolean showsKeys() {
        return showsKeys;
    }

    void showKeys(boolean keys) {
        showsKeys = keys;
    }

    void layOut(Ui ui, Box area, OverlayContent view) {
        float width = WIDTH - 2 * Theme.PADDING;
        boolean keys = showsKeys;
        List<String> controls =
                keys ? ui.drawList().wrap(Face.BODY, view.controls(), width, MOST_HELP_LINES) : List.of();
        float wanted = keys
                ? Theme.LINE * (controls.size() + view.keys().size()) + (controls.isEmpty() ? 0 : GAP)
                : settings.height(view.settings());
        float room = Math.max(0, area.height() - 2 * (Theme.MARGIN + Theme.PADDING) - HEAD);
        float height = Math.min(wanted, room);
        bounds = new Box(Theme.MARGIN, Theme.MARGIN, WIDTH, HEAD + height + 2 * Theme.PADDING);
        ui.drawList().fill(bounds, Theme.CARD_RADIUS, Theme.GLASS);

        Box inner = bounds.inset(Theme.PADDING, Theme.PADDING);
        Box title = inner.strip(0, TITLE);
        ui.drawList()
                .text(
                        title.left(width - ui.drawList().width(Face.BODY, view.status()) - GAP),
                        Face.TITLE,
                        Theme.TEXT,
                        view.name());
        ui.drawList().textAtRight(title, Face.BODY, Theme.QUIET_TEXT, view.status());
        graph(ui, inner.strip(TITLE + GAP, GRAPH), view.frameMillis());
        Box tabs = inner.strip(TITLE + GAP + GRAPH + GAP, TABS);
        tab(ui, tabs.left(width / 2), "Settings", false);
        tab(ui, tabs.right(width / 2), "Keys", true);

        if (height >= Theme.LINE) {
            // The scroll bar lies in the padding.
            Box list = inner.strip(HEAD, height).left(width + Ui.SCROLLBAR);
            if (keys) {
                ui.list("keys", list, wanted > room, () -> help(ui, controls, view.keys(), width));
            } else {
                ui.list("settings", list, wanted > room, () -> settings.layOut(ui, view.settings(), width));
                hint(ui, settings.hint());
            }
        }
    }

    private static void graph(Ui ui, Box box, List<Double> millis) {
        ui.drawList().fill(box, Theme.CONTROL_RADIUS, Theme.WELL);
        Box plot = box.inset(4, 3);
        float pitch = 3;
        List<Double> shown = millis.subList(Math.max(0, millis.size() - (int) (plot.width() / pitch)), millis.size());
        double top = 1.2 * shown.stream().reduce(GRAPH_MILLIS / 1.2, Math::max);
        float x = plot.x() + plot.width() - pitch * shown.size();
        for (double frame : shown) {
            float bar = Math.max(1, (float) (plot.height() * frame / top));
            ui.drawList().fill(new Box(x, plot.y() + plot.height() - bar, pitch - 1, bar), 0, Theme.GRAPH);
            x += pitch;
        }
    }

    private void tab(Ui ui, Box box, String label, boolean keys) {
        if (ui.isOver(box) && ui.wasPressed(Button.LEFT)) {
            showsKeys = keys;
        }
        boolean chosen = showsKeys == keys;
        Box centred = box.inset((box.width() - ui.drawList().width(Face.BODY, label)) / 2 - 1, 0);
        ui.drawList().text(centred, Face.BODY, chosen || ui.isOver(box) ? Theme.TEXT : Theme.QUIET_TEXT, label);
        ui.drawList().fill(box.strip(TABS - 1, 1), 0, chosen ? Theme.ACCENT : Theme.RULE);
    }

    private static void help(Ui ui, List<String> controls, List<Map.Entry<String, String>> keys, float width) {
        for (String line : controls) {
            ui.row(width, Theme.LINE).ifPresent(row -> ui.drawList().text(row.box(), Face.BODY, Theme.TEXT, line));
        }
        if (!controls.isEmpty()) {
            var _ = ui.row(width, GAP);
        }
        for (Map.Entry<String, String> key : keys) {
            ui.row(width, Theme.LINE).ifPresent(row -> {
                ui.drawList().text(row.box().left(KEY_COLUMN), Face.BODY, Theme.ACCENT, key.getKey());
                ui.drawList().text(row.box().right(width - KEY_COLUMN), Face.BODY, Theme.QUIET_TEXT, key.getValue());
            });
        }
    }

    /** Beside the panel, where it covers no control and moves none. */
    private void hint(Ui ui, String text) {
        Card card = new Card(ui.drawList(), Face.BODY, text, WIDTH, MOST_HINT_LINES);
        card.draw(bounds.x() + WIDTH + GAP, ui.pointerY() - card.height() / 2, Theme.GLASS, Theme.TEXT);
    }
}
