package dev.swell.panel;

import dev.swell.canvas.PointerButton;
import dev.swell.panel.Fonts.Face;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws rows and works their controls. A choice or a colour unfolds under its row. */
final class RowList {
    private static final float ROW = 22;
    private static final float PICKER = 88;
    private static final float GRAPH = 24;
    private static final float INDENT = 7;
    private static final float KEY_COLUMN = 44;
    private static final float BAR_PITCH = 3;
    private static final int MOST_TEXT_LINES = 40;
    private static final int RGB = 0xffffff;

    /** The graph's top is so many times its highest bar. */
    private static final double HEADROOM = 1.2;

    private final float width;
    private Control.@Nullable Id unfolded;
    private Control.@Nullable Id dragged;
    private String hint = "";

    RowList(float width) {
        this.width = width;
    }

    float height(Ui ui, List<Row> rows) {
        float height = 0;
        for (int i = 0; i < rows.size(); i++) {
            height += gapBefore(rows, i)
                    + switch (rows.get(i)) {
                        case Row.Text text -> Theme.LINE * lines(ui, text).size();
                        case Row.Key _ -> Theme.LINE;
                        case Row.Graph _ -> GRAPH;
                        case Control control when !control.id.equals(unfolded) -> ROW;
                        case Control control when control.id.kind() == Control.Kind.COLOR -> ROW + PICKER;
                        case Control control -> ROW + ROW * control.options.size();
                    };
        }
        return height;
    }

    /** Rows of different sorts stand apart. */
    private static float gapBefore(List<Row> rows, int index) {
        return index > 0 && rows.get(index - 1).getClass() != rows.get(index).getClass() ? Theme.GAP : 0;
    }

    private List<String> lines(Ui ui, Row.Text text) {
        return ui.drawList.wrap(Face.BODY, text.text(), width, MOST_TEXT_LINES);
    }

    /** Returns the hint of the control that was under the pointer in this layout. */
    String hint() {
        return hint;
    }

    /** Starts a layout, which may have several lists. */
    void begin(Ui ui) {
        hint = "";
        if (!ui.isDown(PointerButton.LEFT)) {
            dragged = null;
        }
    }

    void layOut(Ui ui, List<Row> rows) {
        DrawList drawList = ui.drawList;
        for (int i = 0; i < rows.size(); i++) {
            if (gapBefore(rows, i) > 0) {
                var _ = ui.slot(width, Theme.GAP);
            }
            switch (rows.get(i)) {
                case Row.Text text -> {
                    for (String line : lines(ui, text)) {
                        ui.slot(width, Theme.LINE)
                                .ifPresent(slot -> drawList.text(slot.box(), Face.BODY, Theme.TEXT, line));
                    }
                }
                case Row.Key key -> ui.slot(width, Theme.LINE).ifPresent(slot -> key(drawList, slot.box(), key));
                case Row.Graph graph -> ui.slot(width, GRAPH).ifPresent(slot -> graph(drawList, slot.box(), graph));
                case Control control -> layOut(ui, control);
            }
        }
    }

    private static void key(DrawList drawList, Box box, Row.Key key) {
        float column = Math.max(KEY_COLUMN, drawList.width(Face.BODY, key.key()) + INDENT);
        drawList.text(box, Face.BODY, Theme.ACCENT, key.key());
        drawList.text(box.right(box.width() - column), Face.BODY, Theme.QUIET_TEXT, key.purpose());
    }

    private static void graph(DrawList drawList, Box box, Row.Graph graph) {
        drawList.fill(box, Theme.CONTROL_RADIUS, Theme.WELL);
        Box plot = box.inset(4, 3);
        List<Double> all = graph.values();
        List<Double> shown = all.subList(Math.max(0, all.size() - (int) (plot.width() / BAR_PITCH)), all.size());
        double top = HEADROOM * shown.stream().filter(Double::isFinite).reduce(graph.leastTop() / HEADROOM, Math::max);
        float x = plot.x() + plot.width() - BAR_PITCH * shown.size();
        for (double value : shown) {
            float bar = value > 0 ? Math.clamp((float) (plot.height() * value / top), 1, plot.height()) : 1;
            drawList.fill(new Box(x, plot.y() + plot.height() - bar, BAR_PITCH - 1, bar), 0, Theme.GRAPH);
            x += BAR_PITCH;
        }
    }

