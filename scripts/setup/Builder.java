package setup;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * {@code Builder ROOT MODULE MAVEN_OPTION...} leaves the module's jar and all that it needs in MODULE/target/lib. It goes
 * by the sources' contents and not their dates, so that switching branches and back costs no build.
 */
record Builder(Path root, String module, List<String> mavenOptions) {
    static final boolean ON_WINDOWS = File.separatorChar == '\\';

    private static final int SHOWN_LINES = 30;

    public static void main(String[] args) {
        try {
            new Builder(Path.of(args[0]).toRealPath(), args[1], List.of(args).subList(2, args.length)).build();
        } catch (IOException e) {
            fail("cannot build", e);
        }
    }

    Path jars() {
        return root.resolve(module).resolve("target/lib");
    }

    void build() throws IOException {
        if (!Files.isWritable(root)) {
            if (isBuilt()) {
                return;
            }
            throw new IOException("cannot build in " + root + "; clone Swell into a folder of yours");
        }
        Path lock = Files.createDirectories(root.resolve("target")).resolve("build.lock");
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null) {
                say("waiting for another run to finish building");
                channel.lock();
            }
            if (!isBuilt()) {
                rebuild();
            }
            // For lib/build.sh: whatever is older than this file has been checked.
            Path checking = Files.writeString(jars().resolveSibling("checking"), "");
            if (isBuilt()) {
                Files.move(checking, jars().resolveSibling("checked"), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private boolean isBuilt() throws IOException {
        Path stamp = jars().resolveSibling("stamp");
        return Files.exists(stamp) && Files.readString(stamp).equals(sourceChecksum() + jarSizes());
    }

    private void rebuild() throws IOException {
        say("building with JDK " + Runtime.version().feature()
                + " (a first build also downloads wgpu-native and libraries)");
        String sources = sourceChecksum();
        Files.deleteIfExists(jars().resolveSibling("stamp"));
        for (Path jar : filesUnder(jars())) {
            if (!jar.toFile().delete()) {
                throw new IOException("cannot replace " + jar + "; close the Swell that is running from it");
            }
        }
        var maven = new ProcessBuilder(maven(), "-B", "-ntp", "-pl", module, "-am", "-Dmaven.test.skip", "package");
        maven.command().addAll(mavenOptions);
        run("the build", maven.directory(root.toFile()));
        Files.writeString(jars().resolveSibling("stamp"), sources + jarSizes());
    }

    private static String maven() throws IOException {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(Objects.toString(System.getenv("PATH"), ""))
                .map(folder -> new File(folder.replace("\"", ""), ON_WINDOWS ? "mvn.cmd" : "mvn"))
                .filter(File::isFile)
                .map(File::getAbsolutePath)
                .findFirst()
                .orElseThrow(
                        () -> new IOException("Maven was not found; install it, and put its bin folder on the PATH"));
    }

    private String sourceChecksum() throws IOException {
        List<Path> sources = new ArrayList<>(filesUnder(root.resolve("scripts/natives")));
        try (Stream<Path> folders = Files.walk(root, 1)) {
            for (Path folder : folders.sorted().toList()) {
                String name = root.relativize(folder).toString();
                if (name.equals(module) || !name.matches("benchmarks|examples")) {
                    sources.addAll(filesUnder(folder.resolve("pom.xml")));
                    sources.addAll(filesUnder(folder.resolve("src/main")));
                }
            }
        }
        CRC32 checksum = new CRC32();
        for (Path file : sources) {
            checksum.update(root.relativize(file).toString().getBytes(StandardCharsets.UTF_8));
            checksum.update(Files.readAllBytes(file));
        }
        return checksum.getValue() + "\n";
    }

    private String jarSizes() throws IOException {
        return filesUnder(jars()).stream()
                .map(jar -> jar.getFileName() + " " + jar.toFile().length())
                .toList()
                .toString();
    }

    static List<Path> filesUnder(Path path) throws IOException {
        if (!Files.exists(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Runs a program quietly, and shows the end of its output if it fails. */
    static void run(String what, ProcessBuilder program) throws IOException {
        Process process = program.redirectErrorStream(true).start();
        process.getOutputStream().close();
        List<String> said = process.inputReader().lines().toList();
        if (process.onExit().join().exitValue() != 0) {
            said.stream().skip(Math.max(0, said.size() - SHOWN_LINES)).forEach(System.err::println);
            throw new IOException(what + " failed; its last lines are above");
        }
    }

    static void say(String text) {
        System.err.println("swell: " + text);
    }

    /** The JDK's own subclasses give a path and no cause. */
    static void fail(String what, IOException e) {
        say(e.getClass() == IOException.class ? e.getMessage() : what + ": " + e);
        System.exit(1);
    }
}
