package dev.swell.window.internal.panel;

import dev.swell.host.input.Button;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.window.internal.panel.Fonts.Face;
import java.util.function.BiConsumer;

/** A control for each parameter, one to a row. A choice or a colour unfolds under its row. */
final class SettingsList {
    static final float ROW = 22;
    private static final float PICKER = 88;
    private static final float INDENT = 7;

    private final BiConsumer<String, String> change;
    private String unfolded = "";
    private String dragged = "";
    private String hint = "";

    SettingsList(BiConsumer<String, String> change) {
        this.change = change;
    }

    float height(Settings settings) {
        return (float) settings.parameters().stream()
                .mapToDouble(parameter -> ROW + unfoldedHeight(parameter))
                .sum();
    }

    private float unfoldedHeight(Parameter parameter) {
        return !parameter.name().equals(unfolded)
                ? 0
                : switch (parameter.kind()) {
                    case CHOICE -> ROW * parameter.choices().size();
                    case COLOR, LINEAR_COLOR -> PICKER;
                    case F32, I32, BOOL -> 0;
                };
    }

    /** Returns the description of the parameter that was under the pointer in the last layout. */
    String hint() {
        return hint;
    }

    void layOut(Ui ui, Settings settings, float width) {
        hint = "";
        if (!ui.isDown(Button.LEFT)) {
            dragged = "";
        }
        for (Parameter parameter : settings.parameters()) {
            boolean open = unfoldedHeight(parameter) > 0;
            ui.row(width, ROW).ifPresent(row -> control(ui, row, parameter, settings));
            if (open && parameter.kind() == Parameter.Kind.CHOICE) {
                for (String choice : parameter.choices()) {
                    ui.row(width, ROW).ifPresent(row -> option(ui, row, parameter, choice, settings));
                }
            } else if (open) {
                int picked = ui.pickColor(width, PICKER, (int) settings.number(parameter.name()));
                set(parameter, "#%06x".formatted(picked), settings);
            }
        }
    }

    private void control(Ui ui, Ui.Row row, Parameter parameter, Settings settings) {
        String name = parameter.name();
        boolean active = dragged.isEmpty() ? row.hovered() : dragged.equals(name);
        Box box = row.box().inset(0, 1.5f);
        if (active) {
            hint = parameter.description();
            operate(ui, box, parameter, settings);
        }
        ui.drawList().fill(box, Theme.CONTROL_RADIUS, active ? Theme.WELL_HOVERED : Theme.WELL);
        Box inner = box.inset(INDENT, 0);
        double number = settings.number(name);
        float taken = switch (parameter.kind()) {
            case F32, I32 -> {
                float filled = (float) (box.width() * Slider.position(parameter, number));
                ui.drawList().fill(box.left(filled), Theme.CONTROL_RADIUS, Theme.ACCENT_WASH);
                yield value(ui, inner, settings.text(name));
            }
            case BOOL -> toggle(ui, inner, number != 0);
            case CHOICE ->
                chevron(ui, inner, name.equals(unfolded))
                        + value(ui, inner.left(inner.width() - 13), settings.text(name));
            case COLOR, LINEAR_COLOR -> {
                Box swatch = inner.right(30).inset(0, 4);
                ui.drawList().fill(swatch, 3, (int) number << Byte.SIZE | 0xff);
                yield swatch.width();
            }
        };
        ui.drawList().text(inner.left(inner.width() - taken - INDENT), Face.BODY, Theme.TEXT, name.replace('_', ' '));
    }

    private void operate(Ui ui, Box box, Parameter parameter, Settings settings) {
        String name = parameter.name();
        if (ui.wasPressed(Button.RIGHT)) {
            set(parameter, parameter.defaultValue(), settings);
        } else if (ui.wasPressed(Button.LEFT)) {
            switch (parameter.kind()) {
                case F32, I32 -> dragged = name;
                case BOOL -> set(parameter, String.valueOf(settings.number(name) == 0), settings);
                case CHOICE, COLOR, LINEAR_COLOR -> unfolded = name.equals(unfolded) ? "" : name;
            }
        }
        if (dragged.equals(name)) {
            set(parameter, Slider.value(parameter, (ui.pointerX() - box.x()) / box.width()), settings);
        }
    }

    private void option(Ui ui, Ui.Row row, Parameter parameter, String choice, Settings settings) {
        Box box = row.box().right(row.box().width() - 2 * INDENT).inset(0, 1.5f);
        if (row.hovered() && dragged.isEmpty()) {
            hint = parameter.description();
            ui.drawList().fill(box, Theme.CONTROL_RADIUS, Theme.WELL_HOVERED);
            if (ui.wasPressed(Button.LEFT)) {
                change.accept(parameter.name(), choice);
                unfolded = "";
            }
        }
        boolean chosen = choice.equals(settings.text(parameter.name()));
        ui.drawList().text(box.inset(INDENT, 0), Face.BODY, chosen ? Theme.ACCENT : Theme.QUIET_TEXT, choice);
    }

    private void set(Parameter parameter, String value, Settings settings) {
        if (!value.equals(settings.text(parameter.name()))) {
            change.accept(parameter.name(), value);
        }
    }

    // These three draw at the right of a row, and return the width that they took.

    private static float value(Ui ui, Box row, String text) {
        Box box = row.right(Math.min(row.width() / 2, ui.drawList().width(Face.BODY, text) + 1));
        ui.drawList().text(box, Face.BODY, Theme.QUIET_TEXT, text);
        return box.width();
    }

    private static float toggle(Ui ui, Box row, boolean on) {
        Box track = row.right(22).inset(0, 3.5f);
        ui.drawList().fill(track, track.height() / 2, on ? Theme.ACCENT : Theme.RULE);
        Box knob = (on ? track.right(track.height()) : track.left(track.height())).inset(2, 2);
        ui.drawList().fill(knob, knob.height() / 2, on ? Theme.GLASS : Theme.TEXT);
        return track.width();
    }

    private static float chevron(Ui ui, Box row, boolean up) {
        float x = row.x() + row.width() - 4;
        float y = row.y() + row.height() / 2;
        float rise = up ? -2 : 2;
        ui.drawList().stroke(Theme.QUIET_TEXT, x - 3.5f, y - rise, x, y + rise, x + 3.5f, y - rise);
        return 13;
    }
}
