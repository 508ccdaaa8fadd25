package dev.swell.window.internal.recording;

import com.google.gson.JsonPrimitive;
import dev.swell.SwellException;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.PendingFile;
import dev.swell.host.internal.text.Numbers;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/**
 * Writes a {@link Recording} as it happens. The lines go to a file beside the destination, ending in {@code .part},
 * which takes the destination's name when it is complete. Unlike a {@link PendingFile} it outlives a failure, since
 * input cannot be made again. Not thread-safe.
 */
public final class Recorder implements AutoCloseable {
    /** Leaves room for the closing line. */
    private static final long MAX_BYTES = ((long) Recording.MAX_MEBIBYTES << 20) - 64;

    private final Path file;
    private final Path folder;
    private final Path partial;
    private final OutputStream out;
    private long written;
    private double time = -Input.MAX_TIME;
    private boolean closed;

    /**
     * Starts a recording that will take this name, in place of any older recording.
     *
     * @throws SwellException if the file cannot be written, or is something else
     */
    public Recorder(Path file) {
        if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
            throw new SwellException("cannot record to " + file + ": it is not a writable file; choose another name");
        }
        folder = Recording.folderOf(file);
        try {
            refuseOtherKinds(file);
            this.file = Files.exists(file) ? file.toRealPath() : file;
            partial = PendingFile.freeName(folder, String.valueOf(this.file.getFileName()), ".part");
            out = Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw Failures.of("write", file, e);
        }
    }

    private static void refuseOtherKinds(Path file) throws IOException {
        if (Files.exists(file) && !Recording.isOneOrEmpty(file)) {
            throw new IOException("that would replace a file that is not a recording; choose another name");
        }
    }

    /** Writes the opening lines. Call it once, before anything else. */
    public void begin(Recording.Start start) {
        if (written > 0) {
            throw new IllegalStateException("the recording has begun already");
        }
        List<String> lines = new ArrayList<>();
        lines.add(line(Recording.SIGNATURE, 1));
        lines.add(
                Recording.EFFECT_NAME.matcher(start.effect()).matches()
                        ? line("effect", start.effect())
                        : line("shader", Path.of(start.effect())));
        lines.add(line("size", start.width(), start.height()));
        lines.add(line("start", start.time()));
        start.settings().forEach((name, value) -> lines.add(line("set", name, value)));
        start.images().forEach(image -> lines.add(line("image", image)));
        write(String.join("", lines).getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Appends an event, which is no earlier than the last.
     *
     * @throws SwellException if writing fails or the file has reached its limit; the recorder is then closed
     */
    public void add(InputEvent event) {
        if (written == 0 || closed) {
            throw new IllegalStateException("the recording has not begun, or is closed");
        }
        double at = event.time();
        String line = switch (event) {
            case InputEvent.Move e -> line(at, "move", e.x(), e.y());
            case InputEvent.Press e -> line(at, "press", e.x(), e.y(), word(e.button()));
            case InputEvent.Release e -> line(at, "release", e.x(), e.y(), word(e.button()));
            case InputEvent.Wheel e -> line(at, "wheel", e.notches());
            case InputEvent.KeyDown e -> line(at, "keydown", word(e.key()));
            case InputEvent.KeyUp e -> line(at, "keyup", word(e.key()));
            case InputEvent.Change e -> line(at, "set", e.parameter(), e.value());
            case InputEvent.Open e -> line(at, "open", e.image());
            case InputEvent.Resize e -> line(at, "resize", e.width(), e.height());
            case InputEvent.Clock e -> line(at, "clock", e.date());
            case Ripple e -> line(at, "ripple", e.x(), e.y(), e.amplitude());
        };
        reach(at);
        byte[] bytes = line.getBytes(StandardCharsets.UTF_8);
        if (written + bytes.length > MAX_BYTES) {
            close();
            throw new SwellException(
                    file + " has reached the limit of " + Recording.MAX_MEBIBYTES + " MiB, and ends here");
        }
        Key key = event instanceof InputEvent.KeyDown down
                ? down.key()
                : event instanceof InputEvent.KeyUp up ? up.key() : Key.Z;
        if (key.compareTo(Key.Z) > 0) {
            markAsVersionTwo();
        }
        write(bytes);
    }

    /** Version 2 only adds the keys after Z, so a file without one stays readable to an older Swell. */
    private void markAsVersionTwo() {
        try (OutputStream head = Files.newOutputStream(partial, StandardOpenOption.WRITE)) {
            head.write(line(Recording.SIGNATURE, 2).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Notes that a frame was drawn at this time, so that the recording lasts until then. */
    public void reach(double seconds) {
        time = Numbers.within("a recording's time", seconds, time, Input.MAX_TIME);
    }

    /**
     * Ends the recording and gives it its name. One that never began leaves no file.
     *
     * @throws SwellException if writing fails
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        if (written > 0) {
            write(line(time, "end").getBytes(StandardCharsets.UTF_8));
        }
        closed = true;
        try {
            out.close();
            if (written > 0) {
                refuseOtherKinds(file); // One may have been saved there meanwhile.
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.delete(partial);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Unbuffered, so that a process that is killed leaves all that it had seen. */
    private void write(byte[] bytes) {
        try {
            out.write(bytes);
            written += bytes.length;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private SwellException failure(IOException cause) {
        closed = true;
        IOUtils.closeQuietly(out);
        return new SwellException(
                Failures.of("write", file, cause).getMessage() + "; what was recorded is in " + partial, cause);
    }

    private String line(Object... fields) {
        return Arrays.stream(fields).map(this::field).collect(Collectors.joining(" ", "", "\n"));
    }

    /** Java prints the shortest decimal that reads back as the same double. */
    private String field(Object value) {
        String text = value instanceof Path path ? portable(path) : value.toString();
        return text.matches("[\\w#.:/+-]+") ? text : new JsonPrimitive(text).toString();
    }

    /** A relative path lets a recording move to another machine along with its shader and images. */
    private String portable(Path path) {
        Path full;
        try {
            full = path.toRealPath();
        } catch (IOException _) {
            full = path.toAbsolutePath().normalize(); // Whoever opens it will say what is wrong.
        }
        Path stored = Objects.equals(full.getRoot(), folder.getRoot()) ? folder.relativize(full) : full;
        return stored.toString().replace(File.separatorChar, '/');
    }

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
