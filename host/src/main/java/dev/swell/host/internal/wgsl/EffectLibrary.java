package dev.swell.host.internal.wgsl;

import dev.swell.host.internal.EffectFiles;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Names;
import dev.swell.water.Water;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.wgsl.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The files that an effect includes by a name in angle brackets: those of any shader, and the host's. */
public final class EffectLibrary {
    private static final List<String> NAMES = Stream.concat(
                    Includes.STANDARD.stream(), Stream.of("camera", "keys", "ripples", "time", "water", "waves"))
            .sorted()
            .toList();

    private static final String FOLDER = "library/";
    private static final String WATER = "<water>";
    private static final String WATER_FOLDER = "/dev/swell/water/";

    private EffectLibrary() {}

    /** Reads a file and what it includes, and tells {@code touched} of each before reading it. */
    public static Includes gather(ShaderFile root, Consumer<Path> touched) {
        return new Includes(List.of(root), EffectLibrary::file, file -> file.touch(touched));
    }

    /** Tells whether {@code <water>} is among the files. The comments between its parts bear that name. */
    public static boolean hasWater(Includes source) {
        return source.lines().stream().map(Line::file).anyMatch(WATER::equals);
    }

    /** Tells whether any of the files is one that only effects can include. */
    public static boolean hasHostsFile(Includes source) {
        String folder = EffectFiles.own(FOLDER).name();
        return hasWater(source)
                || source.lines().stream().anyMatch(line -> line.file().startsWith(folder));
    }

    /** Parses gathered text. */
    public static WgslText parse(Includes source) {
        WgslText wgsl = new WgslText(source.lines());
        // The compiler would point at the second declaration, which is not the user's to change.
        for (Node again : wgsl.declarations()) {
            Node first = Objects.requireNonNull(wgsl.shader().global(again.text));
            for (String name : first.equals(again) ? List.<String>of() : NAMES) {
                if (isIn(name, wgsl.line(again))) {
                    throw LineErrors.at(
                            wgsl.line(first), "<" + name + "> declares '" + first.text + "' too; rename yours");
                }
            }
        }
        return wgsl;
    }

    /** Returns the file that declares a name. */
    static Optional<String> declaring(String name) {
        return NAMES.stream().filter(file -> declares(file, name)).findFirst();
    }

    private static boolean declares(String file, String name) {
        WgslText wgsl = new WgslText(gather(file(file), _ -> {}).lines());
        return wgsl.declarations().stream().anyMatch(node -> node.text.equals(name) && isIn(file, wgsl.line(node)));
    }

    /** Tells whether a line is a library file's own. Those of the water keep the names of its many files. */
    private static boolean isIn(String name, Line line) {
        return name.equals("water")
                ? line.file().startsWith(WATER_FOLDER)
                : line.file().equals(file(name).name());
    }

    private static ShaderFile file(String name) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException(Names.unknown("library file", name, NAMES));
        }
        if (name.equals("water")) {
            // The host numbers the bindings, and WATER_COAST is a parameter.
            return new ShaderFile.InMemory(
                    WATER, Water.wgsl(0).replaceAll("(?m)^(@group|const WATER_COAST ).*", ""), null);
        }
        return Includes.STANDARD.contains(name) ? Includes.standard(name) : EffectFiles.own(FOLDER + name + ".wgsl");
    }
}
