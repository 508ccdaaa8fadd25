package dev.swell.host.internal.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.SwellException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files are put together bit by bit, so that a decoder is not held against its own encoder. */
class TiffDepthsTest {
    private static final int WIDTH = 5;
    private static final int UNSIGNED = 1;
    private static final int SIGNED = 2;

    private enum Kind {
        WHITE_IS_ZERO(0, 1),
        GREY(1, 1),
        GREY_ALPHA(1, 2),
        RGB(2, 3),
        RGBA(2, 4);

        final int photometric;
        final int samples;

        Kind(int photometric, int samples) {
            this.photometric = photometric;
            this.samples = samples;
        }
    }

    @TempDir
    Path folder;

    @Test
    void everyDepthIsRightOrRefusedByName() throws IOException {
        List<String> wrong = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            for (int bits : new int[] {1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 32, 64}) {
                for (int format : new int[] {UNSIGNED, SIGNED}) {
                    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
                        String name = List.of(kind, bits, format, order).toString();
                        Path file = Files.write(folder.resolve("a.tif"), tiff(kind, bits, format, order));
                        try {
                            if (!isRight(Images.read(file), kind, bits)) {
                                wrong.add(name);
                            }
                        } catch (SwellException e) {
                            boolean usual = format == UNSIGNED && (bits == 8 || bits == 16 || bits == 32);
                            if (usual || !e.getMessage().contains(bits + "-bit")) {
                                wrong.add(name + e.getMessage());
                            }
                        }
                    }
                }
            }
        }
        assertThat(wrong).isEmpty();
    }

    /** Samples run from nothing to full in quarters, each band from another place. */
    private static BigInteger sample(int x, int band, int bits) {
        return full(bits).multiply(BigInteger.valueOf((x + band) % WIDTH)).shiftRight(2);
    }

    private static BigInteger full(int bits) {
        return BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
    }

    private static boolean isRight(BufferedImage image, Kind kind, int bits) {
        for (int x = 0; x < WIDTH; x++) {
            int rgba = Integer.rotateLeft(image.getRGB(x, 1), 8);
            for (int channel = 0; channel < 4; channel++) {
                int band = channel == 3 ? kind.samples - 1 : kind.samples < 3 ? 0 : channel;
                double share = sample(x, band, bits).doubleValue() / full(bits).doubleValue();
                double wanted = channel == 3 && kind.samples % 2 == 1 ? 1 : kind.photometric == 0 ? 1 - share : share;
                if (Math.abs(((rgba >>> (24 - 8 * channel)) & 0xff) - 255 * wanted) > 1) {
                    return false;
                }
            }
        }
        return true;
    }

    private static byte[] tiff(Kind kind, int bits, int format, ByteOrder order) {
        byte[] row = new byte[Math.ceilDiv(WIDTH * kind.samples * bits, 8)];
        for (int i = 0; i < WIDTH * kind.samples; i++) {
            BigInteger value = sample(i / kind.samples, i % kind.samples, bits);
            value = format == SIGNED ? value.flipBit(bits - 1) : value;
            for (int bit = 0; bit < bits; bit++) {
                int at = i * bits + bit;
                row[at / 8] |= (byte) (value.testBit(bits - 1 - bit) ? 0x80 >> (at % 8) : 0);
            }
            if (bits % 8 == 0 && order.equals(ByteOrder.LITTLE_ENDIAN)) {
                ArrayUtils.reverse(row, i * bits / 8, (i + 1) * bits / 8);
            }
        }
        Map<Integer, List<Integer>> tags = new TreeMap<>(Map.of(
                256, List.of(WIDTH),
                257, List.of(2),
                258, Collections.nCopies(kind.samples, bits),
                259, List.of(1),
                262, List.of(kind.photometric),
                273, List.of(512),
                277, List.of(kind.samples),
                278, List.of(2),
                279, List.of(2 * row.length),
                339, Collections.nCopies(kind.samples, format)));
        if (kind.samples % 2 == 0) {
            tags.put(338, List.of(2));
        }
        ByteBuffer file = ByteBuffer.allocate(512 + 2 * row.length).order(order);
        file.putChar(order.equals(ByteOrder.BIG_ENDIAN) ? (char) 0x4d4d : (char) 0x4949);
        file.putShort((short) 42).putInt(8).putShort((short) tags.size());
        tags.forEach((tag, values) -> {
            file.putShort(tag.shortValue()).putShort((short) 3).putInt(values.size());
            int place = values.size() <= 2 ? file.position() : tag == 258 ? 400 : 420;
            file.putInt(values.size() <= 2 ? 0 : place);
            for (int i = 0; i < values.size(); i++) {
                file.putShort(place + 2 * i, values.get(i).shortValue());
            }
        });
        return file.position(512).put(row).put(row).array();
    }
}
