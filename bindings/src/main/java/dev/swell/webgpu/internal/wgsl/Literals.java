package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.util.Locale;

/** Reads and writes WGSL's numbers. */
final class Literals {
    private Literals() {}

    static Scalar type(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Scalar.BOOL;
        }
        boolean hex = isHex(text);
        boolean exponent = text.indexOf(hex ? 'p' : 'e') >= 0 || text.indexOf(hex ? 'P' : 'E') >= 0;
        boolean wide = text.length() > 2 && text.charAt(text.length() - 2) == 'l';
        char last = text.charAt(text.length() - 1);
        if (last == 'i' || last == 'u') {
            return last == 'i' ? (wide ? Scalar.I64 : Scalar.I32) : wide ? Scalar.U64 : Scalar.U32;
        }
        if (last == 'h' || (last == 'f' && (exponent || !hex))) {
            return last == 'h' ? Scalar.F16 : wide ? Scalar.F64 : Scalar.F32;
        }
        return exponent || text.indexOf('.') >= 0 ? Scalar.ABSTRACT_FLOAT : Scalar.ABSTRACT_INT;
    }

    static Value value(String text) {
        Scalar type = type(text);
        if (type == Scalar.BOOL) {
            return Value.of(text.equals("true"));
        }
        String digits = text.substring(0, text.length() - type.suffix.length()).toLowerCase(Locale.ROOT);
        Value.require(
                digits.matches("0x[0-9a-f.]+(p[-+]?\\d+)?|(0|[1-9]\\d*)|(?=.*[.e])[\\d.]+(e[-+]?\\d+)?"),
                "it is no number");
        try {
            if (type.isInteger()) {
                long whole = isHex(digits) ? Long.parseLong(digits.substring(2), 16) : Long.parseLong(digits);
                return Value.of(Scalar.ABSTRACT_INT, whole).as(type);
            }
            String javaDigits = isHex(digits) && !digits.contains("p") ? digits + "p0" : digits;
            return Value.of(type, type == Scalar.F32 ? Float.parseFloat(javaDigits) : Double.parseDouble(javaDigits));
        } catch (NumberFormatException e) {
            throw new ArithmeticException(text + " is out of range");
        }
    }

    /** Returns text that has this scalar's type and value wherever an expression can stand. */
    static String spell(Value value, Scalar type) {
        if (type == Scalar.BOOL) {
            return String.valueOf(value.isTrue());
        }
        if (type.isInteger() && value.integer() < 0 && value.integer() == -1L << (Byte.SIZE * type.size() - 1)) {
            return "(" + (value.integer() + 1) + type.suffix + " - 1)";
        }
        String text = (type.isFloat() ? Double.toString(value.real()) : Long.toString(value.integer())) + type.suffix;
        return text.startsWith("-") ? "(" + text + ")" : text;
    }

    private static boolean isHex(String text) {
        return text.startsWith("0x") || text.startsWith("0X");
    }
}
