package dev.swell.toys.computetoys;

import dev.swell.host.internal.Program;
import dev.swell.host.internal.ShaderFormat;
import dev.swell.toys.JsonFiles;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.wgsl.Lexer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Takes WGSL with compute entry points that use the site's {@code screen}, or the JSON that lies beside that. */
public final class ComputeToysFormat implements ShaderFormat {
    private static final Pattern SIGN = Pattern.compile(
            "\\btextureStore\\s*\\(\\s*screen\\b|^[ \\t]*#(storage|workgroup_count|dispatch_once|dispatch_count)\\b",
            Pattern.MULTILINE);
    private static final Pattern MAIN = Pattern.compile("\\bfn\\s+main_image\\b");
    private static final Pattern OWN_PICTURE =
            Pattern.compile("\\bfn\\s+pixel\\b|@fragment\\b|^\\s*#(include|compute)", Pattern.MULTILINE);

    @Override
    public Optional<Program> read(ShaderFile file, Consumer<Path> touched) {
        String base = FilenameUtils.getBaseName(file.name());
        if (JsonFiles.hasJsonName(file.name())) {
            return Optional.of(program(file.neighbour(base + ".wgsl"), file, touched));
        }
        String code;
        try {
            code = Lexer.withoutComments(file.read());
        } catch (FileException _) {
            return Optional.empty(); // The next format reports it, and has it watched.
        }
        boolean signed = SIGN.matcher(code).find()
                || (MAIN.matcher(code).find() && !OWN_PICTURE.matcher(code).find());
        return signed && (code.contains("@compute") || code.contains("@stage(compute)"))
                ? Optional.of(program(file, file.neighbour(base + ".json"), touched))
                : Optional.empty();
    }

    private static Program program(ShaderFile code, ShaderFile json, Consumer<Path> touched) {
        code.touch(touched);
        json.touch(touched);
        return new ToyProgram(new ToySource(code, touched), ToySettings.read(json)).program();
    }
}
