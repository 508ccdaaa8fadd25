package dev.swell.effects.internal.camera;

import static org.joml.Math.lerp;

import dev.swell.host.Stage;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A camera that a drag turns and the wheel moves in and out, starting from the parameters {@code yaw}, {@code pitch}
 * and {@code range}. It also tells a click from a drag.
 */
public final class Orbit {
    private static final double DEGREES_PER_WIDTH = 240;
    private static final double DEGREES_PER_HEIGHT = 100;
    private static final double ZOOM_PER_NOTCH = 0.12;
    private static final double ZOOM_SECONDS = 0.08;

    /** A press that strays by less than this share of the picture is still a click. */
    private static final double CLICK_SLOP = 0.008;

    private final double zoom;
    private InputEvent.@Nullable Press grip;
    private boolean dragging;
    private double turn;
    private double tilt;

    // Natural logarithms of the factor on the range: the camera eases from one to the other.
    private double wheelFrom;
    private double wheelTo;
    private double wheelTime = -Input.MAX_TIME;

    /** Takes the camera's distance to the picture, in picture heights. */
    public Orbit(double zoom) {
        this.zoom = zoom;
    }

    /** Takes an event, and tells whether it ends a click of the left button. */
    public boolean accept(InputEvent event, Stage stage) {
        switch (event) {
            case InputEvent.Press press
            when press.button() != Button.RIGHT -> {
                grip = press;
                dragging = false;
            }
            case InputEvent.Move(double time, double x, double y) -> drag(time, x, y, stage);
            case InputEvent.Release(double time, double x, double y, Button button)
            when grip != null && button == grip.button() -> {
                drag(time, x, y, stage);
                grip = null;
                return !dragging && button == Button.LEFT;
            }
            case InputEvent.Wheel(double time, double notches) -> {
                Settings settings = stage.settingsAt(time);
                double range = settings.number("range");
                double wanted = range * Math.exp(wheelTo - ZOOM_PER_NOTCH * notches);
                wheelFrom = wheelAt(time);
                wheelTo = Math.log(allowed(settings, "range", wanted) / range);
                wheelTime = time;
            }
            default -> {}
        }
        return false;
    }

    /** Returns the camera at a time no earlier than the last event, with its eye no lower than {@code floor}. */
    public Camera camera(Vector3dc centre, double floor, Settings settings, double time) {
        double range = allowed(settings, "range", settings.number("range") * Math.exp(wheelAt(time)));
        double pitch = Math.toRadians(allowed(settings, "pitch", settings.number("pitch") + tilt));
        double least = Math.asin(Math.clamp((floor - centre.y()) / range, -1, 1));
        return Camera.orbit(centre, Math.max(pitch, least), Math.toRadians(settings.number("yaw") + turn), range, zoom);
    }

    private void drag(double time, double x, double y, Stage stage) {
        if (grip != null && (dragging || Math.hypot(x - grip.x(), y - grip.y()) > CLICK_SLOP)) {
            Settings settings = stage.settingsAt(time);
            double pitch = settings.number("pitch");
            turn += DEGREES_PER_WIDTH * (x - grip.x());
            tilt = allowed(settings, "pitch", pitch + tilt + DEGREES_PER_HEIGHT * (y - grip.y())) - pitch;
            grip = new InputEvent.Press(time, x, y, grip.button());
            dragging = true;
        }
    }

    private double wheelAt(double time) {
        return lerp(wheelTo, wheelFrom, Math.exp((wheelTime - time) / ZOOM_SECONDS));
    }

    private static double allowed(Settings settings, String name, double value) {
        for (Parameter parameter : settings.parameters()) {
            if (parameter.name().equals(name)) {
                return Math.clamp(value, parameter.min(), parameter.max());
            }
        }
        throw new IllegalArgumentException("an orbit needs the parameter " + name);
    }
}
