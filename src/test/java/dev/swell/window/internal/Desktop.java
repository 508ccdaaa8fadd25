package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.Stream;

/** An X server of a test's own, with no screen, mouse or keyboard but virtual ones. */
final class Desktop implements AutoCloseable {
    static final int WIDTH = 800;
    static final int HEIGHT = 600;

    final Path folder;
    private final Deque<Process> processes = new ArrayDeque<>();
    private final String display;

    Desktop(Path folder) throws IOException {
        this.folder = folder;
        String options = "Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 " + WIDTH + "x" + HEIGHT + "x24";
        Process server = new ProcessBuilder(words(options.split(" "), "-fbdir", folder))
                .redirectError(Redirect.DISCARD)
                .start();
        processes.push(server);
        String number = server.inputReader(StandardCharsets.UTF_8).readLine();
        assertThat(number).as("Xvfb's display").isNotNull();
        display = ":" + number;
    }

    void startWindowManager() throws IOException {
        processes.push(on(new ProcessBuilder("openbox", "--sm-disable"))
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD)
                .start());
        Wait.until(() -> xdotool("get_num_desktops"));
    }

    /** Points a program at this display and no other. */
    ProcessBuilder on(ProcessBuilder program) {
        return alsoOn(withoutDisplay(program));
    }

    ProcessBuilder alsoOn(ProcessBuilder program) {
        program.environment().put("DISPLAY", display);
        return program.directory(folder.toFile());
    }

    static ProcessBuilder withoutDisplay(ProcessBuilder program) {
        program.environment().keySet().removeIf(name -> name.matches(".*DISPLAY|SDL_.*|DBUS_.*|XDG_RUNTIME_DIR"));
        return program;
    }

    String xdotool(Object... arguments) {
        Child.Result result = Child.run(on(new ProcessBuilder(words(new String[] {"xdotool"}, arguments))));
        assertThat(result.status())
                .as("xdotool %s: %s", Arrays.toString(arguments), result.err())
                .isZero();
        return result.out().strip();
    }

    /** Reads the server's frame buffer, which is an XWD file: a header, a colour table and 32-bit pixels. */
    BufferedImage screen() {
        try {
            byte[] file = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
            int length = WIDTH * HEIGHT * Integer.BYTES;
            IntBuffer stored = ByteBuffer.wrap(file, file.length - length, length)
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer();
            int[] pixels = new int[WIDTH * HEIGHT];
            stored.get(pixels);
            BufferedImage screen = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
            screen.getRaster().setDataElements(0, 0, WIDTH, HEIGHT, pixels);
            return screen;
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    static String[] words(String[] first, Object... rest) {
        return Stream.concat(Arrays.stream(first), Arrays.stream(rest).map(String::valueOf))
                .toArray(String[]::new);
    }

    /** Ends the server, under any window that is still open. */
    void unplug() {
        while (!processes.isEmpty()) {
            Process process = processes.pop();
            process.destroy();
            process.onExit().join();
        }
    }

    @Override
    public void close() {
        unplug();
    }
}
