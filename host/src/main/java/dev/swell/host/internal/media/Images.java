package dev.swell.host.internal.media;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.coobird.thumbnailator.Thumbnails;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Finds image files, and moves pixels between them, images and bytes. */
public final class Images {
    private Images() {}

    /** Tells whether a file's extension is that of an image format which can be read. */
    public static boolean hasImageName(Path file) {
        String extension = FilenameUtils.getExtension(file.toString());
        return HeifFile.hasHeifName(file)
                || (!extension.isEmpty()
                        && Stream.concat(Stream.of("jfif"), Arrays.stream(ImageIO.getReaderFileSuffixes()))
                                .anyMatch(extension::equalsIgnoreCase));
    }

    /** Returns a file itself, or a folder's images by name, less hidden ones and those with no decoder here. */
    public static List<Path> list(Path path) {
        if (!Files.exists(path)) {
            throw Failures.of("read", path, new NoSuchFileException(path.toString()));
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> images = named(path).stream()
                .filter(file -> !HeifFile.lacksDecoder(file))
                .toList();
        if (images.isEmpty()) {
            throw new SwellException(passedOver(path).orElse("the folder " + path + " has no images in it"));
        }
        return images;
    }

    /** Returns a line for the user, if this is a folder with photos that {@link #list} leaves out. */
    public static Optional<String> passedOver(Path path) {
        long count = Files.isDirectory(path)
                ? named(path).stream().filter(HeifFile::lacksDecoder).count()
                : 0;
        return Optional.of("passed over %s HEIC or AVIF %s in %s, for lack of a decoder; %s"
                        .formatted(count, count == 1 ? "photo" : "photos", path, HeifFile.INSTALL))
                .filter(_ -> count > 0);
    }

    private static List<Path> named(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> hasImageName(file)
                            && !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Failures.of("read", folder, e);
        }
    }

    /** Decodes an image the right way up, in sRGB. Its contents tell the format, not its name. A film gives its first frame. */
    public static BufferedImage read(Path file) {
        if (!VideoFile.hasVideoName(file)) {
            return ImageFile.read(file, true);
        }
        try (VideoFile film = new VideoFile(file, Short.MAX_VALUE / 2)) {
            Pixels first = film.at(0);
            return fromRgba(first.rgba(), first.width(), first.height());
        }
    }

    /** Decodes an image that may hold data, and so leaves a PNG's values as they are stored. */
    public static BufferedImage readValues(Path file) {
        return ImageFile.read(file, false);
    }

    /** Returns an image, scaled down if a side is longer than the limit. */
    public static BufferedImage fit(BufferedImage image, int maxSide) {
        double scale = (double) maxSide / Math.max(image.getWidth(), image.getHeight());
        if (scale >= 1) {
            return image;
        }
        int width = Math.max(1, (int) Math.round(image.getWidth() * scale));
        int height = Math.max(1, (int) Math.round(image.getHeight() * scale));
        return Uncheck.get(Thumbnails.of(Srgb.convert(image)).forceSize(width, height)::asBufferedImage);
    }

    /** Returns the pixels of an image that is first made to {@linkplain #fit fit}, with colour times alpha if asked. */
    public static Pixels toPixels(BufferedImage whole, int maxSide, boolean premultiply) {
        BufferedImage image = fit(whole, maxSide);
        BufferedImage plain = Srgb.convert(image);
        int[] row = new int[image.getWidth()];
        ByteBuffer rgba = ByteBuffer.allocate(Math.multiplyExact(row.length * Integer.BYTES, image.getHeight()));
        IntBuffer pixels = rgba.asIntBuffer();
        for (int y = 0; y < image.getHeight(); y++) {
            plain.getRaster().getDataElements(0, y, row.length, 1, row);
            for (int x = 0; x < row.length; x++) {
                row[x] = premultiply ? premultiplied(row[x]) : Integer.rotateLeft(row[x], Byte.SIZE);
            }
            pixels.put(row);
        }
        return new Pixels(image.getWidth(), image.getHeight(), 1, rgba.array());
    }

    private static int premultiplied(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 0xff) {
            return Integer.rotateLeft(argb, Byte.SIZE);
        }
        int rgba = alpha;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            rgba |= ((((argb >> shift) & 0xff) * alpha + 127) / 0xff) << (shift + Byte.SIZE);
        }
        return rgba;
    }

    /** Returns RGBA bytes as an opaque image. */
    public static BufferedImage fromRgba(byte[] rgba, int width, int height) {
        return fromRgba(rgba, width, height, false);
    }

    /** Does the same, or keeps alpha. */
    public static BufferedImage fromRgba(byte[] rgba, int width, int height, boolean alpha) {
        BufferedImage image =
                new BufferedImage(width, height, alpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        int[] rgb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        IntBuffer pixels = ByteBuffer.wrap(rgba).asIntBuffer();
        int mask = alpha ? -1 : 0xffffff;
        Arrays.setAll(rgb, i -> Integer.rotateRight(pixels.get(i), Byte.SIZE) & mask);
        return image;
    }
}
