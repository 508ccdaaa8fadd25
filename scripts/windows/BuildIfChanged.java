package windows;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * For swell.cmd, what lib/build.sh is for the other scripts: {@code BuildIfChanged ROOT MODULE} leaves the module's jar
 * and all that it needs in MODULE/target/lib. A batch file sees dates only to the minute, and has no locks.
 */
final class BuildIfChanged {
    private BuildIfChanged() {}

    public static void main(String[] args) throws InterruptedException {
        try {
            Path root = Path.of(args[0]).toRealPath();
            Path lock = Files.createDirectories(root.resolve("target")).resolve("windows.lock");
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (channel.tryLock() == null) {
                    System.err.println("swell: waiting for another run to finish building");
                    channel.lock();
                }
                build(root, args[1]);
            }
        } catch (IOException e) {
            System.err.println("swell: " + (e.getClass() == IOException.class ? e.getMessage() : "cannot build: " + e));
            System.exit(1);
        }
    }

    private static void build(Path root, String module) throws IOException, InterruptedException {
        Path jars = root.resolve(module).resolve("target/lib");
        Path stamp = jars.resolveSibling("windows.stamp");
        String sources = listing(sources(root));
        if (Files.exists(stamp) && Files.readString(stamp).equals(sources + listing(List.of(jars)))) {
            return;
        }
        System.err.println("swell: building with JDK " + Runtime.version().feature()
                + " (a first build also downloads wgpu-native and libraries)");
        for (Path jar : filesUnder(jars)) {
            if (!jar.toFile().delete()) {
                throw new IOException("cannot replace " + jar + "; close the Swell that is running from it");
            }
        }
        Path log = root.resolve("target/build.log");
        Process maven = new ProcessBuilder(
                        maven(), "-B", "-q", "--projects", module, "--also-make", "-Dmaven.test.skip", "package")
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        maven.getOutputStream().close();
        if (maven.waitFor() != 0) {
            Files.copy(log, System.err);
            throw new IOException("the build failed; its messages are above");
        }
        Files.writeString(stamp, sources + listing(List.of(jars)));
    }

    private static String maven() throws IOException {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(Objects.toString(System.getenv("PATH"), ""))
                .map(folder -> new File(folder.replace("\"", ""), "mvn.cmd"))
                .filter(File::isFile)
                .map(File::getAbsolutePath)
                .findFirst()
                .orElseThrow(
                        () -> new IOException("Maven was not found; install it, and put its bin folder on the PATH"));
    }

    private static List<Path> sources(Path root) throws IOException {
        List<Path> sources = new ArrayList<>(List.of(root.resolve("scripts/natives")));
        try (Stream<Path> folders = Files.walk(root, 1)) {
            for (Path folder : folders.sorted().toList()) {
                sources.addAll(List.of(folder.resolve("pom.xml"), folder.resolve("src/main")));
            }
        }
        return sources;
    }

    private static String listing(List<Path> paths) throws IOException {
        var text = new StringBuilder();
        for (Path path : paths) {
            for (Path file : filesUnder(path)) {
                text.append(file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file) + "\n");
            }
        }
        return text.toString();
    }

    private static List<Path> filesUnder(Path path) throws IOException {
        if (!Files.exists(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
