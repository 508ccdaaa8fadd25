package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/** wgpu's parser refuses {@code var<function>}, {@code a--b}, and {@code i++} as the start of a for loop. */
final class ParserGaps implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node variable : shader.all(Kind.VAR)) {
            Node keyword = variable.child(0);
            if (keyword.children.size() == 1
                    && variable.space().equals("function")
                    && !variable.parent().is(Kind.MODULE)) {
                edits.replace(keyword, "var ");
            }
        }
        for (Node operation : shader.all(Kind.UNARY)) {
            if (operation.text.equals("-") && shader.text.startsWith("--", operation.start - 1)) {
                edits.wrap(operation, " ", "");
            }
        }
        for (Node step : shader.all(Kind.INCREMENT)) {
            if (step.parent().is(Kind.FOR) && step.equals(step.parent().child(0))) {
                edits.replace(step, step.last(), " ", step.text.charAt(0), "= 1");
            }
        }
    }
}
