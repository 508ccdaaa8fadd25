package dev.swell.benchmarks.report;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.swell.SwellException;
import dev.swell.host.internal.files.TextFiles;
import dev.swell.host.internal.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One run of the suite, as read from JMH's JSON. Benchmarks that this release does not know are passed over. */
public final class Results {
    private static final int MAX_MEBIBYTES = 64;
    private static final String FRAME = "dev.swell.benchmarks.FrameBenchmark.frame";
    private static final String DEVICE = "dev.swell.benchmarks.device.DeviceBenchmark.run";
    private static final String WATER = "dev.swell.benchmarks.water.WaterBenchmark.draw";
    private static final String HULLS = "dev.swell.benchmarks.water.HullBenchmark.step";
    private static final String LIBRARY = "dev.swell.benchmarks.library.";
    private static final Map<String, Double> MILLIS = Map.of("s/op", 1e3, "ms/op", 1.0, "us/op", 1e-3, "ns/op", 1e-6);

    final String file;
    String adapter = "";
    String driver = "";
    String jdk = "";
    String method = "";
    String circumstances = "";
    private final List<Measurement> measurements = new ArrayList<>();

    private Optional<RunFacts> facts = Optional.empty();

    private Results(String file) {
        this.file = file;
    }

    /** Reads a file that the suite wrote. */
    public static Results read(Path file) {
        return parse(file.toString(), TextFiles.read(file, MAX_MEBIBYTES));
    }

    /** Returns runs of our own, for scale. Each has a short name in place of a file's. */
    static List<Results> stored() {
        return Stored.RUNS;
    }

    private static final class Stored {
        static final List<Results> RUNS = Stream.of("H100", "H200")
                .map(name -> parse(name, Page.resource("dev/swell/benchmarks/stored/" + name + ".json")))
                .toList();
    }

    static String nameAmong(List<Results> runs, int index) {
        return runs.size() == 1 ? "This run" : "AB".substring(index, index + 1);
    }

    private static Results parse(String file, String text) {
        Results results = new Results(file);
        try {
            JsonParser.parseString(text).getAsJsonArray().forEach(entry -> results.add(entry.getAsJsonObject()));
        } catch (JsonParseException
                | IllegalStateException
                | UnsupportedOperationException
                | NumberFormatException
                | SwellException e) {
            throw new SwellException(file + " is not the results.json of a benchmark run, or is damaged", e);
        }
        if (results.measurements.isEmpty()) {
            throw new SwellException(file + " has none of Swell's benchmarks in it");
        }
        return results;
    }

    /** Returns how far the run came, and on what. A file of release 1.0.0 does not say. */
    public Optional<RunFacts> facts() {
        return facts;
    }

    List<Measurement> all() {
        return measurements;
    }

    List<Measurement> where(Predicate<Measurement> wanted) {
        return measurements.stream().filter(wanted).toList();
    }

    private void add(JsonObject entry) {
        RunFacts.in(entry).ifPresent(found -> {
            facts = Optional.of(found);
            adapter = found.adapter();
            driver = found.driver();
            circumstances = found.circumstances();
        });
        String benchmark = text(entry, "benchmark");
        if (benchmark.equals(FRAME)) {
            addFrame(entry, field(entry, "params").getAsJsonObject());
        } else if (benchmark.equals(DEVICE)) {
            addJob(entry, field(entry, "params").getAsJsonObject());
        } else if (benchmark.equals(WATER)) {
            addWater(entry, field(entry, "params").getAsJsonObject());
        } else if (benchmark.equals(HULLS)) {
            addJava(Measurement.HULLS, "one core", field(entry, "primaryMetric"));
        } else if (benchmark.startsWith(LIBRARY)) {
            addLibrary(benchmark, field(entry, "secondaryMetrics").getAsJsonObject());
        } else {
            return;
        }
        if (method.isEmpty() || benchmark.equals(FRAME)) {
            jdk = text(entry, "vmName") + " " + text(entry, "vmVersion");
            method = "JMH %s; %s"
                    .formatted(
                            text(entry, "jmhVersion"),
                            text(entry, "forks").equals("0") ? "cases share one JVM" : "a JVM for each case");
        }
    }

    private void addLibrary(String benchmark, JsonObject sides) {
        String scene = "library/" + benchmark.substring(benchmark.lastIndexOf('.') + 1);
        for (String api : List.of("safe", "raw")) {
            addJava(scene, api, field(sides, api));
        }
    }

