package dev.swell.effects.sea;

import dev.swell.effects.internal.Discs;
import dev.swell.effects.internal.Drop;
import dev.swell.effects.internal.Framing;
import dev.swell.effects.internal.Orbit;
import dev.swell.effects.internal.PickedPoint;
import dev.swell.effects.internal.Pulses;
import dev.swell.effects.world.Camera;
import dev.swell.host.Data;
import dev.swell.host.Driver;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Settings;
import dev.swell.internal.RippleStore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns input into the boat's course, the camera, ripples and pulses, and hands each frame's world to the shader. */
final class SeaDriver implements Driver {
    private static final double ZOOM = 1.2;

    /** The camera looks at the boat this many metres above the water, and stays this far above the crests. */
    private static final double FOCUS_HEIGHT = 1.7;

    private static final double HEADROOM = 1.2;

    /** The rings' sheet is wider than the picture, because a wave lifts into view water that a plane would hide. */
    private static final double SHEET_ZOOM = 0.75;

    private static final int MOST_SHEET_ROWS = 900;

    /** The sine of the least angle below the horizon at which a ray counts as aimed at the water. */
    private static final double LEAST_FALL = 0.004;

    private static final double PULSE_METRES = 32;
    private static final double PULSE_SPEED = 0.28;

    private final Orbit orbit = new Orbit(ZOOM);
    private final RippleStore<Drop> drops = new RippleStore<>(Ripple.MAX_ALIVE);
    private final Pulses pulses = new Pulses();
    private @Nullable Voyage voyage;

    /** The world at one moment, before any rings. */
    private record Moment(double time, Settings settings, Course course, Waves waves, Camera camera) {
        /** Returns where a ray meets the water, or null if it is aimed at the sky. */
        @Nullable
        Vector3dc water(Vector3dc start, Vector3dc ray) {
            return ray.y() <= -LEAST_FALL ? waves.meet(start, ray, time) : null;
        }

        @Nullable
        Vector3dc anything(Vector3dc start, Vector3dc ray) {
            List<Solid> solids = solids(List.of(), List.of());
            double range = Boat.sailRange(solids.getFirst(), course, start, ray);
            for (Solid solid : solids) {
                range = Math.min(range, solid.range(start, ray));
            }
            Vector3dc water = water(start, ray);
            boolean solidFirst = range < (water == null ? Double.POSITIVE_INFINITY : water.distance(start));
            return solidFirst ? start.fma(range, ray, new Vector3d()) : water;
        }

        /** The boat is the first. It rides the ripples but not its own wake. */
        List<Solid> solids(List<Ring> ripples, List<Ring> rings) {
            List<Solid> solids = new ArrayList<>(List.of(Boat.afloat(course, waves, ripples, time)));
            solids.addAll(Flotsam.afloat(settings, course, waves, rings, time));
            return solids;
        }
    }

    @Override
    public void update(Stage stage) {
        if (voyage == null) {
            voyage = new Voyage(Voyage.Helm.at(stage, Math.nextDown(0.0)));
        }
        for (InputEvent event : stage.events()) {
            accept(event, stage, voyage);
        }
        write(stage, voyage);
    }

    private void accept(InputEvent event, Stage stage, Voyage voyage) {
        double time = event.time();
        boolean click = orbit.accept(event, stage);
        switch (event) {
            case InputEvent.KeyDown _, InputEvent.KeyUp _, InputEvent.Change _ ->
                voyage.steer(time, Voyage.Helm.at(stage, time));
            case Ripple ripple ->
                drop(time, ripple.amplitude(), stage.frame(), () -> {
                    Moment then = moment(stage, voyage, time);
                    PickedPoint.Target water =
                            (start, ray) -> then.waves().meet(start, PickedPoint.downward(ray, LEAST_FALL), time);
                    return new PickedPoint(ripple.x(), 1 - ripple.y(), stage.controlsAt(time), then.camera(), water);
                });
            case InputEvent.Release up
            when click ->
                drop(time, stage.settingsAt(time).number("ripple_click"), stage.frame(), () -> {
                    Moment then = moment(stage, voyage, time);
                    return new PickedPoint(up.x(), up.y(), stage.controlsAt(time), then.camera(), then::water);
                });
            case InputEvent.Press down
            when down.button() == Button.RIGHT -> {
                Moment then = moment(stage, voyage, time);
                PickedPoint picked =
                        new PickedPoint(down.x(), down.y(), stage.controlsAt(time), then.camera(), then::anything);
                pulses.add(time, PULSE_SPEED, picked::point);
            }
            default -> {}
        }
    }

    /** A picked is costly, so it is made only if the frame can still show the ripple. */
    private void drop(double birth, double amplitude, Frame frame, Supplier<PickedPoint> picked) {
        if (amplitude > 0 && frame.time() - birth < Ring.LIFETIME) {
            drops.add(new Drop(picked.get(), birth, amplitude));
        }
    }

    private Moment moment(Stage stage, Voyage voyage, double time) {
        Settings settings = stage.settingsAt(time);
        Course course = voyage.at(time);
        Waves waves = new Waves(Weather.of(settings).seaState());
        Vector3d focus = course.ahead(0).add(0, FOCUS_HEIGHT, 0);
        return new Moment(time, settings, course, waves, orbit.camera(focus, waves.crest() + HEADROOM, settings, time));
    }

    private void write(Stage stage, Voyage voyage) {
        Frame frame = stage.frame();
        double time = frame.time();
        Moment now = moment(stage, voyage, time);
        Vector3dc origin = now.course().ahead(0);
        Camera camera = Framing.fit(now.camera(), Framing.aspect(frame)).relativeTo(origin);
        camera.write(stage.data("camera"));
        now.waves().write(stage.data("waves"), origin, time);
        Sky.write(Weather.of(now.settings()), stage.data("sky"), time);
        Boat.writeRig(stage.data("rig"), now.course());
        pulses.write(stage, PULSE_METRES, origin);

        List<Ring> rings = new ArrayList<>();
        drops.retireWhile(drop -> time - drop.birth() >= Ring.LIFETIME);
        for (Drop drop : drops.since(0)) {
            Vector3dc point = drop.picked().point(frame);
            if (point != null) {
                rings.add(Ring.dropped(
                        point, point.distance(drop.picked().eye()), time - drop.birth(), drop.amplitude()));
            }
        }
        int ripples = rings.size();
        rings.addAll(Ring.wake(voyage, time));
        Discs discs =
                new Discs(stage, camera.zoomed(SHEET_ZOOM), Math.min(frame.height(), MOST_SHEET_ROWS), rings.size());
        rings.forEach(ring -> ring.write(discs, origin));

        List<Solid> solids = now.solids(rings.subList(0, ripples), rings);
        Data data = stage.data("solids");
        data.field("all").at(solids.size()).field("reach").set(0);
        data.field("textured").set(Math.min(stage.imageCount(), 1));
        for (int i = 0; i < solids.size(); i++) {
            solids.get(i).write(data.field("all").at(i), origin);
        }
    }
}
