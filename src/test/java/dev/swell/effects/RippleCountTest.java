package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every ripple counts in the effects that lay them on water in a world. */
class RippleCountTest {
    private static final Frame FRAME = Frame.of(48, 48).at(3);

    @ParameterizedTest
    @CsvSource({"sea,65536", "wake,65536", "wake,140000"})
    void theFirstAndTheLastOfACrowdInOnePlaceBothShow(String effect, int count) {
        Ripple strong = new Ripple(0.5, 0.2, 2.4, 2);
        BufferedImage alone = Script.NONE.and(strong).draw(effect, FRAME);
        assertThat(Pictures.compare(alone, Script.NONE.draw(effect, FRAME)).max())
                .isGreaterThan(40);

        for (int place : new int[] {0, count - 1}) {
            List<InputEvent> crowd = new ArrayList<>(Collections.nCopies(count, new Ripple(0.5, 0.2, 2.4, 1e-12)));
            crowd.set(place, strong);
            assertThat(Pictures.compare(new Script(crowd).draw(effect, FRAME), alone)
                            .max())
                    .as("ripple %s", place)
                    .isLessThanOrEqualTo(3);
        }
    }

    /** The ring of ripples on the GPU wraps around, grows and is written anew for a picture of another shape. */
    @Test
    void wakeDrawsTheSameFromRipplesThatItWasHandedFrameByFrame() {
        Input input = new Input(IntStream.rangeClosed(1, 8)
                .mapToObj(shower -> Ripple.spread(shower < 6 ? 150 : 400, 2.0 * shower))
                .flatMap(List::stream)
                .toList());
        try (Renderer steady = new Renderer(TestGpu.get(), Effects.load("wake"));
                Renderer fresh = new Renderer(TestGpu.get(), Effects.load("wake"))) {
            List<Frame> frames = IntStream.range(0, 24)
                    .mapToObj(step ->
                            Frame.of(step < 20 ? 48 : 30, 36).at(0.7 * step).withInput(input))
                    .toList();
            List<byte[]> forward = frames.stream().map(steady::pixels).toList();
            for (int i = frames.size() - 1; i >= 0; i--) {
                assertThat(fresh.pixels(frames.get(i))).as("frame %s", i).isEqualTo(forward.get(i));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sea", "wake"})
    void aRippleShowsWhereverInThePictureItFalls(String effect) {
        Frame frame = Frame.of(160, 120).at(3);
        BufferedImage calm = Script.NONE.draw(effect, frame);
        for (int row = 0; row <= 10; row++) {
            Script one = Script.NONE.and(new Ripple(row % 2 == 0 ? 0.1 : 0.9, row / 10.0, 2.6, 0.95));
            assertThat(Pictures.compare(one.draw(effect, frame), calm).max())
                    .as("at y = %s", row / 10.0)
                    .isGreaterThan(2);
        }
    }

    @ParameterizedTest
    @CsvSource({"sea,-9.01", "wake,-1.01"})
    void aRippleShowsNeitherBeforeItsBirthNorAfterItsEnd(String effect, double longAgo) {
        Script outside = Script.NONE.and(new Ripple(0.5, 0.2, longAgo, 2), new Ripple(0.5, 0.2, 3.01, 2));
        assertThat(Pictures.compare(outside.draw(effect, FRAME), Script.NONE.draw(effect, FRAME))
                        .max())
                .isZero();
    }
}
