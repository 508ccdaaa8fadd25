package dev.swell.cli;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options that say what to draw and on which adapter. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class EffectOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "EFFECT", description = "A built-in effect (see 'list') or a shader file.")
    private String name;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Set a parameter. Repeatable.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--image", paramLabel = "FILE", description = "An image, or a folder of them. Repeatable.")
    private List<Path> images = new ArrayList<>();

    @Option(names = "--pipeline", paramLabel = "KIND", description = "auto (the default), render or compute.")
    private PipelineKind pipeline = PipelineKind.AUTO;

    @Option(
            names = "--adapter",
            paramLabel = "TEXT",
            description = "Use the adapter with this in its name (see 'info').")
    private String adapter = "";

    /** Loads a built-in effect by its name, or else a file. */
    static Effect load(CommandSpec command, String name) {
        boolean bareWord = name.matches("\\w*") && !Files.isRegularFile(Path.of(name));
        return Effects.names().contains(name) || bareWord
                ? Usage.check(command, () -> Effects.load(name))
                : Effect.load(Path.of(name));
    }

    Effect effect() {
        Effect loaded = load(command, name).withPipeline(pipeline).withImages(images.toArray(Path[]::new));
        return Usage.check(command, () -> {
            Effect effect = loaded;
            for (Map.Entry<String, String> setting : settings.entrySet()) {
                effect = effect.with(setting.getKey().strip(), setting.getValue());
            }
            return effect;
        });
    }

    Gpu openGpu() {
        return Renderer.openGpu(adapter);
    }
}
