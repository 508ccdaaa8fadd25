package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.cli.internal.Size;
import dev.swell.host.Frame;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.RippleFile;
import dev.swell.host.internal.text.Numbers;
import dev.swell.window.internal.recording.Recording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say when and how large, and with what input. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class FrameOptions {
    private static final Size DEFAULT_SIZE = new Size(1280, 720);

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--size", paramLabel = "WxH", description = "The size in pixels. Default: 1280x720.")
    private @Nullable Size size;

    @Option(names = "--time", paramLabel = "SECONDS", description = "The moment to draw, or to start from.")
    private @Nullable String time;

    @Option(names = "--mouse", paramLabel = "X,Y", description = "The pointer, in pixels from the top left.")
    private @Nullable String mouse;

    @Option(
            names = "--ripples",
            paramLabel = "FILE.csv",
            description = "Ripples, under the header x,y,birth,amplitude.")
    private @Nullable Path ripples;

    @Option(names = "--supersample", paramLabel = "N", description = "Average N by N samples for each pixel.")
    private int supersampling = 1;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description =
                    "Play what 'run --record' wrote. It gives the effect, size, time and settings their defaults.")
    private @Nullable Path input;

    private @Nullable Recording recording;

    /** Returns the recording that {@code --input} names, which is read once. */
    Optional<Recording> recording() {
        if (recording == null && input != null) {
            recording = Recording.read(input);
            if (recording.isCutShort()) {
                command.commandLine()
                        .getErr()
                        .println("swell: the last line of " + input
                                + " has no line break, so it may be cut short and is left out");
            }
        }
        return Optional.ofNullable(recording);
    }

    /** Returns the size that was asked for, if any was. */
    Optional<Size> size() {
        return Optional.ofNullable(size)
                .or(() -> recording().map(Recording::start).map(start -> new Size(start.width(), start.height())));
    }

    /** Returns the files that these options name. */
    Stream<Path> files() {
        return Stream.concat(Stream.ofNullable(input), Stream.ofNullable(ripples));
    }

    int supersampling() {
        return supersampling;
    }

    /** Returns the frame, with no input yet. */
    Frame frame(double defaultTime) {
        Size sides = size().orElse(DEFAULT_SIZE);
        double start = recording().map(played -> played.start().time()).orElse(defaultTime);
        return Usage.check(
                command,
                () -> Frame.of(sides.width(), sides.height())
                        .at(time == null ? start : Numbers.parse("--time", time))
                        .withSupersampling(supersampling));
    }

    List<InputEvent> events() {
        List<InputEvent> events = new ArrayList<>();
        recording().ifPresent(played -> events.addAll(played.events()));
        Size sides = size().orElse(DEFAULT_SIZE);
        String pointer = mouse;
        if (pointer != null) {
            events.add(Usage.check(command, () -> pointerAt(pointer, sides)));
        }
        if (ripples != null) {
            events.addAll(RippleFile.read(ripples));
        }
        return events;
    }

    private static InputEvent pointerAt(String text, Size size) {
        String[] parts = text.split(",", -1);
        if (parts.length != 2) {
            throw new SwellException("--mouse takes two numbers, as in 640,360, not '" + text + "'");
        }
        double x = Numbers.within("--mouse's x", Numbers.parse("--mouse's x", parts[0]), -1e6, 1e6);
        double y = Numbers.within("--mouse's y", Numbers.parse("--mouse's y", parts[1]), -1e6, 1e6);
        return new InputEvent.Move(0, x / size.width(), y / size.height());
    }
}
