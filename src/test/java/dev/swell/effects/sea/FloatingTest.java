package dev.swell.effects.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.effects.Probe;
import dev.swell.effects.Script;
import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.settings.Settings;
import dev.swell.water.Waves;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What floats is posed in Java, and must sit on the water that the shader draws. */
class FloatingTest {
    private static final Settings DEFAULTS = Effects.load("sea").settings().with("preset", "golden");
    private static final Course MOORED = new Course(0, 0, 0, 0, 0);
    private static final Waves WAVES = new Waves(Weather.seaState(DEFAULTS));
    private static final int BOAT = 0;
    private static final int BUOY = 4;

    /**
     * A column for each solid. Its rows are the waves' height under the bow, stern, starboard and port, the solid's own
     * height at those places, and that once wakes have rocked it. A fourth row has the foam astern of the boat, and ahead.
     */
    private static Probe sea;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        sea = new Probe(folder, "sea", SeaDriver::new, """
                fn probe(p: vec2f) -> vec4f {
                    if p.y > 3 {
                        return water_wake(solids.all[0].axes[2].xz * select(-6.0, 6.0, p.x > 1), 0, true).wwww;
                    }
                    var solid = solids.all[u32(p.x)];
                    if p.y > 2 {
                        solid = rocked(u32(p.x));
                    }
                    let along = 0.65 * solid.half_size.z * solid.axes[2];
                    let across = 0.65 * solid.half_size.x * solid.axes[0];
                    // The plane that best fits 8 by 8 places under it.
                    var heights = vec4f(0);
                    for (var i = 0; i < 64; i++) {
                        let share = (vec2f(vec2(i % 8, i / 8)) - 3.5) / 4;
                        let foot = solid.position + share.x * along + share.y * across;
                        let height = select(foot.y, water_height(foot.xz) - water_wake(foot.xz, 0, true).z, p.y < 1);
                        heights += height * (1.0 / 64 + vec4f(share.x, -share.x, share.y, -share.y) / 21);
                    }
                    return heights;
                }
                """);
    }

    @AfterAll
    static void close() {
        sea.close();
    }

    private record Footing(double height, double pitch, double roll) {
        static Footing of(Probe.Sample feet) {
            return new Footing(
                    (feet.a() + feet.b() + feet.c() + feet.d()) / 4, feet.a() - feet.b(), feet.c() - feet.d());
        }
    }

    private static List<Footing> waterAndSolid(int solid, Script script, double time) {
        return sea.read(Frame.of(5, 3).at(time), script.events()).stream()
                .filter(sample -> (int) sample.x() == solid)
                .map(Footing::of)
                .toList();
    }

    @Test
    void theBoatsHeightFollowsTheDrawnSurface() {
        Script storm = Script.NONE.with("sea_state", 1).hold(Key.W, 2, 9).hold(Key.A, 5, 8);
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        for (double from : new double[] {0, 1e6}) {
            for (int second = 0; second < 12; second += 2) {
                List<Footing> both = waterAndSolid(BOAT, storm, from + second);
                assertThat(both.get(1).height()).isCloseTo(both.get(0).height(), within(0.03));
                heights.accept(both.get(0).height());
            }
        }
        assertThat(heights.getMax() - heights.getMin()).isGreaterThan(1);
    }

    @Test
    void aBoatAtRestPitchesAndRollsWithTheDrawnSurface() {
        Script adrift = Script.NONE.with("sea_state", 1).with("cruise", 0);
        DoubleSummaryStatistics pitches = new DoubleSummaryStatistics();
        DoubleSummaryStatistics rolls = new DoubleSummaryStatistics();
        DoubleSummaryStatistics heels = new DoubleSummaryStatistics();
        for (int second = 0; second < 12; second++) {
            List<Footing> both = waterAndSolid(BOAT, adrift, second);
            assertThat(both.get(1).pitch()).isCloseTo(both.get(0).pitch(), within(0.1));
            pitches.accept(both.get(0).pitch());
            rolls.accept(both.get(0).roll());
            heels.accept(both.get(1).roll() - both.get(0).roll());
        }
        assertThat(pitches.getMax() - pitches.getMin()).isGreaterThan(0.5);
        assertThat(rolls.getMax() - rolls.getMin()).isGreaterThan(0.3);
        assertThat(heels.getMax() - heels.getMin())
                .as("the wind adds a steady heel, and a hull hardly feels waves as short as its beam")
                .isLessThan(0.3 * (rolls.getMax() - rolls.getMin()));
    }

    private static double rocking(int solid, double x, double y, double time) {
        Script calm = Script.NONE.with("sea_state", 0).with("cruise", 0);
        Script clicked = calm.and(new InputEvent.Resize(0, 1280, 720)).click(0, x, y, Button.LEFT);
        Footing still = waterAndSolid(solid, calm, time).get(2);
        Footing rocked = waterAndSolid(solid, clicked, time).get(2);
        return Math.hypot(rocked.pitch() - still.pitch(), rocked.roll() - still.roll());
    }

    @Test
    void aClickRocksTheBuoyBesideItOnceTheRingArrivesAndNoLonger() {
        List<Double> rocking = DoubleStream.of(0, 0.8, 1.2, 1.6, 2, 12)
                .mapToObj(time -> rocking(BUOY, 0.68, 0.8, time))
                .toList();
        assertThat(rocking).startsWith(0.0).endsWith(0.0).anyMatch(metres -> metres > 0.02);
    }

    @Test
    void aRippleRocksTheBoatToo() {
        assertThat(DoubleStream.of(0.8, 1.2, 1.6).map(time -> rocking(BOAT, 0.5, 0.69, time)))
                .anyMatch(metres -> metres > 0.005);
    }

    @Test
    void aMovingBoatLeavesAWakeAsternAndAStillOneLeavesNone() {
        Frame frame = Frame.of(5, 4).at(20);
        Script calm = Script.NONE.with("sea_state", 0);
        double[] sailing = sea.channel(0, frame, calm.hold(Key.W, 0, 30).events());
        assertThat(sailing[15]).as("foam astern").isGreaterThan(0.2);
        assertThat(sailing[16]).as("foam ahead").isLessThan(0.01);
        assertThat(sea.channel(0, frame, calm.with("cruise", 0).events())[15]).isZero();
    }

    @Test
    void thingsAreChosenAndSunkByParameters() {
        assertThat(things(DEFAULTS))
                .extracting(Solid::kind)
                .containsOnly(Kind.BOX, Kind.SPHERE, Kind.BOTTLE, Kind.BUOY);
        assertThat(things(DEFAULTS.with("things", "none"))).isEmpty();
        assertThat(List.of("box", "sphere", "bottle", "buoys"))
                .flatMap(choice -> things(DEFAULTS.with("things", choice)).stream()
                        .map(Solid::kind)
                        .distinct()
                        .toList())
                .containsExactly(Kind.BOX, Kind.SPHERE, Kind.BOTTLE, Kind.BUOY);
        assertThat(things(DEFAULTS.with("sink", "2")).getFirst().position().y())
                .isCloseTo(things(DEFAULTS).getFirst().position().y() - 2, within(1e-9));
    }

    @Test
    void someThingsAreNearHoweverFarTheBoatHasSailed() {
        Course far = new Course(3e6, -7e6, 1, 0, 0);
        assertThat(Flotsam.afloat(DEFAULTS, far, new BlendedHeights(WAVES, 1e6), _ -> true))
                .hasSizeGreaterThan(5)
                .allMatch(thing -> thing.position().distance(far.ahead(0)) < 50);
    }

    private static List<Solid> things(Settings settings) {
        return Flotsam.afloat(settings, MOORED, new BlendedHeights(WAVES, 0), _ -> true);
    }
}
