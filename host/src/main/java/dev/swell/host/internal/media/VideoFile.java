package dev.swell.host.internal.media;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A film that ffmpeg decodes, over and over. The frame for a time is the same however that time was reached. */
public final class VideoFile implements AutoCloseable {
    /** A jump ahead of up to this many seconds is decoded through, and a longer one starts ffmpeg again. */
    private static final double LONGEST_SKIP = 2;

    /** So many packets in a row may give no frame of their own: one field of two, or a frame that only others use. */
    private static final int HIDDEN_FRAMES = 2;

    private static final Pattern STAMP = Pattern.compile("frame:\\d+ +pts:(-?\\d+) .*");

    private final ProbedFilm film;
    private final FilmTiming timing;
    private final FilmFilters filters;
    private @Nullable Process decoder;
    private @Nullable Pixels shown;
    private double shownFrom;
    private double shownUntil;

    /**
     * Opens a film, whose frames are scaled down if a side is longer than the limit.
     *
     * @throws dev.swell.SwellException if it is no film, or is cut short
     */
    public VideoFile(Path file, int maxSide) {
        film = ProbedFilm.of(file);
        timing = film.timing();
        filters = new FilmFilters(film.video(), maxSide);
    }

    /** Tells whether a file's extension is that of a film. */
    public static boolean hasVideoName(Path file) {
        return FilenameUtils.isExtension(
                file.toString().toLowerCase(Locale.ROOT), "mp4", "m4v", "mov", "webm", "mkv", "ogv", "avi");
    }

    /** Returns the seconds from the film's start that it has reached at a time. */
    public double playhead(double time) {
        return time % timing.length;
    }

    /** Returns the frame that shows at a time. It is opaque. */
    public Pixels at(double time) {
        double moment = timing.momentAt(time);
        int wanted = timing.frameAt(moment);
        Process frames = decoder;
        if (frames == null || moment < shownFrom || timing.timeOf(wanted) > shownUntil + LONGEST_SKIP) {
            frames = restart(Math.max(0, wanted - HIDDEN_FRAMES), moment);
        }
        try {
            while (shown == null || shownUntil <= moment) {
                byte[] rgba =
                        IOUtils.toByteArray(frames.getInputStream(), Integer.BYTES * filters.width * filters.height);
                shownFrom = shown == null && wanted == 0 ? Double.NEGATIVE_INFINITY : shownUntil;
                shown = new Pixels(filters.width, filters.height, 1, rgba);
                shownUntil = nextStamp(frames);
            }
        } catch (IOException _) {
            close();
            throw MediaProbe.unreadable(film.file(), "video");
        }
        if (shownUntil == Double.POSITIVE_INFINITY
                && wanted > timing.frameAt(shownFrom + FilmTiming.PRECISION_SECONDS) + HIDDEN_FRAMES) {
            close();
            throw FilmTiming.cutShort(film.file());
        }
        return shown;
    }

    /** A file with a poor index can land a seek too late, and is then decoded from its start. */
    private Process restart(int frame, double moment) {
        Process frames = decode(frame, timing.timeOf(frame));
        return frame > 0 && shownUntil > moment ? decode(frame, timing.start) : frames;
    }

    /** Each frame comes once, at no steady rate. Its time is printed on standard error ahead of it. */
    private Process decode(int firstFrame, double seek) {
        close();
        double from = timing.timeOf(firstFrame) + timing.decoderLag - FilmTiming.PRECISION_SECONDS;
        String chain = String.join(
                ",",
                filters.deinterlace(),
                "settb=1/1000000",
                firstFrame == 0 ? "null" : "trim=start_pts=" + (long) (from * 1e6),
                filters.toRgba(),
                "metadata=add:key=stamped:value=1,metadata=print:key=stamped:direct=1:file='pipe\\:2'");
        Process frames = film.decode(
                seek,
                "-map 0:V:0 -vf " + chain + " " + film.timingOption() + " passthrough -flush_packets 1 -f rawvideo");
        decoder = frames;
        shownUntil = nextStamp(frames);
        return frames;
    }

    /** Returns the moment of the next frame, which is infinite after the last. */
    private double nextStamp(Process frames) {
        return frames.errorReader()
                .lines()
                .map(STAMP::matcher)
                .filter(Matcher::matches)
                .findFirst()
                .map(stamp -> Long.parseLong(stamp.group(1)) / 1e6 - timing.decoderLag)
                .orElse(Double.POSITIVE_INFINITY);
    }

    public boolean hasSound() {
        return timing.soundEnd > timing.start;
    }

    @Override
    public void close() {
        if (decoder != null) {
            decoder.destroyForcibly();
            decoder = null;
            shown = null;
        }
    }
}
