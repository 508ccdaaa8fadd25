package dev.swell.toys.computetoys;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A shader's text and what it includes, which is read once and expanded for each size of picture. Thread-safe. */
final class ToySource {
    /** The site's shared files for which Swell has one of its own, with the same functions. */
    private static final Map<String, String> STAND_INS = Map.of(
            "std/string", "string",
            "Dave_Hoskins/hash", "hash",
            "iq/noise_simplex_2d", "simplex_2d",
            "nikat/noise_simplex_3d", "simplex_3d");

    final List<Line> lines;

    /** The included files that were missing, and whose stand-ins give other values. */
    final Set<String> replaced = new ConcurrentSkipListSet<>();

    private final ShaderFile file;
    private final Consumer<Path> touched;
    private final Map<String, List<Line>> included = new ConcurrentHashMap<>();
    private volatile @Nullable Expansion latest;

    ToySource(ShaderFile file, Consumer<Path> touched) {
        this.file = file;
        this.touched = touched;
        lines = linesOf(file);
    }

    Expansion at(Extent screen) {
        Expansion known = latest;
        if (known == null || !known.screen.equals(screen)) {
            known = new Expansion(lines, screen, name -> included.computeIfAbsent(name, this::include));
            latest = known;
        }
        return known;
    }

    /** The site downloads these. Here they are in the folder {@code include}, beside the shader. */
    private List<Line> include(String name) {
        if (!name.matches("[\\w-]++(/[\\w-]++)*+")) {
            throw new SwellException("an included file's name has letters, digits, _, - and / only");
        }
        ShaderFile own = file.neighbour("include/" + name + ".wgsl");
        own.touch(touched);
        if (own.exists()) {
            return linesOf(own);
        }
        String standIn = STAND_INS.get(name);
        if (standIn == null) {
            throw new SwellException("there is no " + own.name()
                    + "; Swell downloads nothing, so save it from github.com/compute-toys/include");
        }
        if (!name.startsWith("std/")) {
            replaced.add("include/" + name + ".wgsl");
        }
        return linesOf(ShaderFile.InJar.beside(ToySource.class, "computetoys/" + standIn + ".wgsl"));
    }

    private static List<Line> linesOf(ShaderFile file) {
        // Code copied from a web page has no-break spaces, which WGSL refuses.
        return Line.split(file.name(), file.read().replaceAll("\\p{Zs}", " "));
    }
}
