package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What swell-canvas does in a real window, beyond what the demo asks of it. */
class CanvasWindowTest {
    @TempDir
    private static Path folder;

    private static Desktop desktop;
    private static Shown window;

    @BeforeAll
    static void open() throws IOException {
        desktop = new Desktop(folder);
        window = new Shown(desktop, Child.java(CanvasProbe.class));
        window.awaitRgb(5, 5, CanvasProbe.GREEN);
    }

    @AfterAll
    static void whatAListenerThrowsEndsTheLoop() {
        try (var _ = desktop;
                var _ = window) {
            window.key("F7");
            Child.Result result = window.app.end();
            assertThat(result.err()).contains("IllegalStateException: from a listener");
            assertThat(result.status()).isEqualTo(1);
        }
    }

    @Test
    void keysComeByPlaceWithTheirModifiersAndText() {
        desktop.xdotool("key", "Next", "bracketleft", "KP_Add", "ctrl+F9", "shift+a");
        awaitPrinted(
                "KeyDown[key=PAGE_DOWN, modifiers=[], repeat=false]",
                "KeyUp[key=PAGE_DOWN]",
                "key=LEFT_BRACKET",
                "key=NUMPAD_PLUS",
                "key=F9, modifiers=[CONTROL]",
                "key=A, modifiers=[SHIFT]",
                "Text[text=A]");
    }

    @Test
    void thePointerComesInPixelsWithEveryButtonAndBothWheels() {
        window.click(30, 40, 8);
        desktop.xdotool("click", 4, "click", 7, "click", "--repeat", 2, "--delay", 60, 2);
        desktop.xdotool("mousemove", 0, 0);
        awaitPrinted(
                "PointerDown[x=30.0, y=40.0, button=BACK, clicks=1]",
                "PointerUp[x=30.0, y=40.0, button=BACK]",
                "dy=1.0]",
                "dx=1.0",
                "button=MIDDLE, clicks=2]",
                "PointerLeave");
    }

    @Test
    void aResizeOrAChangeOfVsyncGivesANewFrame() {
        window.resize(301, 77);
        awaitPrinted("Resize[width=301, height=77, displayScale=1.0]");
        window.awaitTitle("Swell - 301 77 true");
        window.key("F3");
        window.awaitTitle("Swell - 301 77 false");
        window.awaitRgb(300, 76, CanvasProbe.GREEN);
    }

    @Test
    void framesGoOnWhileADragKeepsSdlFromReturning() {
        window.key("F6");
        awaitPrinted(CanvasProbe.DRAG_STEPS + " frames in the drag");
    }

    private static void awaitPrinted(String... parts) {
        StringBuilder printed = new StringBuilder();
        window.until(() -> assertThat(printed.append(window.app.takeOut())).containsSubsequence(parts));
    }
}
