package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** wgpu refuses directives for things that it has, or that the repairs supply (gfx-rs/wgpu 5555, 5158). */
final class Directives implements Repair {
    private static final Set<String> GRANTED = Set.of(
            "subgroups",
            "primitive_index",
            "subgroup_id",
            "subgroup_uniformity",
            "swizzle_assignment",
            "texture_and_sampler_let",
            "unrestricted_pointer_parameters",
            "wgpu_debug_printf");

    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node directive : shader.all(Kind.DIRECTIVE)) {
            List<Node> kept = new ArrayList<>(directive.children);
            if (!directive.text.equals("diagnostic") && kept.removeIf(word -> GRANTED.contains(word.text))) {
                edits.replace(directive, kept.isEmpty() ? "" : List.of(directive.text, " ", Edits.commas(kept), ";"));
            }
        }
    }
}
