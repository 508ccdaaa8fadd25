package dev.swell.webgpu.internal.uniformity;

import dev.swell.webgpu.internal.wgsl.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value, or the fact of reaching some code. It is the same for all of a workgroup's threads if its inputs are. */
final class Dependency {
    /**
     * Where a chain of dependencies ends.
     *
     * @param branch the first branch on the way there, if there is one
     */
    record End(Dependency source, @Nullable Node branch) {}

    private final List<Dependency> inputs = new ArrayList<>(2);
    private final boolean isSource;
    private final @Nullable Node node;

    private Dependency(boolean isSource, @Nullable Node node) {
        this.isSource = isSource;
        this.node = node;
    }

    static Dependency on(Dependency... inputs) {
        var dependency = new Dependency(false, null);
        dependency.inputs.addAll(List.of(inputs));
        return dependency;
    }

    /** Returns the reaching of code that a statement or an operator runs only for some values of its condition. */
    static Dependency branch(Node chooser, Dependency condition) {
        return new Dependency(false, chooser).add(condition);
    }

    /** Returns something that a function's caller decides. */
    static Dependency fromCaller() {
        return new Dependency(true, null);
    }

    /** Returns the value of an expression that may differ from thread to thread. */
    static Dependency varying(Node expression) {
        return new Dependency(true, expression);
    }

    Dependency add(@Nullable Dependency input) {
        if (input != null) {
            inputs.add(input);
        }
        return this;
    }

    /** Returns the expression that makes this source vary, or null if it is the caller's. */
    @Nullable
    Node cause() {
        return node;
    }

    /** Finds the sources of this, by way of nothing in {@code seen}. Of those that vary, one is enough. */
    List<End> ends(Set<Dependency> seen) {
        List<End> ends = new ArrayList<>();
        List<End> reached = new ArrayList<>(List.of(new End(this, null)));
        for (int i = 0; i < reached.size(); i++) {
            End next = reached.get(i);
            Dependency at = next.source();
            if (!seen.add(at)) {
                continue;
            }
            if (at.isSource && at.node != null) {
                return List.of(next);
            } else if (at.isSource) {
                ends.add(next);
            }
            for (Dependency input : at.inputs) {
                reached.add(new End(input, next.branch() != null ? next.branch() : at.node));
            }
        }
        return ends;
    }
}
