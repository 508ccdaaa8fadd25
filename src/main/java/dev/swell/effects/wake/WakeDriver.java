package dev.swell.effects.wake;

import static org.joml.Math.lerp;

import dev.swell.effects.internal.camera.Camera;
import dev.swell.effects.internal.camera.Framing;
import dev.swell.effects.internal.camera.PickedPoint;
import dev.swell.effects.internal.scenery.Octave;
import dev.swell.effects.internal.simulation.Arrows;
import dev.swell.effects.internal.simulation.Capacity;
import dev.swell.effects.internal.simulation.Curves;
import dev.swell.host.Data;
import dev.swell.host.Driver;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Settings;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Moves the character, runs its emitter, and hands each frame's ripples to the shader. */
public final class WakeDriver implements Driver {
    private static final double ZOOM = 1.05;
    private static final double PITCH = 0.27;
    private static final double RANGE = 11;
    private static final double FOCUS_HEIGHT = 1.1;

    /** The sine of the least angle below the horizon at which a ray counts as aimed at the water. */
    private static final double LEAST_FALL = 0.01;

    private static final List<Octave> WAVER =
            List.of(Octave.level(0.7, 1.6, 1.6, 0.25), Octave.level(3.3, 0.6, 0.6, 0.2));
    private static final Octave BREEZE = Octave.level(0, 0.7, 2.4, 0.35);

    private final Walker walker = new Walker();
    private final Emitter emitter = new Emitter();
    private @Nullable DroppedRipples drops;
    private @Nullable Settings tuning;

    @Override
    public void update(Stage stage) {
        Settings settings = tuning == null ? stage.settingsAt(Double.NEGATIVE_INFINITY) : tuning;
        walker.reseed((long) settings.number("seed"));
        for (InputEvent event : stage.events()) {
            double time = event.time();
            switch (event) {
                case InputEvent.KeyDown _, InputEvent.KeyUp _, InputEvent.Change _ -> {
                    emitter.advance(time, walker::at, settings);
                    settings = stage.settingsAt(time);
                    boolean jump = event instanceof InputEvent.KeyDown down && down.key() == Key.SPACE;
                    walker.reseed((long) settings.number("seed"));
                    walker.steer(time, Arrows.of(stage.controlsAt(time)), settings.number("speed"), jump);
                }
                case Ripple ripple -> drop(stage, time, ripple.x(), 1 - ripple.y(), ripple.amplitude(), true);
                case InputEvent.Press press
                when press.button() == Button.LEFT -> drop(stage, time, press.x(), press.y(), 1, false);
                default -> {}
            }
        }
        tuning = settings;
        emitter.advance(stage.frame().time(), walker::at, settings);
        write(stage, settings);
    }

    private void drop(Stage stage, double time, double x, double y, double amplitude, boolean evenOnSky) {
        PickedPoint.Target water = (start, ray) -> {
            Vector3dc falling = PickedPoint.downward(ray, LEAST_FALL);
            return evenOnSky || ray.y() <= -LEAST_FALL
                    ? start.fma(start.y() / -falling.y(), falling, new Vector3d())
                    : null;
        };
        drops(stage)
                .add(
                        stage,
                        time,
                        amplitude,
                        () -> new PickedPoint(x, y, stage.controlsAt(time), camera(walker.at(time)), water));
    }

    private DroppedRipples drops(Stage stage) {
        if (drops == null) {
            drops = new DroppedRipples(stage, RANGE);
        }
        return drops;
    }

    private static Camera camera(Walker.Pose pose) {
        return Camera.orbit(
                new Vector3d(pose.position().x(), FOCUS_HEIGHT, pose.position().z()), PITCH, 0, RANGE, ZOOM);
    }

    private void write(Stage stage, Settings settings) {
        Frame frame = stage.frame();
        double time = frame.time();
        Walker.Pose pose = walker.at(time);
        Vector3dc origin = pose.position().mul(1, 0, 1, new Vector3d());
        Camera camera = Framing.fit(camera(pose), Framing.aspect(frame)).relativeTo(origin);
        camera.write(stage.data("camera"));
        writeFigure(stage.data("wanderer"), pose, time);

        Data water = stage.data("water");
        for (int i = 0; i < WAVER.size(); i++) {
            WAVER.get(i).write(water.field("waver").at(i), origin, time);
        }
        BREEZE.write(water.field("breeze"), origin, time);
        water.field("travelled").set(time * settings.number("ring_speed") % 1);

        List<Emitter.Splash> splashes = emitter.splashes();
        stage.resize("splashes", Capacity.roomFor(splashes.size()));
        for (int i = 0; i < splashes.size(); i++) {
            Data slot = stage.data("splashes").at(i);
            slot.field("centre").set(splashes.get(i).centre().sub(origin, new Vector3d()));
            slot.field("life").set(emitter.life(splashes.get(i), time));
        }
        int trains = splashes.size() + drops(stage).write(stage, origin);
        stage.data("shower").field("splashes").set(splashes.size());
        stage.data("shower").field("trains").set(trains);
        double focalLength = ZOOM * Math.min(frame.width(), frame.height());
        double horizon = frame.height() / 2.0 - focalLength * Math.tan(PITCH);
        Sheet.lay(stage, focalLength, horizon, trains, drops(stage).totalAmplitude());
    }

    /** The figure leans into its walk, and turns toward the camera as it stops. */
    private static void writeFigure(Data figure, Walker.Pose pose, double time) {
        double pace = Math.tanh(pose.velocity().length() / 3);
        double airborne = Curves.smoothstep(0, 0.5, pose.position().y());
        double step = pace * Math.sin(11 * time);
        double heading = Math.atan2(pose.velocity().x() + 0.4, pose.velocity().z() - 1.1);
        figure.field("axes").set(new Matrix3d().rotateY(heading).rotateX(0.13 * pace));
        figure.field("height").set(pose.position().y() - 0.05 * step * step * (1 - airborne));
        figure.field("stride").set(lerp(0.36 * step, 0.3, airborne));
        figure.field("billow").set(Math.max(pace, airborne));
    }
}
