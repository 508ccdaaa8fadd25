package dev.swell.window.internal;

import dev.swell.testing.Pictures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** The files of a shader that compiles quickly and shows its input as flat colours. */
record Board(Path shader, Path include, Path photo) {
    static final int CELL = 16;
    static final int GREY = 0x808080;
    static final int DOT = 0xff0000;
    static final int PHOTO = 0x2060a0;

    /** From the top of the right edge. */
    enum Cell {
        TIME(0),
        HELD(1),
        RIPPLES(2),
        PHOTO(3),
        PAINT(4);

        private final int row;

        Cell(int row) {
            this.row = row;
        }

        int middle() {
            return row * CELL + CELL / 2;
        }
    }

    static Board in(Path folder) throws IOException {
        return new Board(
                Files.writeString(folder.resolve("board.wgsl"), source()),
                Files.writeString(folder.resolve("paint.wgsl"), paint(0)),
                Pictures.write(Pictures.solid(8, 8, PHOTO), folder.resolve("photo.png")));
    }

    static String source() throws IOException {
        return IOUtils.resourceToString("/dev/swell/window/board.wgsl", StandardCharsets.UTF_8);
    }

    /** Returns an include that makes its cell this blue. */
    static String paint(int blue) {
        return "const PAINT = vec3f(0, 0, " + blue + ".0 / 255);\n";
    }

    ProcessBuilder run(Object... options) {
        return App.run((Object[]) Desktop.words(
                new String[] {shader.toString(), "--image", photo.toString(), "--render-scale", "1"}, options));
    }
}
