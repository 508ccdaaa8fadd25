package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The struct {@code Water} of {@code maps.wgsl}, which says what each part is. */
record WaterUniform(
        List<Tile> cascades,
        Tile capillaries,
        Tile gusts,
        Tile lace,
        Tile streaks,
        CoastMaps.Uniform coast,
        Sky.Uniform sky,
        Vector3fc deep,
        double side,
        Vector3fc absorption,
        double crest,
        Vector2dc wind,
        double depth,
        double height,
        double roughness,
        double capillarySlopes,
        double shortestSlopes,
        double spilling,
        double streaking,
        double windSpeed,
        double gustiness,
        double gale,
        double rain,
        double clock,
        boolean plain,
        WakeFields.Uniform wakes,
        Lighting lighting) {
    /** The origin's place in a tile is worked out in doubles, so the shader's numbers stay small anywhere. */
    record Tile(Vector2dc axis, Vector2dc offset, double density, double level) {
        /** Shaders also lay a pattern this many times as large over a tile. */
        private static final double WRAP = 4;

        static Tile of(WaterFrame frame, double size, double cos, double sin, double shiftU, double shiftV) {
            double u = (frame.originX() * cos + frame.originZ() * sin) / size + shiftU;
            double v = (frame.originZ() * cos - frame.originX() * sin) / size + shiftV;
            return new Tile(
                    new Vector2d(cos / size, sin / size),
                    new Vector2d(Math.IEEEremainder(u, WRAP), Math.IEEEremainder(v, WRAP)),
                    1 / size,
                    Math.log(frame.quality().side / size) / Math.log(2));
        }

        static Tile turned(WaterFrame frame, double size, double turn, double shift) {
            return of(frame, size, Math.cos(turn), Math.sin(turn), shift, 0);
        }
    }

    // Metres along the side of each pattern.
    private static final double CAPILLARY_TILE = 1.43;
    private static final double GUST_TILE = 740;
    private static final double LACE_TILE = 3.4;
    private static final double STREAK_TILE = 160;

    /** Metres a second at which patches of rough water drift. */
    private static final double GUST_DRIFT = 1.5;

    /** Sharpened crests raise the mean square slope by this factor. */
    private static final double STEEPENING = 1.03;

    /** The share of the slopes that are finer than the cascades which is drawn, with the last cascade shrunk. */
    private static final double DRAWN_CAPILLARIES = 0.5;

    /** The surface stays within so many significant heights of its mean level. */
    private static final double HIGHEST_CREST = 1.15;

    /** Millimetres an hour. */
    private static final double DOWNPOUR = 50;

    private static final double CLOCK_PERIOD = Shaders.MAPS.constant("WATER_CLOCK_PERIOD");

    static WaterUniform of(WaterFrame frame, WakeFields fields, @Nullable Coast coast) {
        double seconds = frame.seconds();
        WeatherChange weather = frame.weather();
        Wakes wakes = frame.wakes();
        int side = frame.quality().side;
        double halfTexel = 0.5 / side;
        Cascade last = Cascade.ALL.getLast();

        double wind = weather.at(seconds, WeatherChange.Sea::wind);
        double lost =
                frame.quality() == Water.Quality.LOW ? weather.at(seconds, sea -> sea.spectrum().finestSlopes) : 0;
        double drawn =
                weather.at(seconds, sea -> Arrays.stream(sea.spectrum().slopes).sum()) - lost;
        double shortest = weather.at(seconds, sea -> sea.spectrum().slopes[Cascade.ALL.size() - 1]) - lost;
        double finer = Math.max(Spectrum.meanSquareSlope(wind) - STEEPENING * drawn, 0);
        double capillaries = Math.clamp(DRAWN_CAPILLARIES * finer, 0, 2 * Math.max(shortest, 0));

        // Streaks cannot turn, so in a veering wind they fade out and come back.
        double share = weather.share(seconds);
        WeatherChange.Sea nearer = share < 0.5 ? weather.before() : weather.after();
        double veer = Math.abs(Math.sin(bearing(weather.after()) - bearing(weather.before())));
        double steady = veer < 1e-9 ? 1 : Math.abs(2 * share - 1);
        double height = frame.waves().significantHeight(seconds);
        var blowing = new Vector2d(
                weather.at(seconds, WeatherChange.Sea::windX), weather.at(seconds, WeatherChange.Sea::windZ));
        return new WaterUniform(
                Cascade.ALL.stream()
                        .map(each -> Tile.of(frame, each.size(), each.cos(), each.sin(), halfTexel, halfTexel))
                        .toList(),
                Tile.of(frame, CAPILLARY_TILE, last.cos(), last.sin(), 0, 0),
                Tile.turned(frame, GUST_TILE, 0.6, GUST_DRIFT * seconds / GUST_TILE),
                Tile.turned(frame, LACE_TILE, 0.3, 0),
                Tile.turned(frame, STREAK_TILE, bearing(nearer), 0),
                CoastMaps.Uniform.of(coast, frame.originX(), frame.originZ()),
                frame.sky().uniform(seconds),
                frame.deep(),
                side,
                frame.absorption(),
                Math.max(HIGHEST_CREST * height, coast == null ? 0 : coast.crest) + 0.01 + fields.highest(),
                blowing,
                frame.waves().state().depth(),
                height,
                finer,
                capillaries,
                Math.abs(shortest) + 1e-6,
                Breaking.spillingSqueeze(weather, seconds),
                0.25 * Breaking.whitecaps(wind) * Numbers.smoothstep(11, 18, wind) * steady,
                blowing.length(),
                lerp(0.9, 0.4, Numbers.smoothstep(1, 7, blowing.length())),
                Numbers.smoothstep(13, 22, blowing.length()),
                Math.min(Math.sqrt(wakes.rainAt(seconds) / DOWNPOUR), 1),
                CLOCK_PERIOD * Numbers.fract(seconds / CLOCK_PERIOD),
                frame.quality() == Water.Quality.LOW,
                fields.uniform(),
                Lighting.of(frame));
    }

    /** Returns the wind's radians from +x toward +z. */
    private static double bearing(WeatherChange.Sea sea) {
        return Math.atan2(sea.windZ(), sea.windX());
    }
}
