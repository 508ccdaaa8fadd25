package dev.swell.benchmarks.water;

import dev.swell.water.Wakes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Twenty hulls of 4 to 100 m, ahead of an eye that looks along -z and within 500 m of it. Most of them are turning. */
final class Fleet {
    private static final int HULLS = 20;
    private static final double GRAVITY = 9.81;

    /** The radians of the view over which they are spread. */
    private static final double SECTOR = 1.3;

    /** Seconds between the places that are told of the time before the first frame. */
    private static final double EARLIER_STEP = 0.125;

    private record Ship(Wakes.Trail trail, double x, double z, double heading, double speed, double curvature) {}

    private final List<Ship> ships = new ArrayList<>();

    /** They have sailed for long enough by time 0 to have whole wakes. */
    Fleet(Wakes wakes) {
        var random = new Random(3);
        for (int i = 0; i < HULLS; i++) {
            double share = i / (HULLS - 1.0);
            double length = 4 * Math.pow(25, share);
            double range = 30 + 450 * Math.pow(share, 1.15);
            double bearing = Math.PI + SECTOR * (0.618 * i % 1 - 0.5);
            double froude = random.nextDouble(0.3, 0.48);
            ships.add(new Ship(
                    wakes.trail(length / 4.5, length / 20, length),
                    range * Math.sin(bearing),
                    range * Math.cos(bearing),
                    bearing + random.nextDouble(-1.7, 1.7),
                    froude * Math.sqrt(GRAVITY * length),
                    i % 3 == 0 ? 0 : random.nextDouble(-1, 1) / (16 * length)));
        }
        for (double seconds = -wakes.lifetime(); seconds < 0; seconds += EARLIER_STEP) {
            sail(seconds);
        }
    }

    void sail(double seconds) {
        for (Ship ship : ships) {
            double halfTurn = ship.speed * seconds * ship.curvature / 2;
            double chord = ship.speed * seconds * (halfTurn == 0 ? 1 : Math.sin(halfTurn) / halfTurn);
            ship.trail.moveTo(
                    ship.x + chord * Math.sin(ship.heading + halfTurn),
                    ship.z + chord * Math.cos(ship.heading + halfTurn),
                    ship.heading + 2 * halfTurn,
                    seconds);
        }
    }
}
