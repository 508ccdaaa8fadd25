package dev.swell.cli;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Renderer;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.Images;
import dev.swell.webgpu.Gpu;
import dev.swell.window.internal.trial.ShaderTrials;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "An effect, or any WGSL: a kernel or a file of helpers too.")
    private List<Path> files;

    @Option(
            names = "--adapter",
            paramLabel = "TEXT",
            description = "Use the adapter with this in its name (see 'info').")
    private String adapter = "";

    @Option(names = "--media", paramLabel = "FOLDER", description = "Where the media of a shader's site are.")
    private @Nullable Path media;

    @Override
    public Integer call() {
        int status = ExitCode.OK;
        PrintWriter err = command.commandLine().getErr();
        try (ShaderTrials trials = new ShaderTrials(adapter)) {
            if (trials.areOn()) {
                trials.openAdapter();
            }
            for (Path file : files) {
                try (var _ = new SlowNotice(err, "compiling " + file)) {
                    String verdict = "ok";
                    if (HOST.isEffect(file)) {
                        checkEffect(trials, file);
                    } else {
                        verdict += ", as " + (trials.areOn() ? trials.checkPart(file) : HOST.checkPart(file, adapter));
                    }
                    command.commandLine().getOut().println(file + ": " + verdict);
                } catch (SwellException e) {
                    err.println(Failures.forTerminal(String.valueOf(e.getMessage())));
                    status = ExitCode.SOFTWARE;
                }
            }
        } catch (ShaderTrials.Unavailable e) {
            throw new SwellException(e.getMessage() + "; -Dswell.trial.seconds=0 checks without one", e);
        }
        return status;
    }

    private void checkEffect(ShaderTrials trials, Path file) {
        Effect effect = media == null ? Effect.load(file) : Effect.load(file).withMedia(media);
        if (trials.areOn()) {
            trials.read(effect, () -> false).compile();
        } else {
            try (Gpu gpu = Renderer.openGpu(adapter);
                    Renderer renderer = new Renderer(gpu, effect)) {
                renderer.check();
            }
        }
        HOST.imageFiles(effect).forEach(Images::read);
        EffectOptions.tellNotes(command, effect);
    }
}
