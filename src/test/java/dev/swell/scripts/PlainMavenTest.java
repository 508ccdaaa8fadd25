package dev.swell.scripts;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The POMs, with no script around them and none of the Java that they would compile. */
class PlainMavenTest {
    @TempDir
    Path folder;

    private Checkout checkout;

    private Child.Result maven(String... arguments) {
        ProcessBuilder maven = checkout.run(
                System.getProperty("maven.home") + "/bin/mvn",
                "--batch-mode",
                "--offline",
                "-Dmaven.repo.local=" + System.getProperty("maven.repository"),
                "--file=bindings");
        maven.command().addAll(List.of(arguments));
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        return Child.run(maven.directory(checkout.root.toFile()));
    }

    @Test
    void theBuildCarriesWhatWasAskedForOrFailsNamingTheCure() throws IOException {
        checkout = new Checkout(folder);
        for (String file : List.of("pom.xml", "bindings/pom.xml")) {
            FileUtils.copyFile(new File("..", file), checkout.root.resolve(file).toFile());
        }
        Path natives = checkout.root.resolve("bindings/target/classes/META-INF/natives");
        try (Upstream upstream = new Upstream(checkout)) {
            byte[] withheld = upstream.zips.remove("wgpu-macos-aarch64-release.zip");
            Child.Result failed = maven("-Pall-platforms", "process-resources");
            assertThat(failed.status()).isEqualTo(1);
            assertThat(failed.out()).containsPattern("ERROR.*could not download.*macos-aarch64.*SWELL_WGPU_MIRROR");

            upstream.zips.put("wgpu-macos-aarch64-release.zip", withheld);
            assertThat(maven("-Pall-platforms", "process-resources").out()).contains("BUILD SUCCESS");
            assertThat(FetchWgpuTest.contents(natives))
                    .containsOnly(
                            entry("amd64/libwgpu_native.so", "linux-x86_64"),
                            entry("aarch64/libwgpu_native.so", "linux-aarch64"),
                            entry("x86_64/libwgpu_native.dylib", "macos-x86_64"),
                            entry("aarch64/libwgpu_native.dylib", "macos-aarch64"),
                            entry("amd64/wgpu_native.dll", "windows-x86_64-msvc"),
                            entry("aarch64/wgpu_native.dll", "windows-aarch64-msvc"));

            Files.delete(natives.resolve(System.getProperty("os.arch")).resolve("libwgpu_native.so"));
            assertThat(maven("process-resources").out()).contains("BUILD SUCCESS");
            assertThat(FetchWgpuTest.contents(natives))
                    .containsOnlyKeys(System.getProperty("os.arch") + "/libwgpu_native.so");
        }
    }
}
