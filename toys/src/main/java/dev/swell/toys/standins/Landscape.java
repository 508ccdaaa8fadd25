package dev.swell.toys.standins;

import dev.swell.host.internal.Media;
import dev.swell.host.internal.media.Pixels;
import org.joml.Vector3d;

/** Hills round a lake under a low sun, which stand in for photographs of places, for cube maps and for films. */
public final class Landscape {
    private static final Vector3d SUN = new Vector3d(0.35, 0.3, -0.89).normalize();
    private static final int FILM_FPS = 30;
    private static final int GREEN_SCREEN = 0x0da325ff;

    private Landscape() {}

    /** Returns a view toward the sun. */
    public static Pixels view(int width, int height) {
        return Pixels.of(
                width, height, 1, (x, y) -> color(new Vector3d(x - width / 2.0, 0.62 * height - y, -height), 6));
    }

    /** Returns the whole sphere, by longitude and latitude. */
    public static Pixels panorama(int width, int height) {
        return Pixels.of(width, height, 1, (x, y) -> {
            Vector3d ray = new Vector3d(0, 0, 1).rotateX(Math.PI * ((y + 0.5) / height - 0.5));
            return color(ray.rotateY(-Math.TAU * (x + 0.5) / width), 6);
        });
    }

    /** Returns the six faces of a cube map. A small one is blurred, as the sites' small ones are. */
    public static Pixels cube(int side) {
        return Pixels.of(side, side, 6, (x, y) -> {
            double s = 2 * (x + 0.5) / side - 1;
            double t = 2 * (y % side + 0.5) / side - 1;
            Vector3d ray = switch (y / side) {
                case 0 -> new Vector3d(1, -t, -s);
                case 1 -> new Vector3d(-1, -t, s);
                case 2 -> new Vector3d(s, 1, t);
                case 3 -> new Vector3d(s, -1, -t);
                case 4 -> new Vector3d(s, -t, 1);
                default -> new Vector3d(-s, -t, -1);
            };
            return color(ray, side > 64 ? 6 : 1);
        });
    }

    /** Returns a film that turns slowly about. With a green screen, it shows only within a disc that sways. */
    public static Media.Moving film(int width, int height, boolean greenScreen) {
        return new Media.Moving(() -> {
            Pixels all = panorama(6 * height, 3 * height);
            return moment -> {
                int frame = (int) (moment.time() * FILM_FPS % all.width());
                double middle = width * (0.5 + 0.15 * Math.sin(4 * Math.TAU * frame / all.width()));
                return Pixels.of(width, height, 1, (x, y) -> {
                    double dx = x - middle;
                    double dy = y - height / 2.0;
                    return greenScreen && dx * dx + dy * dy > 0.16 * height * height
                            ? GREEN_SCREEN
                            : all.at((x + frame + (all.width() - width) / 2) % all.width(), y + height * 9 / 10);
                });
            };
        });
    }

    private static int color(Vector3d direction, int octaves) {
        Vector3d ray = direction.normalize();
        double around = Math.atan2(ray.x, ray.z) / Math.TAU;
        double depth = -ray.y;
        // The lake mirrors what is above it, a little rippled.
        ray.y = Math.abs(ray.y);
        if (depth > 0 && octaves > 1) {
            ray.y *= 0.85 + 0.3 * Noise.clouds(around, 0.05 / (depth + 0.05), 40, 90, 2, 9);
        }
        Vector3d color = new Vector3d(0.98, 0.82, 0.66).lerp(new Vector3d(0.2, 0.42, 0.78), Math.pow(ray.y, 0.55));
        double cloud = Noise.clouds(0.2 * ray.x / (ray.y + 0.15), 0.2 * ray.z / (ray.y + 0.15), 8, 8, octaves, 1);
        color.lerp(new Vector3d(1, 0.95, 0.9), 0.85 * Noise.ease((cloud - 0.48) * 4) * Noise.ease(ray.y * 6));
        double fromSun = 1 - ray.dot(SUN);
        color.fma(
                0.3 * Math.exp(-25 * fromSun) + (octaves > 1 ? Math.exp(-900 * fromSun) : 0),
                new Vector3d(1, 0.85, 0.6));
        for (int ridge = 0; ridge < 3 && ray.y < 0.5; ridge++) {
            double top = (0.3 - 0.09 * ridge) * Noise.clouds(around, 0, 7 + 4 * ridge, 1, octaves, 2 + ridge);
            double trees = 0.8 + 0.4 * Noise.clouds(around, ray.y, 120, 30, octaves / 2 + 1, 5);
            Vector3d hill = new Vector3d(0.45, 0.47, 0.6).lerp(new Vector3d(0.13, 0.22, 0.14), ridge / 2.0);
            color.lerp(hill.mul(trees), Noise.ease((top - ray.y) * (octaves > 1 ? 300 : 5) + 0.5));
        }
        if (depth > 0) {
            color.lerp(new Vector3d(0.06, 0.14, 0.17), 0.25 + 0.6 * Math.sqrt(depth));
        }
        return Pixels.pack(color.x, color.y, color.z, 1);
    }
}
