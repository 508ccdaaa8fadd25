package dev.swell.toys.standins;

import dev.swell.host.internal.media.Pixels;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;

/**
 * A stand-in for Shadertoy's font: 16 by 16 cells of 64 texels, in the order of Latin-1. Red is the glyph. Alpha is a
 * half plus the distance from its edge, in cells, and green and blue are the direction in which that distance grows.
 */
public final class FontAtlas {
    /** Java's own font code needs the system's, which a bare machine lacks. */
    private static final String FONT = "com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Bold.ttf";

    private static final int CELL = 64;
    private static final int BASELINE = 50;

    /** Texels to the em, at which capitals are as high and as wide as those of the site. */
    private static final double EM_HEIGHT = 50;

    private static final double EM_WIDTH = 52;

    /** What fills the codes from 0 and from 128, where Latin-1 has none. */
    private static final List<String> SYMBOLS =
            List.of("|◀◀ ◀◀ ◀ ● ■ ▶ || ▶▶ ▶▶| ♩ ♪ ♬ ♬ b ♮ # ← ↑ → ↓ ↔ ↕ ↖ ↗ ↘ ↙ ↺ ↻ * ☺ ◀ ((◀".split(" "));

    private static final String GREEK = "αβγδεθλμξπρστφψωΓΔΘΛΠΣΦΨΩ∞ƒ∘∫∂∇√";

    private FontAtlas() {}

    public static Pixels draw() {
        try (InputStream in = Objects.requireNonNull(FontAtlas.class.getResourceAsStream(FONT), FONT);
                TrueTypeFont font = new TTFParser().parseEmbedded(in)) {
            List<List<Line2D>> cells = new ArrayList<>();
            for (int code = 0; code < 256; code++) {
                String text = code < SYMBOLS.size()
                        ? SYMBOLS.get(code)
                        : Character.toString(code >= 128 && code < 160 ? GREEK.charAt(code - 128) : code);
                cells.add(edges(outline(font, text)));
            }
            return Pixels.of(
                    16 * CELL,
                    16 * CELL,
                    1,
                    (x, y) -> texel(cells.get(y / CELL * 16 + x / CELL), x % CELL + 0.5, y % CELL + 0.5));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Several letters are squeezed into the one cell. One that the font lacks is left out. */
    private static Area outline(TrueTypeFont font, String text) throws IOException {
        Area all = new Area();
        double em = font.getUnitsPerEm();
        double advance = font.getAdvanceWidth(font.getUnicodeCmapLookup().getGlyphId('H'));
        for (int i = 0; i < text.length(); i++) {
            int id = font.getUnicodeCmapLookup().getGlyphId(text.charAt(i));
            GlyphData glyph = id == 0 ? null : font.getGlyph().getGlyph(id);
            if (glyph != null) {
                AffineTransform place = AffineTransform.getTranslateInstance(CELL / 2.0, BASELINE);
                place.scale(EM_WIDTH / em / Math.sqrt(text.length()), -EM_HEIGHT / em);
                place.translate((i - text.length() / 2.0) * advance, 0);
                all.add(new Area(place.createTransformedShape(glyph.getPath())));
            }
        }
        all.intersect(new Area(new Rectangle2D.Double(1, 1, CELL - 2, CELL - 2)));
        return all;
    }

    private static List<Line2D> edges(Area glyph) {
        List<Line2D> edges = new ArrayList<>();
        double[] start = new double[6];
        double[] last = start;
        for (PathIterator path = glyph.getPathIterator(null, 0.1); !path.isDone(); path.next()) {
            double[] point = start.clone();
            if (path.currentSegment(point) == PathIterator.SEG_MOVETO) {
                start = point;
            } else if (point[0] != last[0] || point[1] != last[1]) {
                edges.add(new Line2D.Double(last[0], last[1], point[0], point[1]));
            }
            last = point;
        }
        return edges;
    }

    private static int texel(List<Line2D> edges, double x, double y) {
        double nearest = CELL * CELL;
        double awayX = 0;
        double awayY = 0;
        boolean inside = false;
        for (Line2D edge : edges) {
            double alongX = edge.getX2() - edge.getX1();
            double alongY = edge.getY2() - edge.getY1();
            double toX = x - edge.getX1();
            double toY = y - edge.getY1();
            inside ^= (toY >= 0) != (y >= edge.getY2()) && toX < alongX * toY / alongY;
            double share = Math.clamp((toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY), 0, 1);
            toX -= share * alongX;
            toY -= share * alongY;
            if (toX * toX + toY * toY < nearest) {
                nearest = toX * toX + toY * toY;
                awayX = toX;
                awayY = toY;
            }
        }
        double distance = Math.max(Math.sqrt(nearest), 1e-9) * (inside ? -1 : 1);
        return Pixels.pack(
                0.5 - distance, 0.5 + awayX / distance / 2, 0.5 + awayY / distance / 2, 0.5 + distance / CELL);
    }
}
