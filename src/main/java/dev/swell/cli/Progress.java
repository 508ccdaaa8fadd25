package dev.swell.cli;

import java.io.PrintWriter;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandleProxies;
import java.time.Duration;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/** Shows how many frames are done: a bar on a terminal, and elsewhere a line for each tenth. */
final class Progress implements IntConsumer, AutoCloseable {
    private static final int STANDARD_ERROR = 2;
    private static final int BAR_COLUMNS = 30;
    private static final Duration BAR_INTERVAL = Duration.ofMillis(200);
    private static final int LINES = 10;

    private final PrintWriter err;
    private final int total;
    private final boolean hasBar;
    private final SlowNotice compiling;
    private long firstFrameAt;
    private long drawnAt;

    Progress(PrintWriter err, String effect, int total) {
        this.err = err;
        this.total = total;
        hasBar = total > 1 && errorsGoToTerminal();
        compiling = new SlowNotice(err, "compiling " + effect + " and drawing its first frame");
    }

    /** {@link System#console} speaks only for standard input and output. */
    @SuppressWarnings("restricted")
    static boolean errorsGoToTerminal() {
        Linker linker = Linker.nativeLinker();
        SymbolLookup libc = linker.defaultLookup();
        FunctionDescriptor signature = FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_INT);
        return libc.find("isatty")
                .or(() -> libc.find("_isatty"))
                .map(address -> MethodHandleProxies.asInterfaceInstance(
                        IntUnaryOperator.class, linker.downcallHandle(address, signature)))
                .filter(isatty -> isatty.applyAsInt(STANDARD_ERROR) != 0)
                .isPresent();
    }

    @Override
    public void accept(int done) {
        long now = System.nanoTime();
        compiling.close();
        if (!hasBar) {
            if (total > 1 && done * LINES / total > (done - 1) * LINES / total) {
                err.println("swell: frame " + done + " of " + total);
            }
        } else if (done == 1) {
            // The first frame waits for the compiler, so it says nothing of the pace.
            firstFrameAt = now;
            draw(done, "");
        } else if (done == total || now - drawnAt > BAR_INTERVAL.toNanos()) {
            Duration left = Duration.ofNanos(now - firstFrameAt)
                    .multipliedBy(total - done)
                    .dividedBy(done - 1);
            draw(done, String.format(Locale.ROOT, "%d:%02d left", left.toMinutes(), left.toSecondsPart()));
        }
    }

    private void draw(int done, String estimate) {
        int filled = done * BAR_COLUMNS / total;
        err.format(
                        "\r[%s%s] frame %s of %s  %-14s",
                        "#".repeat(filled), " ".repeat(BAR_COLUMNS - filled), done, total, estimate)
                .flush();
        drawnAt = System.nanoTime();
    }

    @Override
    public void close() {
        compiling.close();
        if (drawnAt != 0) {
            err.println();
        }
    }
}
