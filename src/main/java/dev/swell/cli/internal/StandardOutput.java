package dev.swell.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;
import java.util.function.IntSupplier;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;

/** Standard output that remembers why a write failed, which {@link System#out} keeps to itself. */
public final class StandardOutput extends ProxyOutputStream {
    private volatile @Nullable IOException failure;

    private StandardOutput() {
        super(new FileOutputStream(FileDescriptor.out));
    }

    /** Runs a program and returns its exit status, which is a failure if what it printed was lost. */
    public static int checked(IntSupplier program) {
        StandardOutput output = new StandardOutput();
        System.setOut(new PrintStream(output, true, System.out.charset()));
        int status = program.getAsInt();
        IOException failure = output.failure;
        // A reader that closes its pipe, as head does, has had all that it wants.
        if (failure == null
                || String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
            return status;
        }
        System.err.println("swell: cannot write to standard output: " + failure.getMessage());
        return Math.max(status, ExitCode.SOFTWARE);
    }

    @Override
    protected void handleIOException(IOException e) {
        failure = e;
    }
}
