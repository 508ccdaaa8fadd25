package dev.swell.panel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a program has asked for in one frame. */
final class Content {
    /** The rows that come before any tab. */
    final List<Row> head = new ArrayList<>();

    final Map<String, List<Row>> tabs = new LinkedHashMap<>();
    final Map<Control.Id, Control> controls = new HashMap<>();
    final List<Map.Entry<String, String>> figures = new ArrayList<>();
    String title = "";
    String status = "";
    String notice = "";
    String error = "";

    private String tab = "";
    private List<Row> rows = head;

    void startTab(String name) {
        tab = name;
        rows = tabs.computeIfAbsent(name, _ -> new ArrayList<>());
    }

    void add(Row row) {
        rows.add(row);
    }

    /** Adds a control, which is the last frame's if that had it. */
    Control add(Control.Kind kind, String label, Object value, Content last) {
        Control.Id id = new Control.Id(kind, tab, label, 0);
        while (controls.containsKey(id)) {
            id = new Control.Id(kind, tab, label, id.count() + 1);
        }
        Control control = last.controls.getOrDefault(id, new Control(id, value));
        controls.put(id, control);
        add(control);
        return control;
    }

    Control lastControl() {
        if (!rows.isEmpty() && rows.getLast() instanceof Control control) {
            return control;
        }
        throw new IllegalStateException("hint and resetTo must follow a slider, a toggle, a choice or a color");
    }

    boolean hasCard() {
        return !(head.isEmpty() && tabs.isEmpty() && title.isEmpty() && status.isEmpty());
    }

    boolean hasMessages() {
        return !(figures.isEmpty() && notice.isEmpty() && error.isEmpty());
    }
}
