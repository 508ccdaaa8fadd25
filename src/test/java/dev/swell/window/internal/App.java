package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** A running JVM with a window, and what it has printed. */
final class App implements AutoCloseable {
    private final Process process;
    private final Log out;
    private final Log err;

    App(ProcessBuilder program, Path folder) throws IOException {
        out = new Log(Files.createTempFile(folder, "out", ".txt"));
        err = new Log(Files.createTempFile(folder, "err", ".txt"));
        process = program.directory(folder.toFile())
                .redirectOutput(out.file.toFile())
                .redirectError(err.file.toFile())
                .start();
    }

    /** Returns {@code swell run}, with a {@link Puppet} beside it. */
    static ProcessBuilder run(Object... arguments) {
        return Child.java(Puppet.class, Desktop.words(new String[] {"run"}, arguments));
    }

    /** Gives the puppet an order. */
    void tell(String order) {
        try {
            process.getOutputStream().write((order + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(err.take(), e);
        }
    }

    /** Waits for whole lines on standard output, and returns those that are new. */
    String awaitOut() {
        return out.await();
    }

    String awaitErr() {
        return err.await();
    }

    String takeOut() {
        return out.take();
    }

    String takeErr() {
        return err.take();
    }

    /** Ends a wait at once, with the reason, where the process has died. */
    void requireAlive() {
        if (!process.isAlive()) {
            throw new IllegalStateException("exit status " + process.exitValue() + ": " + err.take());
        }
    }

    /** Returns the share of one core that the process uses in the next half second. */
    double load() {
        Duration before = process.info().totalCpuDuration().orElseThrow();
        Wait.millis(500);
        return (double) process.info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .minus(before)
                        .toMillis()
                / 500;
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    void terminate() {
        process.destroy();
    }

    /** Waits for the exit, and returns what has not been taken of the output. */
    Child.Result end() {
        Wait.until(() -> assertThat(process.isAlive()).as("running").isFalse());
        return new Child.Result(process.exitValue(), out.take(), err.take());
    }

    void assertEndsQuietly() {
        assertThat(end()).isEqualTo(new Child.Result(0, "", ""));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private final class Log {
        private final Path file;
        private int taken;

        Log(Path file) {
            this.file = file;
        }

        String await() {
            Wait.until(() -> {
                requireAlive();
                assertThat(unread()).endsWith("\n");
            });
            return take().strip();
        }

        String take() {
            String text = unread();
            taken += text.length();
            return text;
        }

        private String unread() {
            try {
                return Files.readString(file).substring(taken);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
