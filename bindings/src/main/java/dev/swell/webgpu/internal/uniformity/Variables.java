package dev.swell.webgpu.internal.uniformity;

import dev.swell.webgpu.internal.wgsl.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What each variable of a function holds, at the statement that the analysis has come to. Where paths meet, only the
 * variables that have changed are looked at, so many variables and many branches do not multiply.
 */
final class Variables {
    private record Change(Node variable, @Nullable Dependency before) {}

    private final Map<Node, Dependency> values = new HashMap<>();
    private final List<Change> history = new ArrayList<>();
    private final List<Join> open = new ArrayList<>();

    @Nullable
    Dependency get(Node variable) {
        return values.get(variable);
    }

    void set(Node variable, Dependency value) {
        history.add(new Change(variable, put(variable, value)));
    }

    /** Returns the present moment, for {@link #rewind}. */
    int now() {
        return history.size();
    }

    void rewind(int moment) {
        while (history.size() > moment) {
            Change last = history.removeLast();
            put(last.variable(), last.before());
        }
    }

    private @Nullable Dependency put(Node variable, @Nullable Dependency value) {
        Dependency before = value == null ? values.remove(variable) : values.put(variable, value);
        for (Join join : open) {
            if (!join.changed.containsKey(variable)) {
                join.changed.put(variable, before);
            }
        }
        return before;
    }

    /** Begins paths that will meet. Joins end in the reverse order of their beginning. */
    Join fork() {
        open.add(new Join());
        return open.getLast();
    }

    /** A place where paths meet, such as the end of an {@code if} or a loop's exit. */
    final class Join {
        private final int start = now();
        private final Map<Node, Dependency> merged = new LinkedHashMap<>();

        /** The variables that have changed since the last path arrived, with what they held then. */
        private Map<Node, @Nullable Dependency> changed = new LinkedHashMap<>();

        private boolean isReached;

        /** Notes that a path leads from here to the join. */
        void arrive() {
            for (Map.Entry<Node, @Nullable Dependency> change : changed.entrySet()) {
                Dependency value = merged.get(change.getKey());
                if (value == null) {
                    value = Dependency.on().add(isReached ? change.getValue() : null);
                    merged.put(change.getKey(), value);
                }
                value.add(get(change.getKey()));
            }
            changed = new LinkedHashMap<>();
            isReached = true;
        }

        /** Goes on from the join, where each variable holds what any path brought. */
        void end() {
            open.removeLast();
            rewind(start);
            merged.forEach(Variables.this::set);
        }
    }
}
