package dev.swell.internal;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.util.Arrays;

/** Brings images of any layout and colour space to 8-bit sRGB with straight alpha. */
final class Srgb {
    private static final ColorSpace SRGB = ColorSpace.getInstance(ColorSpace.CS_sRGB);

    private Srgb() {}

    /** Returns an image of {@code TYPE_INT_ARGB}: the same one, if it is that already. */
    static BufferedImage convert(BufferedImage image) {
        if (image.getType() == BufferedImage.TYPE_INT_ARGB) {
            return image;
        }
        BufferedImage plain = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        ColorSpace space = image.getColorModel().getColorSpace();
        if (space.getType() == ColorSpace.TYPE_GRAY) {
            copyGrey(image, plain);
            if (space != ColorSpace.getInstance(ColorSpace.CS_GRAY) && space instanceof ICC_ColorSpace profiled) {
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

    /** Java takes grey levels for linear light and would brighten them. In files they are encoded as colours are. */
    private static void copyGrey(BufferedImage image, BufferedImage plain) {
        ColorModel model = image.getColorModel();
        Raster raster = image.getRaster();
        boolean fractional =
                model.getTransferType() == DataBuffer.TYPE_FLOAT || model.getTransferType() == DataBuffer.TYPE_DOUBLE;
        double white = fractional ? 1 : Math.scalb(1.0, model.getComponentSize(0)) - 1;
        int bands = raster.getNumBands();
        float[] samples = new float[image.getWidth() * bands];
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            raster.getPixels(0, y, row.length, 1, samples);
            for (int x = 0; x < row.length; x++) {
                double alpha = model.hasAlpha() ? samples[x * bands + 1] / white : 1;
                double grey = samples[x * bands] / white / (model.isAlphaPremultiplied() ? alpha : 1);
                row[x] = (level(alpha) << 24) | level(grey) * 0x010101;
            }
            plain.getRaster().setDataElements(0, y, row.length, 1, row);
        }
    }

    private static int level(double share) {
        return Math.clamp(Math.round(share * 0xff), 0, 0xff);
    }
}
