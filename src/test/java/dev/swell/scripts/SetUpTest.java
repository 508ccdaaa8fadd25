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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SetUpTest {
    @TempDir
    Path folder;

    private Checkout checkout;

    @BeforeEach
    void copy() throws IOException {
        checkout = new Checkout(folder);
    }

    /** Returns a shell that fills an entry of the cache, pausing half way until its input ends. */
    private ProcessBuilder provide() {
        return checkout.after("""
                install() { say installing; mkdir "$1"; cat; echo whole >"$1/file"; }
                provide entry install
                echo "$cache/entry/file"
                """);
    }

    private Path entry() {
        return checkout.home.resolve(".cache/swell/entry/file");
    }

    private Process installing() throws IOException {
        Process first = provide().start();
        assertThat(first.errorReader().readLine()).contains("installing");
        return first;
    }

    @Test
    void anEntryIsSetUpOnceAndAgainAfterDamage() throws IOException {
        assertThat(Child.run(provide()).err()).contains("installing");
        assertThat(Child.run(provide())).isEqualTo(new Child.Result(0, entry() + "\n", ""));
        Files.writeString(entry(), "cut");
        Files.setLastModifiedTime(entry(), FileTime.from(Instant.now().plusSeconds(1)));
        assertThat(Child.run(provide()).err()).contains("damaged");
        assertThat(entry()).hasContent("whole");
        Files.delete(entry());
        assertThat(Child.run(provide()).err()).contains("damaged");
        assertThat(entry()).hasContent("whole");
    }

    /** Git Bash cannot make links, so neither can this machine. */
    @Test
    void ofTwoFirstRunsOneWaitsForTheOther() throws Exception {
        Checkout.script(checkout.bin.resolve("ln"), "exit 1");
        Process first = installing();
        Process second = provide().start();
        try (BufferedReader messages = second.errorReader()) {
            assertThat(messages.readLine()).contains("waiting for another run");
            first.getOutputStream().close();
            assertThat(List.of(first.waitFor(), second.waitFor())).containsOnly(0);
            assertThat(messages.lines()).isEmpty();
        }
        assertThat(entry()).hasContent("whole");
    }

    @Test
    void aKilledSetUpDoesNotHoldUpTheNext() throws Exception {
        Process killed = installing();
        killed.descendants().forEach(ProcessHandle::destroyForcibly);
        killed.destroyForcibly().waitFor();
        assertThat(Child.run(provide()).status()).isZero();
        assertThat(entry()).hasContent("whole");
    }

    @Test
    void aLockThatCannotBeMadeIsAFailureAndNoWait() {
        assertThat(Child.run(checkout.after("locked \"$HOME/absent/a.lock\" true")))
                .isEqualTo(new Child.Result(1, "", "swell: cannot write to " + checkout.home + "/absent\n"));
    }

    /** Root can write anywhere, so the home is under a file. */
    @Test
    void withAHomeThatCannotBeWrittenTheCacheMoves() throws IOException {
        ProcessBuilder shell = provide();
        shell.environment().put("HOME", Files.createFile(folder.resolve("file")) + "/home");
        shell.environment().put("TMPDIR", folder.toString());
        Child.Result result = Child.run(shell);
        assertThat(result.err()).contains("cannot write to", "SWELL_CACHE");
        assertThat(Path.of(result.out().strip())).startsWith(folder).hasContent("whole");
    }

    @Test
    void aUserWhoIsNotRootIsToldWhatToInstall() {
        Child.Result result = Child.run(checkout.after("id() { echo 1000; }; need_programs bash:bash Xnone:xnone"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).endsWith("sudo apt-get install xnone\n");
    }

    private static Path jdk(Path home, int release) throws IOException {
        Checkout.script(home.resolve("bin/javac"), "true");
        Checkout.script(home.resolve("bin/java"), "echo \"$@\"");
        Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + release + ".0.2\"\r\n");
        return home;
    }

    /** The machine's own JDKs may come first, so none but a JDK 99 will do. */
    @ParameterizedTest
    @ValueSource(
            strings = {".jdks/temurin-99", "Library/Java/JavaVirtualMachines/a/Contents/Home", "Programs/A Maker/jdk-99"
            })
    void anOldJdkIsPassedOverForOneInAUsualFolder(String place) throws IOException {
        Path wanted = jdk(checkout.home.resolve(place), 99);
        jdk(folder.resolve("old"), 17);
        ProcessBuilder shell =
                checkout.after("oldest_jdk=99; JAVA_HOME=\"$HOME/../old\"; find_jdk; echo \"$JAVA_HOME\"");
        shell.environment().put("PROGRAMFILES", checkout.home + "/Programs");
        assertThat(Child.run(shell).out().strip()).isEqualTo(wanted.toString());
    }

    @Test
    void onlyAChangeOrALostJarStartsABuild() throws IOException {
        for (String source :
                List.of("pom.xml", "bindings/pom.xml", "bindings/src/main/A", "src/pom.xml", "src/main/B")) {
            Files.createDirectories(checkout.root.resolve(source).getParent());
            Files.createFile(checkout.root.resolve(source));
        }
        Checkout.script(checkout.bin.resolve("mvn"), "mkdir -p src/target/lib; echo jar >src/target/lib/a.jar");
        String build = "build src";
        assertThat(Child.run(checkout.after(build)).err()).contains("building");
        assertThat(Child.run(checkout.after("set_up() { say Java was started; }; " + build)))
                .isEqualTo(new Child.Result(0, "", ""));
        Path changed = Files.writeString(checkout.root.resolve("bindings/src/main/A"), "changed");
        Files.setLastModifiedTime(changed, FileTime.from(Instant.EPOCH));
        assertThat(Child.run(checkout.after(build)).err()).contains("building");
        Checkout.script(checkout.root.resolve("examples/src/main/C"), "");
        assertThat(Child.run(checkout.after(build)).err()).isEmpty();
        Checkout.script(checkout.root.resolve("another/src/main/D"), "");
        assertThat(Child.run(checkout.after(build)).err()).contains("building");
        Files.delete(checkout.root.resolve("src/target/lib/a.jar"));
        assertThat(Child.run(checkout.after(build)).err()).contains("building");
    }

    @Test
    void onMacOsTheJvmStartsOnTheFirstThread() throws IOException {
        String launch = "JAVA_HOME='" + jdk(folder.resolve("jdk"), 22) + "'; launch lib Main";
        assertThat(Child.run(checkout.after("OSTYPE=darwin24; " + launch)).out())
                .contains("-XstartOnFirstThread");
        assertThat(Child.run(checkout.after("OSTYPE=linux-gnu; " + launch)).out())
                .contains("Main")
                .doesNotContain("-XstartOnFirstThread");
    }

    @Test
    void underGitBashTheJvmGetsWindowsPaths() throws IOException {
        Checkout.script(checkout.bin.resolve("cygpath"), "echo \"C:$2\"");
        String launch = "OSTYPE=msys; JAVA_HOME='" + jdk(folder.resolve("jdk"), 22) + "'; launch /lib Main";
        assertThat(Child.run(checkout.after(launch)).out())
                .isEqualTo("@C:" + checkout.root + "/scripts/lib/java.options -cp C:/lib/* Main\n");
    }

    @Test
    void aFailedBuildShowsItsCauseAndLeavesNoPackageAndAFullFolderIsLeftAlone() throws IOException {
        Checkout.script(checkout.bin.resolve("mvn"), "echo a mistake; exit 1");
        Path output = folder.resolve("my package");
        ProcessBuilder packaging = checkout.run("bash", checkout.root + "/scripts/package", "--output=" + output);
        packaging.environment().put("VK_DRIVER_FILES", "none is needed");
        Child.Result failed = Child.run(packaging);
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.err()).contains("a mistake", "the build failed");
        assertThat(output).isEmptyDirectory();

        Path kept = Files.writeString(output.resolve("README.md"), "mine");
        assertThat(Child.run(packaging).err()).contains("is in the way");
        assertThat(kept).hasContent("mine");
    }
}
