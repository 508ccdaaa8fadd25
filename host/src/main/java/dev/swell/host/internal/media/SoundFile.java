package dev.swell.host.internal.media;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** Decodes sound through ffmpeg. */
public final class SoundFile {
    /** The samples in a second. */
    public static final int RATE = 44_100;

    private static final int MAX_MINUTES = 20;

    private SoundFile() {}

    /** Tells whether a file's extension is that of sound. */
    public static boolean hasSoundName(String file) {
        return FilenameUtils.isExtension(file.toLowerCase(Locale.ROOT), "mp3", "wav", "ogg", "flac", "m4a", "opus");
    }

    /** Returns a file's samples, mixed down to one channel. There is at least one. */
    public static ShortBuffer read(Path file) {
        MediaProbe probe = MediaProbe.of(file, false);
        double seconds = probe.require("audio").duration();
        if ((seconds > 0 ? seconds : probe.container().duration()) > MAX_MINUTES * 60) {
            throw new SwellException(file + " is longer than the limit of " + MAX_MINUTES + " minutes; cut it shorter");
        }
        Process decoder = MediaProbe.start(
                "ffmpeg -v quiet -nostdin",
                file,
                "-map 0:a:0 -t " + MAX_MINUTES * 60 + " -ac 1 -ar " + RATE + " -f s16be pipe:1");
        try (InputStream in = decoder.getInputStream()) {
            ShortBuffer samples = ByteBuffer.wrap(in.readAllBytes()).asShortBuffer();
            if (!samples.hasRemaining()) {
                throw MediaProbe.unreadable(file, "audio");
            }
            return samples;
        } catch (IOException e) {
            throw Failures.of("read", file, e);
        }
    }
}
