package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.debug.Words;
import dev.swell.webgpu.internal.repair.FaultNotes.Check;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds indices and texels that are out of range. They go on unchanged, to meet whatever they met before.
 *
 * @param countsLevels whether the shader can ask how many levels and samples a texture has
 */
record RangeChecks(Wgsl shader, Edits edits, FaultNotes faults, Choices choices, boolean countsLevels) {
    private static final String OUT_OF_RANGE = "%s is out of range";

    void index(Node access) {
        Node base = access.child(0);
        Node index = access.last();
        Type whole = base.type() instanceof Type.Pointer pointer ? pointer.target() : base.type();
        Type type = index.type().concrete();
        String length;
        if (whole instanceof Type.Array array && array.lengthExpression() != null) {
            String overridden = shader.source(array.lengthExpression());
            length = edits.helper(access, "fn $() -> u32 { return u32(" + overridden + "); }") + "()";
        } else if (whole.length() > 0) {
            length = index.phase() == Phase.RUNTIME ? whole.length() + "u" : "";
        } else {
            boolean measurable = whole instanceof Type.Array && access.space().equals("storage") && isPlain(base);
            String address = base.type() instanceof Type.Pointer ? "" : "&";
            length = measurable ? "arrayLength(" + address + shader.source(base) + ")" : "";
        }
        if (length.isEmpty() || (type != Scalar.I32 && type != Scalar.U32)) {
            return;
        }
        Check check = faults.at(access);
        String at = check.take(edits.current(index), type);
        String count = check.take(length, Scalar.U32);
        check.show(index, type, at);
        check.show("the length", Scalar.U32, count);
        check.when("u32(" + at + ") >= " + count);
        choices.guard(check, access);
        edits.replace(index, check.call("INDEX", OUT_OF_RANGE, "", type, at));
    }

    /** Tells whether a reference has no index in it, as that of a buffer's last member has none. */
    private static boolean isPlain(Node reference) {
        return reference.is(Kind.NAME) || (!reference.is(Kind.INDEX) && isPlain(reference.child(0)));
    }

    /** The texel, the layer and the level are checked together, in the place of the last that is no constant. */
    void texel(Node call) {
        boolean loads = call.callsBuiltIn("textureLoad");
        boolean writes = call.declaration() == null
                && (call.text.equals("textureStore") || call.text.startsWith("textureAtomic"));
        if (!(loads || writes) || !call.child(1).bare().is(Kind.NAME)) {
            return;
        }
        String texture = shader.source(call.child(1));
        String kind = call.child(1).type().toString();
        List<Node> parts = call.children.subList(2, call.children.size() - (writes ? 1 : 0));
        if (!parts.stream().allMatch(part -> part.type().isKnown())) {
            return;
        }
        Node carrier = parts.stream()
                .filter(part -> part.phase() == Phase.RUNTIME)
                .reduce(parts.getFirst(), (_, later) -> later);
        Check check = faults.at(call);
        List<String> names = new ArrayList<>();
        for (Node part : parts) {
            Object code = part.equals(carrier)
                    ? edits.current(part)
                    : part.phase() == Phase.RUNTIME ? kept(part) : shader.source(part);
            names.add(check.take(code, part.type().concrete()));
            check.show(part, part.type().concrete(), names.getLast());
        }
        Type texel = parts.getFirst().type().concrete();
        Type extent = texel.with(Scalar.U32);
        String size = check.take("textureDimensions(" + texture + ")", extent);
        List<String> outside = new ArrayList<>();
        boolean sampled = kind.contains("multisampled");
        boolean levelled = loads && !sampled && !kind.contains("storage");
        if (levelled) {
            check.first(
                    "let size = max(%s >> %s(min(u32(%s), 31u)), %2$s(1u));".formatted(size, extent, names.getLast()));
            size = "size";
        }
        check.show("the size", extent, size);
        List<String> sides = Words.of(extent, size);
        List<String> places = Words.of(texel, names.getFirst());
        for (int i = 0; i < sides.size(); i++) {
            outside.add("(" + places.get(i) + " >= " + sides.get(i) + ")");
        }
        if (kind.contains("_array")) {
            outside.add(beyond(check, names.get(1), "textureNumLayers(" + texture + ")", "layers"));
        }
        boolean first = parts.getLast().is(Kind.LITERAL) && parts.getLast().text.matches("0[iu]?");
        if (countsLevels && (sampled || levelled) && !first) {
            String count = (sampled ? "textureNumSamples(" : "textureNumLevels(") + texture + ")";
            outside.add(beyond(check, names.getLast(), count, sampled ? "samples" : "levels"));
        }
        check.when(String.join(" | ", outside));
        choices.guard(check, call);
        edits.replace(
                carrier,
                check.call("TEXEL", OUT_OF_RANGE, "", carrier.type().concrete(), names.get(parts.indexOf(carrier))));
    }

    private static String beyond(Check check, String index, String count, String what) {
        String name = check.take(count, Scalar.U32);
        check.show("the count of " + what, Scalar.U32, name);
        return "(u32(" + index + ") >= " + name + ")";
    }

    /** Has an argument leave a copy of itself as it is worked out, and returns the name of that. */
    private String kept(Node value) {
        String copy = edits.fresh();
        edits.append(
                value,
                "var<private> %1$s: %2$s; fn %1$s_keep(x: %2$s) -> %2$s { %1$s = x; return x; }"
                        .formatted(copy, value.type()));
        edits.wrap(value, copy + "_keep(", ")");
        return copy;
    }
}
