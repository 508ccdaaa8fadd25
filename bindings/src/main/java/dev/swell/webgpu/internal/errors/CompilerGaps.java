package dev.swell.webgpu.internal.errors;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises a refusal that is the compiler's limit and not the user's mistake, and says how to write around it. */
public final class CompilerGaps {
    private record Gap(Pattern sign, String what, String cure) {
        Gap(String sign, String what, String cure) {
            this(Pattern.compile(sign), what, cure);
        }
    }

    private static final String FLATTEN = "move the inner part into a function or a `let`";

    /** Known by a word in the shader that it does not declare. */
    private static final List<Gap> WORDS = List.of(
            new Gap("texture_external", "texture_external", "use a texture_2d<f32>"),
            new Gap(
                    "buffer|buffer(Array)?View|bufferLength|buffer_view",
                    "a buffer view",
                    "declare the buffer with its type"),
            new Gap("texel_buffers?", "a texel buffer", "use a storage buffer"),
            new Gap("immediate|immediate_address_space", "var<immediate>", "use var<push_constant>, or a uniform"),
            new Gap("atomic_vec2u_min_max", "an atomic vec2u", "use two atomic<u32>"),
            new Gap("subgroup_size_control", "choosing the subgroup size", "read @builtin(subgroup_size)"),
            new Gap("fragment_depth", "a mode for frag_depth", "write plain @builtin(frag_depth)"),
            new Gap("clip_distances", "clip_distances", "pass the distance to the fragment shader, and discard"),
            new Gap(
                    "linear_indexing|global_invocation_index|workgroup_index",
                    "a linear index",
                    "work it out from the three axes"),
            new Gap("texture_formats_tier1", "the directive texture_formats_tier1", "leave it out"),
            new Gap(
                    "uniform_buffer_standard_layout",
                    "a uniform with a storage buffer's layout",
                    "use var<storage>, or arrays of vec4f"));

    /** Known by wgpu's words. */
    private static final List<Gap> REASONS = List.of(
            new Gap("recursion limit exceeded", "an expression nested this deeply", FLATTEN),
            new Gap("nesting (limit|of braces)", "a block nested this deeply", FLATTEN),
            new Gap(
                    "Not implemented as constant",
                    "this constant expression",
                    "work it out inside a function, from a `let`"),
            new Gap(
                    "Workgroup size is multi dimensional",
                    "a subgroup's id in a workgroup of several dimensions",
                    "use one dimension"),
            new Gap("f32>?, but the fragment shader's .*f16", "an f16 as a fragment shader's output", "return f32"),
            new Gap("not yet (implemented|supported)", "this part of WGSL", "leave it out"),
            new Gap(
                    "(?i)internal (WGSL front end )?error",
                    "this shader",
                    "cut it down to find the line, and write that another way"));

    private CompilerGaps() {}

    /** Returns the fault as it is, unless a limit explains it. */
    public static SourceException explain(Wgsl shader, SourceException fault) {
        for (Node name : shader.all(Kind.NAME)) {
            // wgpu places some of these nowhere, and others at the type or the declaration around the word.
            Node around = name;
            while (!around.parent().is(Kind.MODULE) && !around.parent().is(Kind.BLOCK)) {
                around = around.parent();
            }
            boolean near = fault.start() < 0
                    || around.is(Kind.DIRECTIVE)
                    || (fault.start() >= around.start && fault.start() < around.end);
            for (Gap limit : near && name.declaration() == null && isPlaceForWord(name) ? WORDS : List.<Gap>of()) {
                if (limit.sign().matcher(name.text).matches()) {
                    return new SourceException(name, SourceException.limit(limit.what(), limit.cure()));
                }
            }
        }
        return new SourceException(fault.start(), fault.end(), explain(fault.reason()));
    }

    public static String explain(String reason) {
        for (Gap limit : REASONS) {
            if (limit.sign().matcher(reason).find()) {
                return SourceException.limit(limit.what(), limit.cure()) + " (wgpu: "
                        + reason.replaceAll(": Let Naga.*", "") + ")";
            }
        }
        return reason;
    }

    /** A value that is misspelt {@code buffer} is a mistake. */
    private static boolean isPlaceForWord(Node name) {
        return switch (name.parent().kind) {
            case DIRECTIVE, ATTRIBUTE, NAME, PARAMETER, ALIAS -> true;
            case VAR -> name.equals(name.parent().child(1));
            case CALL -> name.equals(name.parent().child(0));
            default -> false;
        };
    }
}
