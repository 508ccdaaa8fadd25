package dev.swell.webgpu.internal.debug;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The format of one call of {@code debugPrintf}, checked against its values. */
@SuppressWarnings("OrphanedFormatString") // Its messages are about formats.
public final class PrintFormat {
    /** Four matrices. */
    private static final int MOST_WORDS = 64;

    /** Between the precision and the letter may stand Vulkan's mark of a vector, and one of C's lengths. */
    private static final Pattern CONVERSION =
            Pattern.compile("%([-+ #0]*+)(\\d{1,2})?(?:\\.(\\d{0,2}))?(?:v([2-4]))?(?:hh?|ll?)?([diuoxXcsfFeEgGaA])");

    /** What stands before each conversion, and after the last. */
    private final List<String> texts = new ArrayList<>();

    private final List<Conversion> conversions = new ArrayList<>();
    private final List<Type> types = new ArrayList<>();

    /** Reads a call, or throws a {@link SourceException} at its mistake. A value of no known type is let pass. */
    public PrintFormat(Node call) {
        if (call.arguments().isEmpty() || !call.child(1).is(Node.Kind.STRING)) {
            throw new SourceException(call, "debugPrintf takes a format first, as in debugPrintf(\"x = %f\", x)");
        }
        Node format = call.child(1);
        List<Node> values = call.children.subList(2, call.children.size());
        var text = new StringBuilder();
        Matcher conversion = CONVERSION.matcher(format.text);
        for (int i = 1; i < format.text.length() - 1; i++) {
            char next = format.text.charAt(i);
            if (next == '\\') {
                text.append(escaped(format, i++));
            } else if (next != '%' || format.text.charAt(i + 1) == '%') {
                text.append(next);
                i += next == '%' ? 1 : 0;
            } else if (!conversion.region(i, format.text.length()).lookingAt()) {
                throw fault(
                        format,
                        i,
                        2,
                        "this is no conversion that debugPrintf knows; use one such as %f, %8.3f,"
                                + " %g, %d, %u or %x, or %% for a percent sign");
            } else if (types.size() == values.size()) {
                throw fault(format, i, conversion.end() - i, "debugPrintf has no value for this " + conversion.group());
            } else {
                texts.add(text.toString());
                text.setLength(0);
                add(conversion, values.get(types.size()));
                i = conversion.end() - 1;
            }
        }
        texts.add(text.toString().replaceFirst("\n\\z", ""));
        if (types.size() < values.size()) {
            throw new SourceException(values.get(types.size()), "debugPrintf's format has no % for this value");
        }
        if (types.stream().mapToInt(type -> Words.of(type, "").size()).sum() > MOST_WORDS) {
            throw new SourceException(call, "one debugPrintf takes up to " + MOST_WORDS + " numbers; use two");
        }
    }

    private static char escaped(Node format, int backslash) {
        int known = "nt\\\"".indexOf(format.text.charAt(backslash + 1));
        if (known < 0) {
            throw fault(format, backslash, 2, "a format's escapes are \\n, \\t, \\\\ and \\\"");
        }
        return "\n\t\\\"".charAt(known);
    }

    private static SourceException fault(Node format, int offset, int length, String reason) {
        return new SourceException(format.start + offset, format.start + offset + length, reason);
    }

    private void add(Matcher written, Node value) {
        String precision = written.group(3);
        var conversion = new Conversion(
                written.group(1),
                Integer.parseInt(Objects.requireNonNullElse(written.group(2), "0")),
                precision == null ? -1 : Integer.parseInt("0" + precision),
                written.group(5).charAt(0));
        Type given = value.type();
        Type type = given.isAbstract() && conversion.takesFloats() ? given.with(Scalar.F32) : given.concrete();
        if (given == Scalar.ABSTRACT_INT && value.is(Node.Kind.LITERAL) && !conversion.takesFloats()) {
            type = Scalar.U32; // A literal is never negative, and may be past the largest i32.
        }
        conversions.add(conversion);
        types.add(type);
        if (!type.isKnown()) {
            return;
        }
        Scalar scalar = type.scalar();
        if (scalar == null || !Words.canHold(type)) {
            String cure = scalar == Scalar.F64
                    ? "convert it with f32()"
                    : type instanceof Type.Atomic ? "read it with atomicLoad" : "give it scalars, vectors or matrices";
            throw new SourceException(value, "debugPrintf cannot print " + type + "; " + cure);
        }
        if (conversion.letter() == 's' ? scalar != Scalar.BOOL : conversion.takesFloats() != scalar.isFloat()) {
            String fitting = scalar.isFloat() ? "%f or %g" : scalar.isInteger() ? "%d, %u or %x" : "%s or %d";
            throw new SourceException(
                    value, written.group() + " cannot print this value, which is " + type + "; use " + fitting);
        }
        String rows = written.group(4);
        if (rows != null && !(type instanceof Type.Vector vector && vector.rows() == Integer.parseInt(rows))) {
            throw new SourceException(
                    value,
                    written.group() + " takes a vector of " + rows + ", and this is " + type + "; drop the v" + rows);
        }
    }

    /** Returns the type in which each value is logged. */
    public List<Type> types() {
        return types;
    }

    /** Returns the line for the words that a call has logged. */
    public String spell(IntBuffer words) {
        var line = new StringBuilder(texts.getFirst());
        for (int i = 0; i < types.size(); i++) {
            Conversion conversion = conversions.get(i);
            boolean signed = types.get(i).scalar() != Scalar.U64;
            line.append(Words.read(types.get(i), words, number -> conversion.spell(number, signed)));
            line.append(texts.get(i + 1));
        }
        return line.toString();
    }
}
