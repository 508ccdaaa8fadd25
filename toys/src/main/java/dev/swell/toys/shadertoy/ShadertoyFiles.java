package dev.swell.toys.shadertoy;

import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds a Shadertoy shader's tabs: {@code toy.glsl} is Image, beside {@code toy.common.glsl} and {@code toy.a.glsl}. */
public final class ShadertoyFiles {
    private static final Pattern TAB = Pattern.compile("(?is)(.+)\\.(?:common|[a-d]|cubea)(\\.\\w+)");

    private ShadertoyFiles() {}

    /** Tells whether a file's extension is one of Shadertoy's dialect. */
    public static boolean isShadertoy(String name) {
        return FilenameUtils.isExtension(name.toLowerCase(Locale.ROOT), "glsl", "frag");
    }

    /** Returns the Image tab's file. Any tab stands for the whole, so that an editor can check the file that it has open. */
    static ShaderFile image(ShaderFile anyTab) {
        Matcher tab = TAB.matcher(FilenameUtils.getName(anyTab.name()));
        ShaderFile whole = tab.matches() ? anyTab.neighbour(tab.group(1) + tab.group(2)) : anyTab;
        return anyTab.exists() && whole.exists() ? whole : anyTab;
    }

    /** Reads the tabs that are there. The others are watched all the same, since they may be added. */
    static Map<Tab, List<Line>> read(ShaderFile image, Consumer<Path> touched) {
        Map<Tab, List<Line>> tabs = new EnumMap<>(Tab.class);
        image.touch(touched);
        tabs.put(Tab.IMAGE, Line.split(image.name(), image.read()));
        for (Tab tab : List.of(Tab.COMMON, Tab.A, Tab.B, Tab.C, Tab.D, Tab.CUBE)) {
            ShaderFile capital = beside(image, tab.word);
            ShaderFile file = !file(image, tab).exists() && capital.exists() ? capital : file(image, tab);
            file.touch(touched);
            if (file.exists()) {
                tabs.put(tab, Line.split(file.name(), file.read()));
            }
        }
        return tabs;
    }

    /** Returns the files that would be tabs of the shader whose Image tab this is. */
    public static List<Path> possibleTabs(Path image) {
        return Stream.of(Tab.values()).map(tab -> path(image, tab)).toList();
    }

    static Path path(Path image, Tab tab) {
        return ((ShaderFile.OnDisk) file(new ShaderFile.OnDisk(image), tab)).path();
    }

    static ShaderFile file(ShaderFile image, Tab tab) {
        return tab == Tab.IMAGE ? image : beside(image, tab.word.toLowerCase(Locale.ROOT));
    }

    private static ShaderFile beside(ShaderFile image, String word) {
        return image.neighbour(
                FilenameUtils.getBaseName(image.name()) + "." + word + "." + FilenameUtils.getExtension(image.name()));
    }
}
