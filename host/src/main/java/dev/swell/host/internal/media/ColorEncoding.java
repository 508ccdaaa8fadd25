package dev.swell.host.internal.media;

import dev.swell.SwellException;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;

/**
 * What an image's samples mean, where a file says so without an ICC profile.
 *
 * @param toLight decodes a sample from 0 to 1 into linear light
 * @param toSrgb takes that light from the file's primaries to sRGB's
 */
record ColorEncoding(DoubleUnaryOperator toLight, Matrix3dc toSrgb) {
    /** CIE x and y of white, red, green and blue, which is the order of PNG's cHRM chunk. */
    private static final double[] SRGB_PRIMARIES = {0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};

    /** Bradford's matrix from XYZ to the responses of the eye's cones, in which one white is scaled to another. */
    private static final Matrix3dc TO_CONES =
            new Matrix3d(0.8951, -0.7502, 0.0389, 0.2664, 1.7135, -0.0685, -0.1614, 0.0367, 1.0296);

    private static final int UNSPECIFIED = 2;

    /** Returns an encoding with sRGB's primaries. */
    static ColorEncoding of(DoubleUnaryOperator toLight) {
        return new ColorEncoding(toLight, new Matrix3d());
    }

    static ColorEncoding power(double exponent) {
        return of(sample -> Math.pow(sample, exponent));
    }

    /** Returns the encoding that two codes of ITU-T H.273 name, unless one leaves the matter open. */
    static Optional<ColorEncoding> ofCodes(int primaries, int curve) {
        return primaries == UNSPECIFIED || curve == UNSPECIFIED
                ? Optional.empty()
                : Optional.of(curve(curve).withCodedPrimaries(primaries));
    }

    private static ColorEncoding curve(int code) {
        return switch (code) {
            case 1, 6, 11, 14, 15 -> power(2.4);
            case 4 -> power(2.2);
            case 5 -> power(2.8);
            case 8 -> power(1);
            case 13 -> of(Srgb::toLight);
            case 16 -> throw refusal("HDR (PQ)");
            case 18 -> throw refusal("HDR (HLG)");
            default -> throw refusal("the transfer curve " + code);
        };
    }

    /** Returns this with the primaries that have a code in ITU-T H.273. */
    ColorEncoding withCodedPrimaries(int code) {
        return switch (code) {
            case 1 -> this;
            case 5 -> withPrimaries(0.3127, 0.329, 0.64, 0.33, 0.29, 0.6, 0.15, 0.06); // PAL
            case 6, 7 -> withPrimaries(0.3127, 0.329, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07); // NTSC
            case 9 -> withPrimaries(0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046); // BT.2020
            case 11 -> withPrimaries(0.314, 0.351, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06); // DCI-P3
            case 12 -> withPrimaries(0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06); // Display P3
            default -> throw refusal("the primaries " + code);
        };
    }

    private static SwellException refusal(String what) {
        return new SwellException(
                "its colours are tagged with " + what + ", which Swell does not convert; save it as sRGB");
    }

    /** Returns this with other primaries, given as CIE x and y of white, red, green and blue. */
    ColorEncoding withPrimaries(double... xy) {
        return new ColorEncoding(toLight, toCones(SRGB_PRIMARIES).invert().mul(toCones(xy)));
    }

    /** Returns the matrix from RGB to cone responses, scaled so that white gives 1 in each. */
    private static Matrix3d toCones(double[] xy) {
        Vector3d white = xyz(xy, 0).div(xy[1]);
        Matrix3d toXyz = new Matrix3d(xyz(xy, 2), xyz(xy, 4), xyz(xy, 6));
        toXyz.scale(toXyz.invert(new Matrix3d()).transform(white, new Vector3d()));
        TO_CONES.transform(white);
        return new Matrix3d()
                .scaling(1 / white.x, 1 / white.y, 1 / white.z)
                .mul(TO_CONES)
                .mul(toXyz);
    }

    private static Vector3d xyz(double[] xy, int at) {
        return new Vector3d(xy[at], xy[at + 1], 1 - xy[at] - xy[at + 1]);
    }
}
