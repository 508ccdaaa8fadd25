package dev.swell.export;

import dev.swell.host.internal.media.FilmSound;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The sound of an export: at each frame, that of the film which the frame shows. */
final class Soundtrack {
    /** From this frame until the next cue, counted from the first that is written. */
    private record Cue(int frame, Optional<Path> film) {}

    private final double startTime;
    private final double fps;
    private final List<Cue> cues = new ArrayList<>();
    private int frames;

    /** The time is that of the first frame that is written. */
    Soundtrack(double startTime, double fps) {
        this.startTime = startTime;
        this.fps = fps;
    }

    /** Notes the film that is heard during the next frame. */
    void add(Optional<Path> film) {
        if (cues.isEmpty() || !cues.getLast().film().equals(film)) {
            cues.add(new Cue(frames, film));
        }
        frames++;
    }

    boolean isSilent() {
        return cues.stream().allMatch(cue -> cue.film().isEmpty());
    }

    /** Writes the samples, as {@link FilmSound#copy} does, for exactly as long as the frames last. */
    void writeTo(OutputStream out) throws IOException {
        for (int i = 0; i < cues.size(); i++) {
            Cue cue = cues.get(i);
            long samples = sampleAt(i + 1 < cues.size() ? cues.get(i + 1).frame() : frames) - sampleAt(cue.frame());
            if (cue.film().isEmpty()) {
                FilmSound.writeSilence(samples, out);
            } else {
                FilmSound.copy(cue.film().get(), startTime + cue.frame() / fps, samples, out);
            }
        }
    }

    private long sampleAt(int frame) {
        return Math.round(frame / fps * FilmSound.RATE);
    }
}
