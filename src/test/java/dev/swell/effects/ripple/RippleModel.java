package dev.swell.effects.ripple;

import dev.swell.host.Frame;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Settings;
import java.awt.image.BufferedImage;
import java.util.List;

/** The ripple effect in double precision, with no shortcuts, for a photo that is not shrunk. */
record RippleModel(Settings settings, BufferedImage photo) {
    BufferedImage draw(Frame frame, List<Ripple> ripples) {
        int width = frame.width();
        int height = frame.height();
        double scale = Math.max((double) width / photo.getWidth(), (double) height / photo.getHeight());
        double refraction = settings.number("refraction");
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double[] field = field(frame, ripples, (x + 0.5) / height, (y + 0.5) / height);
                double u = (x + 0.5 - width / 2.0) / scale + photo.getWidth() * (0.5 + refraction * field[0]);
                double v = (y + 0.5 - height / 2.0) / scale + photo.getHeight() * (0.5 + refraction * field[1]);
                int rgb = 0;
                for (int shift = 0; shift < 24; shift += 8) {
                    double light = sample(u - 0.5, v - 0.5, shift)
                            + linear((int) settings.number("tint"), shift)
                                    * settings.number("glint")
                                    * Math.max(field[2], 0)
                            - settings.number("shadow") * Math.max(-field[2], 0);
                    double encoded = light < 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
                    rgb |= Math.clamp(Math.round(255 * encoded), 0, 255) << shift;
                }
                picture.setRGB(x, y, rgb);
            }
        }
        return picture;
    }

    /** Returns the push along x and y, and the height. */
    private double[] field(Frame frame, List<Ripple> ripples, double x, double y) {
        double speed = settings.number("speed");
        double frequency = settings.number("frequency");
        double sharpness = settings.number("sharpness");
        double decay = settings.number("decay");
        double[] field = new double[3];
        for (Ripple ripple : ripples) {
            double age = frame.time() - ripple.birth();
            double dx = x - ripple.x() * frame.width() / frame.height();
            double dy = y - (1 - ripple.y());
            double range = Math.max(Math.sqrt(dx * dx + dy * dy), 1e-9);
            double ahead = range - speed * age;
            double wave = ripple.amplitude()
                    * Math.sin(frequency * ahead)
                    * Math.exp(-sharpness * ahead * ahead - decay * age);
            field[0] += wave * dx / range;
            field[1] += wave * dy / range;
            field[2] += wave;
        }
        return field;
    }

    private double sample(double u, double v, int shift) {
        double sum = 0;
        for (int row = (int) Math.floor(v); row <= Math.floor(v) + 1; row++) {
            for (int column = (int) Math.floor(u); column <= Math.floor(u) + 1; column++) {
                int texel = photo.getRGB(
                        Math.clamp(column, 0, photo.getWidth() - 1), Math.clamp(row, 0, photo.getHeight() - 1));
                sum += (1 - Math.abs(u - column)) * (1 - Math.abs(v - row)) * linear(texel, shift);
            }
        }
        return sum;
    }

    private static double linear(int rgb, int shift) {
        double level = ((rgb >> shift) & 0xff) / 255.0;
        return level < 0.04045 ? level / 12.92 : Math.pow((level + 0.055) / 1.055, 2.4);
    }
}
