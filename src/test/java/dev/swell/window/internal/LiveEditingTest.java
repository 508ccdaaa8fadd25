package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Pictures;
import dev.swell.window.internal.Board.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveEditingTest {
    private static final int GREY = 0x333333;

    @TempDir
    private static Path folder;

    private static Desktop desktop;
    private static Board board;
    private static Shown window;

    @BeforeAll
    static void aShaderThatIsBrokenAtTheStartPlaysOnceItIsMended() throws IOException {
        desktop = new Desktop(folder);
        board = Board.in(folder);
        Files.delete(board.include());
        window = new Shown(desktop, board.run("--size", "400x240", "--no-panel", "--time", 20, "--set", "level=0.2"));
        assertThat(window.app.awaitErr()).contains("board.wgsl:7:", "paint.wgsl");
        window.awaitTitle(".* - stopped - error");
        Files.writeString(board.include(), Board.paint(0));
        window.awaitPlaying("board.wgsl");
    }

    @AfterAll
    static void close() {
        try (var _ = desktop;
                var _ = window) {
            window.quit();
        }
    }

    @Test
    void aTypoShowsItsLineOverTheLastGoodPictureUntilItIsMended() throws IOException {
        Files.writeString(board.shader(), Board.source().replace("params.level", "params.levle"));
        assertThat(window.app.awaitErr())
                .startsWith(board.shader() + ":16:30: ")
                .contains("levle");
        window.awaitTitle(".* ms - error");
        window.until(
                () -> assertThat(window.rgb(16, 215)).as("the error's card").isNotEqualTo(GREY));
        assertThat(window.rgb(5, 5)).isEqualTo(GREY);
        double time = window.time();
        window.until(() -> assertThat(window.time()).isGreaterThan(time));

        Files.writeString(board.shader(), Board.source().replace("params.level", "params.level, 0, 0"));
        window.awaitRgb(16, 215, 0x330000);
        assertThat(window.time()).as("time is kept").isGreaterThan(time);
        window.awaitTitle(".* ms");
        Files.writeString(board.shader(), Board.source());
        window.awaitRgb(5, 5, GREY);
    }

    @Test
    void reloadingGoesOnWhileAnEditorSavesEvery300Millis() throws IOException {
        int blue = 100;
        for (int shown = 0, last = window.cell(Cell.PAINT); shown < 3; ) {
            assertThat(++blue).as("saves before three have shown").isLessThan(255);
            Files.writeString(board.include(), Board.paint(blue));
            Wait.millis(300);
            int now = window.cell(Cell.PAINT);
            shown += now == last ? 0 : 1;
            last = now;
        }
        window.awaitCell(Cell.PAINT, blue);
    }

    @Test
    void aSaveByRenameShowsEvenWithTheOldSizeAndTime() throws IOException {
        FileTime time = FileTime.fromMillis(1_000_000);
        for (int blue = 11; blue <= 12; blue++) {
            Path fresh = Files.setLastModifiedTime(Files.writeString(folder.resolve("new"), Board.paint(blue)), time);
            Files.move(fresh, board.include(), StandardCopyOption.ATOMIC_MOVE);
            window.awaitCell(Cell.PAINT, blue);
        }
    }

    @Test
    void aSavedImageShowsEvenInAPause() throws IOException {
        window.key("p");
        window.awaitTitle(".* - paused");
        Path fresh = Pictures.write(Pictures.solid(3, 3, 0xffcc00), folder.resolve("new.png"));
        Files.move(fresh, board.photo(), StandardCopyOption.ATOMIC_MOVE);
        window.awaitCell(Cell.PHOTO, 0xffcc00);
        window.key("p");
    }
}
