package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.Images;
import dev.swell.host.internal.media.VideoFile;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.window.internal.recording.Recording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options that say what to draw and on which adapter. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class EffectOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "EFFECT",
            completionCandidates = BuiltIn.class,
            description = "A built-in effect (see 'list') or a shader file. Needed unless --input names one.")
    private @Nullable String name;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Set a parameter. Repeatable.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--image", paramLabel = "FILE", description = "An image, a folder of them, or a film. Repeatable.")
    private List<Path> images = new ArrayList<>();

    @Option(
            names = "--media",
            paramLabel = "FOLDER",
            description = "Where the textures, films and music of a shader's site are. Default: media, beside it.")
    private @Nullable Path media;

    @Option(names = "--pipeline", paramLabel = "KIND", description = "auto (the default), render or compute.")
    private PipelineKind pipeline = PipelineKind.AUTO;

    @Option(
            names = "--adapter",
            paramLabel = "TEXT",
            description = "Use the adapter with this in its name (see 'info').")
    private String adapter = "";

    @Option(names = "--debug", description = "Check the shaders as they run: for NaNs, indices out of range and more.")
    private boolean debug;

    private final Set<String> passedOver = new HashSet<>();

    /** The names that a shell offers. */
    static final class BuiltIn implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Effects.names().iterator();
        }
    }

    /** Loads a built-in effect by its name, or else a file. */
    static Effect load(CommandSpec command, String name) {
        if (!Effects.names().contains(name)
                && (Images.hasImageName(Path.of(name))
                        || VideoFile.hasVideoName(Path.of(name))
                        || Files.isDirectory(Path.of(name)))
                && !name.isEmpty()) {
            throw new ParameterException(
                    command.commandLine(),
                    name
                            + " is no effect; to show pictures, give the effect ripple, and --image before each file or folder");
        }
        boolean bareWord = name.matches("\\w*") && !Files.isRegularFile(Path.of(name));
        return Effects.names().contains(name) || bareWord
                ? Usage.check(command, () -> Effects.load(name))
                : Effect.load(Path.of(name));
    }

    static void tellNotes(CommandSpec command, Effect effect) {
        effect.notes().forEach(note -> command.commandLine().getErr().println(Failures.forTerminal(note)));
    }

    /** Returns the command's recording, which stands in for whatever the command line leaves out. */
    private Optional<Recording> recording() {
        return command.mixins().values().stream()
                .flatMap(mixin ->
                        mixin.userObject() instanceof FrameOptions when ? when.recording().stream() : Stream.empty())
                .findFirst();
    }

    String name() {
        return Optional.ofNullable(name)
                .or(() -> recording().map(played -> played.start().effect()))
                .orElseThrow(() -> new ParameterException(
                        command.commandLine(),
                        "Missing required parameter: 'EFFECT', such as "
                                + Effects.names().getFirst()));
    }

    List<Path> images() {
        return images.isEmpty()
                ? recording().map(played -> played.start().images()).orElse(images)
                : images;
    }

    /** Returns the files that the effect reads, or only those that these options name if it does not load. */
    Stream<Path> files() {
        try {
            return effect().files().stream();
        } catch (SwellException | ParameterException _) {
            return Stream.concat(Stream.of(Path.of(name())), images().stream());
        }
    }

    String adapter() {
        return adapter;
    }

    Effect effect() {
        return effect(name(), Map.of());
    }

    /** Loads another effect with the same options, and more settings after theirs. */
    Effect effect(String effectName, Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(settings);
        all.putAll(more);
        Effect bare = load(command, effectName).withPipeline(pipeline).withImages(images().toArray(Path[]::new));
        Effect supplied = media == null ? bare : bare.withMedia(media);
        Effect loaded = recording().map(played -> asRecorded(supplied, played)).orElse(supplied);
        return Usage.check(command, () -> {
            Effect effect = loaded;
            for (Map.Entry<String, String> setting : presetFirst(all)) {
                effect = effect.with(setting.getKey().strip(), setting.getValue());
            }
            return effect;
        });
    }

    private static List<Map.Entry<String, String>> presetFirst(Map<String, String> values) {
        return values.entrySet().stream()
                .sorted(Comparator.comparing(value -> !value.getKey().strip().equals(Settings.PRESET)))
                .toList();
    }

    /** The shader may have been edited since, so a value that no longer suits it is named and passed over. */
    private Effect asRecorded(Effect bare, Recording played) {
        Effect effect = bare;
        if (played.start().effect().equals("sea") && bare.name().equals("sea")) {
            // The format gives a recording that names no preset the open sea, so its boat meets no island.
            effect = withIfSuitable(effect, Settings.PRESET, "golden");
        }
        for (Map.Entry<String, String> setting : presetFirst(played.start().settings())) {
            effect = withIfSuitable(effect, setting.getKey(), setting.getValue());
        }
        for (InputEvent event : played.events()) {
            if (event instanceof InputEvent.Change change && !passedOver.contains(change.parameter())) {
                var _ = withIfSuitable(bare, change.parameter(), change.value());
            }
        }
        return effect;
    }

    private Effect withIfSuitable(Effect effect, String parameter, String value) {
        try {
            return effect.with(parameter, value);
        } catch (SwellException e) {
            if (passedOver.add(parameter)) {
                command.commandLine().getErr().println("swell: a recorded setting is left out: " + e.getMessage());
            }
            return effect;
        }
    }

    boolean debug() {
        return debug;
    }

    /** What its shaders print goes to standard error. */
    Gpu openGpu() {
        GpuOptions options = Renderer.gpuOptions().adapter(adapter);
        Gpu gpu = Gpu.open(debug ? options.debug(true) : options);
        gpu.debugger().onMessage(command.commandLine().getErr()::println);
        return gpu;
    }
}
