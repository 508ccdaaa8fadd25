package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.host.internal.ShaderFile;
import dev.swell.host.internal.formats.shadertoy.ShadertoyFiles;
import dev.swell.internal.Failures;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Write a shader to start from.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class NewCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A new .wgsl, or a .glsl or .frag in Shadertoy's style.")
    private Path file;

    @Override
    public void run() {
        boolean shadertoy = ShadertoyFiles.isShadertoy(file.toString());
        if (!shadertoy && !file.toString().toLowerCase(Locale.ROOT).endsWith(".wgsl")) {
            throw new ParameterException(
                    command.commandLine(),
                    "end the name with .wgsl, or with .glsl for Shadertoy's style, not '" + file + "'");
        }
        String starter = ShaderFile.InJar.own(shadertoy ? "starter/silk.glsl" : "starter/sunset.wgsl")
                .read();
        try {
            Path folder = file.getParent();
            if (folder != null && !Files.exists(folder)) {
                Files.createDirectories(folder);
            }
            Files.writeString(file, starter, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new SwellException(e.getFile() + " exists already; choose another name", e);
        } catch (IOException e) {
            throw Failures.of("write", file, e);
        }
        command.commandLine().getOut().println(file);
        command.commandLine()
                .getErr()
                .println("swell: open it with 'swell run', then edit it: each save shows at once");
    }
}
