package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The weather through time: changes in any number and order, and the sea of a player who joins late. */
class ForecastTest {
    private static final SeaState CALM = SeaState.wind(3).seed(7);
    private static final SeaState GALE = SeaState.wind(18).direction(1).seed(7);
    private static final Waves START = new Waves(CALM);
    private static final double[] PLACES = Measured.places(100, 2000);

    private record Told(SeaState state, double start, double duration) {}

    /** Returns changes in order. Many interrupt others, some take no time, and some name the state before them. */
    private static List<Told> forecast(Random random, int count) {
        List<Told> all = new ArrayList<>();
        SeaState state = CALM;
        double start = 0;
        for (int i = 0; i < count; i++) {
            state = random.nextInt(5) == 0
                    ? state
                    : SeaState.wind(random.nextDouble(20))
                            .direction(random.nextDouble(6))
                            .swell(random.nextDouble(2), random.nextDouble(6, 14), random.nextDouble(6))
                            .choppiness(random.nextDouble(2));
            start += random.nextDouble(0.3, 4);
            all.add(new Told(state, start, random.nextInt(12) == 0 ? 0 : random.nextDouble(1, 20)));
        }
        return all;
    }

    private static Waves tell(Waves first, List<Told> changes) {
        Waves waves = first;
        for (Told told : changes) {
            waves = waves.toward(told.state, told.start, told.duration);
        }
        return waves;
    }

    /** Says "toward this, from now, in 2 s" in each frame. */
    private static Waves inEachFrame(int hertz, double seconds, DoubleFunction<SeaState> wanted) {
        Waves waves = START;
        for (double frame = 0; frame <= seconds * hertz; frame++) {
            waves = waves.toward(wanted.apply(frame / hertz), frame / hertz, 2);
        }
        return waves;
    }

    private static void assertSameSea(Waves actual, Waves expected, double... times) {
        for (double seconds : times) {
            assertThat(actual.heights(PLACES, seconds))
                    .as("at %s s", seconds)
                    .containsExactly(expected.heights(PLACES, seconds));
        }
    }

