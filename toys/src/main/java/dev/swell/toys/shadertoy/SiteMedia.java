package dev.swell.toys.shadertoy;

import dev.swell.host.input.Key;
import dev.swell.host.internal.FrameState;
import dev.swell.host.internal.Media;
import dev.swell.host.internal.Media.Kind;
import dev.swell.host.internal.media.Pixels;
import dev.swell.host.internal.media.SoundAnalyser;
import dev.swell.toys.standins.FontAtlas;
import dev.swell.toys.standins.Landscape;
import dev.swell.toys.standins.Materials;
import dev.swell.toys.standins.Noise;
import dev.swell.toys.standins.Tune;
import java.util.function.Supplier;

/** Shadertoy's own media, known by the first eight digits of their files' names, and the stand-in for each. */
final class SiteMedia {
    static final Media NOISE = Media.still("", Kind.TABLE, () -> Noise.colored(256));
    static final Media KEYBOARD = new Media("", Kind.TABLE, new Media.Moving(() -> SiteMedia::keyboard));

    private SiteMedia() {}

    static Media texture(String file) {
        return switch (start(file)) {
            case "08b42b43" -> Media.still(file, Kind.TABLE, FontAtlas::draw);
            case "f735bee5" -> Media.still(file, Kind.TABLE, () -> Noise.colored(256));
            case "3083c722" -> Media.still(file, Kind.TABLE, () -> Noise.colored(64));
            case "cb49c003" -> Media.still(file, Kind.TABLE, () -> Noise.blue(1024));
            case "0c7bf5fe" -> Media.still(file, Kind.RED_TABLE, () -> Noise.grey(256));
            case "0a405623" -> Media.still(file, Kind.RED_TABLE, () -> Noise.grey(64));
            case "85a6d686" -> Media.still(file, Kind.RED_TABLE, Noise::bayer);
            case "ad56fba9" -> Media.still(file, Kind.RED_TABLE, () -> Materials.stones(512, 0x5e5e5e, 18, 0.5));
            default -> Media.still(file, Kind.PICTURE, picture(file));
        };
    }

    private static Supplier<Pixels> picture(String file) {
        return switch (start(file)) {
            case "52d2a8f5" -> () -> Materials.mottled(1024, 0x82776a, 1.4); // Abstract 1
            case "bd646477" -> () -> Materials.grained(512, 0x7b664e, 1.6); // Abstract 2
            case "8979352a" -> () -> Materials.stones(1024, 0x3f4637, 7, 0.3); // Abstract 3
            case "cd4c518b" -> () -> Materials.mottled(1024, 0x947568, 0.6); // Organic 1
            case "92d7758c" -> () -> Materials.mottled(1024, 0x694533, 2); // Organic 2
            case "79520a3d" -> () -> Materials.mottled(1024, 0x8e7a5a, 1.2); // Organic 3
            case "3871e838" -> () -> Materials.mottled(1024, 0x74716e, 0.9); // Organic 4
            case "fb918796" -> () -> Materials.grained(1024, 0x505550, 1.8); // Lichen
            case "1f7dca9c" -> () -> Materials.grained(1024, 0x935029, 0.7); // Wood
            case "10eb4fe0" -> () -> Materials.stones(512, 0x998073, 5, 0.07); // Rock Tiles
            case "95b90082" -> () -> Materials.mottled(512, 0x79767b, 0.4); // Rusty Metal
            case "e6e5631c" -> () -> Materials.stars(512, 0x554131); // Stars
            case "cbcbb5a6" -> Materials::sprites;
            default -> () -> Landscape.view(512, 512);
        };
    }

    static Media cube(String file) {
        int side = switch (start(file)) {
            case "793a1056", "550a8cce", "0681c014" -> 64;
            case "585f9546" -> 512;
            default -> 256;
        };
        return Media.still(file, Kind.CUBE, () -> Landscape.cube(side));
    }

    static Media volume(String file) {
        return Media.still(file, Kind.VOLUME, () -> Noise.volume(!start(file).equals("27012b4e")));
    }

    static Media video(String file) {
        return new Media(
                file,
                Kind.VIDEO,
                switch (start(file)) {
                    case "e81e818a" -> Landscape.film(320, 240, false);
                    case "3405e48f", "35c87bcb" -> Landscape.film(640, 360, true);
                    default -> Landscape.film(640, 360, false);
                });
    }

    static Media music(String file) {
        return new Media(file, Kind.MUSIC, new Media.Moving(() -> {
            SoundAnalyser tune = new SoundAnalyser(Tune.play());
            return state -> tune.at(state.time());
        }));
    }

    private static String start(String file) {
        return file.substring(0, Math.min(8, file.length()));
    }

    /** A column for each key code. The rows are: held, gone down in this step, and gone down an odd number of times. */
    private static Pixels keyboard(FrameState state) {
        boolean[][] rows = new boolean[3][256];
        for (Key key : Key.values()) {
            rows[0][key.code()] = state.controls().isDown(key);
            rows[2][key.code()] = state.controls().isToggled(key);
            rows[1][key.code()] = rows[2][key.code()] != state.before().isToggled(key);
        }
        return Pixels.of(256, 3, 1, (code, row) -> rows[row][code] ? 0xff0000ff : 0xff);
    }
}
