package dev.swell.window.internal;

import dev.swell.host.Frame;
import dev.swell.host.input.InputEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** How a window starts. */
public final class WindowOptions {
    /** What to show first. */
    public final EffectSource source;

    /** The size in pixels, if one was asked for. */
    public @Nullable Frame size;

    /** The first frame's time, in seconds. */
    public double time;

    /** Events that happen by themselves as their times come. */
    public List<InputEvent> script = List.of();

    /** The time until which the script is a replay, and the user's input is left out. */
    public double replayUntil = Double.NEGATIVE_INFINITY;

    /** Where to record the input. */
    public @Nullable Path recordTo;

    /** Part of the adapter's name, or empty for the fastest. */
    public String adapter = "";

    /** Whether to check the shaders as they run, whatever the system property says. */
    public boolean debug;

    /** The share of the window's width and height that is drawn, or none to follow the frame time. */
    public OptionalDouble renderScale = OptionalDouble.empty();

    /** Samples along a pixel's side. */
    public int supersampling = 1;

    /** Whether the panel is in sight. */
    public boolean panel = true;

    /** Whether frames wait for the display. */
    public boolean vsync = true;

    /** Whether the window fills the screen. */
    public boolean fullScreen;

    /** Whether to draw one still frame. */
    public boolean reducedMotion;

    /** Whether closing the window may end the process, if the driver is stuck in a compile or a frame. */
    public boolean ownsProcess;

    /** Gives every option its default. */
    public WindowOptions(EffectSource source) {
        this.source = source;
    }
}
