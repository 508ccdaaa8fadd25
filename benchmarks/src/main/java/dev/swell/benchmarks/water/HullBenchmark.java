package dev.swell.benchmarks.water;

import dev.swell.water.FloatingBody;
import dev.swell.water.Hull;
import dev.swell.water.SeaState;
import dev.swell.water.Waves;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The cost on one core of a step of 50 floating hulls of 200 triangles, with the waves' sum for that step. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 10, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class HullBenchmark {
    private static final int HULLS = 50;
    private static final double STEP_SECONDS = 1.0 / 30;

    // A hull is rings of corners between a point at each end.
    private static final int RINGS = 10;
    private static final int AROUND = 10;

    private final Waves waves = new Waves(SeaState.wind(10));
    private final List<FloatingBody> fleet = new ArrayList<>();
    private long steps;

    /** Sets the fleet afloat, at all headings and 40 m apart. */
    public HullBenchmark() {
        Hull hull = hull();
        for (int i = 0; i < HULLS; i++) {
            var ship = new FloatingBody(hull, 0.5 * Hull.WATER_DENSITY * hull.volume());
            ship.position().set(40.0 * (i % 7), 0, 40.0 * Math.floorDiv(i, 7));
            ship.orientation().rotationY(i);
            fleet.add(ship);
        }
    }

    /** It is 18 m long, 5 m wide and 3 m high. */
    private static Hull hull() {
        var corners = new float[3 * (RINGS + 2) * AROUND];
        IntStream.Builder triangles = IntStream.builder();
        for (int i = 0; i < (RINGS + 2) * AROUND; i++) {
            int ring = i / AROUND;
            double along = 2.0 * ring / (RINGS + 1) - 1;
            double fullness = 1 - Math.pow(along, 4);
            corners[3 * i] = (float) (2.5 * fullness * Math.cos(Math.TAU * i / AROUND));
            corners[3 * i + 1] = (float) (1.5 * fullness * Math.sin(Math.TAU * i / AROUND));
            corners[3 * i + 2] = (float) (9 * along);
            if (ring <= RINGS) {
                int next = ring * AROUND + (i + 1) % AROUND;
                IntStream.of(i, next, next + AROUND, i, next + AROUND, i + AROUND)
                        .forEach(triangles);
            }
        }
        return Hull.mesh(corners, triangles.build().toArray());
    }

    /** Moves every hull on, from a time that the waves have not been asked about. */
    @Benchmark
    public void step() {
        double seconds = steps++ * STEP_SECONDS;
        for (FloatingBody ship : fleet) {
            ship.step(waves, seconds, STEP_SECONDS);
        }
    }
}
