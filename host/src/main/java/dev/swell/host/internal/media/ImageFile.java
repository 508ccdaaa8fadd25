package dev.swell.host.internal.media;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.twelvemonkeys.image.ImageUtil;
import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Decodes one image file. */
final class ImageFile {
    static final int MAX_MEGAPIXELS = 250;

    private ImageFile() {}

    static BufferedImage read(Path file, boolean pngColors) {
        try {
            // This says better than ImageIO why a file cannot be opened.
            try (InputStream in = Files.newInputStream(file)) {
                if (in.read() < 0) {
                    throw new IOException("the file is empty");
                }
            }
            Optional<HeifFile> heif = HeifFile.open(file);
            return heif.isPresent()
                    ? heif.get().decode(pngColors)
                    : upright(decode(file, pngColors), orientation(file));
        } catch (IOException e) {
            throw Failures.of("read the image", file, e);
        } catch (SwellException e) {
            throw Failures.of("read the image", file, new IOException(e.getMessage(), e));
        } catch (OutOfMemoryError e) {
            throw new SwellException(
                    "cannot read the image " + file + ": it does not fit in Java's memory;"
                            + " scale it down, or raise the limit, as with SWELL_JAVA_OPTIONS=-Xmx4g",
                    e);
        }
    }

    /** Decodes a format that ImageIO reads, and leaves it the way up that it is stored. */
    static BufferedImage decode(Path file, boolean pngColors) throws IOException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            return decode(in, pngColors);
        }
    }

    static void checkSize(int width, int height) {
        if ((long) width * height > MAX_MEGAPIXELS * 1_000_000L) {
            throw new SwellException(
                    width + "x" + height + " is over the limit of " + MAX_MEGAPIXELS + " megapixels; scale it down");
        }
    }

    private static BufferedImage decode(ImageInputStream in, boolean pngColors) throws IOException {
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            throw new IOException(
                    "it is not a PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP or TIFF; convert it to one of those");
        }
        ImageReader reader = readers.next();
        try {
            reader.setInput(in);
            checkSize(reader.getWidth(0), reader.getHeight(0));
            return pixels(reader, pngColors);
        } catch (SwellException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders meet bad data with any exception at all, and PNG's wraps even a lack of memory.
            if (e.getCause() instanceof OutOfMemoryError lack) {
                throw lack;
            }
            throw new IOException("it is damaged, cut short or of a rare kind; save or copy it again", e);
        } finally {
            reader.dispose();
        }
    }

    private static BufferedImage pixels(ImageReader reader, boolean pngColors) throws IOException {
        // JPEG's decoder only warns when the data runs out, and paints the rest grey.
        reader.addIIOReadWarningListener((_, warning) -> {
            if (warning.contains("premature end of data")) {
                throw new IllegalStateException(warning);
            }
        });
        return switch (reader.getFormatName().toLowerCase(Locale.ROOT)) {
            case "png" -> new PngChunks(reader).apply(reader.read(0), pngColors);
            case "tif", "tiff", "bigtiff" -> Srgb.convert(TiffSamples.decode(reader));
            default -> Srgb.convert(reader.read(0));
        };
    }

    private static int orientation(Path file) {
        try {
            ExifIFD0Directory exif =
                    ImageMetadataReader.readMetadata(file.toFile()).getFirstDirectoryOfType(ExifIFD0Directory.class);
            return exif == null ? 1 : Objects.requireNonNullElse(exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION), 1);
        } catch (ImageProcessingException | IOException | RuntimeException _) {
            // Broken metadata does not hide a sound picture.
            return 1;
        }
    }

    /** Undoes an EXIF orientation, of which 5 to 8 swap the sides. Thumbnailator's filters would blur the pixels. */
    private static BufferedImage upright(BufferedImage stored, int orientation) {
        boolean mirrored = orientation == 2 || orientation == 4 || orientation == 5 || orientation == 7;
        // The constant names the axis, so this swaps left and right.
        BufferedImage image = mirrored ? ImageUtil.createFlipped(stored, ImageUtil.FLIP_VERTICAL) : stored;
        return switch (orientation) {
            case 3, 4 -> ImageUtil.createRotated(image, ImageUtil.ROTATE_180);
            case 6, 7 -> ImageUtil.createRotated(image, ImageUtil.ROTATE_90_CW);
            case 5, 8 -> ImageUtil.createRotated(image, ImageUtil.ROTATE_90_CCW);
            default -> image;
        };
    }
}
