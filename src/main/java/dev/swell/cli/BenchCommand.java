package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.cli.internal.Subcommand;
import dev.swell.cli.internal.WarmUp;
import dev.swell.host.Effect;
import dev.swell.host.internal.text.Numbers;
import dev.swell.webgpu.Gpu;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description =
                "Time an effect's frames, or two effects' in turn. scripts/bench, or swell-bench, is the JMH suite.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class BenchCommand extends Subcommand implements Runnable {
    /** Late enough for ripples of every age up to two seconds. */
    private static final double DEFAULT_TIME = 3;

    private static final int MAX_FRAMES = 1_000_000;
    private static final double PATIENCE_SECONDS = 15;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "B",
            completionCandidates = EffectOptions.BuiltIn.class,
            description = "A second effect, to compare with the first. The options are for both.")
    private @Nullable String second;

    @Option(names = "--set-b", paramLabel = "NAME=VALUE", description = "Set a parameter of B alone. Repeatable.")
    private Map<String, String> secondSettings = new LinkedHashMap<>();

    @Option(
            names = "--fail-above",
            paramLabel = "RATIO",
            description = "Fail if B surely takes more than this times A's time, such as 1.05.")
    private @Nullable String failAbove;

    @Option(names = "--passes", description = "Give each pass's GPU time too.")
    private boolean passes;

    @Option(names = "--count", paramLabel = "N", description = "Live ripples, spread over the picture. Default: 0.")
    private int count;

    @Option(names = "--rain", description = "Move on 1/60 s a frame, with ripples born and dying to keep N alive.")
    private boolean rain;

    @Option(names = "--frames", paramLabel = "N", description = "Frames to time. Default: 30.")
    private int frames = 30;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private EffectOptions what;

    @Mixin
    private FrameOptions when;

    @Override
    public void run() {
        var load = new BenchSubject.Load(when.frame(DEFAULT_TIME), when.events(), count, rain, frames);
        double mostRatio = Usage.check(command, this::checkOptions);
        List<Effect> effects = effects();
        for (Effect effect : effects) {
            EffectOptions.tellNotes(command, effect);
            Usage.check(command, () -> load.sequence(effect));
        }
        try (Gpu gpu = what.openGpu()) {
            List<BenchSubject> subjects = effects.stream()
                    .map(effect -> new BenchSubject(gpu, effect, load))
                    .toList();
            try {
                time(subjects);
                report(subjects, new BenchReport(subjects, load, gpu.adapter().name(), passes), mostRatio);
            } finally {
                subjects.forEach(BenchSubject::close);
            }
        }
    }

    /** Returns the ratio to fail above. */
    private double checkOptions() {
        if (second == null && (failAbove != null || !secondSettings.isEmpty())) {
            throw new SwellException("--fail-above and --set-b need a second effect, as in 'swell bench A B'");
        }
        Numbers.within("--frames", frames, second == null ? 1 : TimeRatio.FEWEST_PAIRS, MAX_FRAMES);
        return failAbove == null
                ? Double.POSITIVE_INFINITY
                : Numbers.within("--fail-above", Numbers.parse("--fail-above", failAbove), 0.001, 1000);
    }

    private List<Effect> effects() {
        if (second == null) {
            return List.of(what.effect());
        }
        Effect b = what.effect(second, secondSettings); // It goes first, as it may be an image that lacks its option.
        return List.of(what.effect(), b);
    }

    private void time(List<BenchSubject> subjects) {
        double frameMillis = 0;
        for (BenchSubject subject : subjects) {
            subject.renderer.timePasses(passes);
            subject.renderer.prepare();
            subject.rewind();
            subject.timeFrame();
            frameMillis += subject.costs.getLast().wallMillis();
        }
        if (frames * frameMillis / 1000 > PATIENCE_SECONDS) {
            tell("this will take about " + Math.round(frames * frameMillis / 1000) + " s; --frames shortens it");
        }
        WarmUp.COLD.run(() -> subjects.forEach(BenchSubject::warmUp));
        subjects.forEach(BenchSubject::rewind);
        for (int frame = 0; frame < frames; frame++) {
            // Each goes first every other time, so that neither gains by its place.
            (frame % 2 == 0 ? subjects : subjects.reversed()).forEach(BenchSubject::timeFrame);
        }
    }

    private void report(List<BenchSubject> subjects, BenchReport report, double mostRatio) {
        for (BenchSubject subject : subjects) {
            if (count > 0 && !subject.showsRipples()) {
                tell(subject.renderer.effect().name() + " draws no ripples, so --count changes nothing");
            }
        }
        if (!report.hasTimestamps()) {
            tell("this adapter gives no timestamps, or not for every frame, so go by wall time");
        }
        if (json) {
            report.printJson(out());
        } else {
            report.printText(out());
        }
        if (second != null && report.ratio().low() > mostRatio) {
            throw new SwellException(String.format(
                    Locale.ROOT,
                    "B takes at least %.3f times A's time, which is above %s",
                    report.ratio().low(),
                    Numbers.format(mostRatio)));
        }
    }

    private void tell(String message) {
        err().println("swell: " + message);
    }
}
