package dev.swell.cli;

import dev.swell.export.Export;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.webgpu.Gpu;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draw an effect into a file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RenderCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Its extension picks the format.")
    private Path output;

    @Mixin
    private EffectOptions what;

    @Mixin
    private FrameOptions when;

    @Override
    public void run() {
        Frame frame = when.frame(0).withInput(new Input(when.events()));
        Effect effect = what.effect();
        try (Gpu gpu = what.openGpu();
                Renderer renderer = new Renderer(gpu, effect)) {
            Export.still(renderer, frame, output);
        }
        command.commandLine().getOut().println(output);
    }
}
