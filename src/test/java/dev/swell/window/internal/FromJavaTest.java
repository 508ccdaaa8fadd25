package dev.swell.window.internal;

import dev.swell.host.Effect;
import dev.swell.testing.Child;
import dev.swell.window.Window;
import dev.swell.window.internal.Board.Cell;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FromJavaTest {
    @TempDir
    private Path folder;

    /** Ends by returning, which it can only if no thread of a window is left. */
    public static final class Program {
        private Program() {}

        public static void main(String[] files) {
            Effect board = Effect.load(Path.of(files[0])).withImages(Path.of(files[1]));
            new Window(board).size(200, 120).panel(false).reducedMotion(true).show();
            new Window(board.with("level", "1")).size(160, 100).panel(false).show();
        }
    }

    @Test
    void aProgramOpensOneWindowAfterAnotherAndEnds() throws IOException {
        Board board = Board.in(folder);
        ProcessBuilder program = Child.java(
                Program.class, board.shader().toString(), board.photo().toString());
        try (Desktop desktop = new Desktop(folder);
                Shown window = new Shown(desktop, program)) {
            window.awaitTitle("Swell - board.wgsl - still");
            window.awaitCell(Cell.PHOTO, Board.PHOTO);
            window.key("Escape");

            window.find("^Swell - board.wgsl - .* ms");
            window.awaitRgb(5, 5, 0xffffff);
            window.quit();
        }
    }
}
