package dev.swell.cli;

import dev.swell.testing.Child;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** Runs the command in this JVM. */
final class Cli {
    private Cli() {}

    static Child.Result run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine(arguments.length == 0 ? "" : arguments[0].toString())
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Child.Result(status, out.toString(), err.toString());
    }
}
