package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.SwellException;
import dev.swell.canvas.Canvas;
import dev.swell.effects.Effects;
import dev.swell.testing.Child;
import dev.swell.window.Window;
import java.awt.GraphicsEnvironment;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulates macOS's {@code -XstartOnFirstThread} by the variable that Java's launcher sets for it. */
class FirstThreadTest {
    /** Takes its steps in order, and prints what AWT has settled on. */
    public static final class Program {
        private Program() {}

        public static void main(String[] steps) {
            try {
                for (String step : steps) {
                    switch (step) {
                        case "image" -> new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).flush();
                        case "effect" -> Effects.load("wake");
                        case "canvas" -> Canvas.hasDisplay();
                        default -> new Window(Effects.load("wake")).show();
                    }
                }
                System.out.print(GraphicsEnvironment.isHeadless() ? "headless" : "Swing can run");
            } catch (SwellException e) {
                System.out.print(e.getMessage());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "true, effect image, headless",
        "true, canvas image, headless",
        "true, image window, give the JVM -Djava.awt.headless=true",
        "false, effect canvas image, Swing can run"
    })
    void awtIsHeadlessOnlyWhereItWouldStopTheWindow(
            boolean firstThread, String steps, String expected, @TempDir Path folder) throws IOException {
        ProcessBuilder program = Child.java(Program.class, steps.split(" "));
        program.command().remove("-Djava.awt.headless=true");
        if (firstThread) {
            program.command().addAll(0, List.of("sh", "-c", "exec env JAVA_STARTED_ON_FIRST_THREAD_$$=1 \"$@\"", "sh"));
        }
        try (Desktop desktop = new Desktop(folder)) {
            assertThat(Child.run(desktop.on(program)).out()).endsWith(expected);
        }
    }
}
