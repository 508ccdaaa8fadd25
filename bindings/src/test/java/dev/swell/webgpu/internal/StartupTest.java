package dev.swell.webgpu.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuUnavailableException;
import dev.swell.webgpu.support.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a fresh process does on its first call: finding the library, an adapter and a logger. */
class StartupTest {
    private static final String NAME = System.mapLibraryName("wgpu_native");
    private static final String WORKS = "[7]";

    private final Path library = Path.of(System.getProperty("wgpu.output"), "lib", NAME);

    @TempDir
    Path folder;

    public static void main(String[] args) {
        try (Gpu gpu = Gpu.open()) {
            System.out.println(Arrays.toString(gpu.createBuffer(new int[] {7}).readInts()));
        } catch (GpuUnavailableException e) {
            System.out.println(e.getMessage());
        }
    }

    @Test
    void processesThatStartAtOnceUnpackOneWholeFileAndPrintNothing() throws Exception {
        Path cache = folder.resolve("my cache");
        List<String> command = fromAJar();
        Callable<String> process = () -> output(command, Map.of("XDG_CACHE_HOME", cache.toString()));
        try (var pool = Executors.newCachedThreadPool()) {
            for (Future<String> run : pool.invokeAll(Collections.nCopies(4, process))) {
                assertThat(run.get()).isEqualTo(WORKS);
            }
        }
        try (Stream<Path> files = Files.walk(cache.resolve("swell"))) {
            assertThat(files.filter(Files::isRegularFile).map(Path::toFile))
                    .singleElement()
                    .satisfies(file ->
                            assertThat(Files.mismatch(file.toPath(), library)).isEqualTo(-1));
        }
    }

    @Test
    void aDamagedCopyIsReplaced() throws IOException {
        byte[] content = {1, 2, 3};
        Path file = Files.write(Unpacker.unpack(content, NAME, folder), new byte[] {1, 2, 4});
        assertThat(Unpacker.unpack(content, NAME, folder)).isEqualTo(file).hasBinaryContent(content);
    }

    @Test
    void anUnusableCacheGivesWayToATemporaryFolder() throws IOException {
        byte[] content = {1, 2, 3};
        assertThat(Unpacker.unpack(content, NAME, Files.createFile(folder.resolve("file"))))
                .hasBinaryContent(content);
    }

    @Test
    void thePropertyNamesAnotherCopyAndNothingIsUnpacked() throws IOException {
        Path copy = Files.copy(library, folder.resolve("another copy"));
        Path cache = folder.resolve("cache");
        List<String> command = fromAJar();
        command.add(command.size() - 1, "-Dswell.webgpu.library=" + copy);
        assertThat(output(command, Map.of("XDG_CACHE_HOME", cache.toString()))).isEqualTo(WORKS);
        assertThat(cache.resolve("swell")).doesNotExist();
    }

    @Test
    void anotherVersionIsRefusedByName() throws IOException {
        Path old = compile("unsigned wgpuGetVersion(void) { return 0x1b000200; }");
        assertThat(start("-Dswell.webgpu.library=" + old))
                .startsWith(old + " is wgpu-native 27.0.2.0, not 27.0.4.0. Set -Dswell.webgpu.library");
    }

    @Test
    void aFileThatIsNotTheLibraryIsRefusedWithItsCause() throws IOException {
        Map.of(folder.resolve("absent"), "There is no native library at", compile("int other;"), "is not wgpu-native")
                .forEach((file, cause) -> assertThatThrownBy(() -> NativeLibrary.load(file))
                        .isInstanceOf(UnsatisfiedLinkError.class)
                        .hasMessageContainingAll(file.toString(), cause, "Set -Dswell.webgpu.library"));
    }

    @Test
    void aTextFileIsRefused() throws IOException {
        Path text = Files.writeString(folder.resolve(NAME), "not a library");
        assertThat(start("-Dswell.webgpu.library=" + text)).contains("is not a library that this system can load");
    }

    @Test
    void aPlatformWithNoNativeLibraryIsToldTheCure() {
        assertThat(start("-Dswell.webgpu.library=", "-Dos.arch=abacus"))
                .contains("carries no native library for", "on abacus", "Set -Dswell.webgpu.library");
    }

    @Test
    void aMachineWithNoAdapterIsToldTheCure() {
        Map<String, String> noDriver =
                Map.of("VK_DRIVER_FILES", folder.resolve("absent.json").toString());
        assertThat(output(Child.mainOf(StartupTest.class, "-Dswell.webgpu.backends=vulkan"), noDriver))
                .startsWith("No GPU adapter was found. Install a driver");
    }

    @Test
    void anUnknownBackendIsNamed() {
        assertThat(start("-Dswell.webgpu.backends=vulkan, glide")).contains("glide", "vulkan, metal, dx12 and gl");
    }

    @Test
    void theNativeLogGoesToTheSystemLogger() throws IOException {
        Path settings = Files.writeString(folder.resolve("logging.properties"), """
                handlers = java.util.logging.ConsoleHandler
                java.util.logging.ConsoleHandler.level = ALL
                java.util.logging.SimpleFormatter.format = %3$s says %5$s%n
                dev.swell.webgpu.level = FINER
                """);
        assertThat(start("-Djava.util.logging.config.file=" + settings))
                .containsPattern("dev.swell.webgpu says .*llvmpipe")
                .contains(WORKS);
    }

    /** The build's own copy is a plain file, which is loaded in place, so this puts a jar ahead of it. */
    private List<String> fromAJar() throws IOException {
        Path jar = folder.resolve("natives.jar");
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            zip.putNextEntry(new ZipEntry("META-INF/natives/" + System.getProperty("os.arch") + "/" + NAME));
            Files.copy(library, zip);
        }
        String classPath = jar + File.pathSeparator + System.getProperty("java.class.path");
        return Child.java("--enable-native-access=ALL-UNNAMED", "-cp", classPath, StartupTest.class.getName());
    }

    private Path compile(String code) throws IOException {
        Path source = Files.writeString(folder.resolve("stand-in.c"), code);
        Path built = folder.resolve(System.mapLibraryName("stand-in"));
        Child.run(List.of("cc", "-shared", "-fPIC", "-o", built.toString(), source.toString()))
                .succeeded();
        return built;
    }

    private static String start(String... options) {
        return output(Child.mainOf(StartupTest.class, options), Map.of());
    }

    private static String output(List<String> command, Map<String, String> environment) {
        return Child.run(command, environment).succeeded().strip();
    }
}
