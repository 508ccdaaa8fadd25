package dev.swell.effects.sea;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.effects.Script;
import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.testing.Pictures;
import java.awt.image.BufferedImage;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class IslandPictureTest {
    private static final Frame SMALL = Frame.of(160, 90);
    private static final Script COAST = Script.NONE.with("preset", "coast").with("cruise", 0);

    private static long count(BufferedImage image, int x, int y, int width, int height, Predicate<int[]> colour) {
        return SeaPictureTest.count(image.getSubimage(x, y, width, height), colour);
    }

    @Test
    void theOpeningViewHasALighthouseOnARockAndSurfThatComesAndGoes() {
        BufferedImage first = COAST.draw("sea", SMALL);
        assertThat(count(first, 100, 5, 10, 18, rgb -> rgb[0] > rgb[1] + 80))
                .as("the tower's red bands")
                .isBetween(10L, 60L);
        assertThat(count(first, 95, 27, 40, 4, rgb -> rgb[0] > rgb[2] && rgb[0] < 170))
                .as("rock")
                .isGreaterThan(140);
        var white = DoubleStream.of(0, 2, 4)
                .mapToLong(time ->
                        count(COAST.draw("sea", SMALL.at(time)), 120, 36, 40, 14, rgb -> rgb[0] > 150 && rgb[2] > 150))
                .summaryStatistics();
        assertThat(white.getMax()).as("surf").isGreaterThan(80).isGreaterThan(white.getMin() + 20);
    }

    @Test
    void itsMapsAreDrawnWhenItAppearsAndItsShadowsWhenTheSunMoves() {
        Script changing = Script.NONE
                .with("cruise", 0)
                .and(new InputEvent.Change(1, "preset", "coast"), new InputEvent.Change(2, "bearing", "70"));
        var _ = changing.draw("sea", SMALL.at(0.5));
        var _ = changing.draw("sea", SMALL.at(1.5));
        BufferedImage reached = changing.draw("sea", SMALL.at(3));
        // Going back in time starts over.
        var _ = changing.draw("sea", SMALL.at(3.1));
        assertThat(Pictures.compare(reached, changing.draw("sea", SMALL.at(3))).max())
                .isZero();
        assertThat(Pictures.compare(reached, COAST.with("bearing", 70).draw("sea", SMALL.at(3)))
                        .mean())
                .isLessThan(0.5);
    }

    @Test
    void aPulseStartsOnTheLandAndAClickThereDropsNothing() {
        Frame soon = SMALL.at(0.4);
        BufferedImage pulsed = COAST.with("pulse_color", "#00ff00")
                .click(0, 0.9, 0.22, Button.RIGHT)
                .draw("sea", soon);
        assertThat(count(pulsed, 125, 10, 35, 22, rgb -> rgb[1] > rgb[0] + 80)).isGreaterThan(5);
        assertThat(Pictures.compare(COAST.click(0, 0.7, 0.36, Button.LEFT).draw("sea", soon), COAST.draw("sea", soon))
                        .max())
                .isZero();
    }

    @Test
    void aVoyageCanLeaveItAnyDistanceBehind() {
        BufferedImage far = COAST.hold(Key.W, 0, 1e9).draw("sea", SMALL.at(1e9));
        assertThat(count(far, 95, 5, 65, 20, rgb -> rgb[2] < 100)).as("land").isZero();
        assertThat(count(far, 110, 40, 50, 50, rgb -> rgb[2] > rgb[0])).isGreaterThan(1500);
    }

    @Test
    void atNightTheLighthousesBeamsGoRound() {
        Script night = COAST.with("preset", "night");
        Predicate<int[]> lamplight = rgb -> rgb[0] > 90 && rgb[0] > rgb[2] + 10;
        BufferedImage across = night.draw("sea", SMALL);
        assertThat(count(across, 0, 60, 20, 30, rgb -> rgb[1] < 60))
                .as("dark water")
                .isGreaterThan(400);
        assertThat(count(across, 112, 2, 25, 14, lamplight)).isGreaterThan(40);
        assertThat(count(night.draw("sea", SMALL.at(6.2)), 125, 2, 25, 10, lamplight))
                .isZero();
    }
}
