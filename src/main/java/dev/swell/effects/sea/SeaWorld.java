package dev.swell.effects.sea;

import static org.joml.Math.lerp;

import dev.swell.effects.internal.camera.Camera;
import dev.swell.effects.internal.camera.Framing;
import dev.swell.effects.internal.camera.Orbit;
import dev.swell.effects.internal.camera.PickedPoint;
import dev.swell.effects.internal.scenery.Pulses;
import dev.swell.effects.internal.simulation.Curves;
import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Settings;
import dev.swell.water.Water;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns input into the boat's course, the camera, ripples and pulses, and hands each frame's world to the shader. */
final class SeaWorld {
    private static final double ZOOM = 1.2;

    /** The camera looks at the boat this many metres above the water, and stays this far above the water under it. */
    private static final double FOCUS_HEIGHT = 1.7;

    private static final double HEADROOM = 1;

    /** It stays so many metres over the bed, and over the land's boulders, at so many points of its line of sight. */
    private static final double OVER_BED = 0.7;

    private static final double OVER_LAND = 2.5;
    private static final int SIGHT_POINTS = 32;

    /** The share of the boat's rise and fall that the camera follows. */
    private static final double HEAVE = 0.6;

    /** The share of the daylight that comes back up. It is a warm, bright sea. */
    private static final Vector3fc DEEP_WATER = new Vector3f(0.004f, 0.045f, 0.07f);

    private static final double PULSE_METRES = 32;
    private static final double PULSE_SPEED = 0.28;

    private final Orbit orbit = new Orbit(ZOOM);
    private final Diver diver = new Diver();
    private final Pulses pulses = new Pulses();
    private final Survey survey = new Survey();
    private final Water water;
    private final Voyage voyage;
    private final WeatherTimeline weather;
    private final Disturbances disturbances;
    private double lastTime = Double.NaN;

    SeaWorld(Stage stage) {
        double beforeStart = Math.nextDown(0.0);
        water = stage.water();
        water.setColor(DEEP_WATER, water.absorption());
        voyage = new Voyage(Voyage.Helm.at(stage, beforeStart));
        weather = new WeatherTimeline(stage.settingsAt(beforeStart));
        disturbances = new Disturbances(water);
        water.wakes().rain(stage.settingsAt(beforeStart).number("rain"), -2 * Input.MAX_TIME);
    }

    void update(Stage stage) {
        for (InputEvent event : stage.events()) {
            accept(event, stage);
        }
        write(stage);
    }

    private void accept(InputEvent event, Stage stage) {
        double time = event.time();
        Frame frame = stage.frame();
        boolean click = orbit.accept(event, stage);
        disturbances.sail(voyage, time, frame.time());
        switch (event) {
            case InputEvent.KeyDown down when down.key() == Key.Q -> diver.toggle(time);
            case InputEvent.KeyDown _, InputEvent.KeyUp _ -> voyage.steer(time, Voyage.Helm.at(stage, time));
            case InputEvent.Change _
            when time >= 0 -> {
                voyage.steer(time, Voyage.Helm.at(stage, time));
                weather.change(time, stage.settingsAt(time));
                water.wakes().rain(stage.settingsAt(time).number("rain"), time);
            }
            case Ripple ripple
            when disturbances.shows(time, frame.time()) -> {
                // There may be thousands in a frame, so they are aimed at the mean level and not at the waves.
                Course course = voyage.at(time);
                Camera level =
                        orbit.camera(course.ahead(0).add(0, FOCUS_HEIGHT, 0), HEADROOM, stage.settingsAt(time), time);
                var picked =
                        new PickedPoint(ripple.x(), 1 - ripple.y(), stage.controlsAt(time), level, SeaWorld::meanLevel);
                drop(picked, frame, time, ripple.amplitude());
            }
            case InputEvent.Release up
            when click && disturbances.shows(time, frame.time()) -> {
                SeaScene then = sceneAt(stage, time);
                var picked = new PickedPoint(up.x(), up.y(), stage.controlsAt(time), then.camera(), then::water);
                drop(picked, frame, time, then.settings().number("ripple_click"));
            }
            case InputEvent.Press down
            when down.button() == Button.RIGHT && (frame.time() - time) * PULSE_SPEED < 1 -> {
                SeaScene then = sceneAt(stage, time);
                var picked = new PickedPoint(down.x(), down.y(), stage.controlsAt(time), then.camera(), then::anything);
                pulses.add(time, PULSE_SPEED, picked::point);
            }
            default -> {}
        }
    }

