package dev.swell.canvas;

import static org.lwjgl.sdl.SDLEvents.SDL_AddEventWatch;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_RemoveEventWatch;

import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_EventFilter;

/**
 * Keeps frames coming while the user drags or resizes the window. On Windows and macOS, SDL's call for events does not
 * return until the drag is over. Meanwhile SDL sends marked expose events from a timer, which only a watch can see.
 */
final class DragWatch implements AutoCloseable {
    /** The first datum of an expose event that comes from a drag. */
    private static final int LIVE = 1;

    private final Thread owner = Thread.currentThread();
    private final Runnable turn;
    private final SDL_EventFilter watch;
    private boolean armed;
    private @Nullable Throwable failure;

    /** Runs {@code turn} for each such event. */
    DragWatch(Runnable turn) {
        this.turn = turn;
        watch = SDL_EventFilter.create((_, event) -> {
            see(SDL_Event.create(event));
            return true;
        });
        SDL_AddEventWatch(watch, 0);
    }

    private void see(SDL_Event event) {
        if (event.type() == SDL_EVENT_WINDOW_EXPOSED
                && event.window().data1() == LIVE
                && Thread.currentThread().equals(owner)
                && armed) {
            armed = false; // A turn may read events itself.
            try {
                turn.run();
                armed = true;
            } catch (RuntimeException | Error e) {
                failure = e; // It must not pass through SDL.
            }
        }
    }

    /** Reads events with the watch on, and throws what a turn threw meanwhile. */
    void during(Runnable pump) {
        armed = true;
        try {
            pump.run();
        } finally {
            armed = false;
        }
        if (failure instanceof RuntimeException thrown) {
            throw thrown;
        }
        if (failure instanceof Error thrown) {
            throw thrown;
        }
    }

    @Override
    public void close() {
        SDL_RemoveEventWatch(watch, 0);
        watch.free();
    }
}
