package dev.swell.internal;

import dev.swell.SwellException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.coobird.thumbnailator.Thumbnails;

/** Finds and decodes image files. */
public final class Images {
    private Images() {}

    /** Tells whether a file's extension is that of an image format which can be read. */
    public static boolean hasImageName(Path file) {
        String extension = org.apache.commons.io.FilenameUtils.getExtension(file.toString());
        return Arrays.stream(ImageIO.getReaderFileSuffixes()).anyMatch(extension::equalsIgnoreCase);
    }

    /** Returns a file itself, or a folder's images by name, less hidden ones. */
    public static List<Path> list(Path path) {
        if (!Files.exists(path)) {
            throw Failures.of("read", path, new NoSuchFileException(path.toString()));
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        try (Stream<Path> files = Files.list(path)) {
            List<Path> images = files.filter(Files::isRegularFile)
                    .filter(file -> hasImageName(file)
                            && !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
            if (images.isEmpty()) {
                throw new SwellException("the folder " + path + " has no images in it");
            }
            return images;
        } catch (IOException e) {
            throw Failures.of("read", path, e);
        }
    }

    /** Decodes an image the right way up. */
    public static BufferedImage read(Path file) {
        try {
            return Thumbnails.of(file.toFile())
                    .scale(1)
                    .imageType(BufferedImage.TYPE_INT_ARGB)
                    .asBufferedImage();
        } catch (IOException e) {
            throw Failures.of("read the image", file, e);
        }
    }

    /** Returns an image, scaled down if a side is longer than the limit. */
    public static BufferedImage fit(BufferedImage image, int maxSide) {
        if (Math.max(image.getWidth(), image.getHeight()) <= maxSide) {
            return image;
        }
        try {
            return Thumbnails.of(image).size(maxSide, maxSide).asBufferedImage();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns an image's pixels as RGBA bytes, row by row from the top, with colour multiplied by alpha. */
    public static byte[] toRgba(BufferedImage image) {
        BufferedImage plain = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB_PRE);
        java.awt.Graphics2D graphics = plain.createGraphics();
        graphics.drawImage(image, 0, 0, null);
        graphics.dispose();
        int[] argb = ((java.awt.image.DataBufferInt) plain.getRaster().getDataBuffer()).getData();
        ByteBuffer rgba = ByteBuffer.allocate(argb.length * Integer.BYTES);
        for (int pixel : argb) {
            rgba.putInt(Integer.rotateLeft(pixel, Byte.SIZE));
        }
        return rgba.array();
    }

    /** Returns RGBA bytes as an opaque image. */
    public static BufferedImage fromRgba(byte[] rgba, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] rgb = ((java.awt.image.DataBufferInt) image.getRaster().getDataBuffer()).getData();
        IntBuffer pixels = ByteBuffer.wrap(rgba).asIntBuffer();
        Arrays.setAll(rgb, i -> pixels.get(i) >>> Byte.SIZE);
        return image;
    }
}
