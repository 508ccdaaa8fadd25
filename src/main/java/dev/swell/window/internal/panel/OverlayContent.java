package dev.swell.window.internal.panel;

import dev.swell.host.settings.Settings;
import java.util.List;
import java.util.Map;

/**
 * What the overlay shows in one frame.
 *
 * @param name the effect's
 * @param status the frame time, or why there is none
 * @param frameMillis the latest frames' times, oldest first
 * @param settings the parameters and their values now
 * @param controls how to play with the effect
 * @param keys the window's own keys, each with what it does
 * @param passes the GPU's time for a frame and for each of its passes, with their labels, if they are in sight
 * @param notice a passing message, or an empty string
 * @param error what is wrong with the effect, or an empty string
 */
public record OverlayContent(
        String name,
        String status,
        List<Double> frameMillis,
        Settings settings,
        String controls,
        List<Map.Entry<String, String>> keys,
        List<Map.Entry<String, String>> passes,
        String notice,
        String error) {}
