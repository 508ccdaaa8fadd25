package dev.swell.scripts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the build gets wgpu-native, on each platform that a JVM can claim to be. */
class FetchWgpuTest {
    private static final String LINUX_ZIP = "wgpu-linux-x86_64-release.zip";

    /** Lays out what conda-forge's package has on Windows. Its fourth argument is the prefix. */
    private static final String CONDA = """
            mkdir -p "$4/Library/bin" "$4/Library/include" "$4/lib"
            for file in Library/bin/wgpu_native.dll lib/libwgpu_native.dylib Library/include/wgpu.h Library/include/webgpu.h
            do echo "conda's $CONDA_SUBDIR" >"$4/$file"; done""";

    @TempDir
    Path folder;

    private Checkout checkout;
    private Upstream upstream;

    @BeforeEach
    void start() throws IOException {
        checkout = new Checkout(folder);
        upstream = new Upstream(checkout);
        String scripts = checkout.root + "/scripts";
        String[] javac = {"-d", folder + "/classes", "-sourcepath", scripts, scripts + "/natives/FetchWgpu.java"};
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, javac))
                .isZero();
    }

    @AfterEach
    void stop() {
        upstream.close();
    }

    private Child.Result fetch(String system, String arch, Map<String, String> environment) {
        ProcessBuilder java = checkout.run(
                Checkout.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-Dos.name=" + system,
                "-Dos.arch=" + arch,
                "-cp",
                folder + "/classes",
                "natives.FetchWgpu",
                checkout.root + "/scripts/lib/wgpu-native.sha256",
                folder + "/out",
                "this");
        java.environment().putAll(environment);
        return Child.run(java);
    }

    private Child.Result fetch(Map<String, String> environment) {
        return fetch("Linux", "amd64", environment);
    }

    private Map<String, String> natives() throws IOException {
        return contents(folder.resolve("out/natives"));
    }

    static Map<String, String> contents(Path top) throws IOException {
        Map<String, String> found = new TreeMap<>();
        try (Stream<Path> files = Files.walk(top)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                found.put(
                        top.relativize(file).toString(), Files.readString(file).strip());
            }
        }
        return found;
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, aarch64, libwgpu_native.so, linux-aarch64",
        "Mac OS X, x86_64, libwgpu_native.dylib, macos-x86_64",
        "Mac OS X, aarch64, libwgpu_native.dylib, macos-aarch64",
        "Windows 11, amd64, wgpu_native.dll, windows-x86_64-msvc",
        "Windows 11, aarch64, wgpu_native.dll, windows-aarch64-msvc"
    })
    void theJdkTellsWhichZipIsFetchedOnce(String system, String arch, String library, String platform)
            throws IOException {
        assertThat(fetch(system, arch, Map.of()).out()).contains("downloading");
        assertThat(fetch(system, arch, Map.of())).isEqualTo(new Child.Result(0, "", ""));
        assertThat(natives()).isEqualTo(Map.of(arch + "/" + library, platform));
        assertThat(upstream.downloads).containsExactly("/v27.0.4.0/wgpu-" + platform + "-release.zip");
    }

    @Test
    void aZipWithAnotherDigestIsNeitherUnpackedNorKept() throws IOException {
        upstream.zips.put(LINUX_ZIP, Upstream.zip("something else"));
        Child.Result result = fetch(Map.of());
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("SHA-256", "SWELL_WGPU_MIRROR");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(checkout.home).isEmptyDirectory();
    }

    @Test
    void theCureForAFailedDownloadWorks() throws IOException {
        byte[] zip = upstream.zips.remove(LINUX_ZIP);
        assertThat(fetch(Map.of()).err()).contains("could not download", LINUX_ZIP, "set SWELL_WGPU_MIRROR to that");
        Files.write(checkout.home.resolve(LINUX_ZIP), zip);
        assertThat(fetch(Map.of("SWELL_WGPU_MIRROR", checkout.home.toString())).status())
                .isZero();
        assertThat(natives()).containsValue("linux-x86_64");
    }

    @Test
    void aDamagedCacheIsFilledAgain() throws IOException {
        fetch(Map.of());
        Path entry =
                checkout.home.resolve(".cache/swell").toFile().listFiles()[0].toPath();
        String whole = Files.readString(entry, ISO_8859_1);
        for (String damaged : new String[] {whole.replace("x86", "y86"), whole.substring(0, whole.length() / 3), ""}) {
            Files.writeString(entry, damaged, ISO_8859_1);
            assertThat(fetch(Map.of()).out()).contains("downloading");
            assertThat(natives()).containsValue("linux-x86_64");
        }
    }

    @Test
    void aCacheThatCannotBeWrittenIsDoneWithout() throws IOException {
        Child.Result result = fetch(Map.of("HOME", Files.createFile(folder.resolve("file")) + "/home"));
        assertThat(result.out()).contains("SWELL_CACHE");
        assertThat(natives()).containsValue("linux-x86_64");
    }

    @ParameterizedTest
    @CsvSource({"Mac OS X, x86_64, conda's osx-64", "Windows 11, amd64, conda's win-64"})
    void condaIsAskedOnceForTheJdksProcessor(String system, String arch, String library) throws IOException {
        Checkout.script(checkout.bin.resolve("micromamba"), CONDA);
        assertThat(fetch(system, arch, Map.of()).out()).contains("conda-forge");
        assertThat(fetch(system, arch, Map.of())).isEqualTo(new Child.Result(0, "", ""));
        assertThat(natives().values()).containsExactly(library);
        assertThat(upstream.downloads).isEmpty();
    }

    @Test
    void aFailureOfCondaFallsBackOnTheZip() throws IOException {
        Checkout.script(checkout.bin.resolve("micromamba"), "echo no such package; exit 1");
        assertThat(fetch(Map.of()).out()).contains("no such package", "downloading");
        assertThat(natives()).containsValue("linux-x86_64");
    }

    @Test
    void aMirrorComesBeforeConda() throws IOException {
        Checkout.script(checkout.bin.resolve("micromamba"), CONDA);
        fetch("Windows 11", "amd64", Map.of("SWELL_WGPU_MIRROR", upstream.address() + "/mirror/"));
        assertThat(upstream.downloads).containsExactly("/mirror/wgpu-windows-x86_64-msvc-release.zip");
    }

    @Test
    void aPlatformWithNoBuildTakesTheUsersOwn() throws IOException {
        assertThat(fetch("Linux", "riscv64", Map.of()).err()).contains("Linux on riscv64", "set SWELL_WGPU_HOME");
        Map<String, String> own = Map.of("SWELL_WGPU_HOME", checkout.home.toString());
        assertThat(fetch("Linux", "riscv64", own).err()).contains("has no lib/libwgpu_native.so", "unset it");
        Files.writeString(Files.createDirectory(checkout.home.resolve("lib")).resolve("libwgpu_native.so"), "mine");
        assertThat(fetch("Linux", "riscv64", own).status()).isZero();
        assertThat(natives()).isEqualTo(Map.of("riscv64/libwgpu_native.so", "mine"));
    }
}