    private static Vector3dc meanLevel(Vector3dc start, Vector3dc ray) {
        Vector3dc falling = PickedPoint.downward(ray, SeaScene.LEAST_FALL);
        return start.fma(-start.y() / falling.y(), falling, new Vector3d());
    }

    private void drop(PickedPoint picked, Frame frame, double time, double amplitude) {
        Vector3dc point = picked.point(frame);
        if (point != null && amplitude > 0) {
            disturbances.drop(point, picked.eye(), time, amplitude);
        }
    }

    private SeaScene sceneAt(Stage stage, double time) {
        Settings settings = stage.settingsAt(time);
        Course course = voyage.at(time);
        BlendedHeights surface = new BlendedHeights(weather.waves(), time);
        Island island = Island.of(settings);
        DoubleBinaryOperator ground = island == null ? (_, _) -> Double.NEGATIVE_INFINITY : island::height;
        Solid boat = Boat.afloat(
                course,
                Weather.wind(settings),
                (x, z) -> Math.max(surface.height(x, z), ground.applyAsDouble(x, z) + Boat.DRAUGHT));
        Vector3d keel = course.ahead(0).add(0, HEAVE * boat.position().y(), 0);
        Vector3d focus = new Vector3d(keel).add(0, FOCUS_HEIGHT, 0);
        Vector3dc eye =
                orbit.camera(focus, Double.NEGATIVE_INFINITY, settings, time).eye();
        // The eye rises smoothly ahead of a wave that would reach it.
        double spare = eye.y() - surface.height(eye.x(), eye.z()) - HEADROOM;
        double lift = Math.max(-spare, 0) + Math.pow(Math.max(1 - Math.abs(spare), 0), 2) / 4;
        Camera camera = orbit.camera(focus, eye.y() + lift, settings, time);
        Camera dived = Diver.dived(camera, focus, keel, diver.share(settings, time), ZOOM);
        return new SeaScene(settings, course, surface, boat, overGround(dived, focus, ground));
    }

    /** Lifts a camera that the ground would bury, or hide the boat from. */
    private static Camera overGround(Camera camera, Vector3dc focus, DoubleBinaryOperator ground) {
        double lift = 0;
        for (int i = SIGHT_POINTS / 4; i <= SIGHT_POINTS; i++) {
            double share = (double) i / SIGHT_POINTS;
            Vector3d point = focus.lerp(camera.eye(), share, new Vector3d());
            double height = ground.applyAsDouble(point.x, point.z);
            double room = lerp(OVER_BED, OVER_LAND, Curves.smoothstep(0, 2, height));
            lift = Math.max(lift, (height + share * room - point.y) / share);
        }
        return lift > 0 ? camera.lifted(lift, camera.eye().distance(focus)) : camera;
    }

    private void write(Stage stage) {
        Frame frame = stage.frame();
        SeaScene now = sceneAt(stage, frame.time());
        now.surface().lookAhead(lastTime);
        lastTime = frame.time();
        Vector3dc origin = now.course().ahead(0);
        disturbances.sail(voyage, frame.time(), frame.time());
        water.wakes().follow(origin.x(), origin.z());
        water.setWaves(now.surface().waves());
        water.setSky(Weather.sky(now.settings()));
        stage.setWaterOrigin(origin.x(), origin.z());

        Camera camera = Framing.fit(now.camera(), Framing.aspect(frame));
        camera.relativeTo(origin).write(stage.data("camera"));
        Scouting.write(stage, now.clearance(now.camera().eye()));
        Boat.writeRig(stage.data("rig"), now.course(), Weather.wind(now.settings()));
        survey.write(stage, now.island(), water.sky().towardSun(), origin);
        pulses.write(stage, PULSE_METRES, origin);

        List<Solid> solids = now.solids(ViewWedge.of(camera, Framing.aspect(frame)));
        Lights.write(stage, solids, origin);
        Data data = stage.data("solids");
        data.field("all").at(solids.size()).field("reach").set(0);
        data.field("textured").set(Math.min(stage.imageCount(), 1));
        for (int i = 0; i < solids.size(); i++) {
            solids.get(i).write(data.field("all").at(i), origin);
        }
    }
}
