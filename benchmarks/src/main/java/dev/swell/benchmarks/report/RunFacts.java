package dev.swell.benchmarks.report;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What JMH's JSON has no place for. It is stored in the first benchmark's entry, where other readers pass over it.
 *
 * @param process names the process that is writing the file, so that no other run takes its folder meanwhile
 * @param done the cases that have been timed, been skipped or failed, out of {@code planned}
 * @param failures each failed case, with its reason
 */
public record RunFacts(
        String adapter,
        String driver,
        String cpu,
        String circumstances,
        String process,
        int planned,
        int done,
        int skipped,
        List<String> failures) {
    private static final String KEY = "swell";

    /** Returns JMH's JSON with these facts in it, and a benchmark on each line. */
    public String addTo(String json) {
        JsonArray entries = JsonParser.parseString(json).getAsJsonArray();
        entries.get(0).getAsJsonObject().add(KEY, new Gson().toJsonTree(this));
        return entries.asList().stream().map(JsonElement::toString).collect(Collectors.joining(",\n", "[\n", "\n]\n"));
    }

    /** The files of release 1.0.0 have none. */
    static Optional<RunFacts> in(JsonObject entry) {
        return Optional.ofNullable(entry.get(KEY))
                .map(JsonElement::getAsJsonObject)
                .map(facts -> new RunFacts(
                        Results.text(facts, "adapter"),
                        Results.text(facts, "driver"),
                        Results.text(facts, "cpu"),
                        Results.text(facts, "circumstances"),
                        Results.text(facts, "process"),
                        Results.field(facts, "planned").getAsInt(),
                        Results.field(facts, "done").getAsInt(),
                        Results.field(facts, "skipped").getAsInt(),
                        Results.field(facts, "failures").getAsJsonArray().asList().stream()
                                .map(JsonElement::getAsString)
                                .toList()));
    }

    /** Tells whether the run came to its end with no failure. */
    public boolean isWhole() {
        return done >= planned && failures.isEmpty();
    }
}
