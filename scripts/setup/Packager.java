package setup;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** {@code Packager ROOT OUTPUT MAVEN_OPTION...} builds a folder that runs Swell with no JDK, Maven or checkout. */
record Packager(Path root, Path app) {
    private static final int JDK = Runtime.version().feature();
    private static final int FIRST_JDK_WITH_AOT_CACHE = 25;

    public static void main(String[] args) {
        try {
            Path root = Path.of(args[0]).toRealPath();
            Path output = Path.of(args[1]).toAbsolutePath();
            if (Files.exists(output) && !(Files.isDirectory(output) && inside(output.toFile()).length == 0)) {
                throw new IOException(output + " is in the way; choose a new or an empty folder");
            }
            // The output gets nothing until all is there.
            Path app = Files.createTempDirectory(Files.createDirectories(output), ".part");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(app.toFile())));
            Builder builder = new Builder(root, "benchmarks", List.of(args).subList(2, args.length));
            builder.build();
            new Packager(root, app).fill(builder.jars());
            for (File part : inside(app.toFile())) {
                Files.move(part.toPath(), output.resolve(part.getName()));
            }
            System.out.println(output.resolve(Builder.ON_WINDOWS ? "bin/swell.cmd" : "bin/swell"));
        } catch (IOException e) {
            Builder.fail("cannot package", e);
        }
    }

    private void fill(Path jars) throws IOException {
        Builder.say("linking a runtime from JDK " + JDK);
        String jlink = Path.of(System.getProperty("java.home"), "bin", "jlink").toString();
        String options = "@" + root.resolve("scripts/app/jlink.options");
        Builder.run("jlink", new ProcessBuilder(jlink, options, "--output=" + app.resolve("runtime")));

        copy(jars, "lib");
        for (Path jar : Builder.filesUnder(jars)) {
            if (jar.getFileName().toString().startsWith("swell-webgpu-")) {
                try (FileSystem zip = FileSystems.newFileSystem(jar)) {
                    copy(zip.getPath("META-INF/natives", System.getProperty("os.arch")), "lib");
                    copy(zip.getPath("META-INF/licenses"), "licenses");
                }
            }
        }
        copy(root.resolve("docs"), "docs");
        copyFiles("", "README.md", "CHANGELOG.md", "LICENSE");
        copyFiles("licenses", "scripts/app/NOTICES.md");
        copyFiles("lib", "scripts/lib/java.options");
        if (Builder.ON_WINDOWS) {
            copyFiles("bin", "scripts/app/swell.cmd", "scripts/app/swell-bench.cmd");
        } else {
            addBashLauncher();
        }
    }

    private void addBashLauncher() throws IOException {
        copyFiles("lib", "scripts/lib/launch.sh");
        copyFiles("bin", "scripts/app/swell");
        Files.createSymbolicLink(app.resolve("bin/swell-bench"), Path.of("swell"));
        String swell = app.resolve("bin/swell").toString();
        Path completion = Files.createDirectory(app.resolve("share")).resolve("swell.bash");
        if (!succeeds(new ProcessBuilder(swell, "completion").inheritIO().redirectOutput(completion.toFile()))) {
            throw new IOException("the package does not start");
        }
        if (JDK >= FIRST_JDK_WITH_AOT_CACHE) {
            Builder.say("drawing a picture, to record the classes that a start needs");
            Path picture = app.resolve("trial.png");
            var render = new ProcessBuilder(swell, "render", "ripple", "--size", "64x64", "--output=" + picture);
            render.environment().put("JAVA_TOOL_OPTIONS", "-XX:AOTCacheOutput='" + app + "/lib/swell.aot'");
            if (!succeeds(render.redirectErrorStream(true).redirectOutput(Redirect.DISCARD))) {
                Builder.say("that failed, so the package will start more slowly; see what 'bin/swell info' says");
            }
            Files.deleteIfExists(picture);
        }
    }

    private static boolean succeeds(ProcessBuilder program) throws IOException {
        return program.start().onExit().join().exitValue() == 0;
    }

    private void copyFiles(String folder, String... files) throws IOException {
        for (String file : files) {
            copy(
                    root.resolve(file),
                    Path.of(folder).resolve(Path.of(file).getFileName()).toString());
        }
    }

    /** Copies a file, or all that is in a folder, to a place in the package. */
    private void copy(Path source, String place) throws IOException {
        for (Path file : Builder.filesUnder(source)) {
            Path copy = app.resolve(place).resolve(source.relativize(file).toString());
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    private static File[] inside(File folder) {
        return Objects.requireNonNullElse(folder.listFiles(), new File[0]);
    }

    private static void delete(File file) {
        List.of(inside(file)).forEach(Packager::delete);
        file.delete();
    }
}
