package dev.swell.window.internal.recording;

import dev.swell.SwellException;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A file of input from a window, from which the same frames can be drawn again. {@link Recorder} writes one.
 *
 * @param start the effect and its state before the first event
 * @param events in order of time
 * @param end the time of the last frame, in seconds; that of the last event if the file has no closing line
 * @param isCutShort whether the last line lacked its line break, as after an interrupted write, and was left out
 */
public record Recording(Start start, List<InputEvent> events, double end, boolean isCutShort) {
    /** The newest version of the format. Every older one stays readable. */
    static final int VERSION = 2;

    static final String SIGNATURE = "swell-input";
    static final int MAX_MEBIBYTES = 32;

    /** What tells a built-in effect's name from a shader's path. */
    static final Pattern EFFECT_NAME = Pattern.compile("\\w+");

    /**
     * How a recording starts.
     *
     * @param effect a built-in effect's name, or a shader file's absolute path
     * @param width the window's, in pixels
     * @param height the window's, in pixels
     * @param time that of the first frame, in seconds
     * @param settings the parameters' values, spelled as for {@code --set}
     * @param images the images that the effect was given
     */
    public record Start(
            String effect, int width, int height, double time, Map<String, String> settings, List<Path> images) {
        /** Copies the collections. */
        public Start {
            settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
            images = List.copyOf(images);
        }
    }

    /**
     * Reads a recording. The paths in it are relative to its folder.
     *
     * @throws SwellException if the file is unreadable, over 32 MiB or of a newer version, or a line is wrong
     */
    public static Recording read(Path file) {
        String text = TextFiles.read(file, MAX_MEBIBYTES);
        boolean lastLineIsOpen = !text.endsWith("\n") && !text.endsWith("\r");
        RecordingParser parser = new RecordingParser(folderOf(file));
        int number = 0;
        boolean cutShort = false;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            number++;
            if (isSkipped(line)) {
                continue;
            }
            // Half a number is still a number, so only the closing line can be trusted without its line break.
            cutShort = lastLineIsOpen && !lines.hasNext() && parser.hasVersion() && !line.matches("\\S+\\s+end");
            try {
                if (!cutShort) {
                    parser.take(line);
                }
            } catch (SwellException | InvalidPathException e) {
                throw new SwellException(file + ":" + number + ": " + e.getMessage(), e);
            }
        }
        Start start = parser.start()
                .orElseThrow(() -> new SwellException(file + " is not a whole recording: it needs an effect and a size."
                        + " Make one with 'swell run EFFECT --record FILE'"));
        return new Recording(start, List.copyOf(parser.events()), parser.end(), cutShort);
    }

    /** Tells whether a file starts as a recording of any version does, or has nothing in it. */
    static boolean isOneOrEmpty(Path file) {
        try {
            String text = TextFiles.read(file, MAX_MEBIBYTES);
            return text.isEmpty()
                    || text.lines()
                            .map(String::strip)
                            .filter(line -> !isSkipped(line))
                            .limit(1)
                            .anyMatch(line -> line.matches(SIGNATURE + "\\s+\\d+"));
        } catch (SwellException _) {
            return false;
        }
    }

    private static boolean isSkipped(String line) {
        return line.isEmpty() || line.startsWith("#");
    }

    /** Returns the folder that a recording's paths start from. With no links in it, {@code ..} means what it says. */
    static Path folderOf(Path file) {
        try {
            Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            return Objects.requireNonNullElse(real.getParent(), real).toRealPath();
        } catch (IOException e) {
            throw Failures.of("find the folder of", file, e);
        }
    }
}
