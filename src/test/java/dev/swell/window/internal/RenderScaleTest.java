package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.window.internal.SimulatedWindow.Clock;
import dev.swell.window.internal.SimulatedWindow.Vsync;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The times here are a model's, and none is this machine's. */
class RenderScaleTest {
    private static final double SECOND = 1000;
    private static final List<String> SERIES = List.of("h100-pulse", "h100-ocean");

    private static SimulatedWindow window(Vsync vsync, double pixels) {
        SimulatedWindow window = new SimulatedWindow(60, "h100-pulse");
        window.vsync = vsync;
        window.pixels = _ -> pixels;
        return window;
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 90, 144})
    void aSlowGpuReachesTheDisplaysRateInASecondAndStaysPut(int hertz) {
        int turn = 0;
        for (double slowness : new double[] {1.2, 1.5, 2, 3, 4}) {
            for (double fixedShare : new double[] {0, 0.2, 0.4}) {
                for (Vsync vsync : Vsync.values()) {
                    for (Clock clock : List.of(Clock.TIMESTAMPS, Clock.COMPLETION)) {
                        for (int delay : new int[] {0, 2}) {
                            SimulatedWindow window =
                                    new SimulatedWindow(hertz, SERIES.get(Integer.bitCount(turn++) % 2));
                            window.vsync = vsync;
                            window.clock = clock;
                            window.framesOfDelay = delay;
                            window.fixed = _ -> fixedShare * window.period;
                            window.pixels = _ -> (slowness - fixedShare) * window.period;
                            window.play(6 * SECOND);
                            // With no spare buffer and much fixed work, noise can call for one more move.
                            double settled = vsync == Vsync.TWO_BUFFERS && fixedShare > 0.2 ? 2 * SECOND : SECOND;
                            // A poll of a millisecond is a seventh of a frame at 144 Hz.
                            double least = clock == Clock.COMPLETION && hertz == 144 ? 0.8 : 0.85;
                            String name = List.of(hertz, slowness, fixedShare, vsync, clock, delay)
                                    .toString();
                            assertThat(window.rate(settled, settled + SECOND))
                                    .as(name)
                                    .isGreaterThan(0.98);
                            assertThat(window.scales(settled, 6 * SECOND))
                                    .as(name)
                                    .hasSize(1)
                                    .allMatch(scale -> scale >= least * window.largestScale(0));
                        }
                    }
                }
            }
        }
    }

    /** This recording's cost drifts by a fifth within its five seconds, as the waves come and go. */
    @ParameterizedTest
    @EnumSource
    void theDriftOfARealSceneIsNotChased(Vsync vsync) {
        for (double slowness : new double[] {1.2, 1.5, 2, 3, 4}) {
            SimulatedWindow window = new SimulatedWindow(60, "h100-sea");
            window.vsync = vsync;
            window.pixels = _ -> slowness * window.period;
            window.play(30 * SECOND);
            assertThat(window.rate(SECOND, 30 * SECOND)).isGreaterThan(0.98);
            assertThat(window.scales(SECOND, 30 * SECOND))
                    .hasSize(1)
                    .allMatch(scale -> scale >= 0.85 * window.largestScale(0));
        }
    }

    @Test
    void theStepsAreSmall() {
        SimulatedWindow window = window(Vsync.THREE_BUFFERS, 67);
        window.play(SECOND);
        List<Double> scales = window.scales(0, SECOND);
        assertThat(scales.getLast()).isLessThan(0.5);
        assertThat(IntStream.range(1, scales.size()).mapToDouble(i -> scales.get(i) / scales.get(i - 1)))
                .allMatch(step -> step > 0.88 && step < 1);
    }

    @ParameterizedTest
    @EnumSource
    void aGpuThatOnlyJustKeepsUpKeepsEveryPixel(Vsync vsync) {
        SimulatedWindow window = window(vsync, 15.5);
        window.play(20 * SECOND);
        assertThat(window.scales(0, 20 * SECOND)).containsExactly(1.0);
    }

    @ParameterizedTest
    @EnumSource
    void hitchesChangeNothing(Vsync vsync) {
        for (double pixels : new double[] {14, 40}) {
            SimulatedWindow window = window(vsync, pixels);
            window.fixed = time -> time > SECOND && time % 1500 < 40 ? 250 : 0;
            window.cpu = time -> time > SECOND && time % 700 < 17 ? 80 : 1;
            window.play(30 * SECOND);
            assertThat(window.scales(SECOND, 30 * SECOND)).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void framesThatAreSlowForAnotherReasonKeepEveryPixel(Vsync vsync) {
        for (double[] times : new double[][] {{8, 30, 0}, {25, 30, 0}, {25, 60, 0}, {12, 1, 32}, {20, 1, 66}}) {
            SimulatedWindow window = window(vsync, times[0]);
            window.cpu = _ -> times[1];
            window.elsewhere = _ -> times[2];
            window.play(10 * SECOND);
            assertThat(window.rate(0, 10 * SECOND)).isLessThan(0.6);
            assertThat(window.scales(0, 10 * SECOND)).containsExactly(1.0);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TIMESTAMPS", "COMPLETION"})
    void pixelsComeBackWhereFewerDidNotHelp(Clock clock) {
        SimulatedWindow window = window(Vsync.THREE_BUFFERS, 2);
        window.clock = clock;
        window.fixed = _ -> 24;
        window.play(30 * SECOND);
        assertThat(window.scales(1.5 * SECOND, 30 * SECOND)).containsExactly(1.0);
    }

    @Test
    void pixelsAreGivenUpWhereThatHelpsThoughItIsNotEnough() {
        SimulatedWindow window = window(Vsync.THREE_BUFFERS, 80);
        window.fixed = _ -> 20;
        window.play(20 * SECOND);
        assertThat(window.scales(2 * SECOND, 20 * SECOND)).hasSize(1);
        assertThat(window.rate(2 * SECOND, 20 * SECOND)).isGreaterThan(0.5);
    }

    @ParameterizedTest
    @EnumSource
    void theScaleFollowsAChangeOfScene(Vsync vsync) {
        SimulatedWindow window = window(vsync, 0);
        window.pixels = time -> time < 5 * SECOND ? 60 : time < 10 * SECOND ? 30 : time < 15 * SECOND ? 50 : 3;
        window.play(20 * SECOND);
        for (double from : new double[] {6.5 * SECOND, 11 * SECOND}) {
            assertThat(window.rate(from, from + 3 * SECOND)).isGreaterThan(0.98);
            assertThat(window.scales(from, from + 3 * SECOND))
                    .hasSize(1)
                    .allMatch(scale -> scale > 0.85 * window.largestScale(from));
        }
        assertThat(window.scales(15.6 * SECOND, 20 * SECOND)).containsExactly(1.0);
    }

    /** As the photo of {@code ripple} is, between one flurry of clicks and the next. */
    @Test
    void aCalmPictureIsSharpAgainEveryTime() {
        SimulatedWindow window = window(Vsync.THREE_BUFFERS, 0);
        window.pixels = time -> time % (5 * SECOND) < 2 * SECOND ? 40 : 2;
        window.play(60 * SECOND);
        for (double from = 0; from < 60 * SECOND; from += 5 * SECOND) {
            assertThat(window.scales(from + 2.6 * SECOND, from + 5 * SECOND)).containsExactly(1.0);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 5, 10})
    void aCostThatSwingsIsNotChased(double seconds) {
        SimulatedWindow window = window(Vsync.THREE_BUFFERS, 0);
        window.pixels = time -> 35 * (1 + 0.25 * Math.sin(2 * Math.PI * time / SECOND / seconds));
        window.play(60 * SECOND);
        assertThat(window.scales(30 * SECOND, 60 * SECOND)).hasSize(1);
        assertThat(window.rate(30 * SECOND, 60 * SECOND)).isGreaterThan(0.98);
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 35, 67})
    void timesThatIncludeTheWaitForTheDisplayStillSettle(double pixels) {
        SimulatedWindow window = window(Vsync.TWO_BUFFERS, pixels);
        window.clock = Clock.COMPLETION_WITH_WAIT;
        window.play(30 * SECOND);
        assertThat(window.rate(SECOND, 30 * SECOND)).isGreaterThan(0.98);
        assertThat(window.scales(SECOND, 30 * SECOND))
                .hasSize(1)
                .allMatch(scale -> scale > 0.6 * window.largestScale(0));
    }

    /** The heaviest second of this recording takes twice the median. */
    @ParameterizedTest
    @ValueSource(doubles = {100, 300, 5000})
    void aBusyProcessorsUnevenFramesSettleToo(double pixels) {
        SimulatedWindow window = new SimulatedWindow(20, "lavapipe-wake");
        window.vsync = Vsync.OFF;
        window.enlarging = 10;
        window.pixels = _ -> pixels;
        window.play(180 * SECOND);
        assertThat(window.scales(60 * SECOND, 180 * SECOND))
                .hasSize(1)
                .allMatch(scale ->
                        scale > 0.5 * window.largestScale(0) && scale <= Math.max(0.25, window.largestScale(0)));
    }

    @Test
    void aPhotoThatCostsLittleMoreThanTheFilterIsMostlyShownWhole() {
        SimulatedWindow window = new SimulatedWindow(20, "lavapipe-wake");
        window.vsync = Vsync.OFF;
        window.enlarging = 130;
        window.pixels = _ -> 150;
        window.play(180 * SECOND);
        assertThat(window.between(0, 180 * SECOND).stream()
                        .filter(frame -> frame.scale() == 1)
                        .mapToDouble(SimulatedWindow.Drawn::interval)
                        .sum())
                .isGreaterThan(120 * SECOND);
    }

    @Test
    void aScaleThatWouldCostMoreThanTheFullPictureIsNotTriedAgain() {
        SimulatedWindow window = new SimulatedWindow(20, "lavapipe-wake");
        window.vsync = Vsync.OFF;
        window.enlarging = 130;
        window.pixels = _ -> 45;
        window.play(60 * SECOND);
        assertThat(window.scales(10 * SECOND, 60 * SECOND)).containsExactly(1.0);
    }

    @Test
    void aFirstFrameOfSecondsIsEnough() {
        RenderScale scale = new RenderScale();
        scale.observe(new FrameLoad(1, 0, 0, 4000, 0), 50);
        scale.advance(4000);
        assertThat(scale.value()).isEqualTo(0.25);
    }
}
