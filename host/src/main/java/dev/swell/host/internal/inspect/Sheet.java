package dev.swell.host.internal.inspect;

import dev.swell.SwellException;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDimension;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureRegion;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import java.util.Optional;

/**
 * Some layers of one mip level of a texture, laid side by side in rows to make one flat picture.
 *
 * @param bottomUp whether the sheet's first row is shown at the bottom
 */
public record Sheet(Texture texture, int level, int firstLayer, int layers, boolean bottomUp) {
    /** A thin texture is shown with at least this share of the target's shorter way, so that it can be pointed at. */
    private static final double LEAST_SHARE = 0.125;

    /** Returns all the layers of a level. */
    public static Sheet of(Texture texture, int level, boolean bottomUp) {
        int layers = texture.depthOrArrayLayers();
        return new Sheet(
                texture,
                level,
                0,
                texture.dimension() == TextureDimension.D3 ? Math.max(1, layers >> level) : layers,
                bottomUp);
    }

    /** Returns one of its layers, or the nearest that it has. */
    public Sheet layer(int layer) {
        return new Sheet(texture, level, Math.clamp(layer, firstLayer, firstLayer + layers - 1), 1, bottomUp);
    }

    int layerWidth() {
        return Math.max(1, texture.width() >> level);
    }

    int layerHeight() {
        return Math.max(1, texture.height() >> level);
    }

    /** Returns how many layers are in a row: as many as make the sheet about square. */
    int columns() {
        return Math.clamp((long) Math.ceil(Math.sqrt((double) layers * layerHeight() / layerWidth())), 1, layers);
    }

    public int width() {
        return columns() * layerWidth();
    }

    public int height() {
        return Math.ceilDiv(layers, columns()) * layerHeight();
    }

    /** Tells whether it is small enough to be shown. */
    public boolean fits() {
        return Math.max(width(), height()) <= texture.gpu().limit(Limit.MAX_TEXTURE_DIMENSION_2D);
    }

    public void requireRoom() {
        if (!fits()) {
            throw new SwellException(
                    "the layers of a %s texture would take %sx%s pixels, past this adapter's limit; write a .csv"
                            .formatted(describe(), width(), height()));
        }
    }

    int channels() {
        return texture.format() == TextureFormat.R32_FLOAT ? 1 : 4;
    }

    boolean hasDepth() {
        return texture.depthOrArrayLayers() > 1;
    }

    TextureRegion region(int layer) {
        return texture.region().mipLevel(level).layers(layer, 1);
    }

    /** Returns where a texel lies on the sheet. */
    Point placeOf(Texel texel) {
        int cell = texel.z() - firstLayer;
        return new Point(cell % columns() * layerWidth() + texel.x(), cell / columns() * layerHeight() + texel.y());
    }

    /** Returns the texel at a place on the sheet, if a layer covers that. */
    Optional<Texel> texelAt(int x, int y) {
        int cell = y / layerHeight() * columns() + x / layerWidth();
        return x < 0 || y < 0 || x >= width() || cell >= layers
                ? Optional.empty()
                : Optional.of(new Texel(x % layerWidth(), y % layerHeight(), firstLayer + cell));
    }

    /**
     * Returns the part of a target that shows the sheet: all of it if their shapes agree to a texel, so that the texels
     * lie where they do in the picture. Its height is negative if the sheet is turned over.
     */
    Rectangle2D areaIn(int targetWidth, int targetHeight) {
        double scale = Math.min((double) targetWidth / width(), (double) targetHeight / height());
        boolean alike = Math.abs((long) width() * targetHeight - (long) height() * targetWidth)
                < Math.max(targetWidth, targetHeight);
        double across = alike ? targetWidth : Math.max(scale * width(), LEAST_SHARE * targetWidth);
        double down = alike ? targetHeight : Math.max(scale * height(), LEAST_SHARE * targetHeight);
        down *= bottomUp ? -1 : 1;
        return new Rectangle2D.Double((targetWidth - across) / 2, (targetHeight - down) / 2, across, down);
    }

    /** Returns the texel that a pixel of a target shows. */
    public Optional<Texel> texelUnder(int x, int y, int targetWidth, int targetHeight) {
        Rectangle2D area = areaIn(targetWidth, targetHeight);
        return texelAt((int) Math.floor((x + 0.5 - area.getX()) / area.getWidth() * width()), (int)
                Math.floor((y + 0.5 - area.getY()) / area.getHeight() * height()));
    }

    /** Returns a texel's channels, and waits for the GPU. */
    public float[] read(Texel texel) {
        return region(texel.z()).rectangle(texel.x(), texel.y(), 1, 1).readFloats();
    }

    /** Writes a texel's coordinates, as many as the texture has. */
    public String describe(Texel texel) {
        return texel.x() + ", " + texel.y() + (hasDepth() ? ", " + texel.z() : "");
    }

    /** Writes the level's size and the format, as in "64x64 rgba16float". */
    public String describe() {
        return layerWidth() + "x" + layerHeight() + (hasDepth() ? "x" + of(texture, level, bottomUp).layers : "") + " "
                + texture.format().name().toLowerCase(Locale.ROOT).replace("_", "");
    }
}
