package dev.swell.examples.water;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasFrame;
import dev.swell.canvas.Key;
import dev.swell.canvas.PointerButton;
import dev.swell.panel.Panel;
import dev.swell.water.Sky;
import dev.swell.water.Wakes;
import dev.swell.water.Water;
import java.util.List;
import org.joml.Vector3d;

/**
 * A small sailing game to start your own from. This class has the window, the controls and the hour.
 *
 * <ul>
 *   <li>{@link Voyage} has the rules, {@link Sloop} the sailing and {@link Terrain} the land. They would run on a server.
 *   <li>{@link Painter} draws a frame with island.wgsl, from the {@link Camera}.
 *   <li>{@link SloopPlans} and {@link Shore} stand in for the models that a game would load.
 * </ul>
 */
public final class Island {
    /** A whole day passes in so many seconds. */
    private static final double DAY = 360;

    private static final double LATITUDE = Math.toRadians(35);

    /** Seconds. If frames come slower than this, the game slows down. */
    private static final double LONGEST_STEP = 1.0 / 20;

    private static final double KNOT = 0.5144;

    private final Terrain terrain = new Terrain();
    private final Voyage voyage = new Voyage(terrain.bed);
    private final Camera camera = new Camera();
    private final Canvas canvas;
    private final Panel panel;
    private final Water water;
    private final Wakes.Trail wake;
    private final Painter painter;

    private double hour = 15;
    private boolean timePasses = true;
    private boolean autopilot = true;

    public static void main(String[] args) {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        try (Canvas canvas = Canvas.open("Island");
                Panel panel = new Panel(canvas)) {
            var island = new Island(canvas, panel);
            canvas.onEvent(island::handle);
            canvas.onKey(Key.R, island.voyage::launch);
            canvas.onKey(Key.TAB, () -> panel.setVisible(!panel.isVisible()));
            canvas.run(island::frame);
        }
    }

    private Island(Canvas canvas, Panel panel) {
        this.canvas = canvas;
        this.panel = panel;
        water = new Water(canvas.gpu(), voyage.waves);
        wake = water.wakes().trail(voyage.sloop.hull, Sloop.KILOGRAMS);
        painter = new Painter(canvas, water, terrain);
    }

    private void handle(CanvasEvent event) {
        if (panel.handle(event)) {
            return;
        }
        if (event instanceof CanvasEvent.PointerMove move && canvas.isDown(PointerButton.LEFT)) {
            camera.swing(-0.005 * move.dx(), 0.005 * move.dy());
        } else if (event instanceof CanvasEvent.Wheel wheel) {
            camera.zoom(Math.pow(0.85, wheel.dy()));
        }
    }

    private void frame(CanvasFrame frame) {
        double step = Math.min(frame.delta(), LONGEST_STEP);
        fillPanel();
        voyage.step(helm(), step);
        hour = (hour + (timePasses ? 24 * step / DAY : 0)) % 24;

        Vector3d boat = voyage.sloop.body.position();
        camera.follow(boat, terrain);
        wake.moveTo(boat.x, boat.z, voyage.sloop.heading(), voyage.seconds);
        water.setWaves(voyage.waves);
        water.setSky(sky(hour));
        painter.draw(frame, voyage, camera);
        panel.draw(frame);
    }

    /** The player takes over from the autopilot by steering. */
    private double helm() {
        boolean port = canvas.isDown(Key.A) || canvas.isDown(Key.LEFT);
        boolean starboard = canvas.isDown(Key.D) || canvas.isDown(Key.RIGHT);
        autopilot &= !port && !starboard;
        return autopilot ? voyage.autopilot() : (starboard ? 1 : 0) - (port ? 1 : 0);
    }

    private void fillPanel() {
        panel.title("Island", "");
        panel.text("Sail to the crates before they drift away.");
        hour = panel.slider("hour", hour, 0, 24);
        timePasses = panel.toggle("time passes", timePasses);
        voyage.setWeather(panel.choice("weather", voyage.weather(), List.of(Voyage.Weather.values())));
        autopilot = panel.toggle("autopilot", autopilot);
        panel.key("A, D", "Steer");
        panel.key("Drag", "Look around");
        panel.key("Tab", "Hide this");

        panel.figure("Saved", String.valueOf(voyage.saved));
        panel.figure("Lost", String.valueOf(voyage.lost));
        panel.figure("Knots", "%.1f".formatted(voyage.sloop.body.velocity().length() / KNOT));
        if (voyage.sloop.body.isAground()) {
            panel.notice("Aground! R starts again.");
        }
    }

    /** At an equinox the sun rises in the east, toward +x, and stands in the south at noon. The moon is opposite. */
    static Sky sky(double hour) {
        Vector3d sun = new Vector3d(0, -1, 0).rotateZ(Math.TAU * hour / 24).rotateX(LATITUDE);
        return Sky.daylight(Math.asin(sun.y), Math.atan2(sun.x, sun.z), 0.4);
    }
}
