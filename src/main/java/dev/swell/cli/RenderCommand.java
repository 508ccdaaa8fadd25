package dev.swell.cli;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.cli.internal.Subcommand;
import dev.swell.export.Clip;
import dev.swell.export.Export;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.internal.files.Overwrites;
import dev.swell.host.internal.inspect.CsvTables;
import dev.swell.host.internal.inspect.Subject;
import dev.swell.webgpu.DebugMessage.Kind;
import dev.swell.webgpu.Gpu;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(name = "render", description = "Draw an effect into a picture, a sequence of them or a video.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RenderCommand extends Subcommand implements Runnable {

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description =
                    "A .png, .jpg, .gif, .mp4 or .webm. With %%04d in a picture's name, a sequence. A .csv is for --show.")
    private Path output;

    @Mixin
    private EffectOptions what;

    @Mixin
    private FrameOptions when;

    @Mixin
    private ClipOptions frames;

    @Mixin
    private ShowOptions shown;

    @Override
    public void run() {
        if (Usage.check(command, () -> shown.wantsTable(output))) {
            writeTable();
        } else {
            writePictures();
        }
    }

    private void writePictures() {
        Clip clip = frames.clip(Usage.check(command, () -> Export.takesClip(output)));
        Export export = Usage.check(command, () -> shown.applyTo(Export.to(output, clip)));
        Frame start = when.frame(0).withInput(new Input(when.events()));
        Effect effect = effectFor(export.files(), start);
        Optional<Subject> subject = Usage.check(command, () -> shown.subject(effect));
        export.prepare(start).ifPresent(note -> err().println("swell: " + note));
        draw(effect, export.files(), renderer -> {
            try (Progress progress = new Progress(err(), effect.name(), clip.count())) {
                export.write(renderer, start, progress);
            }
            subject.ifPresent(texture -> err().println(ShowOptions.summary(texture, renderer)));
        });
    }

    private void writeTable() {
        if (frames.namesFrames()) {
            throw new ParameterException(command.commandLine(), "a .csv holds one frame; choose it with --time");
        }
        Frame frame = when.frame(0).withInput(new Input(when.events()));
        Effect effect = effectFor(Stream.of(output), frame);
        Subject subject = Usage.check(command, () -> shown.subject(effect)).orElseThrow();
        draw(effect, Stream.of(output), renderer -> CsvTables.write(renderer, frame, subject, output));
    }

    /** Loads the effect, unless one of the files to write is among those that are read. */
    private Effect effectFor(Stream<Path> written, Frame start) {
        Effect effect = what.effect();
        Overwrites.refuse(
                written,
                Stream.of(when.files(), effect.files().stream(), HOST.openedFiles(start))
                        .flatMap(files -> files));
        EffectOptions.tellNotes(command, effect);
        return effect;
    }

    /** Has {@code writer} write the files, names them, and fails if the checks have found a fault. */
    private void draw(Effect effect, Stream<Path> written, Consumer<Renderer> writer) {
        long faults;
        try (Gpu gpu = what.openGpu()) {
            // Findings wait for the end, when their counts are whole.
            gpu.debugger().onMessage(message -> {
                if (message.kind() == Kind.PRINT || message.kind() == Kind.OMITTED) {
                    err().println(message);
                }
            });
            try (Renderer renderer = new Renderer(gpu, effect)) {
                writer.accept(renderer);
            } finally {
                gpu.debugger().findings().forEach(err()::println);
            }
            faults = gpu.debugger().findings().stream()
                    .filter(found -> found.kind() != Kind.UNCHECKED)
                    .count();
        }
        written.forEach(out()::println);
        if (faults > 0) {
            throw new SwellException("the checks found " + (faults == 1 ? "a fault" : faults + " faults"));
        }
    }
}
