package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.cli.internal.Subcommand;
import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.internal.files.Overwrites;
import dev.swell.host.internal.media.Images;
import dev.swell.host.internal.media.VideoFile;
import dev.swell.host.internal.text.Numbers;
import dev.swell.window.internal.EffectSource;
import dev.swell.window.internal.WindowOptions;
import dev.swell.window.internal.WindowSession;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(name = "run", description = "Show an effect in a window. F1 lists the keys there.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RunCommand extends Subcommand implements Runnable {
    private static final double LEAST_RENDER_SCALE = 0.05;

    @Mixin
    private EffectOptions what;

    @Mixin
    private FrameOptions when;

    @Option(names = "--record", paramLabel = "FILE", description = "Record the input, for --input to play again.")
    private @Nullable Path record;

    @Option(
            names = "--render-scale",
            paramLabel = "S",
            description = "Draw this share of the width and height, up to 1. Default: as holds the display's rate.")
    private @Nullable String renderScale;

    @Option(names = "--reduced-motion", description = "Draw one still frame and start no animation.")
    private boolean reducedMotion;

    @Option(names = "--fullscreen", description = "Fill the screen.")
    private boolean fullScreen;

    @Option(names = "--no-panel", description = "Start with the panel hidden. Tab shows it.")
    private boolean noPanel;

    @Option(names = "--no-vsync", description = "Draw as fast as the adapter can.")
    private boolean noVsync;

    @Override
    public void run() {
        Frame first = when.frame(0);
        if (record != null) {
            Overwrites.refuse(Stream.of(record), Stream.concat(when.files(), what.files()));
        }
        WindowOptions options = new WindowOptions(source(first));
        options.size = when.size().isPresent() ? first : null;
        options.time = first.time();
        options.supersampling = when.supersampling();
        options.script = when.events();
        when.recording().ifPresent(recording -> options.replayUntil = recording.end());
        options.recordTo = record;
        options.adapter = what.adapter();
        options.debug = what.debug();
        options.reducedMotion = reducedMotion;
        options.fullScreen = fullScreen;
        options.panel = !noPanel;
        options.ownsProcess = true;
        options.vsync = !noVsync;
        String scale = renderScale;
        if (scale != null) {
            options.renderScale = OptionalDouble.of(Usage.check(
                    command,
                    () -> Numbers.within(
                            "--render-scale", Numbers.parse("--render-scale", scale), LEAST_RENDER_SCALE, 1)));
        }
        WindowSession.run(options);
    }

    /** A mistake in the command ends it here. One in a shader file is shown in the window, until it is mended. */
    private EffectSource source(Frame first) {
        String name = what.name();
        boolean file = !Effects.names().contains(name) && Files.isRegularFile(Path.of(name));
        if (!file
                || Images.hasImageName(Path.of(name))
                || VideoFile.hasVideoName(Path.of(name))
                || loads(Path.of(name))) {
            Effect effect = what.effect();
            if (record != null && effect.isSimulation() && first.time() > 0) {
                throw new ParameterException(
                        command.commandLine(), "a simulation can be recorded from its start only; leave out --time");
            }
        }
        return new EffectSource(file ? Path.of(name).toAbsolutePath().toString() : name, what.images(), () -> {
            try {
                return what.effect();
            } catch (ParameterException e) {
                throw new SwellException(String.valueOf(e.getMessage()), e);
            }
        });
    }

    private static boolean loads(Path shader) {
        try {
            var _ = Effect.load(shader);
            return true;
        } catch (SwellException _) {
            return false;
        }
    }
}
