package dev.swell.window.internal;

import dev.swell.host.internal.inspect.Fields;
import dev.swell.host.internal.text.Numbers;
import dev.swell.panel.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The part of one buffer that the inspector lists. */
final class BufferPage {
    private static final int MOST_FIELDS = 16;
    private static final int DIGITS = 5;

    private boolean isNew = true;
    private int firstField;
    private int elements = 1;
    private int fieldsPerElement = 1;

    void addControls(Panel panel) {
        int chosen = panel.slider("from", firstElement(), 0, elements - 1);
        panel.hint("The first that is listed. Over the picture, the wheel scrolls");
        panel.resetTo(0);
        if (chosen != firstElement()) {
            firstField = chosen * fieldsPerElement;
        }
    }

    boolean isNew() {
        return isNew;
    }

    int firstElement() {
        return firstField / fieldsPerElement;
    }

    /** Moves down the list by so many elements, or by a page each if they are longer than that. */
    void scroll(int count) {
        long moved = firstField + (long) count * Math.min(fieldsPerElement, MOST_FIELDS);
        firstField = Math.clamp(moved, 0, elements * fieldsPerElement - Math.min(fieldsPerElement, MOST_FIELDS));
    }

    /** Reads the fields, and returns a heading and a row for each. */
    List<Map.Entry<String, String>> read(String name, Fields fields) {
        isNew = false;
        elements = fields.elements();
        fieldsPerElement = fields.fieldsPerElement();
        scroll(0);
        List<Map.Entry<String, String>> rows = new ArrayList<>();
        rows.add(Map.entry(
                name,
                fields.isArray()
                        ? elements + " × " + fields.layout().element()
                        : fields.layout().toString()));
        for (Fields.Value value : fields.read(firstField, MOST_FIELDS)) {
            rows.add(Map.entry(
                    value.path().isEmpty() ? "value" : value.path().replaceFirst("^\\.", ""),
                    value.numbers().stream()
                            .map(number ->
                                    number instanceof Float real ? Numbers.brief(real, DIGITS) : number.toString())
                            .collect(Collectors.joining(",  "))));
        }
        return rows;
    }
}
