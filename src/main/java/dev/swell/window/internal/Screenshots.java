package dev.swell.window.internal;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.PendingFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.imageio.ImageIO;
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
            Path file = PendingFile.freeName(Path.of("").toAbsolutePath(), name, ".png");
            try (PendingFile pending = new PendingFile(file)) {
                // ImageIO would hide the cause of a failure to write the file.
                ByteArrayOutputStream png = new ByteArrayOutputStream();
                try (var encoded = new MemoryCacheImageOutputStream(png)) {
                    ImageIO.write(picture, "png", encoded);
                }
                Files.write(pending.partial(), png.toByteArray());
                pending.commit();
                System.out.println(file);
                messages.hint("Saved " + file);
            } catch (IOException e) {
                messages.say(Failures.describe(Failures.of("write", file, e)));
            } catch (SwellException e) {
                messages.say(Failures.describe(e));
            }
        });
    }

    /** Waits for the pictures that are being saved. */
    @Override
    public void close() {
        thread.close();
    }
}
