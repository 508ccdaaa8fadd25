package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.cli.internal.Subcommand;
import dev.swell.host.internal.files.Failures;
import dev.swell.toys.JsonFiles;
import dev.swell.toys.shadertoy.ShadertoyExport;
import dev.swell.toys.shadertoy.ShadertoyFiles;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Write a shader to start from.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class NewCommand extends Subcommand implements Runnable {

    @Parameters(
            paramLabel = "FILE",
            description = "A new .wgsl, or a .glsl or .frag in Shadertoy's style. With --from, a folder.")
    private Path file;

    @Option(names = "--from", paramLabel = "JSON", description = "Unpack a Shadertoy export into a file for each tab.")
    private @Nullable Path from;

    @Override
    public void run() {
        Map<Path, String> files = from == null ? Map.of(file, starter()) : unpacked(from);
        for (Path path : files.keySet()) {
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                throw existsAlready(path);
            }
        }
        files.forEach(this::write);
        err().println("swell: open " + (files.size() > 1 ? "the first" : "it")
                + " with 'swell run', then edit it: each save shows at once");
        Path media = from == null ? null : from.resolveSibling("media");
        if (media != null && Files.isDirectory(media)) {
            err().println("swell: its media were not copied, so add --media " + media);
        }
    }

    private String starter() {
        boolean shadertoy = ShadertoyFiles.isShadertoy(file.toString());
        if (!shadertoy && !file.toString().toLowerCase(Locale.ROOT).endsWith(".wgsl")) {
            throw new ParameterException(
                    command.commandLine(),
                    "end the name with .wgsl, or with .glsl for Shadertoy's style, not '" + file + "'");
        }
        return ShaderFile.InJar.beside(NewCommand.class, shadertoy ? "starter/silk.glsl" : "starter/sunset.wgsl")
                .read();
    }

    /** The files are named after the export, unless the user has named the Image tab's. */
    private Map<Path, String> unpacked(Path export) {
        ShaderFile json = new ShaderFile.OnDisk(export);
        Path image = ShadertoyFiles.isShadertoy(file.toString())
                ? file
                : file.resolve(FilenameUtils.getBaseName(export.toString()) + ".glsl");
        Map<Path, String> files = new ShadertoyExport(json, JsonFiles.read(json)).files(image);
        // A tab left from another shader would become a part of this one.
        ShadertoyFiles.possibleTabs(image).stream().filter(Files::exists).forEach(tab -> {
            throw existsAlready(tab);
        });
        return files;
    }

    private void write(Path path, String text) {
        try {
            Path folder = path.getParent();
            if (folder != null && !Files.exists(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(path, text.getBytes(StandardCharsets.UTF_8), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw Failures.of("write", path, e);
        }
        out().println(path);
    }

    private static SwellException existsAlready(Path path) {
        return new SwellException(path + " exists already; choose another name");
    }
}
