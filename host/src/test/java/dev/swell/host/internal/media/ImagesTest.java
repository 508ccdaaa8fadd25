package dev.swell.host.internal.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.SwellException;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures come from ffmpeg or are put together byte by byte, so that a decoder is not held against itself. */
class ImagesTest {
    private static final int PNG_HEADER_END = 33;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "png,rgb24,ffc08040,0", "png,rgb48be,ffc08040,1", "png,rgba,80c08040,0", "png,rgba64be,80c08040,1",
        "png,gray,ff808080,0", "png,gray16be,ff808080,1", "png,ya8,80808080,1", "png,ya16be,80808080,1",
        "png,pal8,ffff0000,3", "png,monob,ffffffff,0", "jpg,yuvj420p,ffc08040,2", "gif,rgb8,ffff0000,3",
        "bmp,bgr24,ffc08040,0", "tiff,rgba,80c08040,0", "tiff,gray16le,ff808080,1", "tiff,ya8,80808080,1",
        "webp,yuv420p,ffc08040,3", "webp,bgra,80c08040,3"
    })
    void readsEachKindWhateverItsName(String format, String layout, String argb, int tolerance) throws IOException {
        BufferedImage source = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        int color = Integer.parseUnsignedInt(argb, 16);
        IntStream.range(0, 256).forEach(i -> source.setRGB(i % 16, i / 16, color));
        Path file = Files.move(encode(source, format, layout), folder.resolve("wrong.JPG"));
        assertColor(Images.read(file).getRGB(8, 8), color, tolerance);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif", "bmp", "tiff", "webp"})
    void refusesAFileThatIsCutShort(String format) throws IOException {
        BufferedImage noise = Pictures.solid(64, 64, 0);
        noise.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
        byte[] whole = Files.readAllBytes(encode(noise, format, "rgb24"));
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length * 2 / 3)))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining("cut short");
    }

    @Test
    void saysWhatIsWrongWithOtherFiles() {
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("is empty");
        assertThatThrownBy(() -> read("<html>".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("not a PNG, JPEG");
        assertThatThrownBy(() -> Images.read(folder.resolve("none.png"))).hasMessageContaining("no such file");
    }

    /** The stored picture's top left is red and its top right green. Corners are 0 to 3 in reading order. */
    @ParameterizedTest
    @CsvSource({"1,0,1", "2,1,0", "3,3,2", "4,2,3", "5,0,2", "6,1,3", "7,3,1", "8,2,0"})
    void turnsPhotosUpright(int orientation, int red, int green) throws IOException {
        BufferedImage stored = Pictures.solid(64, 32, 0);
        IntStream.range(0, 64 * 16).forEach(i -> stored.setRGB(i % 64, i / 64, i % 64 < 32 ? 0xff0000 : 0x00ff00));
        byte[] exif = HexFormat.of()
                .parseHex("4578696600004d4d002a000000080001011200030000000100" + "0" + orientation + "000000000000");
        BufferedImage image = read(withSegment(write(stored, "jpeg"), 0xe1, exif));
        int width = image.getWidth();
        assertThat(width).isEqualTo(orientation < 5 ? 64 : 32);
        assertColor(image.getRGB(red % 2 * (width - 1), red / 2 * (image.getHeight() - 1)), 0xffff0000, 4);
        assertColor(image.getRGB(green % 2 * (width - 1), green / 2 * (image.getHeight() - 1)), 0xff00ff00, 4);
    }

    /** A turn about the centre of a photo with one odd side falls between pixels. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void turningAPhotoBlendsNoPixels(int orientation) throws IOException {
        BufferedImage stored = Pictures.solid(37, 20, 0);
        IntStream.range(0, 37 * 20).forEach(i -> stored.setRGB(i % 37, i / 37, i * 0x9e3779b1));
        byte[] jpeg = write(stored, "jpeg");
        byte[] exif = HexFormat.of()
                .parseHex("4578696600004d4d002a000000080001011200030000000100" + "0" + orientation + "000000000000");
        BufferedImage turned = read(withSegment(jpeg, 0xe1, exif));
        assertThat(turned.getRGB(0, 0, turned.getWidth(), turned.getHeight(), null, 0, turned.getWidth()))
                .containsExactlyInAnyOrder(read(jpeg).getRGB(0, 0, 37, 20, null, 0, 37));
    }

    /** Full magenta and yellow ink, which Adobe's files store inverted, and the same after its YCCK transform. */
    @ParameterizedTest
    @CsvSource({"0,255,0,0", "2,179,171,0"})
    void readsJpegsMadeForPrint(int transform, int first, int second, int third) throws IOException {
        WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 8, 8, 4, null);
        IntStream.range(0, 64).forEach(i -> inks.setPixel(i % 8, i / 8, new int[] {first, second, third, 255}));
        byte[] adobe = HexFormat.of().parseHex("41646f62650064000000000" + transform);
        // With no profile in the file, the shade of red is the system's to choose.
        assertColor(
                read(withSegment(jpeg(new IIOImage(inks, null, null), false), 0xee, adobe))
                        .getRGB(4, 4),
                0xffff0000,
                48);
    }

    @Test
    void readsProgressiveJpegsAndOnesThatLackOnlyTheirEndMarker() throws IOException {
        byte[] jpeg = jpeg(new IIOImage(Pictures.solid(8, 8, 0xc08040), null, null), true);
        assertColor(read(jpeg).getRGB(4, 4), 0xffc08040, 2);
        assertColor(read(Arrays.copyOf(jpeg, jpeg.length - 2)).getRGB(4, 4), 0xffc08040, 2);
    }

    /** Half of linear light is 188 in sRGB. */
    @Test
    void followsColorProfiles() throws IOException {
        BufferedImage half = Pictures.solid(8, 8, 0x808080);
        byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        byte[] segment = join("ICC_PROFILE\0\1\1".getBytes(StandardCharsets.US_ASCII), linear);
        assertColor(read(withSegment(write(half, "jpeg"), 0xe2, segment)).getRGB(4, 4), 0xffbcbcbc, 1);
        assertColor(read(withProfile(write(half, "png"), linear)).getRGB(4, 4), 0xffbcbcbc, 1);
        byte[] grey = Files.readAllBytes(encode(half, "png", "gray"));
        assertColor(
                read(withProfile(
                                grey,
                                ICC_Profile.getInstance(ColorSpace.CS_GRAY).getData()))
                        .getRGB(4, 4),
                0xffbcbcbc,
                1);
        assertColor(read(withProfile(write(half, "png"), new byte[200])).getRGB(4, 4), 0xff808080, 0);
    }

    /** Two pixels, of which the second has the colour that tRNS makes transparent. */
    @ParameterizedTest
    @CsvSource({
        "0,1,40,0001,ff000000",
        "0,1,80,0000,ffffffff",
        "0,2,60,0002,ff555555",
        "0,4,37,0007,ff333333",
        "0,8,0102,0002,ff010101",
        "0,16,80808081,8081,ff808080",
        "2,8,010203010204,000100020004,ff010203",
        "2,16,808000000000808000000001,808000000001,ff800000",
        "3,1,40,ff00,ff102030",
        "3,2,10,ff00,ff102030",
        "3,4,01,ff00,ff102030",
        "3,8,0001,ff00,ff102030"
    })
    void keepsPngTransparencyAtEveryDepth(int colorType, int bits, String row, String clear, String first)
            throws IOException {
        BufferedImage image =
                read(png(colorType, bits, row, (colorType == 3 ? "PLTE:102030405060 " : "") + "tRNS:" + clear));
        assertColor(image.getRGB(0, 0), Integer.parseUnsignedInt(first, 16), 0);
        assertThat(image.getRGB(1, 0) >>> 24).isZero();
    }

    /** The stored colours are 804020 and 0a1014. The others are what Chromium 156 draws on a canvas. */
    @ParameterizedTest
    @CsvSource({
        "gAMA:000186a0, bc8963, 38474f",
        "gAMA:0000b18f, 804020, 0a1014",
        "gAMA:0000d904, 92512b, 0a141a",
        "gAMA:00000000, 804020, 0a1014",
        "sRGB:00 gAMA:000186a0, 804020, 0a1014",
        "gAMA:0000b18f cHRM:00007a26000080840000fa00000080e8000052080001155800003a9800001770, 923e17, 01070c",
        "gAMA:0000d904 cHRM:0000870a00008c0a00011efe000067a200003e580001484800000e4c0000000a, bf351d, 00151b",
        "cHRM:00007a26000080840000fa00000080e8000052080001155800003a9800001770, 804020, 0a1014",
        "gAMA:000186a0 cHRM:0000000000000000000000000000000000000000000000000000000000000000, 804020, 0a1014",
        "cICP:0c0d0001, 8a3b15, 081014",
        "cICP:090d0001, 9b3114, 051115",
        "cICP:0b0d0001, 873c16, 091014",
        "cICP:060d0001, 7d411f, 0a1014",
        "cICP:01010001, 793614, 010407",
        "cICP:0c0d0000, 804020, 0a1014",
        "cICP:010d0001 gAMA:000186a0, 804020, 0a1014",
        "cICP:02020001 gAMA:000186a0, bc8963, 38474f"
    })
    void followsPngColorChunksAsABrowserDoes(String chunks, String first, String second) throws IOException {
        for (byte[] png : List.of(
                png(2, 8, "8040200a1014", chunks),
                png(2, 16, "8080404020200a0a10101414", chunks),
                png(3, 1, "40", chunks + " PLTE:8040200a1014"))) {
            BufferedImage image = read(png);
            assertColor(image.getRGB(0, 0), Integer.parseUnsignedInt("ff" + first, 16), 1);
            assertColor(image.getRGB(1, 0), Integer.parseUnsignedInt("ff" + second, 16), 1);
        }
    }

    @Test
    void keepsTheShadowsOfLinearPngsAndNamesHdrOnes() throws IOException {
        assertColor(read(png(0, 16, "00640000", "gAMA:000186a0")).getRGB(0, 0), 0xff050505, 0);
        assertThatThrownBy(() -> read(png(0, 8, "0000", "cICP:09100001"))).hasMessageContaining("HDR (PQ)");
    }

    @Test
    void readsFiftyMegapixelsAndScalesThemToFit() {
        Path photo = folder.resolve("photo.jpg");
        ffmpeg("-f", "lavfi", "-i", "color=0xc08040:8660x5774", "-frames:v", "1", photo.toString());
        BufferedImage fitted = Images.fit(Images.read(photo), 2048);
        assertThat(List.of(fitted.getWidth(), fitted.getHeight())).containsExactly(2048, 1365);
        assertColor(fitted.getRGB(2047, 1364), 0xffc08040, 3);
        assertThat(Images.fit(Pictures.solid(9000, 1, 0), 64).getHeight()).isEqualTo(1);
    }

    @Test
    void refusesTooManyPixelsFromTheHeaderAlone() throws IOException {
        byte[] png = write(Pictures.solid(1, 1, 0), "png");
        ByteBuffer.wrap(png).putInt(16, 20_000).putInt(20, 12_501);
        assertThatThrownBy(() -> read(png)).hasMessageContaining("20000x12501 is over the limit of 250 megapixels");
    }

    @Test
    void multipliesColorByAlphaForTheGpu() {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_4BYTE_ABGR);
        image.setRGB(0, 0, 2, 1, new int[] {0x80ff4000, 0xff010203}, 0, 2);
        assertThat(Images.toPixels(image, 2, true).rgba()).containsExactly(128, 32, 0, 128, 1, 2, 3, 255);
    }

    private static void assertColor(int actual, int expected, int tolerance) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            assertThat((actual >> shift) & 0xff)
                    .as("%08x", actual)
                    .isCloseTo((expected >> shift) & 0xff, within(tolerance));
        }
    }

    private BufferedImage read(byte[] file) throws IOException {
        return Images.read(Files.write(folder.resolve("image"), file));
    }

    private Path encode(BufferedImage image, String format, String layout) {
        Path file = folder.resolve("encoded." + format);
        ffmpeg(
                "-i",
                Pictures.write(image, folder.resolve("source.png")).toString(),
                "-pix_fmt",
                layout,
                file.toString());
        return file;
    }

    private static void ffmpeg(String... arguments) {
        ProcessBuilder ffmpeg = new ProcessBuilder("ffmpeg", "-v", "error");
        ffmpeg.command().addAll(List.of(arguments));
        assertThat(Child.run(ffmpeg).err()).isEmpty();
    }

    private static byte[] write(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    private static byte[] jpeg(IIOImage image, boolean progressive) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = ImageIO.createImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, image, options);
        }
        return bytes.toByteArray();
    }

    private static byte[] withSegment(byte[] jpeg, int marker, byte[] data) {
        byte[] head = ByteBuffer.allocate(4)
                .put((byte) 0xff)
                .put((byte) marker)
                .putShort((short) (data.length + 2))
                .array();
        return insert(jpeg, 2, join(head, data));
    }

    private static byte[] withProfile(byte[] png, byte[] profile) throws IOException {
        byte[] name = "name\0\0".getBytes(StandardCharsets.US_ASCII);
        return insert(png, PNG_HEADER_END, chunk("iCCP", join(name, deflate(profile))));
    }

    /** Makes a PNG of two pixels from a row in hex, and chunks as in {@code gAMA:0000b18f}. */
    private static byte[] png(int colorType, int bits, String row, String chunks) throws IOException {
        HexFormat hex = HexFormat.of();
        byte[] file = hex.parseHex("89504e470d0a1a0a");
        String all = "IHDR:0000000200000001%02x%02x000000 %s IDAT:%s IEND:"
                .formatted(bits, colorType, chunks, hex.formatHex(deflate(hex.parseHex("00" + row))));
        for (String chunk : all.split(" ", -1)) {
            file = join(file, chunk(chunk.substring(0, 4), hex.parseHex(chunk.substring(5))));
        }
        return file;
    }

    private static byte[] chunk(String type, byte[] data) {
        byte[] checked = join(type.getBytes(StandardCharsets.US_ASCII), data);
        CRC32 check = new CRC32();
        check.update(checked);
        return ByteBuffer.allocate(checked.length + 8)
                .putInt(data.length)
                .put(checked)
                .putInt((int) check.getValue())
                .array();
    }

    private static byte[] deflate(byte[] data) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream deflated = new DeflaterOutputStream(bytes)) {
            deflated.write(data);
        }
        return bytes.toByteArray();
    }

    private static byte[] insert(byte[] file, int at, byte[] part) {
        return join(join(Arrays.copyOf(file, at), part), Arrays.copyOfRange(file, at, file.length));
    }

    private static byte[] join(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }
}
