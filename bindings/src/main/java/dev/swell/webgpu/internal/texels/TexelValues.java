package dev.swell.webgpu.internal.texels;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.swell.webgpu.TextureAspect;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.internal.errors.Failures;
import java.lang.foreign.MemorySegment;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Converts between a format's bytes and the floats that a shader sees: red first, and in linear light if it is sRGB. */
public final class TexelValues {
    private static final Pattern PLAIN = Pattern.compile("([RGBA]+|DEPTH)(8|16|32)_(UNORM|SNORM|FLOAT).*");
    private static final int SHARED_BIAS = 15 + 9;
    private static final float SHARED_MOST = Math.scalb(511f, 31 - SHARED_BIAS);

    private enum Kind {
        UNORM,
        SNORM,
        FLOAT,
        RGB10A2,
        RG11B10,
        RGB9E5
    }

    public final int channels;
    private final Kind kind;
    private final int bits;
    private final boolean blueFirst;
    private final boolean srgb;

    private TexelValues(TextureFormat format, Kind kind, int channels, int bits) {
        this.kind = kind;
        this.channels = channels;
        this.bits = bits;
        blueFirst = format.name().startsWith("BGRA");
        srgb = format.isSrgb();
    }

    public static TexelValues of(Object subject, TextureFormat format, TextureAspect aspect) {
        Matcher plain = PLAIN.matcher(format.name());
        if (plain.matches() && aspect != TextureAspect.STENCIL_ONLY) {
            int channels = format.hasDepth() ? 1 : plain.group(1).length();
            return new TexelValues(format, Kind.valueOf(plain.group(3)), channels, Integer.parseInt(plain.group(2)));
        }
        return switch (format) {
            case RGB10A2_UNORM -> new TexelValues(format, Kind.RGB10A2, 4, 0);
            case RG11B10_UFLOAT -> new TexelValues(format, Kind.RG11B10, 3, 0);
            case RGB9E5_UFLOAT -> new TexelValues(format, Kind.RGB9E5, 3, 0);
            default ->
                throw Failures.invalid(
                        subject, "texels of " + format + " cannot be had as floats; read and write bytes or ints");
        };
    }

    /** Tells whether the bytes are the floats already. */
    public boolean isVerbatim() {
        return bits == Float.SIZE;
    }

    public void decode(MemorySegment bytes, float[] values) {
        if (isVerbatim()) {
            MemorySegment.ofArray(values).copyFrom(bytes);
            return;
        }
        if (bits == 0) {
            for (int texel = 0; texel < values.length / channels; texel++) {
                unpack(bytes.getAtIndex(JAVA_INT_UNALIGNED, texel), values, texel * channels);
            }
            return;
        }
        float[] linear = new float[srgb ? 256 : 0];
        for (int level = 0; level < linear.length; level++) {
            linear[level] = toLinear(level / 255f);
        }
        int most = (1 << bits) - 1;
        for (int i = 0; i < values.length; i++) {
            int raw = bits == 8 ? bytes.get(JAVA_BYTE, stored(i)) : bytes.getAtIndex(JAVA_SHORT_UNALIGNED, i);
            values[i] = switch (kind) {
                case FLOAT -> Float.float16ToFloat((short) raw);
                case SNORM -> Math.max(-1, raw / (float) (most >> 1));
                default -> srgb && i % 4 < 3 ? linear[raw & most] : (raw & most) / (float) most;
            };
        }
    }

    public void encode(float[] values, MemorySegment bytes) {
        if (isVerbatim()) {
            bytes.copyFrom(MemorySegment.ofArray(values));
            return;
        }
        if (bits == 0) {
            for (int texel = 0; texel < values.length / channels; texel++) {
                bytes.setAtIndex(JAVA_INT_UNALIGNED, texel, pack(values, texel * channels));
            }
            return;
        }
        int most = (1 << bits) - 1;
        for (int i = 0; i < values.length; i++) {
            int raw = switch (kind) {
                case FLOAT -> Float.floatToFloat16(values[i]);
                case SNORM -> Math.round(Math.clamp(values[i], -1, 1) * (most >> 1));
                default -> unorm(srgb && i % 4 < 3 ? toSrgb(values[i]) : values[i], most);
            };
            if (bits == 8) {
                bytes.set(JAVA_BYTE, stored(i), (byte) raw);
            } else {
                bytes.setAtIndex(JAVA_SHORT_UNALIGNED, i, (short) raw);
            }
        }
    }

    private int stored(int index) {
        return blueFirst && index % 2 == 0 ? index ^ 2 : index;
    }

    private void unpack(int word, float[] values, int at) {
        for (int c = 0; c < channels; c++) {
            values[at + c] = switch (kind) {
                case RGB10A2 -> ((word >>> (10 * c)) & 1023) / (c < 3 ? 1023f : 3f);
                // These are half floats without the sign and the last bits.
                case RG11B10 -> Float.float16ToFloat((short) (((word >>> (11 * c)) & 2047) << (c < 2 ? 4 : 5)));
                default -> Math.scalb((float) ((word >>> (9 * c)) & 511), (word >>> 27) - SHARED_BIAS);
            };
        }
    }

    private int pack(float[] values, int at) {
        int exponent = kind == Kind.RGB9E5 ? sharedExponent(values, at) : 0;
        int word = exponent << 27;
        for (int c = 0; c < channels; c++) {
            float value = values[at + c];
            word |= switch (kind) {
                case RGB10A2 -> unorm(value, c < 3 ? 1023 : 3) << (10 * c);
                case RG11B10 -> shortened(value, c < 2 ? 4 : 5) << (11 * c);
                default -> mantissa(value, exponent) << (9 * c);
            };
        }
        return word;
    }

    private static int shortened(float value, int droppedBits) {
        int half = Float.floatToFloat16(Math.max(value, 0)) & 0x7fff;
        return (half + (1 << (droppedBits - 1))) >> droppedBits;
    }

    private static int sharedExponent(float[] values, int at) {
        float largest = Math.clamp(Math.max(values[at], Math.max(values[at + 1], values[at + 2])), 0, SHARED_MOST);
        int exponent = Math.clamp(Math.getExponent(largest) + 16L, 0, 31);
        return mantissa(largest, exponent) > 511 ? exponent + 1 : exponent;
    }

    private static int mantissa(float value, int exponent) {
        return Math.round(Math.scalb(Math.clamp(value, 0, SHARED_MOST), SHARED_BIAS - exponent));
    }

    public static int unorm(float value, int most) {
        return Math.round(Math.clamp(value, 0, 1) * most);
    }

    private static float toLinear(float level) {
        return (float) (level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4));
    }

    private static float toSrgb(float light) {
        return (float) (light <= 0.0031308 ? light * 12.92 : 1.055 * Math.pow(light, 1 / 2.4) - 0.055);
    }
}