    private void addJava(String scene, String variant, JsonElement metric) {
        measurements.add(new Measurement(
                scene,
                0,
                0,
                0,
                variant,
                time(metric),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty()));
    }

    private void addFrame(JsonObject entry, JsonObject params) {
        if (params.has("adapter")) { // Files from before RunFacts have these only here.
            adapter = text(params, "adapter");
            driver = text(params, "driver");
            circumstances = params.has("circumstances") ? text(params, "circumstances") : Table.ABSENT;
        }
        addDrawn(entry, params, text(params, "scene"), text(params, "count"), text(params, "pipeline"));
    }

    private void addWater(JsonObject entry, JsonObject params) {
        addDrawn(entry, params, Measurement.WATER + text(params, "scenery"), "0", text(params, "quality"));
    }

    private void addDrawn(JsonObject entry, JsonObject params, String scene, String count, String variant) {
        JsonObject split = field(entry, "secondaryMetrics").getAsJsonObject();
        String[] sides = (text(params, "size") + "x").split("x", -1);
        int width = Integer.parseUnsignedInt(sides[0]);
        int height = Integer.parseUnsignedInt(sides[1]);
        Measurement.Time wall = time(field(entry, "primaryMetric"));
        Optional<Measurement.Time> gpu = Optional.ofNullable(split.get("gpu")).map(Results::time);
        measurements.add(new Measurement(
                scene,
                Integer.parseUnsignedInt(count),
                width,
                height,
                variant,
                wall,
                gpu,
                Optional.ofNullable(split.get("cpu")).map(Results::time),
                rateOfLimit(scene, (double) width * height, gpu.orElse(wall).millis()),
                Optional.ofNullable(split.get("bytes"))
                        .map(bytes -> new Measurement.Passes(
                                time(field(split, "render")), time(field(split, "compute")), score(bytes)))));
    }

    /** The three kernels of release 1.0.0 did a fixed amount of work, which its files do not state. */
    private static Optional<Rate> rateOfLimit(String scene, double pixels, double millis) {
        return switch (scene) {
            case "limit/copy" -> Optional.of(new Rate(2.0 * (128 << 20), "B", millis));
            case "limit/fma" -> Optional.of(new Rate(2 * 4096 * pixels, "FLOP", millis));
            case "limit/sine" -> Optional.of(new Rate(1024 * pixels, "sines", millis));
            default -> Optional.empty();
        };
    }

    private void addJob(JsonObject entry, JsonObject params) {
        JsonObject sides = field(entry, "secondaryMetrics").getAsJsonObject();
        double repeats = Numbers.within("repeats", score(field(sides, "repeats")), 1, 1e9);
        Measurement.Time batch = time(field(entry, "primaryMetric"));
        var wall = new Measurement.Time(batch.millis() / repeats, batch.error() / repeats);
        Optional<Measurement.Time> gpu = Optional.ofNullable(sides.get("gpu")).map(Results::time);
        JsonObject work = field(sides, "work").getAsJsonObject();
        var rate = new Rate(
                Numbers.within("work", score(work), 1, 1e18),
                text(work, "scoreUnit"),
                gpu.orElse(wall).millis());
        measurements.add(new Measurement(
                Measurement.DEVICE + text(params, "job"),
                Integer.parseUnsignedInt(text(params, "size")),
                0,
                0,
                "",
                wall,
                gpu,
                Optional.empty(),
                Optional.of(rate),
                Optional.empty()));
    }

    private static double score(JsonElement metric) {
        return field(metric.getAsJsonObject(), "score").getAsDouble();
    }

    private static Measurement.Time time(JsonElement metric) {
        JsonObject fields = metric.getAsJsonObject();
        double unit = MILLIS.getOrDefault(text(fields, "scoreUnit"), Double.NaN);
        // With under three iterations JMH gives an error of NaN.
        double error = field(fields, "scoreError").getAsDouble() * unit;
        return new Measurement.Time(
                Numbers.within("a time", score(fields) * unit, 0, 1e9), Double.isFinite(error) ? error : 0);
    }

    static String text(JsonObject object, String name) {
        JsonElement value = field(object, name);
        return value.isJsonPrimitive() && value.getAsJsonPrimitive().isNumber()
                ? Numbers.format(value.getAsDouble())
                : value.getAsString();
    }

    static JsonElement field(JsonObject object, String name) {
        JsonElement value = object.get(name);
        if (value == null) {
            throw new JsonParseException("no " + name);
        }
        return value;
    }
}
