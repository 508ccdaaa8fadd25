package dev.swell.export;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.OnExit;
import dev.swell.host.internal.files.Overwrites;
import dev.swell.host.internal.inspect.Look;
import dev.swell.host.internal.inspect.Subject;
import dev.swell.host.internal.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes frames to a picture, a numbered sequence of pictures or a video. Immutable.
 *
 * {@snippet :
 * Export.to(Path.of("ocean.mp4"), Clip.of(5, 60)).write(renderer, Frame.of(1280, 720));
 * }
 *
 * <p>The extension picks the format: PNG, JPEG, or, through an installed ffmpeg, GIF, MP4 or WebM. A picture's name
 * with {@code %04d} in it stands for a sequence. An MP4 or a WebM has the sound of the films that it shows. If writing fails or the JVM is stopped, no file is left half written
 * and older files are as they were.
 */
public final class Export {
    /** One frame that the GPU draws and one that is read back, while the next is prepared. */
    private static final int FRAMES_ON_GPU = 2;

    /** A shader works the range out in 32-bit floats. */
    private static final double MOST_SHOWN = 1e37;

    /** A texture to write in place of the picture, and the values that are black and white. */
    private record Shown(String name, double low, double high) {}

    private final Destination destination;
    private final Clip clip;
    private final @Nullable Shown shown;

    private Export(Destination destination, Clip clip, @Nullable Shown shown) {
        this.destination = destination;
        this.clip = clip;
        this.shown = shown;
    }

    /**
     * Describes an export of one frame.
     *
     * @throws SwellException if the extension names no format
     */
    public static Export to(Path file) {
        return to(file, Clip.of(1, 1));
    }

    /**
     * Describes an export of a clip.
     *
     * @throws SwellException if the extension names no format, or one that cannot hold the clip
     */
    public static Export to(Path file, Clip clip) {
        Destination destination = new Destination(file, Format.of(file));
        if (clip.count() > 1 && !takesClip(file)) {
            String numbered = file.toString().replaceFirst("\\.[^.]*$", "-%04d$0");
            throw new SwellException(file + " can hold one frame, not " + clip.count() + "; number the files, as in "
                    + numbered + ", or write an .mp4, .webm or .gif");
        }
        if (destination.format() == Format.GIF && clip.fps > Ffmpeg.MAX_GIF_FPS) {
            throw new SwellException("a GIF plays at most " + Numbers.format(Ffmpeg.MAX_GIF_FPS)
                    + " frames a second; lower the rate, or write an .mp4 or .webm");
        }
        return new Export(destination, clip, null);
    }

    /**
     * Returns this export with one of the effect's textures in place of its picture, a pixel for each texel and any layers
     * side by side. NaNs are magenta and infinities cyan.
     *
     * @param texture its name, or "pixel" for what the picture's function returns. An ending as in "flow.a" shows one
     *     channel, in grey
     * @param low the value that is black
     * @param high the value that is white
     * @throws SwellException if the range is empty or not finite
     */
    public Export showing(String texture, double low, double high) {
        Numbers.within("the range's start", low, -MOST_SHOWN, MOST_SHOWN);
        Numbers.within("the range's end", high, -MOST_SHOWN, MOST_SHOWN);
        if (low == high) {
            throw new SwellException("a range needs two different ends, as in -1..1");
        }
        return new Export(destination, clip, new Shown(texture, low, high));
    }

    /**
     * Tells whether a name is that of a video or a sequence.
     *
     * @throws SwellException if the extension names no format
     */
    public static boolean takesClip(Path file) {
        Format format = Format.of(file);
        return format.isVideo() || new Destination(file, format).isSequence();
    }

