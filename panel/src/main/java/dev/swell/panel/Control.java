package dev.swell.panel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row with a value. It lives for as long as each frame asks for it, and keeps what the user did in between. */
final class Control implements Row {
    /** A value is a Double, an Integer, a Boolean, one of the options, or an Integer of 0xRRGGBB. */
    enum Kind {
        SLIDER,
        WHOLE_SLIDER,
        TOGGLE,
        CHOICE,
        COLOR
    }

    /** Tells a control from the others, and finds it in the next frame. The count is of like ones before it. */
    record Id(Kind kind, String tab, String label, int count) {}

    final Id id;
    Object usual;
    String hint = "";
    double min;
    double max;
    List<?> options = List.of();

    private Object value;
    private @Nullable Object edit;

    Control(Id id, Object value) {
        this.id = id;
        this.value = value;
        usual = value;
    }

    /** Returns the user's change, once, and otherwise the program's value. */
    Object exchange(Object given) {
        value = edit != null && allows(edit) ? edit : given;
        edit = null;
        hint = "";
        return value;
    }

    boolean allows(Object candidate) {
        return switch (id.kind()) {
            case SLIDER -> candidate instanceof Double number && number >= min && number <= max;
            case WHOLE_SLIDER -> candidate instanceof Integer number && number >= min && number <= max;
            case TOGGLE -> candidate instanceof Boolean;
            case CHOICE -> options.contains(candidate);
            case COLOR -> candidate instanceof Integer;
        };
    }

    Object value() {
        return value;
    }

    void set(Object chosen) {
        if (!chosen.equals(value) && allows(chosen)) {
            value = chosen;
            edit = chosen;
        }
    }

    boolean isEdited() {
        return edit != null;
    }

    Slider slider() {
        return new Slider(min, max, ((Number) usual).doubleValue(), id.kind() == Kind.WHOLE_SLIDER);
    }
}
