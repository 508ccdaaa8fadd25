package dev.swell.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A film that ffmpeg decodes, over and over. The frame for a time is the same however that time was reached. */
public final class VideoFile implements AutoCloseable {
    /** The samples in a second of {@link #copySound}, each of two signed 16-bit channels, low byte first. */
    public static final int SOUND_RATE = 48_000;

    private static final int SAMPLE_BYTES = 4;

    /** A jump ahead of up to this many seconds is decoded through, and a longer one starts ffmpeg again. */
    private static final double LONGEST_SKIP = 2;

    /** Decoding starts this many seconds early, since a seek is not exact and sound takes a while to settle. */
    private static final double RUN_UP = 1;

    /** So many packets in a row may give no frame of their own: one field of two, or a frame that only others use. */
    private static final int HIDDEN_FRAMES = 2;

    private static final Pattern STAMP = Pattern.compile("frame:\\d+ +pts:(-?\\d+) .*");

    private final Path file;
    private final FilmTiming timing;
    private final FilmFilters filters;
    private final String timingOption;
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
        this.file = file;
        MediaProbe probe = MediaProbe.of(file, true);
        timing = new FilmTiming(probe);
        filters = new FilmFilters(probe.require("video"), maxSide);
        // ffmpeg 5.1 renamed it, and 9 has only the new name.
        timingOption = probe.version().matches("n?([34]\\.|5\\.0).*") ? "-vsync" : "-fps_mode";
    }

    /** Opens a film at its own size. */
    public VideoFile(Path file) {
        this(file, Short.MAX_VALUE / 2);
    }

    /** Tells whether a file's extension is that of a film. */
    public static boolean hasVideoName(Path file) {
        return FilenameUtils.isExtension(
                file.toString().toLowerCase(Locale.ROOT), "mp4", "m4v", "mov", "webm", "mkv", "ogv", "avi");
    }

    /** Returns the seconds from the film's start that it has reached at a time. */
    public double playhead(double time) {
        return time % timing.length();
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
                byte[] rgba = IOUtils.toByteArray(
                        frames.getInputStream(), Integer.BYTES * filters.width() * filters.height());
                shownFrom = shown == null && wanted == 0 ? Double.NEGATIVE_INFINITY : shownUntil;
                shown = new Pixels(filters.width(), filters.height(), 1, rgba);
                shownUntil = nextStamp(frames);
            }
        } catch (IOException _) {
            close();
            throw MediaProbe.unreadable(file, "video");
        }
        if (shownUntil == Double.POSITIVE_INFINITY && wanted > timing.frameAt(shownFrom + 1e-5) + HIDDEN_FRAMES) {
            close();
            throw FilmTiming.cutShort(file);
        }
        return shown;
    }

    /** A file with a poor index can land a seek too late, and is then decoded from its start. */
    private Process restart(int frame, double moment) {
        Process frames = decode(frame, timing.timeOf(frame) - RUN_UP);
        return frame > 0 && shownUntil > moment ? decode(frame, timing.start()) : frames;
    }

    /** Each frame comes once, at no steady rate. Its time is printed on standard error ahead of it. */
    private Process decode(int firstFrame, double seek) {
        close();
        String chain = String.join(
                ",",
                filters.deinterlace(),
                "settb=1/1000000",
                firstFrame == 0
                        ? "null"
                        : "trim=start_pts=" + ((long) ((timing.timeOf(firstFrame) + timing.decoderLag()) * 1e6) - 2),
                filters.toRgba(),
                "metadata=add:key=stamped:value=1,metadata=print:key=stamped:direct=1:file='pipe\\:2'");
        Process frames = start(
                seek, "-map 0:V:0 -vf " + chain + " " + timingOption + " passthrough -flush_packets 1 -f rawvideo");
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
                .map(stamp -> Long.parseLong(stamp.group(1)) / 1e6 - timing.decoderLag())
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Keeps the file's own times, so that the key frame at which decoding starts is of no account. */
    private Process start(double seek, String output) {
        return MediaProbe.start(
                "ffmpeg -v quiet -nostdin -copyts"
                        + (seek > timing.start()
                                ? " -noaccurate_seek -seek_timestamp 1 -ss " + Numbers.format(seek)
                                : ""),
                file,
                output + " pipe:1");
    }

    public boolean hasSound() {
        return timing.soundEnd() > timing.start();
    }

    /** Writes exactly so many samples of the sound from a time on, as the film loops. Where it has none they are 0. */
    public void copySound(double time, long samples, OutputStream out) throws IOException {
        double from = playhead(time);
        long done = 0;
        for (long loop = 1; done < samples; loop++) {
            long until = Math.min(samples, Math.round(((double) loop * timing.length() - from) * SOUND_RATE));
            copyUnlooped(timing.start() + (loop == 1 ? from : 0), until - done, out);
            done = until;
        }
    }

    private void copyUnlooped(double moment, long samples, OutputStream out) throws IOException {
        long copied = 0;
        if (samples > 0 && moment < timing.soundEnd()) {
            // The resampler fills gaps and drops overlaps, so that each sample lies where its time says.
            Process sound = start(
                    moment - RUN_UP,
                    "-map 0:a:0 -af asetpts=PTS-(%s)/TB,aresample=%s:async=1:min_hard_comp=0.02:first_pts=0 -ac 2 -f s16le"
                            .formatted(Numbers.format(moment), SOUND_RATE));
            try (InputStream in = sound.getInputStream()) {
                copied = IOUtils.copyLarge(in, out, 0, samples * SAMPLE_BYTES);
                if (copied < samples * SAMPLE_BYTES && sound.onExit().join().exitValue() != 0) {
                    throw MediaProbe.unreadable(file, "audio");
                }
            } finally {
                sound.destroyForcibly();
            }
        }
        writeSilence(samples - copied / SAMPLE_BYTES, out);
    }

    /** Writes samples of no sound, in the form of {@link #copySound}. */
    public static void writeSilence(long samples, OutputStream out) throws IOException {
        byte[] second = new byte[SOUND_RATE * SAMPLE_BYTES];
        for (long left = samples * SAMPLE_BYTES; left > 0; left -= second.length) {
            out.write(second, 0, (int) Math.min(left, second.length));
        }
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
