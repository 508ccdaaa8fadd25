package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.Texture;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the threads that share a renderer take turns, and keeps each one's results from the others' frames. A texture that
 * one thread has been lent stays with it when another draws: the renderer goes on with a copy.
 */
final class ThreadTurns {
    private final ReentrantLock lock = new ReentrantLock();
    private final Resources resources;

    /** For each thread that drew before the last, the textures that it was left with. */
    private final Map<Thread, Set<Texture>> left = new HashMap<>();

    /** The renderer's own textures that have been returned since the last frame. */
    private final Set<Texture> lent = new HashSet<>();

    /** The thread that drew the last frame. */
    private @Nullable Thread drawer;

    /** How many of its frames are in an encoder that is still open. Their uniforms must not change until it is sent. */
    private int unsent;

    private boolean closed;

    ThreadTurns(Resources resources) {
        this.resources = resources;
    }

    /** Does something that draws no frame. */
    <T> T get(Supplier<T> action) {
        lock.lock();
        try {
            return action.get();
        } finally {
            lock.unlock();
        }
    }

    void run(Runnable action) {
        var _ = get(() -> {
            action.run();
            return true;
        });
    }

    /** Does something that draws a frame. */
    <T> T draw(Supplier<T> frame) {
        return get(() -> {
            startFrame();
            return frame.get();
        });
    }

    /** Does something that records a frame into the caller's encoder. */
    void record(CommandEncoder commands, Runnable frame) {
        run(() -> {
            startFrame();
            commands.whenEnded(() -> run(() -> unsent--));
            unsent++;
            frame.run();
        });
    }

    private void startFrame() {
        if (closed) {
            throw new SwellException("this renderer is closed");
        }
        Thread thread = Thread.currentThread();
        if (drawer != null && !thread.equals(drawer)) {
            if (unsent > 0) {
                throw shared("has recorded a frame that it has not yet submitted");
            }
            left.keySet().stream()
                    .filter(other -> other.equals(thread) || !other.isAlive())
                    .toList()
                    .forEach(other -> left.remove(other).forEach(Texture::close));
            lent.removeIf(texture -> !resources.giveUp(texture));
            left.put(drawer, Set.copyOf(lent));
        }
        drawer = thread;
        lent.clear();
    }

    /** Returns a texture of the last frame to the caller, who is having a turn. */
    Texture lend(Texture texture) {
        requireOwnFrame();
        lent.add(texture);
        return texture;
    }

    /** Refuses a caller whose frame is no longer the last. */
    void requireOwnFrame() {
        if (left.containsKey(Thread.currentThread())) {
            throw shared("has drawn since this one did, so the textures and buffers are of its frame");
        }
    }

    private SwellException shared(String what) {
        return new SwellException(
                "another thread that shares this renderer " + what + "; give each thread a renderer of its own");
    }

    /** Frees what threads were left with, and then the rest, once no frame is being drawn. */
    void close(Runnable rest) {
        run(() -> {
            closed = true;
            left.values().forEach(textures -> textures.forEach(Texture::close));
            rest.run();
        });
    }
}