    /**
     * Checks, with no GPU, that the output can be written. Creates the folder of a sequence.
     *
     * @return what the user should know of the output, if anything: that some players refuse its size, or that the
     *     sequence has files beyond this clip, which may be another film's
     * @throws SwellException if the path cannot be written, or ffmpeg is needed and is missing or lacks the encoder
     */
    public Optional<String> prepare(Frame size) {
        destination.prepare(clip.first);
        if (!destination.format().isVideo()) {
            return framesLeftOver();
        }
        Ffmpeg.choose(destination.format(), size, clip.fps);
        return shown == null && Ffmpeg.needsFullColor(destination.format(), size)
                ? Optional.of("an MP4 with an odd side is written as 4:4:4, which some players refuse;"
                        + " an even size plays everywhere")
                : Optional.empty();
    }

    private Optional<String> framesLeftOver() {
        List<Integer> others = destination.existingFrames().stream()
                .filter(frame -> !clip.has(frame))
                .toList();
        if (others.isEmpty()) {
            return Optional.empty();
        }
        String which = others.size() == 1
                ? "1 other frame, " + destination.file(others.getFirst())
                : others.size() + " other frames, from " + destination.file(others.getFirst()) + " to "
                        + destination.file(others.getLast());
        return Optional.of("the sequence already has " + which
                + ", which this run leaves alone; delete any that belong to another film");
    }

    /** Returns the files that are written, in order. */
    public Stream<Path> files() {
        return IntStream.rangeClosed(clip.first, destination.isSequence() ? clip.last : clip.first)
                .mapToObj(destination::file);
    }

    /**
     * Draws and writes the frames.
     *
     * @param start frame 0, whose size, input and supersampling the others share
     * @throws SwellException if a file to write is one that the effect reads, if drawing or writing fails, or if
     *     the thread is interrupted
     */
    public void write(Renderer renderer, Frame start) {
        write(renderer, start, _ -> {});
    }

    /** Does the same, and tells {@code progress} on this thread how many frames are written, after each. */
    public void write(Renderer renderer, Frame start, IntConsumer progress) {
        // A time past the limit should fail now, not hours in.
        clip.frame(start, clip.last);
        destination.prepare(clip.first);
        Overwrites.refuse(files(), Stream.concat(renderer.effect().files().stream(), HOST.openedFiles(start)));
        if (shown == null) {
            writeFrames(renderer, start, start, renderer::pixelsAsync, progress);
            return;
        }
        Subject subject = Subject.named(renderer.effect(), shown.name());
        Look look = new Look(subject.channel(), shown.low(), shown.high());
        try (TexturePictures pictures = new TexturePictures(renderer, subject, look, clip.frame(start, clip.first))) {
            writeFrames(renderer, start, pictures.size(), pictures::next, progress);
        }
    }

    private void writeFrames(
            Renderer renderer,
            Frame start,
            Frame size,
            Function<Frame, CompletableFuture<byte[]>> pixels,
            IntConsumer progress) {
        Soundtrack sound = new Soundtrack(clip.frame(start, clip.first).time(), clip.fps);
        try (Sink sink = destination.format().isVideo()
                ? new VideoSink(destination.path(), Ffmpeg.choose(destination.format(), size, clip.fps), sound)
                : new PictureSink(destination, size, clip)) {
            Deque<CompletableFuture<Void>> inFlight = new ArrayDeque<>();
            int next = clip.first;
            for (int done = 1; done <= clip.count(); done++) {
                for (; next <= clip.last && inFlight.size() < FRAMES_ON_GPU + sink.width(); next++) {
                    inFlight.add(sink.add(next, pixels.apply(clip.frame(start, next))));
                    sound.add(HOST.audibleFilm(renderer));
                }
                Failures.join(inFlight.remove());
                progress.accept(done);
                if (Thread.currentThread().isInterrupted()) {
                    throw interrupted();
                }
            }
            sink.finish();
        } catch (SwellException e) {
            throw OnExit.isExiting() ? interrupted() : e;
        }
    }

    private SwellException interrupted() {
        return new SwellException("interrupted before " + destination.path() + " was complete");
    }
}
