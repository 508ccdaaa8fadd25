package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.SwellException;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A loop over the ripples visits them all, or the frame is refused. */
class LoopLimitTest {
    private static final String COUNTING = """
            #include <ripples>
            fn pixel(p: vec2f) -> vec4f {
                var seen = 0u;
                for (var i = 0u; i < frame.ripple_count; i++) { seen += u32(ripple_at(i).amplitude > 0); }
                return vec4f(vec3f(vec3u(seen >> 16, (seen >> 8) & 255, seen & 255)) / 255, 1);
            }""";

    @TempDir
    Path folder;

    /** Prints how many ripples the loop saw of the most that always fit, and of more. */
    public static final class Program {
        private Program() {}

        public static void main(String[] arguments) {
            System.out.println(seen(Path.of(arguments[0]), 60_000));
            System.out.println(seen(Path.of(arguments[0]), 70_000));
        }
    }

    private static String seen(Path folder, int count) {
        Input input = new Input(Collections.<InputEvent>nCopies(count, new Ripple(0.5, 0.5, 0, 1)));
        try {
            int[] rgb = Pictures.rgb(
                    TestGpu.draw(
                            TestGpu.effect(folder, COUNTING),
                            Frame.of(1, 1).at(0.1).withInput(input)),
                    0,
                    0);
            return String.valueOf(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
        } catch (SwellException e) {
            return e.getMessage();
        }
    }

    @Test
    void aDriverThatFinishesLoopsTakesThemAll() {
        assertThat(seen(folder, 70_000)).isEqualTo("70000");
    }

    @Test
    void theDistributionsLavapipeTakesThemAllOrRefuses() throws IOException {
        Child.Result result = Child.run(Child.onSystemLavapipe(Child.java(Program.class, folder.toString())));
        assertThat(result.out()).as(result.err()).matches("60000\\R(70000|70000 ripples are alive, .*)\\R");
    }
}
