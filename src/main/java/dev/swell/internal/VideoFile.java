package dev.swell.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A film that ffmpeg decodes, over and over. The frame for a time is the same however that time was reached. */
public final class VideoFile implements AutoCloseable {
    /** A jump ahead of up to this many seconds is decoded through, and a longer one starts ffmpeg again. */
    private static final double LONGEST_SKIP = 2;

    private static final int USUAL_RATE = 30;

    private final Path file;
    private final int maxSide;
    private final String rate;
    private final double fps;
    private final long frames;
    private @Nullable Process decoder;
    private @Nullable Pixels shown;
    private long next;

    /** Opens a film, whose frames are scaled down if a side is longer than the limit. */
    public VideoFile(Path file, int maxSide) {
        this.file = file;
        this.maxSide = maxSide;
        MediaProbe probe = MediaProbe.of(file, "video");
        rate = probe.rate().matches("[1-9]\\d*/[1-9]\\d*") ? probe.rate() : USUAL_RATE + "/1";
        String[] fraction = rate.split("/", -1);
        fps = Double.parseDouble(fraction[0]) / Double.parseDouble(fraction[1]);
        // A film that does not tell its length, as one recorded by a browser may not, stops at its last frame.
        frames = probe.seconds() > 0 ? Math.max(1, Math.round(probe.seconds() * fps)) : Long.MAX_VALUE;
    }

    /** Tells whether a file's extension is that of a film. */
    public static boolean hasVideoName(Path file) {
        return FilenameUtils.isExtension(
                file.toString().toLowerCase(Locale.ROOT), "mp4", "m4v", "mov", "webm", "mkv", "ogv", "avi");
    }

    /** Returns the seconds from the film's start that it has reached at a time. */
    public double playhead(double time) {
        return time % ((double) frames / fps);
    }

    /** Returns the frame that shows at a time. It is opaque. */
    public Pixels at(double time) {
        // The nudge keeps a time such as 7 / 30.0 from falling short of its frame.
        long wanted = Math.floorMod((long) Math.floor(time * fps + 1e-6), frames);
        if (shown != null && wanted == next - 1) {
            return shown;
        }
        if (decoder == null || wanted < next || (double) (wanted - next) > LONGEST_SKIP * fps) {
            close();
            decoder = start(wanted);
            next = wanted;
        }
        try {
            Pixels frame;
            do {
                frame = read(decoder.getInputStream());
            } while (next++ < wanted);
            shown = frame;
            return frame;
        } catch (IOException _) {
            close();
            throw MediaProbe.unreadable(file, "video");
        }
    }

    /** Frames are numbered from the film's own timestamps, so that the key frame at which decoding starts is of no account. */
    private Process start(long frame) {
        long early = Math.max(0, (long) ((double) frame / fps) - 1);
        String seek = early > 0 ? " -noaccurate_seek -ss " + early : "";
        String filters = String.join(
                ",",
                "fps=fps=" + rate + ":start_time=" + early,
                "tpad=stop=-1:stop_mode=clone",
                "trim=start_pts=" + frame,
                "setpts=PTS-STARTPTS",
                "scale=w='min(iw*sar,%1$s)':h='min(ih,%1$s)':flags=bicubic+accurate_rnd+full_chroma_int"
                        .formatted(maxSide),
                "format=rgb24",
                "format=rgba");
        return MediaProbe.start(
                "ffmpeg -nostdin -copyts -start_at_zero" + seek,
                file,
                "-map 0:v:0 -vf " + filters + " -c:v pam -f image2pipe pipe:1");
    }

    /** A PAM picture has its size in a header of seven lines, such as {@code WIDTH 640}. */
    private static Pixels read(InputStream in) throws IOException {
        int[] numbers = new int[7];
        for (int line = 0; line < numbers.length; ) {
            int letter = Byte.toUnsignedInt(IOUtils.toByteArray(in, 1)[0]);
            if (letter == '\n') {
                line++;
            } else if (Character.isDigit(letter)) {
                numbers[line] = numbers[line] * 10 + letter - '0';
            }
        }
        return new Pixels(numbers[1], numbers[2], 1, IOUtils.toByteArray(in, numbers[1] * numbers[2] * Integer.BYTES));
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
