package dev.swell.benchmarks;

import dev.swell.benchmarks.water.WaterScene;
import dev.swell.water.Water;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which frames to time.
 *
 * @param sizes those of the ripple curves; the ocean and the water take the first
 * @param pipelines those of the ripple curves
 * @param baselinePipelines those of {@code method=direct} and the oceans, whose faster one a speed-up is judged by
 */
record Suite(Set<Part> parts, List<String> sizes, List<String> pipelines, List<String> baselinePipelines) {
    private static final List<Integer> COUNTS = List.of(0, 1, 12, 64, 256, 1024, 4096, 65_536);

    /** Rain goes on to a million, where that is in reach. Its births cost nothing to speak of at low counts. */
    private static final List<Integer> RAIN_COUNTS = List.of(1024, 65_536, 1_000_000);

    /** The parts that {@code --only} names. */
    enum Part {
        DEVICE,
        WATER,
        OCEAN,
        RIPPLE,
        WAKE,
        SEA,
        LIBRARY
    }

    /** One run of the water's benchmark. */
    record WaterCase(String scenery, String quality, String size) {
        @Override
        public String toString() {
            return String.join(", ", "water", scenery, quality, size);
        }
    }

    List<WaterCase> waterCases() {
        return Stream.of(WaterScene.Scenery.values())
                .filter(_ -> parts.contains(Part.WATER))
                .flatMap(scenery -> Stream.of(Water.Quality.values())
                        .map(quality -> new WaterCase(
                                scenery.name().toLowerCase(Locale.ROOT),
                                quality.name().toLowerCase(Locale.ROOT),
                                sizes.getFirst())))
                .toList();
    }

    /** Returns the cases in order. Those to be compared run next to each other, so that drift touches them alike. */
    List<Case> cases(boolean withOriginal) {
        List<Case> cases = new ArrayList<>();
        if (parts.contains(Part.OCEAN)) {
            for (String pipeline : baselinePipelines) {
                for (String scene : List.of(Scenes.ORIGINAL, "ocean", "ocean shortcuts=false", "ocean noise=classic")) {
                    boolean variant = scene.contains("=");
                    if (variant ? pipelines.contains(pipeline) : withOriginal || scene.equals("ocean")) {
                        cases.add(new Case(scene, 0, sizes.getFirst(), pipeline));
                    }
                }
            }
        }
        for (String size : sizes) {
            addCurves(cases, Part.RIPPLE, size, RAIN_COUNTS, "ripple method=auto" + Scenes.RAIN);
            addCurves(cases, Part.RIPPLE, size, COUNTS, Scenes.DIRECT, "ripple method=auto", "ripple method=grid");
            addCurves(cases, Part.RIPPLE, size, COUNTS.subList(4, COUNTS.size()), "ripple method=fft");
            addCurves(cases, Part.WAKE, size, COUNTS, "wake");
            addCurves(cases, Part.WAKE, size, RAIN_COUNTS.subList(0, 2), "wake" + Scenes.RAIN);
            addCurves(cases, Part.SEA, size, COUNTS, "sea");
            addCurves(cases, Part.SEA, size, RAIN_COUNTS.subList(0, 2), "sea" + Scenes.RAIN);
        }
        return cases;
    }

    private void addCurves(List<Case> cases, Part part, String size, List<Integer> counts, String... scenes) {
        if (!parts.contains(part)) {
            return;
        }
        for (int count : counts) {
            for (String scene : scenes) {
                for (String pipeline : scene.equals(Scenes.DIRECT) ? baselinePipelines : pipelines) {
                    cases.add(new Case(scene, count, size, pipeline));
                }
            }
        }
    }
}
