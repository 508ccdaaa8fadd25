package dev.swell.export;

import java.util.concurrent.CompletableFuture;

/** Where frames go. Closing one that has not finished throws away what is incomplete. */
interface Sink extends AutoCloseable {
    /** Returns how many frames may be on their way through it at once. */
    int width();

    /** Takes the next frame, whose RGBA pixels may still be on the GPU. The result completes once they are written. */
    CompletableFuture<Void> add(int number, CompletableFuture<byte[]> pixels);

    /** Puts the output under its final name, after every frame has been written. */
    void finish();

    @Override
    void close();
}
