package dev.swell.effects.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.effects.Script;
import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.settings.Settings;
import dev.swell.testing.Pictures;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeaPictureTest {
    private static final Frame SMALL = Frame.of(160, 90);
    private static final Script STILL = Script.NONE.with("cruise", 0);

    static long count(BufferedImage image, Predicate<int[]> colour) {
        return IntStream.range(0, image.getWidth() * image.getHeight())
                .mapToObj(i -> Pictures.rgb(image, i % image.getWidth(), i / image.getWidth()))
                .filter(colour)
                .count();
    }

    private static int brightness(BufferedImage image, int x, int y) {
        return IntStream.of(Pictures.rgb(image, x, y)).sum() / 3;
    }

    @Test
    void theHorizonDoesNotShimmer() {
        Script open = STILL.with("things", "none").with("yaw", 90);
        List<BufferedImage> frames = IntStream.range(0, 3)
                .mapToObj(i -> open.draw("sea", Frame.of(480, 270).at(3 + i / 60.0)))
                .toList();
        // A pixel that changes steadily has no second difference; one that flashes has a large one.
        int flashes = 0;
        for (int y = 88; y < 104; y++) {
            for (int x = 0; x < 200; x++) {
                int change = brightness(frames.get(0), x, y)
                        - 2 * brightness(frames.get(1), x, y)
                        + brightness(frames.get(2), x, y);
                flashes += Math.abs(change) > 12 ? 1 : 0;
            }
        }
        assertThat(flashes).isLessThan(3);
    }

    @Test
    void noDarkLineRunsAlongAWaterline(@TempDir Path folder) {
        Path white = Pictures.write(Pictures.solid(4, 4, 0xffffff), folder.resolve("white.png"));
        Script noon = STILL.with("sun", 60).with("sea_state", 0.1);
        Frame frame = Frame.of(480, 270);
        BufferedImage box = noon.and(new InputEvent.Open(0, white)).draw("sea", frame);
        BufferedImage bare = noon.with("sink", 4).draw("sea", frame);
        // The white box, its waterline and the water before it.
        int lighter = 0;
        int darkest = 0;
        for (int y = 148; y < 168; y++) {
            for (int x = 355; x < 390; x++) {
                int gain = brightness(box, x, y) - brightness(bare, x, y);
                lighter += gain > 20 ? 1 : 0;
                darkest = Math.min(darkest, gain);
            }
        }
        assertThat(lighter).isBetween(150, 650);
        assertThat(darkest).isGreaterThan(-10);
    }

    @Test
    void anImageCoversTheThingsAndTheyFadeAsTheySink(@TempDir Path folder) {
        Path image = Pictures.write(Pictures.solid(4, 4, 0xff00ff), folder.resolve("magenta.png"));
        Predicate<int[]> magenta = rgb -> rgb[0] > rgb[1] + 80 && rgb[2] > rgb[1] + 80;
        Script covered = STILL.and(new InputEvent.Open(0, image));
        assertThat(count(STILL.draw("sea", SMALL), magenta)).isZero();
        assertThat(count(covered.draw("sea", SMALL), magenta)).isGreaterThan(60);
        assertThat(count(covered.with("sink", 3).draw("sea", SMALL), magenta)).isZero();
    }

    @Test
    void aPulseLightsWaterAndSailsAndEnds() {
        Script pulse = STILL.with("sea_state", 0).with("pulse_color", "#00ff00").click(0, 0.5, 0.7, Button.RIGHT);
        Predicate<int[]> green = rgb -> rgb[1] > 200 && rgb[0] < 170 && rgb[2] < 150;
        BufferedImage lit = pulse.draw("sea", SMALL.at(0.55));
        assertThat(DoubleStream.of(0.35, 0.4, 0.45, 0.5, 0.6)
                        .mapToLong(
                                time -> count(pulse.draw("sea", SMALL.at(time)).getSubimage(60, 0, 40, 45), green))
                        .sum())
                .as("on the sails")
                .isGreaterThan(10);
        assertThat(count(lit.getSubimage(0, 55, 160, 35), green))
                .as("on the water")
                .isGreaterThan(30);
        assertThat(Pictures.compare(
                                pulse.draw("sea", SMALL.at(4)),
                                STILL.with("sea_state", 0).draw("sea", SMALL.at(4)))
                        .max())
                .isZero();
    }

    @Test
    void aDragOrbitsWithoutARippleAndTheWheelZooms() {
        Frame later = SMALL.at(2);
        BufferedImage dragged = STILL.drag(0, 0.25, 0.1).draw("sea", later);
        assertThat(Pictures.compare(
                                dragged, STILL.with("yaw", 60).with("pitch", 18).draw("sea", later))
                        .mean())
                .isLessThan(0.05);
        BufferedImage closest = STILL.and(new InputEvent.Wheel(0, 50)).draw("sea", later);
        assertThat(Pictures.compare(closest, STILL.with("range", 5).draw("sea", later))
                        .mean())
                .isLessThan(0.05);
    }

    @Test
    void eachPresetIsItsOwnWeatherAndAParameterOverridesIt() {
        Settings settings = Effects.load("sea").settings();
        assertThat(settings.parameters().getFirst().choices())
                .map(preset -> Weather.seaState(settings.with("preset", preset)))
                .hasSize(7)
                .doesNotHaveDuplicates();
        Settings storm = settings.with("preset", "storm");
        assertThat(Weather.seaState(storm).windSpeed()).isBetween(20.0, 22.0);
        assertThat(Weather.seaState(storm.with("wind", "6")).windSpeed()).isEqualTo(6);
    }

    @Test
    void aChangeOfWeatherTakesAWhile() {
        Script rising = STILL.and(new InputEvent.Change(2, "sea_state", "1"));
        assertThat(Pictures.compare(rising.draw("sea", SMALL.at(2.01)), STILL.draw("sea", SMALL.at(2.01)))
                        .mean())
                .isLessThan(1.5);
        assertThat(Pictures.compare(rising.draw("sea", SMALL.at(3.5)), STILL.draw("sea", SMALL.at(3.5)))
                        .mean())
                .isGreaterThan(6);
        assertThat(Pictures.compare(
                                rising.draw("sea", SMALL.at(20)),
                                STILL.with("sea_state", 1).draw("sea", SMALL.at(20)))
                        .mean())
                .isLessThan(2);
    }

    @Test
    void aKeyDivesUnderTheBoatAndComesUpAgain() {
        Script diving = STILL.hold(Key.Q, 1, 1.1).hold(Key.Q, 6, 6.1);
        BufferedImage below = diving.draw("sea", SMALL.at(5));
        assertThat(count(below, rgb -> rgb[2] > rgb[0] + 20)).isGreaterThan(160 * 90 * 8 / 10);
        assertThat(Pictures.compare(below, STILL.with("dive", 1).draw("sea", SMALL.at(5)))
                        .max())
                .isZero();
        assertThat(Pictures.compare(diving.draw("sea", SMALL.at(9)), STILL.draw("sea", SMALL.at(9)))
                        .max())
                .isZero();
    }

    @Test
    void aNarrowPictureHasEveryThingThatTheMiddleOfAWideOneHas() {
        Predicate<int[]> buoyRed = rgb -> rgb[0] > rgb[1] + 70;
        for (int pitch : new int[] {8, 45, 80}) {
            for (int yaw = -180; yaw < 180; yaw += 72) {
                Script view = STILL.with("things", "buoys")
                        .with("preset", "noon")
                        .with("pitch", pitch)
                        .with("yaw", yaw);
                BufferedImage middle = view.draw("sea", Frame.of(256, 64)).getSubimage(96, 0, 64, 64);
                assertThat(count(view.draw("sea", Frame.of(64, 64)), buoyRed))
                        .as("pitch %s, yaw %s", pitch, yaw)
                        .isCloseTo(count(middle, buoyRed), within(4L));
            }
        }
    }

    @Test
    void wavesShowFromAboveAtSunset() {
        BufferedImage picture = STILL.with("preset", "sunset")
                .with("things", "none")
                .with("yaw", 180)
                .with("pitch", 70)
                .with("range", 40)
                .draw("sea", SMALL);
        IntSummaryStatistics water =
                IntStream.range(20, 140).map(x -> brightness(picture, x, 70)).summaryStatistics();
        assertThat(water.getAverage()).isGreaterThan(30);
        assertThat(water.getMax() - water.getMin()).isGreaterThan(12);
    }

    @Test
    void theBoatShadesTheWaterUnderAHighSunButNotUnderAnOvercast() {
        Script above = STILL.with("preset", "noon")
                .with("sun", 35)
                .with("sea_state", 0)
                .with("glitter", 0)
                .with("things", "none")
                .with("pitch", 80);
        BufferedImage picture = above.draw("sea", SMALL);
        // The sun is ahead and to the left, so the sails' shadow lies nearer and to the right.
        assertThat(brightness(picture, 86, 66)).isLessThan(brightness(picture, 30, 66) - 5);
        BufferedImage overcast = above.with("clouds", 1).draw("sea", SMALL);
        assertThat(brightness(overcast, 86, 66)).isCloseTo(brightness(overcast, 60, 66), within(2));
    }
}
