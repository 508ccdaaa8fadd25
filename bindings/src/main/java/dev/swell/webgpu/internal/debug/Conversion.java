package dev.swell.webgpu.internal.debug;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/**
 * One of C's conversions, such as {@code %+8.3f}. Java's own differ: they round twice, and have no {@code %g} like C's.
 *
 * @param precision negative if none is given
 */
record Conversion(String flags, int width, int precision, char letter) {
    private static final int USUAL_PRECISION = 6;

    boolean takesFloats() {
        return "fFeEgGaA".indexOf(letter) >= 0;
    }

    /** Spells a number as {@link Words} gives it. */
    String spell(Object number, boolean signed) {
        String text = switch (number) {
            case Float real -> real(real);
            case Boolean truth -> letter == 's' ? padded("", truth.toString(), false) : whole(truth ? 1 : 0, false);
            case Integer bits when letter != 'd' && letter != 'i' -> whole(Integer.toUnsignedLong(bits), false);
            default -> whole(((Number) number).longValue(), signed);
        };
        return Character.isUpperCase(letter) ? text.toUpperCase(Locale.ROOT) : text;
    }

    private String whole(long value, boolean signed) {
        if (letter == 'c') {
            return padded("", Character.toString(Character.isValidCodePoint((int) value) ? (int) value : '?'), false);
        }
        boolean decimal = letter == 'd' || letter == 'i';
        boolean negative = decimal && signed && value < 0;
        int radix = letter == 'o' ? 8 : letter == 'x' || letter == 'X' ? 16 : 10;
        String digits = value == 0 && precision == 0 ? "" : Long.toUnsignedString(negative ? -value : value, radix);
        digits = "0".repeat(Math.max(0, precision - digits.length())) + digits;
        String prefix = decimal ? sign(negative) : "";
        if (has('#') && radix != 10) {
            prefix = radix == 8 ? (digits.startsWith("0") ? "" : "0") : value == 0 ? "" : "0x";
        }
        return padded(prefix, digits, precision < 0);
    }

    private String real(float value) {
        String sign = sign(!Float.isNaN(value) && Math.copySign(1, value) < 0);
        if (!Float.isFinite(value)) {
            return padded(sign, Float.isNaN(value) ? "nan" : "inf", false);
        }
        var exact = new BigDecimal(Math.abs((double) value));
        int decimals = precision < 0 ? USUAL_PRECISION : precision;
        return switch (Character.toLowerCase(letter)) {
            case 'f' -> padded(sign, fixed(exact, decimals), true);
            case 'e' -> padded(sign, scientific(exact, decimals), true);
            case 'g' -> padded(sign, general(exact, Math.max(1, decimals)), true);
            default -> padded(sign + "0x", hexadecimal(Math.abs(value)), true);
        };
    }

    private String fixed(BigDecimal value, int decimals) {
        return value.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString()
                + (decimals == 0 && has('#') ? "." : "");
    }

    private String scientific(BigDecimal value, int decimals) {
        int exponent = exponent(value, decimals + 1);
        return fixed(value.scaleByPowerOfTen(-exponent), decimals) + String.format(Locale.ROOT, "e%+03d", exponent);
    }

    private String general(BigDecimal value, int digits) {
        int exponent = exponent(value, digits);
        String text = exponent < -4 || exponent >= digits
                ? scientific(value, digits - 1)
                : fixed(value, digits - 1 - exponent);
        return has('#') || !text.contains(".") ? text : text.replaceFirst("\\.?0*(e.*)?$", "$1");
    }

    private String hexadecimal(double value) {
        String text = precision > 0
                ? String.format(Locale.ROOT, "%." + precision + "a", value)
                : Double.toHexString(value).replace(".0p", "p");
        return text.substring(2).replaceFirst("p(\\d)", "p+$1");
    }

    /** Returns the power of ten of a number's first digit, once it is rounded to so many. */
    private static int exponent(BigDecimal value, int digits) {
        BigDecimal rounded = value.round(new MathContext(digits, RoundingMode.HALF_EVEN));
        return value.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
    }

    private String sign(boolean negative) {
        return negative ? "-" : has('+') ? "+" : has(' ') ? " " : "";
    }

    private String padded(String prefix, String digits, boolean takesZeros) {
        int missing = Math.max(0, width - prefix.length() - digits.length());
        if (has('-')) {
            return prefix + digits + " ".repeat(missing);
        }
        return has('0') && takesZeros ? prefix + "0".repeat(missing) + digits : " ".repeat(missing) + prefix + digits;
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }
}
