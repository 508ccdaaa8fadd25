package dev.swell.host;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of a picture that is too large for one texture, measured in samples. */
record Tile(int x, int y, int width, int height) {
    private static final int LONGEST_SIDE = 4096;

    static Tile whole(Frame sampled) {
        return new Tile(0, 0, sampled.width(), sampled.height());
    }

    /** Cuts a picture up. No cut parts the samples of a pixel, or the pairs of samples that derivatives are taken from. */
    static List<Tile> cover(Frame sampled, int supersampling, int limit) {
        int side = Math.min(limit, LONGEST_SIDE) / (2 * supersampling) * 2 * supersampling;
        List<Tile> tiles = new ArrayList<>();
        for (int y = 0; y < sampled.height(); y += side) {
            for (int x = 0; x < sampled.width(); x += side) {
                tiles.add(new Tile(x, y, Math.min(side, sampled.width() - x), Math.min(side, sampled.height() - y)));
            }
        }
        return tiles;
    }

    /** Returns the same rectangle in pixels. */
    Tile dividedBy(int supersampling) {
        return new Tile(x / supersampling, y / supersampling, width / supersampling, height / supersampling);
    }
}
