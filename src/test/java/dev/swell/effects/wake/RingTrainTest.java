package dev.swell.effects.wake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.effects.Probe;
import dev.swell.effects.Script;
import dev.swell.effects.internal.simulation.Arrows;
import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.Key;
import dev.swell.host.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rings on the GPU, against a model of the source's formula. */
class RingTrainTest {
    /** Each pixel's blended opacity, the place on the water under it and the noise there. */
    private static Probe water;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        water = new Probe(folder, "wake", WakeDriver::new, """
                fn probe(p: vec2f) -> vec4f {
                    if camera_ray(camera, p).y >= -LEAST_FALL {
                        return vec4f(0);
                    }
                    let spot = spot_at(p);
                    return vec4f(rings_at(p).z, spot.place, spot.shift / 0.7);
                }
                """);
    }

    @AfterAll
    static void close() {
        water.close();
    }

    /** The source's ripple, which is right for a centre at z = 0 and a life above 0. */
    private static double source(Vector3dc point, double centreHeight, double life, double noise, double time) {
        double shift = 0.7 * noise;
        double distance = new Vector3d(0, centreHeight + 0.5, 0)
                .distance(point.x() + shift, point.y() + shift, 2 * (point.z() + shift));
        double growth = 1 - Math.pow(1 - life, 3);
        double phase = distance - 0.36 * time;
        double rings = Math.pow(2 * Math.abs(phase - Math.floor(phase) - 0.5), 4);
        return rings * (1 - Math.clamp(distance / (7 * growth), 0, 1)) * Math.sin(Math.PI * growth);
    }

    @Test
    void oneTrainFollowsTheSourceAndANewbornOneIsZero(@TempDir Path folder) {
        try (Probe formula = new Probe(folder, "wake", WakeDriver::new, """
                fn ring_train(place: vec2f, life: f32, noise: f32) -> f32 {
                    return train_cover(train_of(vec3f(0), life, 1, 1), Spot(place, 0.7 * noise, 0));
                }
                fn probe(p: vec2f) -> vec4f {
                    let place = vec2f(p.x / 4 - 8, p.y / 8 - 4);
                    return vec4f(
                        ring_train(place, 0.08, 0), ring_train(place, 0.25, 0.4), ring_train(place, 0.7, -1),
                        ring_train(place, 0, 0) + train_cover(train_of(vec3f(0), 0, 1, 1), Spot(vec2f(-CENTRE_LIFT), CENTRE_LIFT, 0)),
                    );
                }
                """)) {
            for (double time : new double[] {0, 1.3, 1e6 + 0.01}) {
                List<Probe.Sample> samples = formula.read(Frame.of(64, 64).at(time), List.of());
                assertThat(samples).anyMatch(sample -> sample.b() > 0.5);
                for (Probe.Sample sample : samples) {
                    Vector3d point = new Vector3d(sample.x() / 4 - 8, 0, sample.y() / 8 - 4);
                    assertThat(sample.a()).isCloseTo(source(point, 0, 0.08, 0, time), within(2e-4));
                    assertThat(sample.b()).isCloseTo(source(point, 0, 0.25, 0.4, time), within(2e-4));
                    assertThat(sample.c()).isCloseTo(source(point, 0, 0.7, -1, time), within(2e-4));
                    assertThat(sample.d()).isZero();
                }
            }
        }
    }

    @Test
    void theTrailBlendsLikeAScreenAndStaysOnItsCentresFarFromZeroZ() {
        double time = 4;
        Settings settings = Effects.load("wake").settings();
        Walker walker = new Walker();
        Emitter emitter = new Emitter();
        walker.reseed(1);
        emitter.advance(0, walker::at, settings);
        walker.steer(0, new Arrows(0, 1), 4.5, false);
        emitter.advance(2.8, walker::at, settings);
        walker.steer(2.8, new Arrows(0, 1), 4.5, true);
        emitter.advance(time, walker::at, settings);
        Vector3dc feet = walker.at(time).position();
        assertThat(feet.z()).isGreaterThan(10);

        Script script = Script.NONE.hold(Key.W, 0, 9).hold(Key.SPACE, 2.8, 9);
        // Farther up the picture the rings are too fine for its pixels, and are blurred.
        List<Probe.Sample> near = water.read(Frame.of(360, 360).at(time), script.events()).stream()
                .filter(sample -> sample.y() > 200)
                .toList();
        assertThat(near).anyMatch(sample -> sample.a() > 0.7).anyMatch(sample -> Math.abs(sample.d()) > 0.1);
        double worst = 0;
        for (Probe.Sample sample : near) {
            double blended = 0;
            for (Emitter.Splash splash : emitter.splashes()) {
                Vector3dc centre = splash.centre();
                Vector3d point =
                        new Vector3d(feet.x() + sample.b() - centre.x(), 0, feet.z() + sample.c() - centre.z());
                double life = emitter.life(splash, time);
                double ripple = life > 0 ? source(point, centre.y(), life, sample.d(), time) : 0;
                blended = ripple + (1 - ripple) * blended;
            }
            worst = Math.max(worst, Math.abs(sample.a() - blended));
        }
        assertThat(worst).isLessThan(0.01);
    }

    @Test
    void waterUnderSomeoneWhoHasLongStoodStillIsClear() {
        Script stop = Script.NONE.hold(Key.D, 0, 0.5);
        assertThat(water.channel(0, Frame.of(64, 36).at(6), stop.events())).containsOnly(0);
    }

    @Test
    void aClickDropsARippleUnderThePointer() {
        Frame frame = Frame.of(320, 180).at(6);
        Script script = Script.NONE.with("noise", 0).hold(Key.D, 0, 0.5).click(6, 0.7, 0.8, Button.LEFT);
        List<Probe.Sample> lit = water.read(frame, script.events()).stream()
                .filter(sample -> sample.a() > 0.01)
                .toList();
        assertThat(lit.stream().mapToDouble(Probe.Sample::x).average().orElseThrow())
                .isCloseTo(0.7 * 320, within(2.0));
        assertThat(lit.stream().mapToDouble(Probe.Sample::y).average().orElseThrow())
                .isCloseTo(0.8 * 180, within(2.0));
    }
}
