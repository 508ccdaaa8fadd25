package dev.swell.host.internal.media;

import dev.swell.host.internal.text.Numbers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** Decodes the sound that goes with a {@link VideoFile}'s frames, into two signed 16-bit channels, low byte first. */
public final class FilmSound {
    /** The samples in a second. */
    public static final int RATE = 48_000;

    private static final int SAMPLE_BYTES = 4;

    /** The resampler fills gaps and drops overlaps, so that each sample lies where its time says. */
    private static final String IN_STEP = "aresample=" + RATE + ":async=1:min_hard_comp=0.02:first_pts=0";

    /** Left alone, ffmpeg gives each side half the power, which is quieter than in a player. */
    private static final String TO_BOTH_SIDES = ",pan=stereo|c0=c0|c1=c0";

    private FilmSound() {}

    /** Writes exactly so many samples from a time on, as the film loops. Where it has none they are 0. */
    public static void copy(Path file, double time, long samples, OutputStream out) throws IOException {
        ProbedFilm film = ProbedFilm.of(file);
        double length = film.timing().length;
        double from = time % length;
        long done = 0;
        for (long loop = 1; done < samples; loop++) {
            long until = Math.min(samples, Math.round(((double) loop * length - from) * RATE));
            copyUnlooped(film, film.timing().start + (loop == 1 ? from : 0), until - done, out);
            done = until;
        }
    }

    private static void copyUnlooped(ProbedFilm film, double moment, long samples, OutputStream out)
            throws IOException {
        long copied = 0;
        if (samples > 0 && moment < film.timing().soundEnd) {
            String filters =
                    "asetpts=PTS-(" + Numbers.format(moment) + ")/TB," + IN_STEP + (film.mono() ? TO_BOTH_SIDES : "");
            Process sound = film.decode(moment, "-map 0:a:0 -af " + filters + " -ac 2 -f s16le");
            try (InputStream in = sound.getInputStream()) {
                copied = IOUtils.copyLarge(in, out, 0, samples * SAMPLE_BYTES);
                if (copied < samples * SAMPLE_BYTES && sound.onExit().join().exitValue() != 0) {
                    throw MediaProbe.unreadable(film.file(), "audio");
                }
            } finally {
                sound.destroyForcibly();
            }
        }
        writeSilence(samples - copied / SAMPLE_BYTES, out);
    }

    public static void writeSilence(long samples, OutputStream out) throws IOException {
        byte[] second = new byte[RATE * SAMPLE_BYTES];
        for (long left = samples * SAMPLE_BYTES; left > 0; left -= second.length) {
            out.write(second, 0, (int) Math.min(left, second.length));
        }
    }
}
