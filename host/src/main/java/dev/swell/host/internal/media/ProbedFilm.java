package dev.swell.host.internal.media;

import dev.swell.host.internal.files.FileVersion;
import dev.swell.host.internal.media.MediaProbe.Track;
import dev.swell.host.internal.text.Numbers;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/**
 * What has to be known of a film to decode it from any moment.
 *
 * @param timingOption this ffmpeg's name for the option that says whether frames are repeated and dropped
 */
record ProbedFilm(Path file, Track video, boolean mono, FilmTiming timing, String timingOption) {
    /** Decoding starts this many seconds early, since a seek is not exact and sound takes a while to settle. */
    private static final double RUN_UP = 1;

    private static final int REMEMBERED = 8;

    /** The latest few, since a long film takes seconds to read through, and each slot and each reload opens it. */
    private static final SequencedMap<FileVersion, ProbedFilm> RECENT = new LinkedHashMap<>();

    /** @throws dev.swell.SwellException if it is no film, or is cut short */
    static ProbedFilm of(Path file) {
        FileVersion version = FileVersion.of(file);
        synchronized (RECENT) {
            ProbedFilm film = RECENT.computeIfAbsent(version, _ -> from(MediaProbe.of(file, true)));
            if (RECENT.size() > REMEMBERED) {
                RECENT.pollFirstEntry();
            }
            return film;
        }
    }

    private static ProbedFilm from(MediaProbe probe) {
        return new ProbedFilm(
                probe.file(),
                probe.require("video"),
                probe.first("audio").filter(sound -> sound.channels() == 1).isPresent(),
                new FilmTiming(probe),
                // ffmpeg 5.1 renamed it, and 9 has only the new name.
                probe.version().matches("n?([34]\\.|5\\.0).*") ? "-vsync" : "-fps_mode");
    }

    /** Starts ffmpeg before a moment. It keeps the file's own times, so the key frame at which it starts is of no account. */
    Process decode(double moment, String output) {
        double early = moment - RUN_UP;
        String seek = early > timing.start ? " -noaccurate_seek -seek_timestamp 1 -ss " + Numbers.format(early) : "";
        return MediaProbe.start("ffmpeg -v quiet -nostdin -copyts" + seek, file, output + " pipe:1");
    }
}