    @Test
    void aLongForecastLeavesThePresentAloneAndEachOfItsChangesArrives() {
        Waves waves = START;
        for (int hour = 1; hour <= 5000; hour++) {
            waves = waves.toward(SeaState.wind(hour % 23), 3600 * hour, 600);
        }
        assertSameSea(waves, START, 0, 3600);
        for (int hour : new int[] {1, 12, 4999}) {
            assertSameSea(waves, new Waves(CALM.windSpeed(hour % 23)), 3600 * hour + 600);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theOrderOfTellingMakesNoDifferenceAndNorDoesTellingTwice(int seed) {
        var random = new Random(seed);
        List<Told> changes = forecast(random, 60);
        Waves inOrder = tell(START, changes);
        changes.addAll(List.copyOf(changes));
        Collections.shuffle(changes, random);
        Waves shuffled = tell(new Waves(CALM), changes);
        assertThat(shuffled.toBytes()).isEqualTo(inOrder.toBytes());
        assertSameSea(shuffled, inOrder, random.doubles(6, 0, 140).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5})
    void noChangeAltersTheTimeBeforeItOrMakesAJump(int seed) {
        var random = new Random(seed);
        Waves waves = START;
        for (Told told : forecast(random, 30)) {
            Waves next = tell(waves, List.of(told));
            assertSameSea(next, waves, told.start - random.nextDouble(1));
            if (told.duration > 0) {
                double soon = told.start + 1e-6;
                assertThat(Measured.rmsDifference(next.heights(PLACES, soon), waves.heights(PLACES, soon)))
                        .isLessThan(0.001 * waves.significantHeight(soon));
            }
            waves = next;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 1000})
    void aChangeToldInEveryFrameIsThatChangeToldOnce(int hertz) {
        Waves waves = inEachFrame(hertz, 10, _ -> GALE);
        Waves once = START.toward(GALE, 0, 2);
        assertSameSea(waves, once, 0.5, 1, 2, 10);
        assertThat(waves.toBytes()).hasSameSizeAs(once.toBytes());
    }

    @Test
    void aCountdownKeepsItsCourseAndAnEarlierEndHurriesIt() {
        Waves once = START.toward(GALE, 0, 7.3);
        Waves counting = START;
        for (double seconds = 0; seconds < 7.3; seconds += 1 / 60.0) {
            counting = counting.toward(GALE, seconds, 7.3 - seconds);
        }
        for (double seconds : new double[] {1, 4, 7}) {
            assertThat(counting.significantHeight(seconds)).isCloseTo(once.significantHeight(seconds), within(1e-3));
        }
        assertSameSea(once.toward(GALE, 2, 1), new Waves(GALE), 3);
    }

    @Test
    void aChangeThatComesLateAmongRepeatedOnesIsAsIfItHadComeInTurn() {
        for (double start : new double[] {0, 3, 3.03, 8}) {
            Waves late = inEachFrame(8, 8, _ -> GALE).toward(CALM, start, 0);
            Waves inTurn = START;
            for (double seconds = 0; seconds <= 8; seconds += 0.125) {
                inTurn = inTurn.toward(GALE, seconds, 2);
                inTurn = start >= seconds && start < seconds + 0.125 ? inTurn.toward(CALM, start, 0) : inTurn;
            }
            assertSameSea(late, inTurn, 1, start + 0.1, start + 1, 12);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 60, 240})
    void aWindThatMovesInEveryFrameIsFollowedAtAnyFrameRate(int hertz) {
        DoubleFunction<SeaState> rising = seconds -> CALM.windSpeed(3 + seconds).direction(seconds / 10);
        Waves waves = inEachFrame(hertz, 12, rising);
        for (double seconds : new double[] {6, 12}) {
            assertThat(waves.significantHeight(seconds))
                    .as("it lags by between a half and the whole of the 2 s")
                    .isBetween(
                            new Waves(rising.apply(seconds - 2)).significantHeight(0),
                            new Waves(rising.apply(seconds - 1)).significantHeight(0));
        }
        assertSameSea(waves, new Waves(rising.apply(12)), 14);
        assertThat(waves.weather(12).transition().parts()).hasSizeLessThanOrEqualTo(Transition.MOST_PARTS + 2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 50, 90})
    void aGaleThatIsCalledOffGrowsNoMore(double when) {
        Waves waves = START.toward(GALE, 0, 100).toward(CALM, when, 100);
        for (double seconds = when; seconds < when + 100; seconds += 5) {
            assertThat(waves.significantHeight(seconds + 5)).isLessThan(waves.significantHeight(seconds));
        }
    }

    @Test
    void aLatePlayerGetsTheServersSeaInTheMiddleOfChangesAndKeepsIt() {
        var random = new Random(6);
        List<Told> changes = forecast(random, 200);
        Waves server = tell(new Waves(CALM.depth(30)), changes.subList(0, 190));
        for (int joins : new int[] {0, 100, 189}) {
            double now = changes.get(joins).start + 0.2;
            byte[] sent = server.since(now).toBytes();
            assertThat(sent.length).isLessThan(1000 + 96 * (189 - joins));
            Waves player = Waves.fromBytes(sent);
            assertSameSea(player, server, now, now + 1, now + 30);
            // The player also hears the whole forecast again, and ten changes that are new.
            assertSameSea(tell(player, changes), tell(server, changes), now, changes.get(195).start, 1000);
        }
        assertSameSea(Waves.fromBytes(START.toBytes()), START, -5, 5);
    }

    @Test
    void bytesThatAreNotWholeAreRefused() {
        byte[] whole = START.toward(GALE, 5, 5).toBytes();
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            byte[] damaged = whole.clone();
            damaged[length] ^= 4;
            assertThatIllegalArgumentException().isThrownBy(() -> Waves.fromBytes(cut));
            assertThatIllegalArgumentException().isThrownBy(() -> Waves.fromBytes(damaged));
        }
    }

    @Test
    void aRollbackOfSixteenStepsSumsNothingAgainEvenIfTheWeatherIsToldInEachStep() {
        Waves waves = new Waves(CALM);
        for (int step = 0; step < 60; step++) {
            for (int again = Math.max(step - 16, 0); again <= step; again++) {
                waves = waves.toward(GALE.windSpeed(10 + again / 20), again / 60.0, 2);
                waves.velocity(0, 0, again / 60.0);
            }
            assertThat(waves.cache.sums()).isEqualTo(step + 1);
        }
    }

    @Test
    void wavesThatComeFromTheSameOnesDoNotTakeEachOthersSums() {
        Waves rough = START.toward(GALE, 0, 1);
        Waves still = START.toward(SeaState.wind(1), 0, 1);
        assertSameSea(rough, new Waves(GALE), 2);
        assertSameSea(still, new Waves(CALM.windSpeed(1)), 2);
        assertSameSea(START, new Waves(CALM), 2);
    }
}
