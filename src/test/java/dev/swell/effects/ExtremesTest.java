package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Parameter;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These scenes hold no pure black, so a black pixel is a NaN. */
class ExtremesTest {
    private static final Script BUSY = Script.NONE
            .hold(Key.W, 0, 9)
            .click(2.5, 0.4, 0.8, Button.LEFT)
            .click(3, 0.6, 0.7, Button.RIGHT)
            .and(new Ripple(0.5, 0.2, 2.8, Ripple.MAX_AMPLITUDE), new Ripple(1, 1, 3, 1));

    private static long blackPixels(BufferedImage image) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(rgb -> (rgb & 0xffffff) == 0)
                .count();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sea", "wake", "pulse"})
    void eachNumberDrawsAtBothEndsOfItsRange(String effect) {
        for (Parameter parameter : Effects.load(effect).settings().parameters()) {
            if (parameter.kind() == Parameter.Kind.F32 || parameter.kind() == Parameter.Kind.I32) {
                for (double value : List.of(parameter.min(), parameter.max())) {
                    // The night is tried by the island, whose lamps have been compiled for another test.
                    boolean night = effect.equals("sea") && parameter.name().equals("sun") && value < 0;
                    Script script = (night ? BUSY.with("preset", "night") : BUSY)
                            .with(
                                    parameter.name(),
                                    BigDecimal.valueOf(value)
                                            .stripTrailingZeros()
                                            .toPlainString());
                    assertThat(blackPixels(script.draw(effect, Frame.of(65, 37).at(3))))
                            .as("%s = %s", parameter.name(), value)
                            .isZero();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sea", "wake", "pulse"})
    void picturesOfAnyShapeDrawAtAnyTime(String effect) {
        for (Frame frame : List.of(Frame.of(1, 1), Frame.of(3, 301), Frame.of(601, 3), Frame.of(33, 33))) {
            for (double time : List.of(3.0, 1e9)) {
                assertThat(blackPixels(BUSY.draw(effect, frame.at(time))))
                        .as("%sx%s at %s s", frame.width(), frame.height(), time)
                        .isZero();
            }
        }
    }
}
