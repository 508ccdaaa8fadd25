package dev.swell.effects.pulse;

import dev.swell.effects.internal.camera.Framing;
import dev.swell.effects.internal.camera.Orbit;
import dev.swell.effects.internal.camera.PickedPoint;
import dev.swell.effects.internal.scenery.Pulses;
import dev.swell.effects.internal.simulation.Seeds;
import dev.swell.host.Driver;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Settings;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Casts clicks into the scene, and starts rings of its own while no one does. */
public final class PulseDriver implements Driver {
    private static final double ZOOM = 1.3;
    private static final Vector3dc FOCUS = new Vector3d(0, 0.7, 0);

    /** Seconds after a click in which no ring starts by itself. */
    private static final double PATIENCE = 8;

    /** The rings that start by themselves do so this many metres from the centre, and this often at most. */
    private static final double NEAREST = 2.5;

    private static final double FARTHEST = 6;
    private static final double LEAST_INTERVAL = 0.1;

    private final Orbit orbit = new Orbit(ZOOM);
    private final Pulses pulses = new Pulses();
    private double idleFrom = Double.NEGATIVE_INFINITY;
    private @Nullable Settings tuning;

    @Override
    public void update(Stage stage) {
        Frame size = stage.frame();
        boolean fits = Math.max(size.width(), size.height()) <= stage.maxTextureSide();
        stage.resize("rough", fits ? size.width() : 1, fits ? size.height() : 1);
        Settings settings = tuning == null ? stage.settingsAt(Double.NEGATIVE_INFINITY) : tuning;
        for (InputEvent event : stage.events()) {
            idleUntil(event.time(), settings);
            settings = stage.settingsAt(event.time());
            if (orbit.accept(event, stage) && event instanceof InputEvent.Release up) {
                cast(stage, up.time(), up.x(), up.y());
            } else if (event instanceof Ripple ripple && ripple.amplitude() > 0) {
                cast(stage, ripple.birth(), ripple.x(), 1 - ripple.y());
            }
        }
        tuning = settings;
        idleUntil(stage.frame().time(), settings);

        Framing.fit(orbit.camera(FOCUS, 0, settings, stage.frame().time()), Framing.aspect(stage.frame()))
                .write(stage.data("camera"));
        Stones.write(stage.data("stones"));
        stage.data("stones").field("textured").set(Math.min(stage.imageCount(), 1));
        pulses.write(stage, settings.number("distance"), new Vector3d());
    }

    private void cast(Stage stage, double time, double x, double y) {
        Settings settings = stage.settingsAt(time);
        PickedPoint picked =
                new PickedPoint(x, y, stage.controlsAt(time), orbit.camera(FOCUS, 0, settings, time), Stones::meet);
        pulses.add(time, settings.number("speed"), picked::point);
        idleFrom = time + PATIENCE;
    }

    /** Starts the rings that fall due before a time, less those that would have ended by then. */
    private void idleUntil(double time, Settings settings) {
        if (settings.number("interval") > 0) {
            double interval = Math.max(settings.number("interval"), LEAST_INTERVAL);
            double speed = settings.number("speed");
            // Ring n starts at (n + 1/2) intervals, so that one is under way at time 0.
            long end = (long) Math.ceil(time / interval - 0.5);
            for (long n = (long) Math.ceil(Math.max(idleFrom, time - 1 / speed) / interval - 0.5); n < end; n++) {
                SplittableRandom random = Seeds.random((long) settings.number("seed"), n);
                Vector3d above =
                        new Vector3d(random.nextDouble(NEAREST, FARTHEST), 10, 0).rotateY(random.nextDouble(Math.TAU));
                Vector3dc origin = Stones.meet(above, new Vector3d(0, -1, 0));
                pulses.add(((double) n + 0.5) * interval, speed, _ -> origin);
            }
        }
        idleFrom = Math.max(idleFrom, time);
    }
}
