package dev.swell.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SetUpTest {
    @TempDir
    Path folder;

    private Checkout checkout;

    @BeforeEach
    void copy() throws IOException {
        checkout = new Checkout(folder);
    }

    @AfterEach
    void stop() {
        checkout.close();
    }

    private Child.Result provide() {
        return Child.run(checkout.after("provide_wgpu"));
    }

    @Test
    void theReleaseZipIsFetchedOnce() {
        assertThat(provide().err()).contains("downloading");
        assertThat(checkout.library()).hasContent(Checkout.LIBRARY);
        assertThat(provide()).isEqualTo(new Child.Result(0, "", ""));
        assertThat(checkout.downloads).hasValue(1);
    }

    @Test
    void aZipWithAnotherDigestIsNotUnpacked() throws IOException {
        checkout.served = Checkout.zip("something else");
        Child.Result result = provide();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("SHA-256");
        assertThat(checkout.library()).doesNotExist();
    }

    @Test
    void aDamagedCacheIsSetUpAgain() throws IOException {
        provide();
        Files.writeString(checkout.library(), "cut");
        Files.setLastModifiedTime(
                checkout.library(), FileTime.from(Instant.now().plusSeconds(1)));
        assertThat(provide().err()).contains("damaged");
        assertThat(checkout.library()).hasContent(Checkout.LIBRARY);
        Files.delete(checkout.library());
        assertThat(provide().err()).contains("damaged");
        assertThat(checkout.library()).hasContent(Checkout.LIBRARY);
    }

    @Test
    void ofTwoFirstRunsOneWaitsForTheOther() throws Exception {
        checkout.gate = new CompletableFuture<>();
        Process first = checkout.after("provide_wgpu").start();
        checkout.asked.join();
        Process second = checkout.after("provide_wgpu").start();
        try (BufferedReader messages = second.errorReader()) {
            assertThat(messages.readLine()).contains("waiting for another run");
            checkout.gate.complete(null);
            assertThat(List.of(first.waitFor(), second.waitFor())).containsOnly(0);
        }
        assertThat(checkout.downloads).hasValue(1);
        assertThat(checkout.library()).hasContent(Checkout.LIBRARY);
    }

    @Test
    void aKilledSetUpDoesNotHoldUpTheNext() throws Exception {
        checkout.gate = new CompletableFuture<>();
        Process killed = checkout.after("provide_wgpu").start();
        checkout.asked.join();
        List<ProcessHandle> helpers = killed.descendants().toList();
        killed.destroyForcibly().waitFor();
        helpers.forEach(ProcessHandle::destroyForcibly);
        checkout.gate.complete(null);
        assertThat(provide().status()).isZero();
        assertThat(checkout.library()).hasContent(Checkout.LIBRARY);
    }

    /** Root can write anywhere, so the home is under a file. */
    @Test
    void withAHomeThatCannotBeWrittenTheCacheMoves() throws IOException {
        ProcessBuilder shell = checkout.after("provide_wgpu; echo \"$SWELL_WGPU_HOME\"");
        shell.environment().put("HOME", Files.createFile(folder.resolve("file")) + "/home");
        shell.environment().put("TMPDIR", folder.toString());
        Child.Result result = Child.run(shell);
        assertThat(result.err()).contains("cannot write to", "SWELL_CACHE");
        assertThat(Path.of(result.out().strip(), "lib/libwgpu_native.so"))
                .startsWith(folder)
                .hasContent(Checkout.LIBRARY);
    }

    @Test
    void aUserWhoIsNotRootIsToldWhatToInstall() {
        Child.Result result = Child.run(checkout.after("id() { echo 1000; }; need_programs bash:bash Xnone:xnone"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).endsWith("sudo apt-get install xnone\n");
    }

    @Test
    void anOldJdkIsPassedOver() throws IOException {
        Path old = Files.createDirectories(folder.resolve("jdk 17/bin")).getParent();
        script(old.resolve("bin/javac"), "true");
        Files.writeString(old.resolve("release"), "JAVA_VERSION=\"17.0.2\"\n");
        Path link = Files.createSymbolicLink(
                Files.createDirectory(checkout.home.resolve(".jdks")).resolve("new"),
                Path.of(System.getProperty("java.home")));
        ProcessBuilder shell = checkout.after("jdk_release \"$JAVA_HOME\"");
        shell.environment().put("JAVA_HOME", old.toString());
        assertThat(Integer.parseInt(Child.run(shell).out().strip())).isGreaterThanOrEqualTo(22);
        Files.delete(link);
    }

    private static void script(Path file, String command) throws IOException {
        assertThat(Files.writeString(file, "#!/bin/sh\n" + command).toFile().setExecutable(true))
                .isTrue();
    }

    @Test
    void onlyAChangeOrALostJarStartsABuild() throws IOException {
        for (String source :
                List.of("pom.xml", "bindings/pom.xml", "bindings/src/main/A", "src/pom.xml", "src/main/B")) {
            Files.createDirectories(checkout.root.resolve(source).getParent());
            Files.createFile(checkout.root.resolve(source));
        }
        String build = "cd \"$root\"; maven() { mkdir -p src/target/lib; echo jar >src/target/lib/a.jar; }; build src";
        assertThat(Child.run(checkout.after(build)).err()).contains("building");
        assertThat(Child.run(checkout.after(build))).isEqualTo(new Child.Result(0, "", ""));
        Files.writeString(checkout.root.resolve("bindings/src/main/A"), "changed");
        assertThat(Child.run(checkout.after(build)).err()).contains("building");
        Files.delete(checkout.root.resolve("src/target/lib/a.jar"));
        assertThat(Child.run(checkout.after(build)).err()).contains("building");
    }

    @Test
    void onMacOsTheJvmStartsOnTheFirstThread() throws IOException {
        Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
        script(java, "echo \"$@\"");
        String launch = "JAVA_HOME='" + folder + "/jdk'; launch lib Main";
        assertThat(Child.run(checkout.after("OSTYPE=darwin24; " + launch)).out())
                .contains("-XstartOnFirstThread");
        assertThat(Child.run(checkout.after("OSTYPE=linux-gnu; " + launch)).out())
                .contains("Main")
                .doesNotContain("-XstartOnFirstThread");
    }
}
