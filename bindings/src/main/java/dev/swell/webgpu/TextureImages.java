package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.texels.TexelLayout;
import dev.swell.webgpu.internal.texels.TexelValues;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Moves pictures between textures and {@link BufferedImage}. No other class of the library needs the module {@code
 * java.desktop}.
 *
 * {@snippet :
 * Texture bricks = TextureImages.toTexture(gpu, TextureFormat.RGBA8_UNORM_SRGB, ImageIO.read(file));
 * ImageIO.write(TextureImages.toImage(target), "png", new File("frame.png"));
 * }
 *
 * <p>Levels are copied as they are: 128 in an image is 128 in any 8-bit format, and 0.502 in a float one. Choose an sRGB
 * format for colours that a shader is to see in linear light. The first row is the top, and alpha stands beside colour
 * and is not multiplied into it. A format of one channel takes red and gives grey. Images of 16 bits keep them all.
 */
@SuppressWarnings("exports") // Whoever has an image to pass reads java.desktop already.
public final class TextureImages {
    private TextureImages() {}

    /**
     * Creates a texture with a layer for each image, and with mipmaps if {@link Texture#generateMipmaps} can draw the
     * format. A cube's six come in the order +X, -X, +Y, -Y, +Z, -Z.
     */
    public static Texture toTexture(Gpu gpu, TextureFormat format, BufferedImage... layers) {
        Rules.atLeast("a texture", "the count of images", layers.length, 1);
        var descriptor = new TextureDescriptor(layers[0].getWidth(), layers[0].getHeight(), format)
                .depthOrArrayLayers(layers.length);
        boolean mipmaps = Mipmaps.canFill(format);
        return GpuObject.prepared(gpu.createTexture(mipmaps ? descriptor.mipmaps() : descriptor), texture -> {
            for (int layer = 0; layer < layers.length; layer++) {
                write(texture.region().layers(layer, 1), layers[layer]);
            }
            if (mipmaps) {
                texture.generateMipmaps();
            }
        });
    }

    /** Replaces a region of one layer with an image of its size. */
    public static void write(TextureRegion region, BufferedImage image) {
        int width = image.getWidth();
        if (!region.sizeText().equals(width + "x" + image.getHeight() + "x1")) {
            throw new ValidationException(
                    region.texture,
                    "an image of " + width + "x" + image.getHeight() + " does not fit a region of "
                            + region.sizeText());
        }
        TexelValues format = region.storedValues();
        long rowBytes = region.layout().rowBytes();
        var rgba = new float[4 * width];
        var values = new float[format.channels * width];
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment bytes = arena.allocate(region.byteSize());
            for (int y = 0; y < image.getHeight(); y++) {
                readRow(image, y, rgba);
                for (int x = 0; x < width; x++) {
                    System.arraycopy(rgba, 4 * x, values, format.channels * x, format.channels);
                }
                format.encode(values, bytes.asSlice(y * rowBytes, rowBytes));
            }
            region.write(bytes);
        }
    }

    /** {@code getRGB} would cut 16 bits to 8, and would brighten grey, which Java takes for linear light. */
    private static void readRow(BufferedImage image, int y, float[] rgba) {
        int width = image.getWidth();
        ColorModel model = image.getColorModel();
        boolean grey = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        if (model instanceof ComponentColorModel
                && (grey || (model.getColorSpace().isCS_sRGB() && model.getComponentSize(0) > Byte.SIZE))) {
            Raster raster = image.getRaster();
            Object pixel = raster.getDataElements(0, y, null);
            var levels = new float[model.getNumComponents()];
            for (int x = 0; x < width; x++) {
                model.getNormalizedComponents(raster.getDataElements(x, y, pixel), levels, 0);
                for (int c = 0; c < 3; c++) {
                    rgba[4 * x + c] = levels[grey ? 0 : c];
                }
                rgba[4 * x + 3] = model.hasAlpha() ? levels[levels.length - 1] : 1;
            }
            return;
        }
        int[] argb = image.getRGB(0, y, width, 1, null, 0, width);
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = (Integer.rotateLeft(argb[i / 4], Byte.SIZE * (2 + i % 4)) & 0xff) / 255f;
        }
    }

    /** {@return mip level 0 of a texture of one layer} It blocks. See {@link #toImage(TextureRegion)}. */
    public static BufferedImage toImage(Texture texture) {
        return toImage(texture.region());
    }

    /**
     * {@return a region of one layer, with its values clamped from 0 to 1} It blocks. The image has alpha only if a texel
     * is not opaque, since Java writes no JPEG of one that has.
     */
    public static BufferedImage toImage(TextureRegion region) {
        TexelValues format = region.storedValues();
        TexelLayout layout = region.layout();
        if (layout.images() > 1) {
            throw new ValidationException(region.texture, "an image has one layer; choose it with region().layers");
        }
        int width = (int) (layout.rowBytes() / layout.blockBytes());
        var argb = new int[Rules.arrayLength(region.texture, (long) width * layout.rows())];
        var values = new float[format.channels * width];
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment bytes = arena.allocate(region.byteSize());
            region.read(bytes);
            for (int y = 0; y < layout.rows(); y++) {
                format.decode(bytes.asSlice(y * layout.rowBytes(), layout.rowBytes()), values);
                for (int x = 0; x < width; x++) {
                    argb[y * width + x] = pixel(values, x * format.channels, format.channels);
                }
            }
        }
        boolean opaque = Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 0xff);
        var image = new BufferedImage(
                width, layout.rows(), opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, layout.rows(), argb);
        return image;
    }

    private static int pixel(float[] values, int at, int channels) {
        int argb = channels == 4 ? TexelValues.unorm(values[at + 3], 0xff) : 0xff;
        for (int c = 0; c < 3; c++) {
            float level = channels == 1 ? values[at] : c < channels ? values[at + c] : 0;
            argb = (argb << Byte.SIZE) | TexelValues.unorm(level, 0xff);
        }
        return argb;
    }
}
