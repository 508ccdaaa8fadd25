package dev.swell.cli;

import java.io.PrintWriter;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandleProxies;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows how many frames are done: a bar on a terminal, and elsewhere a line for each tenth. */
final class Progress implements IntConsumer, AutoCloseable {
    private static final int STANDARD_ERROR = 2;
    private static final int BAR_COLUMNS = 72;
    private static final int BAR_MILLIS = 200;
    private static final int LINES = 10;

    private final PrintWriter err;
    private final int total;
    private final @Nullable ProgressBar bar;

    Progress(PrintWriter err, int total) {
        this.err = err;
        this.total = total;
        bar = total > 1 && errorsGoToTerminal()
                ? new ProgressBarBuilder()
                        .setTaskName("Frames")
                        .setInitialMax(total)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(BAR_MILLIS)
                        .setConsumer(new DelegatingProgressBarConsumer(
                                text -> err.append('\r').append(text).flush(), BAR_COLUMNS))
                        .build()
                : null;
    }

    /** {@link System#console} speaks only for standard input and output. */
    @SuppressWarnings("restricted")
    private static boolean errorsGoToTerminal() {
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
        if (bar != null) {
            bar.stepTo(done);
        } else if (total > 1 && done * LINES / total > (done - 1) * LINES / total) {
            err.println("swell: frame " + done + " of " + total);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            err.println();
        }
    }
}
