package dev.swell.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.RunResult;

class TrialTest {
    private static List<RunResult> measured(long... millis) {
        List<IterationResult> iterations = LongStream.of(millis)
                .mapToObj(each -> {
                    var iteration = new IterationResult(null, null, null);
                    iteration.addResult(
                            new AverageTimeResult(ResultRole.PRIMARY, "", 1, each * 1_000_000, TimeUnit.MILLISECONDS));
                    return iteration;
                })
                .toList();
        return List.of(new RunResult(null, List.of(new BenchmarkResult(null, iterations))));
    }

    private static Trial trial(String name, boolean headline, long... millis) {
        var trial = new Trial(name, headline, Effort.QUICK::options);
        trial.offer(measured(millis));
        return trial;
    }

    @Test
    void noisyHeadlinesAreMeasuredAgainFirstAndSteadyCasesNever() {
        List<Trial> trials = List.of(
                trial("steady", true, 100, 101, 100, 99, 100),
                trial("uneven", false, 10, 14, 10, 12, 10),
                trial("cold", false, 36, 1, 1, 1, 1),
                trial("headline", true, 10, 13, 10, 12, 10),
                new Trial("skipped", false, Effort.QUICK::options));
        assertThat(Trial.noisyAmong(trials)).map(trial -> trial.name).containsExactly("headline", "cold", "uneven");
    }

    @Test
    void theSteadiestResultStandsEvenIfItIsSlower() {
        Trial trial = trial("cold", false, 36, 1, 1, 1, 1);
        trial.offer(measured(20, 20, 20, 20, 20));
        trial.offer(measured(1, 2, 1, 2, 1));
        assertThat(trial.millis()).isEqualTo(20);
    }
}
