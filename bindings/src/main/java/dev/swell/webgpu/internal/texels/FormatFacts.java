package dev.swell.webgpu.internal.texels;

import dev.swell.webgpu.TextureFormat;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A format's geometry, worked out from its name. {@code renderable} is what WebGPU promises with no feature. */
public record FormatFacts(
        int blockWidth, int blockHeight, int bytesPerBlock, boolean depth, boolean stencil, boolean renderable) {
    private static final Pattern PLAIN = Pattern.compile("([RGBA]+)(8|16|32)_(\\w+)");
    private static final Pattern ASTC = Pattern.compile("ASTC_(\\d+)X(\\d+)_\\w+");
    private static final Pattern HALF_SIZE_BLOCK = Pattern.compile("(BC1|BC4|ETC2_RGB8(A1)?|EAC_R11)_\\w+");
    private static final Map<TextureFormat, FormatFacts> KNOWN = new ConcurrentHashMap<>();

    public static FormatFacts of(TextureFormat format) {
        return KNOWN.computeIfAbsent(format, FormatFacts::derive);
    }

    /** Tells whether a format is a stream of bytes, with 8 bits to a channel or compressed. */
    public static boolean hasNoByteOrder(TextureFormat format) {
        FormatFacts facts = of(format);
        Matcher plain = PLAIN.matcher(format.name());
        return plain.matches() ? plain.group(2).equals("8") : facts.blockWidth() > 1 || facts.bytesPerBlock() == 1;
    }

    public static TextureFormat srgbTwin(TextureFormat format) {
        String name = format + "_SRGB";
        return Arrays.stream(TextureFormat.values())
                .filter(other -> other.name().equals(name))
                .findAny()
                .orElse(format);
    }

    private static FormatFacts derive(TextureFormat format) {
        String name = format.name();
        Matcher plain = PLAIN.matcher(name);
        if (plain.matches()) {
            int bytes = plain.group(1).length() * Integer.parseInt(plain.group(2)) / 8;
            return color(1, 1, bytes, !name.endsWith("SNORM") && !name.endsWith("16_UNORM"));
        }
        Matcher astc = ASTC.matcher(name);
        if (astc.matches()) {
            return color(Integer.parseInt(astc.group(1)), Integer.parseInt(astc.group(2)), 16, false);
        }
        if (name.startsWith("BC") || name.startsWith("E")) {
            return color(4, 4, HALF_SIZE_BLOCK.matcher(name).matches() ? 8 : 16, false);
        }
        return switch (format) {
            case RGB10A2_UINT, RGB10A2_UNORM -> color(1, 1, 4, true);
            case RG11B10_UFLOAT, RGB9E5_UFLOAT -> color(1, 1, 4, false);
            case STENCIL8 -> new FormatFacts(1, 1, 1, false, true, true);
            case DEPTH16_UNORM -> new FormatFacts(1, 1, 2, true, false, true);
            case DEPTH32_FLOAT -> new FormatFacts(1, 1, 4, true, false, true);
            case DEPTH24_PLUS -> new FormatFacts(1, 1, 0, true, false, true);
            case DEPTH24_PLUS_STENCIL8, DEPTH32_FLOAT_STENCIL8 -> new FormatFacts(1, 1, 0, true, true, true);
            default -> throw new AssertionError("No facts about " + format);
        };
    }

    private static FormatFacts color(int blockWidth, int blockHeight, int bytes, boolean renderable) {
        return new FormatFacts(blockWidth, blockHeight, bytes, false, false, renderable);
    }
}
