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
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What floats is posed in Java, and must sit on the water that the shader draws. */
class FloatingTest {
    private static final Settings DEFAULTS = Effects.load("sea").settings();
    private static final Course MOORED = new Course(0, 0, 0, 0, 0);
    private static final int BOAT = 0;
    private static final int BUOY = 4;

    /**
     * A column for each solid. Its rows are the water's traced height under the bow, stern, starboard and port; the
     * solid's own height at those places; and the rings' slopes and height under it.
     */
    private static Probe sea;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        sea = new Probe(folder, "sea", SeaDriver::new, """
                fn probe(p: vec2f) -> vec4f {
                    let solid = solids.all[i32(p.x)];
                    let along = 0.65 * solid.half_size.z * solid.axes[2];
                    let across = 0.65 * solid.half_size.x * solid.axes[0];
                    var feet = array(along, -along, across, -across);
                    var heights = vec4f(0);
                    for (var i = 0; i < 4; i++) {
                        let foot = solid.position + feet[i];
                        heights[i] = select(foot.y, 9 - trace_surface(vec3f(foot.x, 9, foot.z), vec3f(0, -1, 0)), p.y < 1);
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
        return sea.read(Frame.of(5, 2).at(time), script.events()).stream()
                .filter(sample -> (int) sample.x() == solid)
                .map(Footing::of)
                .toList();
    }

    @Test
    void theBoatsHeightFollowsTheDrawnSurface() {
        Script storm = Script.NONE.with("sea_state", 1).hold(Key.W, 2, 9).hold(Key.A, 5, 8);
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        for (double from : new double[] {0, 1e6}) {
            for (int second = 0; second < 12; second++) {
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
            assertThat(both.get(1).pitch()).isCloseTo(both.get(0).pitch(), within(0.06));
            pitches.accept(both.get(0).pitch());
            rolls.accept(both.get(0).roll());
            heels.accept(both.get(1).roll() - both.get(0).roll());
        }
        assertThat(pitches.getMax() - pitches.getMin()).isGreaterThan(0.5);
        assertThat(rolls.getMax() - rolls.getMin()).isGreaterThan(0.3);
        assertThat(heels.getMax() - heels.getMin())
                .as("the wind adds a steady heel")
                .isLessThan(0.06);
    }

    @Test
    void aClickRocksTheBuoyBesideItOnceTheRingArrivesAndNoLonger() {
        Script calm = Script.NONE.with("sea_state", 0).with("cruise", 0);
        Script clicked = calm.and(new InputEvent.Resize(0, 1280, 720)).click(0, 0.68, 0.8, Button.LEFT);
        List<Double> rocking = IntStream.rangeClosed(0, 20)
                .mapToObj(i -> {
                    Footing still = waterAndSolid(BUOY, calm, 0.2 * i).get(1);
                    Footing rocked = waterAndSolid(BUOY, clicked, 0.2 * i).get(1);
                    return Math.hypot(rocked.pitch() - still.pitch(), rocked.roll() - still.roll());
                })
                .toList();
        assertThat(rocking).startsWith(0.0, 0.0).endsWith(0.0).anyMatch(metres -> metres > 0.08);
    }

    @Test
    void aRippleRocksTheBoatToo() {
        Waves waves = new Waves(0);
        Solid still = Boat.afloat(MOORED, waves, List.of(), 0);
        assertThat(IntStream.range(0, 20))
                .map(tenths -> Ring.dropped(new Vector3d(1.2, 0, 0), 10, tenths / 10.0, 0.95))
                .map(ring -> Boat.afloat(MOORED, waves, List.of(ring), 0).axes().m10()
                        - still.axes().m10())
                .anyMatch(roll -> roll > 0.03)
                .anyMatch(roll -> roll < -0.03);
    }

    @Test
    void theRingsThatRockThingsAreTheOnesThatAreDrawn(@TempDir Path folder) {
        try (Probe rings = new Probe(folder, "sea", SeaDriver::new, """
                fn probe(p: vec2f) -> vec4f {
                    return disc_value(Disc(vec2f(1, -2), 3, vec4f(0.1, 2.3, -5, 0)), Spot(p / 4 - 6, 0));
                }
                """)) {
            List<Probe.Sample> samples = rings.read(Frame.of(48, 48), List.of());
            assertThat(samples).anyMatch(sample -> sample.c() > 0.08);
            for (Probe.Sample sample : samples) {
                Vector3d java = new Vector3d();
                new Ring(1, -2, 3, 0.1, 2.3, -5, 0).addTo(java, sample.x() / 4 - 6, sample.y() / 4 - 6);
                assertThat(java.distance(sample.a(), sample.c(), sample.b())).isLessThan(1e-3);
            }
        }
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
        assertThat(Flotsam.afloat(DEFAULTS, far, new Waves(0.4), List.of(), 1e6))
                .hasSizeGreaterThan(5)
                .allMatch(thing -> thing.position().distance(far.ahead(0)) < 50);
    }

    private static List<Solid> things(Settings settings) {
        return Flotsam.afloat(settings, MOORED, new Waves(0.4), List.of(), 0);
    }
}
