package dev.swell.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;

/** Makes films and sounds for tests. */
public final class Ffmpeg {
    private Ffmpeg() {}

    /** Writes a file from one of ffmpeg's own sources, with any options for the encoder. */
    public static Path make(Path file, String source, String... options) {
        ProcessBuilder ffmpeg = new ProcessBuilder("ffmpeg", "-v", "error", "-f", "lavfi", "-i", source);
        ffmpeg.command().addAll(List.of(options));
        ffmpeg.command().add("file:" + file);
        assertThat(Child.run(ffmpeg).err()).isEmpty();
        return file;
    }
}
