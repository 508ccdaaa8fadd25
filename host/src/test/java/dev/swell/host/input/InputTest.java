package dev.swell.host.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InputTest {
    @Test
    void aMomentSeesOnlyWhatCameBeforeIt() {
        Input input = new Input(List.of(new InputEvent.KeyUp(2, Key.A), new InputEvent.KeyDown(1, Key.A)));
        assertThat(Stream.of(0.9, 1.0, 1.9, 2.0).map(time -> input.at(time).isDown(Key.A)))
                .containsExactly(false, true, true, false);
    }

    @Test
    void forgettingKeepsTheStateAndTheCount() {
        InputEvent last = new InputEvent.Wheel(3, 4);
        Input input = new Input(List.of(new InputEvent.Wheel(1, 1), new InputEvent.Wheel(2, 2), last));
        input.forgetUntil(2);
        assertThat(input.at(2.5).wheel()).isEqualTo(3);
        assertThat(input.countUntil(3)).isEqualTo(3);
        assertThat(input.events(2, 3)).containsExactly(last);
    }

    @Test
    void refusesWhatWouldSpoilIt() {
        Input input = new Input(List.of(new InputEvent.Move(2, 0.5, 0.5)));
        for (InputEvent bad : List.of(
                new InputEvent.Move(1, 0, 0),
                new InputEvent.Move(3, Double.NaN, 0),
                new InputEvent.Wheel(Double.NaN, 1))) {
            assertThatThrownBy(() -> input.add(bad)).isInstanceOf(SwellException.class);
        }
        assertThat(input.countUntil(9)).isEqualTo(1);
    }
}
