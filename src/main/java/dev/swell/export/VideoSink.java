package dev.swell.export;

import dev.swell.host.internal.files.PendingFile;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Feeds frames, in order, to ffmpeg. The sound is joined to them at the end, when it is known which films they show. */
final class VideoSink implements Sink {
    private final Path name;
    private final Ffmpeg ffmpeg;
    private final Soundtrack sound;
    private final FfmpegRun encoder;
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);

    VideoSink(Path name, Ffmpeg ffmpeg, Soundtrack sound) {
        this.name = name;
        this.ffmpeg = ffmpeg;
        this.sound = sound;
        encoder = new FfmpegRun(name, ffmpeg::encode);
    }

    @Override
    public int width() {
        return 1;
    }

    @Override
    public CompletableFuture<Void> add(int number, CompletableFuture<byte[]> pixels) {
        written = written.thenAcceptBothAsync(pixels, (_, rgba) -> encoder.feed(in -> in.write(rgba)), thread);
        return written;
    }

    @Override
    public void finish() {
        PendingFile pictures = encoder.finish();
        if (sound.isSilent() || !ffmpeg.takesSound()) {
            pictures.commit();
            return;
        }
        try (FfmpegRun joiner = new FfmpegRun(name, file -> ffmpeg.addSound(pictures.partial(), file))) {
            joiner.feed(sound::writeTo);
            joiner.finish().commit();
        }
    }

    @Override
    public void close() {
        encoder.close();
        thread.close();
    }
}
