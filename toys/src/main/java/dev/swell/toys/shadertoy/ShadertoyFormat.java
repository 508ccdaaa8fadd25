package dev.swell.toys.shadertoy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.ShaderFormat;
import dev.swell.toys.JsonFiles;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a file by its extension: an export, or one of several pasted tabs. */
public final class ShadertoyFormat implements ShaderFormat {
    @Override
    public Optional<Program> read(ShaderFile file, Consumer<Path> touched) {
        if (JsonFiles.hasJsonName(file.name())) {
            file.touch(touched);
            JsonElement json = JsonFiles.read(file);
            if (json instanceof JsonObject other && other.has("body")) {
                return Optional.empty(); // as compute.toys saves it
            }
            ShadertoyExport export = new ShadertoyExport(file, json);
            return Optional.of(new ShadertoyProgram(file, export.tabs()).program(export.credit, List.of()));
        }
        if (!ShadertoyFiles.isShadertoy(file.name())) {
            return Optional.empty();
        }
        ShaderFile image = ShadertoyFiles.image(file);
        Map<Tab, List<Line>> tabs = ShadertoyFiles.read(image, touched);
        List<Line> top = Objects.requireNonNull(tabs.get(Tab.IMAGE));
        return Optional.of(new ShadertoyProgram(image, tabs).program(Program.describe(top), Program.controls(top)));
    }
}
