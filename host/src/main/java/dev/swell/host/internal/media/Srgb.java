package dev.swell.host.internal.media;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import org.joml.Vector3d;

/** Brings images of any layout and colour space to 8-bit sRGB with straight alpha. */
public final class Srgb {
    private static final ColorSpace SRGB = ColorSpace.getInstance(ColorSpace.CS_sRGB);

    /** The steps of the tables that stand in for curves: enough to tell sRGB's darkest levels apart in linear light. */
    private static final int STEPS = 0xffff;

    private Srgb() {}

    /** Decodes an sRGB level from 0 to 1 into linear light. */
    public static double toLight(double level) {
        return level <= 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4);
    }

    private static double fromLight(double light) {
        return light <= 0.0031308 ? light * 12.92 : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
    }

    /** Returns an image of {@code TYPE_INT_ARGB}: the same one, if it is that already. */
    static BufferedImage convert(BufferedImage image) {
        if (image.getType() == BufferedImage.TYPE_INT_ARGB) {
            return image;
        }
        BufferedImage plain = blank(image);
        ColorSpace space = image.getColorModel().getColorSpace();
        // Java takes grey levels for linear light and would brighten them. In files they are encoded as colours are.
        if (space.getType() == ColorSpace.TYPE_GRAY || (space.getType() == ColorSpace.TYPE_RGB && isDeep(image))) {
            copySamples(image, plain, _ -> {});
            if (!space.isCS_sRGB()
                    && space != ColorSpace.getInstance(ColorSpace.CS_GRAY)
                    && space instanceof ICC_ColorSpace profiled) {
                reinterpret(plain, profiled.getProfile());
            }
        } else if (space instanceof ICC_ColorSpace && !space.isCS_sRGB()) {
            new ColorConvertOp(null).filter(image, plain);
        } else {
            Graphics2D graphics = plain.createGraphics();
            graphics.setComposite(AlphaComposite.Src);
            graphics.drawImage(image, 0, 0, null);
            graphics.dispose();
        }
        return plain;
    }

    /** Converts an image whose samples mean what an encoding says, from their full depth. */
    static BufferedImage convert(BufferedImage image, ColorEncoding encoding) {
        double[] light = new double[STEPS + 1];
        double[] levels = new double[STEPS + 1];
        Arrays.setAll(light, step -> encoding.toLight().applyAsDouble((double) step / STEPS));
        Arrays.setAll(levels, step -> fromLight((double) step / STEPS));
        BufferedImage plain = blank(image);
        copySamples(image.getColorModel() instanceof ComponentColorModel ? image : convert(image), plain, color -> {
            encoding.toSrgb().transform(lookUp(light, color));
            lookUp(levels, color);
        });
        return plain;
    }

    private static Vector3d lookUp(double[] table, Vector3d color) {
        return color.set(table[step(color.x, STEPS)], table[step(color.y, STEPS)], table[step(color.z, STEPS)]);
    }

    /** Converts, in place, an image that was decoded as if it were sRGB but is in the space of a profile. */
    static void reinterpret(BufferedImage argb, ICC_Profile profile) {
        if (profile.getColorSpaceType() == ColorSpace.TYPE_RGB) {
            var colors = argb.getRaster()
                    .createWritableChild(0, 0, argb.getWidth(), argb.getHeight(), 0, 0, new int[] {0, 1, 2});
            new ColorConvertOp(new ICC_ColorSpace(profile), SRGB, null).filter(colors, colors);
        } else if (profile.getColorSpaceType() == ColorSpace.TYPE_GRAY) {
            ColorSpace space = new ICC_ColorSpace(profile);
            int[] greys = new int[256];
            Arrays.setAll(greys, stored -> level(space.toRGB(new float[] {stored / 255f})[1]) * 0x010101);
            int[] pixels = ((DataBufferInt) argb.getRaster().getDataBuffer()).getData();
            Arrays.setAll(pixels, i -> (pixels[i] & 0xff000000) | greys[pixels[i] & 0xff]);
        }
    }

    private static BufferedImage blank(BufferedImage like) {
        return new BufferedImage(like.getWidth(), like.getHeight(), BufferedImage.TYPE_INT_ARGB);
    }

    /** Java's own conversion reads whole numbers of 32 bits as signed. */
    private static boolean isDeep(BufferedImage image) {
        return image.getColorModel() instanceof ComponentColorModel model
                && model.getTransferType() == DataBuffer.TYPE_INT;
    }

    /** Reads grey or RGB samples as shares of their range, and lets each colour be changed on the way. */
    private static void copySamples(BufferedImage image, BufferedImage plain, Consumer<Vector3d> change) {
        ColorModel model = image.getColorModel();
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int colors = model.getNumColorComponents();
        DoubleUnaryOperator share = share(model);
        double[] samples = new double[image.getWidth() * bands];
        int[] row = new int[image.getWidth()];
        Vector3d color = new Vector3d();
        for (int y = 0; y < image.getHeight(); y++) {
            raster.getPixels(0, y, row.length, 1, samples);
            Arrays.setAll(samples, i -> share.applyAsDouble(samples[i]));
            for (int x = 0, at = 0; x < row.length; x++, at += bands) {
                double alpha = model.hasAlpha() ? samples[at + colors] : 1;
                color.set(samples[at], samples[at + colors / 2], samples[at + colors - 1]);
                change.accept(model.isAlphaPremultiplied() ? color.div(alpha) : color);
                row[x] = (level(alpha) << 24) | (level(color.x) << 16) | (level(color.y) << 8) | level(color.z);
            }
            plain.getRaster().setDataElements(0, y, row.length, 1, row);
        }
    }

    private static DoubleUnaryOperator share(ColorModel model) {
        double range = Math.scalb(1.0, model.getComponentSize(0));
        return switch (model.getTransferType()) {
            case DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_DOUBLE -> sample -> sample;
            default -> sample -> (sample < 0 ? sample + range : sample) / (range - 1);
        };
    }

    private static int level(double share) {
        return step(share, 0xff);
    }

    private static int step(double share, int steps) {
        return Math.clamp(Math.round(share * steps), 0, steps);
    }
}
