package dev.swell.host.internal;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.Images;
import dev.swell.host.internal.media.Pixels;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The folder in which a user keeps a site's media. */
public record MediaFolder(Path path) {
    private static final int MAX_VOLUME_SIDE = 256;
    private static final int VOLUME_HEADER = 20;

    /** Finds a file in the folder itself, or where a copy of its site has it. */
    public Optional<Path> find(Media media) {
        try {
            return Stream.of("", "a", "media/a", "textures")
                    .filter(_ -> !media.file().isEmpty())
                    .map(inner -> path.resolve(inner).resolve(Media.fileName(media.file())))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    /** Returns a file, and those beside it that are read with it: a cube's other five faces. */
    public static List<Path> parts(Path first, Media.Kind kind) {
        String name = String.valueOf(first.getFileName());
        return IntStream.range(0, kind == Media.Kind.CUBE ? 6 : 1)
                .mapToObj(face -> face == 0
                        ? first
                        : first.resolveSibling(
                                FilenameUtils.getBaseName(name) + "_" + face + "." + FilenameUtils.getExtension(name)))
                .toList();
    }

    /** Decodes a file of a kind that does not move. Its values are taken as stored, as the sites take them. */
    public static Pixels read(Path file, Media.Kind kind, int maxSide) {
        return switch (kind) {
            case CUBE -> cube(file, maxSide);
            case VOLUME -> volume(file);
            default -> flat(file, maxSide);
        };
    }

    private static Pixels flat(Path file, int maxSide) {
        return Images.toPixels(Images.readValues(file), maxSide, false);
    }

    private static Pixels cube(Path first, int maxSide) {
        Pixels face = flat(first, Math.min(maxSide, 4096));
        int side = face.width();
        ByteBuffer all = ByteBuffer.allocate(6 * face.rgba().length);
        for (Path file : parts(first, Media.Kind.CUBE)) {
            face = file.equals(first) ? face : flat(file, Math.min(maxSide, 4096));
            if (face.width() != side || face.height() != side) {
                throw new SwellException("%s is %sx%s, but a cube map's faces must be squares of one size"
                        .formatted(file, face.width(), face.height()));
            }
            all.put(face.rgba());
        }
        return new Pixels(side, side, 6, all.array());
    }

    /** Shadertoy's header is four letters, three sides, the number of channels, a spare byte and 0 for bytes. */
    private static Pixels volume(Path file) {
        SwellException refusal = new SwellException(file + " is not a whole volume in Shadertoy's format, with 1 to 4"
                + " channels of bytes and sides of up to " + MAX_VOLUME_SIDE);
        try (InputStream in = Files.newInputStream(file)) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(VOLUME_HEADER)).order(ByteOrder.LITTLE_ENDIAN);
            if (header.capacity() < VOLUME_HEADER
                    || Stream.of(4, 8, 12).map(header::getInt).anyMatch(side -> side < 1 || side > MAX_VOLUME_SIDE)
                    || header.get(16) < 1
                    || header.get(16) > 4
                    || header.getShort(18) != 0) {
                throw refusal;
            }
            int width = header.getInt(4);
            int channels = header.get(16);
            int length = width * header.getInt(8) * header.getInt(12) * channels;
            byte[] values = in.readNBytes(length);
            if (values.length < length) {
                throw refusal;
            }
            return Pixels.of(width, header.getInt(8), header.getInt(12), (x, y) -> {
                int rgba = channels < 4 ? 0xff : 0;
                for (int channel = 0; channel < channels; channel++) {
                    rgba |= Byte.toUnsignedInt(values[(y * width + x) * channels + channel]) << (24 - 8 * channel);
                }
                return rgba;
            });
        } catch (IOException e) {
            throw Failures.of("read", file, e);
        }
    }
}
