package dev.swell.window.internal;

import dev.swell.SwellException;
import dev.swell.internal.Failures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Saves pictures in the working folder, off the window's thread and never over another file. */
final class Screenshots implements AutoCloseable {
    private final Messages messages;
    private final ExecutorService thread = Executors.newSingleThreadExecutor();

    Screenshots(Messages messages) {
        this.messages = messages;
    }

    void save(String name, BufferedImage picture) {
        thread.execute(() -> {
            try {
                Path file = write(name, picture).toAbsolutePath();
                System.out.println(file);
                messages.hint("Saved " + file);
            } catch (SwellException e) {
                messages.say(Messages.describe(e));
            }
        });
    }

    private static Path write(String name, BufferedImage picture) {
        for (int number = 1; ; number++) {
            Path file = Path.of(name + "-" + number + ".png");
            try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
                writeOrDelete(picture, out, file);
                return file;
            } catch (FileAlreadyExistsException _) {
                // The next number may be free.
            } catch (IOException e) {
                throw Failures.of("write", file.toAbsolutePath(), e);
            }
        }
    }

    private static void writeOrDelete(BufferedImage picture, OutputStream out, Path file) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture, "png", stream);
        } catch (IOException e) {
            Files.delete(file);
            throw e;
        }
    }

    /** Waits for the pictures that are being saved. */
    @Override
    public void close() {
        thread.close();
    }
}
