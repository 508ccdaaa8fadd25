package dev.swell.window.internal;

import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.text.Numbers;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.panel.Panel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the panel a control for each parameter, and the player each change that the user makes. */
final class SettingsControls {
    private final Panel panel;
    private final Player player;

    /** What the user has set and the effect does not have yet, since it may need compiling. */
    private final Map<Parameter, Object> asked = new HashMap<>();

    SettingsControls(Panel panel, Player player) {
        this.panel = panel;
        this.player = player;
    }

    void add() {
        if (!player.hasWaitingEvents()) {
            asked.clear();
        }
        Settings settings = player.settings();
        for (Parameter parameter : settings.parameters()) {
            String name = parameter.name();
            Object value = asked.getOrDefault(parameter, read(parameter, settings.text(name)));
            Object chosen = controls(parameter, value, read(parameter, parameter.defaultValue()));
            if (!chosen.equals(value)) {
                String text = write(parameter, chosen);
                asked.put(parameter, chosen);
                player.prepareAndPost(time -> new InputEvent.Change(time, name, text));
            }
        }
    }

    /** A vector has a slider for each component. */
    private Object controls(Parameter parameter, Object value, Object usual) {
        String label = parameter.name().replace('_', ' ');
        if (value instanceof List<?> components && usual instanceof List<?> usuals) {
            List<Object> chosen = new ArrayList<>();
            for (int i = 0; i < components.size(); i++) {
                chosen.add(
                        describedControl(parameter, label + " " + "xyzw".charAt(i), components.get(i), usuals.get(i)));
            }
            return chosen;
        }
        return describedControl(parameter, label, value, usual);
    }

    private Object describedControl(Parameter parameter, String label, Object value, Object usual) {
        Object chosen = control(parameter, label, value);
        panel.hint(parameter.description());
        panel.resetTo(usual);
        return chosen;
    }

    private Object control(Parameter parameter, String label, Object value) {
        return switch (parameter.kind()) {
            case F32, VEC2F, VEC3F, VEC4F -> panel.slider(label, (Double) value, parameter.min(), parameter.max());
            case I32 ->
                panel.slider(label, (int) value, (int) Math.ceil(parameter.min()), (int) Math.floor(parameter.max()));
            case BOOL -> panel.toggle(label, (Boolean) value);
            case CHOICE -> panel.choice(label, value, parameter.choices());
            case COLOR, LINEAR_COLOR -> panel.color(label, (Integer) value);
        };
    }

    private static Object read(Parameter parameter, String text) {
        return switch (parameter.kind()) {
            case F32 -> Double.valueOf(text);
            case VEC2F, VEC3F, VEC4F ->
                Stream.of(text.split(",", -1)).map(Double::valueOf).toList();
            case I32, COLOR, LINEAR_COLOR -> Integer.decode(text);
            case BOOL -> Boolean.valueOf(text);
            case CHOICE -> text;
        };
    }

    private static String write(Parameter parameter, Object value) {
        return switch (parameter.kind()) {
            case F32 -> Numbers.format((Double) value);
            case VEC2F, VEC3F, VEC4F ->
                ((List<?>) value)
                        .stream().map(part -> Numbers.format((Double) part)).collect(Collectors.joining(","));
            case COLOR, LINEAR_COLOR -> "#%06x".formatted((Integer) value);
            case I32, BOOL, CHOICE -> value.toString();
        };
    }
}
