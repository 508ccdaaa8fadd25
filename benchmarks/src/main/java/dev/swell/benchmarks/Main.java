package dev.swell.benchmarks;

import dev.swell.SwellException;
import dev.swell.cli.internal.Size;
import dev.swell.cli.internal.StandardOutput;
import dev.swell.cli.internal.TopCommand;
import dev.swell.host.Renderer;
import dev.swell.webgpu.AdapterInfo;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Gpu;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of the suite. */
@Command(
        name = "bench",
        description = "Runs Swell's JMH benchmarks, and writes their JSON, a CSV file and an HTML report.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class Main extends TopCommand implements Runnable {
    private static final List<String> BOTH = List.of("compute", "render");

    /** The kinds of pipeline that can be asked for. */
    enum Pipeline {
        RENDER,
        COMPUTE
    }

    @Spec
    private CommandSpec command;

    @Option(
            names = "--full",
            description = "All parts, both pipelines and two sizes; a JVM for each case; no time limit.")
    private boolean full;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "PART",
            description =
                    "Run these parts: device, water, ocean, ripple, wake, sea or library. Default: all but library.")
    private Set<Suite.Part> only = EnumSet.noneOf(Suite.Part.class);

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The frame's size. Repeatable. Default: 1920x1080, or 512x512 on a CPU adapter.")
    private List<Size> sizes = new ArrayList<>();

    @Option(names = "--pipeline", paramLabel = "KIND", description = "Time only render or only compute pipelines.")
    private @Nullable Pipeline pipeline;

    @Option(
            names = "--adapter",
            paramLabel = "TEXT",
            description = "Use the adapter with this in its name, driver or backend.")
    private String adapterName = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where the files go. Default: bench-results/DATE-TIME.")
    private Path output = Path.of(
            "bench-results",
            LocalDateTime.now(ZoneId.systemDefault())
                    .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT)));

    private Main() {}

    /** Runs the command and exits. */
    public static void main(String[] args) {
        System.exit(StandardOutput.checked(() -> commandLine().execute(args)));
    }

    static CommandLine commandLine() {
        return new Main().parser(List.of(CompareCommand.class, ReportCommand.class));
    }

    @Override
    protected Optional<String> advise(UnmatchedArgumentException mistake) {
        return Arrays.stream(Suite.Part.values())
                .map(part -> part.name().toLowerCase(Locale.ROOT))
                .filter(mistake.getUnmatched()::contains)
                .findFirst()
                .map(part -> "Did you mean: --only " + part + "?");
    }

    @Override
    public void run() {
        AdapterInfo adapter;
        String usual;
        try (Gpu gpu = Renderer.openGpu(adapterName);
                Renderer renderer = new Renderer(gpu, Scenes.load("ripple"))) {
            adapter = gpu.adapter();
            usual = renderer.pipeline().name().toLowerCase(Locale.ROOT);
        }
        PrintWriter progress = command.commandLine().getErr();
        RunFolder.claim(output, progress);
        progress.println("Timing " + adapter);
        progress.println("Saving to " + output + "; if the run is stopped, the command 'report' makes its page.");
        Path json = output.resolve(Output.RESULTS);
        List<String> failures = new SuiteRun(adapter, full ? Effort.FULL : Effort.QUICK, progress, json)
                .run(suite(adapter.type() == AdapterType.CPU, usual));
        if (Files.exists(json)) {
            ReportCommand.writeBeside(json, command.commandLine().getOut());
        }
        if (!failures.isEmpty()) {
            throw new SwellException(failures.size() + " of the cases failed, first " + failures.getFirst());
        }
    }

    private Suite suite(boolean onCpu, String usual) {
        Set<Suite.Part> parts =
                only.isEmpty() ? EnumSet.range(Suite.Part.DEVICE, full ? Suite.Part.LIBRARY : Suite.Part.SEA) : only;
        List<String> usualSizes = onCpu ? List.of("512x512", "1920x1080") : List.of("1920x1080", "3840x2160");
        List<String> chosenSizes = sizes.isEmpty()
                ? usualSizes.subList(0, full ? 2 : 1)
                : sizes.stream()
                        .map(size -> size.width() + "x" + size.height())
                        .distinct()
                        .toList();
        if (pipeline != null) {
            List<String> one = List.of(pipeline.name().toLowerCase(Locale.ROOT));
            return new Suite(parts, chosenSizes, one, one);
        }
        return new Suite(parts, chosenSizes, full ? BOTH : List.of(usual), BOTH);
    }
}
