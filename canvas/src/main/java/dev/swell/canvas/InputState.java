package dev.swell.canvas;

import java.util.EnumSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Hands events to their listeners, and keeps what they leave held and where they leave the pointer. */
final class InputState {
    final List<Consumer<CanvasEvent>> listeners = new CopyOnWriteArrayList<>();
    final Queue<CanvasEvent> posted = new ConcurrentLinkedQueue<>();
    final Set<Key> keys = EnumSet.noneOf(Key.class);
    final Set<PointerButton> buttons = EnumSet.noneOf(PointerButton.class);
    private double pointerX;
    private double pointerY;

    /** What a listener posts in answer waits for the next call. */
    void deliverPosted() {
        for (int due = posted.size(); due > 0; due--) {
            deliver(posted.remove());
        }
    }

    void deliver(CanvasEvent event) {
        switch (event) {
            case CanvasEvent.KeyDown down -> keys.add(down.key());
            case CanvasEvent.KeyUp up -> keys.remove(up.key());
            case CanvasEvent.PointerMove move -> pointAt(move.x(), move.y());
            case CanvasEvent.PointerDown down -> {
                pointAt(down.x(), down.y());
                buttons.add(down.button());
            }
            case CanvasEvent.PointerUp up -> {
                pointAt(up.x(), up.y());
                buttons.remove(up.button());
            }
            default -> {}
        }
        listeners.forEach(listener -> listener.accept(event));
    }

    private void pointAt(double x, double y) {
        pointerX = x;
        pointerY = y;
    }

    double pointerX() {
        return pointerX;
    }

    double pointerY() {
        return pointerY;
    }
}
