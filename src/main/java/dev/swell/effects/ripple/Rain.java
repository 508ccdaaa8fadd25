package dev.swell.effects.ripple;

import static org.joml.Math.lerp;

import dev.swell.effects.internal.camera.Framing;
import dev.swell.effects.internal.simulation.Capacity;
import dev.swell.effects.internal.simulation.Curves;
import dev.swell.effects.internal.simulation.Seeds;
import dev.swell.effects.internal.simulation.Steps;
import dev.swell.host.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The drops of the {@code rain} parameter. Each step of time has its own, so any frame can be drawn first. */
final class Rain {
    /** The seconds that the largest drop lives. */
    private static final double LONGEST_LIFE = 2.2;

    /** The seconds over which a drop's ring swells, so that it does not appear at a stroke. */
    private static final double ONSET = 0.04;

    /** Above this many drops a second each is weaker, so that a downpour stays clear enough to see through. */
    private static final double SHOWER = 120;

    /** Its place runs from 0 to 1 each way, and {@code travel} is the picture heights that its ring spreads. */
    private record Raindrop(double x, double y, double birth, double amplitude, double life, double travel) {}

    private final Deque<Raindrop> drops = new ArrayDeque<>();
    private long nextStep = Long.MIN_VALUE;
    private int room;

    /** Hands the shader the rings of this frame's drops. */
    void update(Stage stage) {
        double time = stage.frame().time();
        for (nextStep = Math.max(nextStep, Steps.at(time - LONGEST_LIFE)); nextStep <= Steps.at(time); nextStep++) {
            fall(nextStep, stage.settingsAt(Steps.seconds(nextStep)).number("rain"));
        }
        while (!drops.isEmpty() && time - drops.getFirst().birth() >= LONGEST_LIFE) {
            drops.removeFirst();
        }
        stage.data("raindrop_count").set(drops.size());
        if (!drops.isEmpty()) {
            write(stage, sortIntoTiles(stage));
        }
    }

    private void fall(long step, double rate) {
        SplittableRandom random = Seeds.random(0, step);
        double start = Steps.seconds(step);
        // Gusts: two slow waves that seldom agree, with a mean of 1.
        double gust = 1 + 0.35 * Math.sin(0.9 * start) + 0.25 * Math.sin(0.37 * start + 2);
        double strength = 1 / Math.sqrt(1 + rate / SHOWER);
        for (int i = (int) (rate * gust * Steps.SECONDS + random.nextDouble()); i > 0; i--) {
            // Large drops are rare. They are stronger, and their rings go farther.
            double size = Math.pow(random.nextDouble(), 3);
            drops.add(new Raindrop(
                    random.nextDouble(),
                    random.nextDouble(),
                    start + Steps.SECONDS * random.nextDouble(),
                    strength * lerp(0.7, 1.3, size),
                    lerp(0.9, LONGEST_LIFE, size),
                    lerp(0.085, 0.26, size)));
        }
    }

    /** Returns the rings that touch each tile. */
    private List<List<double[]>> sortIntoTiles(Stage stage) {
        int side = (int) stage.constant("RAIN_TILES");
        double firstWidth = stage.constant("FIRST_WIDTH");
        double widening = stage.constant("WIDENING");
        double aspect = Framing.aspect(stage.frame());
        List<List<double[]>> tiles = Stream.<List<double[]>>generate(ArrayList::new)
                .limit((long) side * side)
                .toList();
        for (Raindrop drop : drops) {
            double age = stage.frame().time() - drop.birth();
            double left = 1 - age / drop.life();
            if (age <= 0 || left <= 0) {
                continue;
            }
            // A ring starts briskly, and slows as it fades.
            double radius = drop.travel() * (1 - left) * (1 + 0.45 * left);
            double strength = drop.amplitude() * Curves.smoothstep(0, ONSET, age) * left * Math.sqrt(left);
            double[] ring = {drop.x() * aspect, drop.y(), radius, strength};
            double reach = radius + firstWidth + widening * radius;
            for (int y = tile(drop.y() - reach, side); y <= tile(drop.y() + reach, side); y++) {
                for (int x = tile(drop.x() - reach / aspect, side); x <= tile(drop.x() + reach / aspect, side); x++) {
                    tiles.get(y * side + x).add(ring);
                }
            }
        }
        return tiles;
    }

    private static int tile(double place, int side) {
        return Math.clamp((long) (place * side), 0, side - 1);
    }

    private void write(Stage stage, List<List<double[]>> tiles) {
        List<double[]> rings = new ArrayList<>();
        int[] starts = new int[tiles.size() + 1];
        for (int i = 0; i < tiles.size(); i++) {
            rings.addAll(tiles.get(i));
            starts[i + 1] = rings.size();
        }
        room = Math.max(room, Capacity.roomFor(rings.size()));
        stage.resize("raindrops", room);
        stage.resize("rain_starts", starts.length);
        stage.data("rain_starts").put(starts);
        if (!rings.isEmpty()) {
            stage.data("raindrops").put(rings);
        }
    }
}
