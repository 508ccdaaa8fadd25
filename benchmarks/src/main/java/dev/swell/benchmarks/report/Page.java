package dev.swell.benchmarks.report;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.gson.Gson;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The report: one HTML file that needs no other. */
public final class Page {
    private static final String FOLDER = "dev/swell/benchmarks/report/";
    private static final String CHART_JS = "META-INF/resources/webjars/chart.js/4.4.7/dist/chart.umd.js";

    private Page() {}

    /** Returns the page for one run, or for two side by side. */
    public static String of(List<Results> runs) {
        Map<String, Object> model = new LinkedHashMap<>();
        model.put("title", runs.stream().map(run -> run.adapter).distinct().collect(Collectors.joining(" and ")));
        model.put("warnings", warnings(runs));
        List<Headline> headlines = Headline.of(runs);
        model.put("headlines", headlines.isEmpty() ? List.of() : Map.of("all", headlines));
        model.put(
                "stored",
                Results.stored().stream()
                        .map(run -> run.file + ": " + run.adapter + "; " + run.circumstances)
                        .toList());
        List<Map<String, Object>> jobs = new ArrayList<>();
        DeviceTables.of(runs).forEach((group, table) -> jobs.add(view(group, table)));
        model.put("device", jobs.isEmpty() ? List.of() : Map.of("tables", jobs));
        model.put("machine", section(runs, Tables::machine));
        model.put("water", section(runs, Tables::water));
        model.put("curves", section(runs, Tables::curves));
        model.put("speedUps", section(runs, Tables::speedUps));
        model.put("oceans", section(runs, Tables::oceans));
        model.put("library", section(runs, Tables::library));
        model.put("frames", section(runs, Tables::frames));
        if (runs.size() == 2) {
            model.put("sideBySide", Map.of("tables", view("", Tables.sideBySide(runs.getFirst(), runs.getLast()))));
        }
        // Gson escapes < and >, so no name in a result file can end the script.
        model.put(
                "charts",
                new Gson().toJson(Map.of("costs", Chart.of(runs), "bandwidths", DeviceTables.bandwidths(runs))));
        model.put(
                "scripts",
                List.of(resource(CHART_JS).replace("//# sourceMappingURL", "//"), resource(FOLDER + "report.js")));
        model.put("style", resource(FOLDER + "report.css"));
        StringWriter html = new StringWriter();
        new DefaultMustacheFactory(FOLDER).compile("report.html").execute(html, model);
        return html.toString();
    }

    private static List<String> warnings(List<Results> runs) {
        List<String> warnings = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            String which = runs.size() == 1 ? "" : Results.nameAmong(runs, i) + ": ";
            Headline.warnings(runs.get(i)).forEach(text -> warnings.add(which + text));
        }
        return warnings;
    }

    /** Returns one table for each run, or an empty list, which the template leaves out, if none has any rows. */
    private static List<Map<String, Object>> section(List<Results> runs, Function<Results, Table> figures) {
        List<Map<String, Object>> tables = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            Table table = figures.apply(runs.get(i));
            if (!table.rows().isEmpty()) {
                tables.add(view(runs.size() == 1 ? "" : Results.nameAmong(runs, i) + ": " + runs.get(i).file, table));
            }
        }
        return tables.isEmpty() ? List.of() : List.of(Map.of("tables", tables));
    }

    private static Map<String, Object> view(String caption, Table table) {
        return Map.of("caption", caption, "columns", table.columns(), "rows", table.rows());
    }

    static String resource(String name) {
        return Uncheck.get(() -> IOUtils.resourceToString(name, StandardCharsets.UTF_8, Page.class.getClassLoader()));
    }
}
