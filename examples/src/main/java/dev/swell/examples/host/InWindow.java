package dev.swell.examples.host;

import dev.swell.host.Effect;
import dev.swell.window.Window;

/** Shows a shader in Swell's own window, until it is closed. */
public final class InWindow {
    public static void main(String[] args) {
        Effect rings = Effect.load(InWindow.class, "rings.wgsl").with("tint", "#ff8000");
        new Window(rings).size(480, 270).panel(false).show();
    }
}
