package natives;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A conda client, which fetches conda-forge's build and checks it against the channel's digest. */
record Conda(Path program) {
    static Optional<Conda> onPath() {
        String path = FetchWgpu.variable("PATH").orElse("");
        return Stream.of("micromamba", "mamba", "conda")
                .flatMap(name -> File.separatorChar == '/' ? Stream.of(name) : Stream.of(name + ".exe", name + ".bat"))
                .flatMap(name ->
                        Pattern.compile(File.pathSeparator).splitAsStream(path).map(folder -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> new Conda(file.toPath().toAbsolutePath()))
                .findFirst();
    }

    /** Installs in a temporary folder, and keeps only the parts. */
    Parts fetch(Platform platform) throws IOException {
        System.out.println("fetching wgpu-native " + Release.VERSION + " from conda-forge");
        Path work = Files.createTempDirectory("swell-conda");
        try {
            Path prefix = work.resolve("prefix");
            var command = new ProcessBuilder(
                    program.toString(),
                    "create",
                    "--yes",
                    "--prefix",
                    prefix.toString(),
                    "--override-channels",
                    "--channel",
                    "conda-forge",
                    "wgpu-native=" + Release.VERSION,
                    "webgpu-headers");
            Map<String, String> environment = command.environment();
            // The client would take the processor from itself, and not from the JDK.
            environment.put("CONDA_SUBDIR", platform.conda());
            environment.put("CONDA_PKGS_DIRS", work.resolve("packages").toString());
            if (!new File(environment.getOrDefault("HOME", "")).canWrite()) {
                environment.put("HOME", work.toString());
            }
            Process client = command.redirectErrorStream(true).start();
            client.getOutputStream().close();
            String said = new String(client.getInputStream().readAllBytes(), Charset.defaultCharset());
            if (client.onExit().join().exitValue() != 0) {
                throw new IOException(said.strip().lines().reduce("it said nothing", (_, last) -> last));
            }
            return Parts.inFolder(prefix, platform.library());
        } finally {
            try (Stream<Path> files = Files.walk(work)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }
}
