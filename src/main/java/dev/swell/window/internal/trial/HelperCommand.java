package dev.swell.window.internal.trial;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The command line of a JVM like this one, with the same classes and native library, that runs the helper. */
final class HelperCommand {
    private static final List<String> OWN_OPTIONS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-Djava.awt.headless=true",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:TieredStopAtLevel=1",
            // A signal ends it at once, and a crash leaves no file in the user's folder.
            "-Xrs",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash");

    /** The heap's size and a package's start-up cache. An agent or a debugger's port must not be had twice. */
    private static final String INHERITED_OPTIONS = "-Xmx.*|-XX:AOTCache=.*|-Xlog:aot.*";

    private static final String INHERITED_PROPERTIES =
            "swell\\..*|java\\.io\\.tmpdir|java\\.library\\.path|user\\.home";

    private HelperCommand() {}

    static ProcessBuilder build() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OWN_OPTIONS);
        if (ModuleLayer.boot().findModule("java.management").isPresent()) {
            ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                    .filter(option -> option.matches(INHERITED_OPTIONS))
                    .forEach(command::add);
        }
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.matches(INHERITED_PROPERTIES))
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.addAll(List.of("-cp", classPath(), Helper.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }

    /** Swell may have come from the class path, from the module path, or from a loader such as Maven's exec:java. */
    private static String classPath() {
        Set<String> entries = new LinkedHashSet<>(
                List.of(System.getProperty("java.class.path", "").split(File.pathSeparator, -1)));
        entries.remove("");
        ModuleLayer.boot()
                .configuration()
                .modules()
                .forEach(module -> module.reference().location().ifPresent(place -> addFile(entries, place)));
        for (ClassLoader loader = Helper.class.getClassLoader(); loader != null; loader = loader.getParent()) {
            for (URL place : loader instanceof URLClassLoader urls ? urls.getURLs() : new URL[0]) {
                try {
                    addFile(entries, place.toURI());
                } catch (URISyntaxException _) {
                    entries.add(place.getPath()); // File.toURL leaves spaces as they are.
                }
            }
        }
        return String.join(File.pathSeparator, entries);
    }

    private static void addFile(Set<String> entries, URI place) {
        if ("file".equals(place.getScheme())) {
            entries.add(Path.of(place).toString());
        }
    }
}
