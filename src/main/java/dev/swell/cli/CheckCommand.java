package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Renderer;
import dev.swell.internal.Failures;
import dev.swell.internal.Images;
import dev.swell.webgpu.Gpu;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Compile shaders, and report each one's first mistake as file:line:column.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A shader file.")
    private List<Path> files;

    @Option(
            names = "--adapter",
            paramLabel = "TEXT",
            description = "Use the adapter with this in its name (see 'info').")
    private String adapter = "";

    @Override
    public Integer call() {
        int status = ExitCode.OK;
        try (Gpu gpu = Renderer.openGpu(adapter)) {
            for (Path file : files) {
                try {
                    check(gpu, Effect.load(file));
                    command.commandLine().getOut().println(file + ": ok");
                } catch (SwellException e) {
                    command.commandLine().getErr().println(Failures.forTerminal(String.valueOf(e.getMessage())));
                    status = ExitCode.SOFTWARE;
                }
            }
        }
        return status;
    }

    private static void check(Gpu gpu, Effect effect) {
        try (Renderer renderer = new Renderer(gpu, effect)) {
            renderer.check();
        }
        effect.imageFiles().forEach(Images::read);
    }
}
