package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.export.Clip;
import dev.swell.host.internal.text.Numbers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say which frames of a film to draw. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ClipOptions {
    private static final double DEFAULT_SECONDS = 5;
    private static final Pattern RANGE = Pattern.compile("\\s*(\\d{1,9})(?:\\s*\\.\\.\\s*(\\d{1,9}))?\\s*");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            description = "The length of a video or sequence. Default: 5.")
    private @Nullable String duration;

    @Option(
            names = "--fps",
            paramLabel = "RATE",
            description = "Frames a second, such as 60 or 30000/1001. Default: 30.")
    private String fps = "30";

    @Option(names = "--frames", paramLabel = "A..B", description = "Only these frames, counted from 0, both included.")
    private @Nullable String frames;

    @Option(names = "--reduced-motion", description = "Draw one still frame, whatever the format.")
    private boolean still;

    /** Returns the frames asked for. With none asked for, that is some seconds of a film, or else one frame. */
    Clip clip(boolean film) {
        return Usage.check(command, () -> {
            double rate = rate();
            double unsaid = frames != null ? (Clip.MAX_FRAMES - 0.5) / rate : film ? DEFAULT_SECONDS : 1 / rate;
            Clip whole = Clip.of(duration == null ? unsaid : Numbers.parse("--duration", duration), rate);
            if (frames == null) {
                return still ? whole.frames(0, 0) : whole;
            }
            Matcher range = RANGE.matcher(frames);
            if (!range.matches()) {
                throw new SwellException("--frames takes a first and a last frame, as in 0..99, not '" + frames + "'");
            }
            int first = Integer.parseInt(range.group(1));
            return whole.frames(first, still || range.group(2) == null ? first : Integer.parseInt(range.group(2)));
        });
    }

    boolean namesFrames() {
        return duration != null || frames != null;
    }

    private double rate() {
        String[] ratio = fps.split("/", 2);
        return Numbers.parse("--fps", ratio[0]) / (ratio.length == 1 ? 1 : Numbers.parse("--fps", ratio[1]));
    }
}
