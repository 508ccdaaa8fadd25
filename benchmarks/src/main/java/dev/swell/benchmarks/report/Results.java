package dev.swell.benchmarks.report;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.swell.SwellException;
import dev.swell.internal.Numbers;
import dev.swell.internal.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** One run of the suite, as read from JMH's JSON. Benchmarks that this release does not know are passed over. */
public final class Results {
    private static final int MAX_MEBIBYTES = 64;
    private static final String FRAME = "dev.swell.benchmarks.FrameBenchmark.frame";
    private static final String LIBRARY = "dev.swell.benchmarks.library.";
    private static final Map<String, Double> MILLIS = Map.of("s/op", 1e3, "ms/op", 1.0, "us/op", 1e-3, "ns/op", 1e-6);

    final String file;
    String adapter = "";
    String driver = "";
    String jdk = "";
    String method = "";
    String circumstances = "";
    private final List<Measurement> measurements = new ArrayList<>();

    private Results(Path file) {
        this.file = file.toString();
    }

    /** Reads a file that the suite wrote. */
    public static Results read(Path file) {
        String text = TextFiles.read(file, MAX_MEBIBYTES);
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

    List<Measurement> all() {
        return measurements;
    }

    List<Measurement> where(Predicate<Measurement> wanted) {
        return measurements.stream().filter(wanted).toList();
    }

    private void add(JsonObject entry) {
        String benchmark = text(entry, "benchmark");
        if (benchmark.equals(FRAME)) {
            addFrame(entry, field(entry, "params").getAsJsonObject());
        } else if (benchmark.startsWith(LIBRARY)) {
            addLibrary(benchmark, field(entry, "secondaryMetrics").getAsJsonObject());
        }
    }

    private void addLibrary(String benchmark, JsonObject sides) {
        String scene = "library/" + benchmark.substring(benchmark.lastIndexOf('.') + 1);
        for (String api : List.of("safe", "raw")) {
            measurements.add(
                    new Measurement(scene, 0, 0, 0, api, time(field(sides, api)), Optional.empty(), Optional.empty()));
        }
    }

    private void addFrame(JsonObject entry, JsonObject params) {
        adapter = text(params, "adapter");
        driver = text(params, "driver");
        circumstances = params.has("circumstances") ? text(params, "circumstances") : Table.ABSENT;
        jdk = text(entry, "vmName") + " " + text(entry, "vmVersion");
        method = "JMH %s; %s iterations of %s; %s"
                .formatted(
                        text(entry, "jmhVersion"),
                        text(entry, "measurementIterations"),
                        text(entry, "measurementTime"),
                        text(entry, "forks").equals("0") ? "frames share one JVM" : "a JVM for each case");
        JsonObject split = field(entry, "secondaryMetrics").getAsJsonObject();
        String[] sides = (text(params, "size") + "x").split("x", -1);
        measurements.add(new Measurement(
                text(params, "scene"),
                Integer.parseUnsignedInt(text(params, "count")),
                Integer.parseUnsignedInt(sides[0]),
                Integer.parseUnsignedInt(sides[1]),
                text(params, "pipeline"),
                time(field(entry, "primaryMetric")),
                Optional.ofNullable(split.get("gpu")).map(Results::time),
                Optional.ofNullable(split.get("cpu")).map(Results::time)));
    }

    private static Measurement.Time time(JsonElement metric) {
        JsonObject fields = metric.getAsJsonObject();
        double unit = MILLIS.getOrDefault(text(fields, "scoreUnit"), Double.NaN);
        // With under three iterations JMH gives an error of NaN.
        double error = field(fields, "scoreError").getAsDouble() * unit;
        return new Measurement.Time(
                Numbers.within("a time", field(fields, "score").getAsDouble() * unit, 0, 1e9),
                Double.isFinite(error) ? error : 0);
    }

    private static String text(JsonObject object, String name) {
        return field(object, name).getAsString();
    }

    private static JsonElement field(JsonObject object, String name) {
        JsonElement value = object.get(name);
        if (value == null) {
            throw new JsonParseException("no " + name);
        }
        return value;
    }
}