    private void layOut(Ui ui, Control control) {
        boolean open = control.id.equals(unfolded);
        ui.slot(width, ROW).ifPresent(slot -> control(ui, slot, control));
        if (open && control.id.kind() == Control.Kind.COLOR) {
            int color = (Integer) control.value();
            control.set((color & ~RGB) | ui.pickColor(width, PICKER, color & RGB));
        } else if (open) {
            for (Object option : control.options) {
                ui.slot(width, ROW).ifPresent(slot -> option(ui, slot, control, option));
            }
        }
    }

    private void control(Ui ui, Ui.Slot slot, Control control) {
        boolean active = dragged == null ? slot.hovered() : control.id.equals(dragged);
        Box box = slot.box().inset(0, 1.5f);
        if (active) {
            hint = control.hint;
            operate(ui, box, control);
        }
        ui.drawList.fill(box, Theme.CONTROL_RADIUS, active ? Theme.WELL_HOVERED : Theme.WELL);
        Box inner = box.inset(INDENT, 0);
        Object value = control.value();
        float taken = switch (control.id.kind()) {
            case SLIDER, WHOLE_SLIDER -> {
                double number = ((Number) value).doubleValue();
                float filled = (float) (box.width() * control.slider().position(number));
                ui.drawList.fill(box.left(filled), Theme.CONTROL_RADIUS, Theme.ACCENT_WASH);
                yield value(ui, inner, control.slider().text(number));
            }
            case TOGGLE -> toggle(ui, inner, (Boolean) value);
            case CHOICE -> {
                float chevron = chevron(ui, inner, control.id.equals(unfolded));
                yield chevron + value(ui, inner.left(inner.width() - chevron), value.toString());
            }
            case COLOR -> {
                Box swatch = inner.right(30).inset(0, 4);
                ui.drawList.fill(swatch, 3, (Integer) value << Byte.SIZE | 0xff);
                yield swatch.width();
            }
        };
        ui.drawList.text(inner.left(inner.width() - taken - INDENT), Face.BODY, Theme.TEXT, control.id.label());
    }

    private void operate(Ui ui, Box box, Control control) {
        if (ui.wasPressed(PointerButton.RIGHT)) {
            control.set(control.usual);
        } else if (ui.wasPressed(PointerButton.LEFT)) {
            switch (control.id.kind()) {
                case SLIDER, WHOLE_SLIDER -> dragged = control.id;
                case TOGGLE -> control.set(!(Boolean) control.value());
                case CHOICE, COLOR -> unfolded = control.id.equals(unfolded) ? null : control.id;
            }
        }
        if (control.id.equals(dragged)) {
            control.set(control.slider().value((ui.pointerX() - box.x()) / box.width()));
        }
    }

    private void option(Ui ui, Ui.Slot slot, Control control, Object option) {
        Box box = slot.box().right(slot.box().width() - 2 * INDENT).inset(0, 1.5f);
        if (slot.hovered() && dragged == null) {
            hint = control.hint;
            ui.drawList.fill(box, Theme.CONTROL_RADIUS, Theme.WELL_HOVERED);
            if (ui.wasPressed(PointerButton.LEFT)) {
                control.set(option);
                unfolded = null;
            }
        }
        int color = option.equals(control.value()) ? Theme.ACCENT : Theme.QUIET_TEXT;
        ui.drawList.text(box.inset(INDENT, 0), Face.BODY, color, option.toString());
    }

    // These three draw at the right of a row, and return the width that they took.

    private static float value(Ui ui, Box row, String text) {
        Box box = row.right(Math.min(row.width() / 2, ui.drawList.width(Face.BODY, text) + 1));
        ui.drawList.text(box, Face.BODY, Theme.QUIET_TEXT, text);
        return box.width();
    }

    private static float toggle(Ui ui, Box row, boolean on) {
        Box track = row.right(22).inset(0, 3.5f);
        ui.drawList.fill(track, track.height() / 2, on ? Theme.ACCENT : Theme.RULE);
        Box knob = (on ? track.right(track.height()) : track.left(track.height())).inset(2, 2);
        ui.drawList.fill(knob, knob.height() / 2, on ? Theme.GLASS : Theme.TEXT);
        return track.width();
    }

    private static float chevron(Ui ui, Box row, boolean up) {
        float x = row.x() + row.width() - 4;
        float y = row.y() + row.height() / 2;
        float rise = up ? -2 : 2;
        ui.drawList.stroke(Theme.QUIET_TEXT, x - 3.5f, y - rise, x, y + rise, x + 3.5f, y - rise);
        return 13;
    }
}
