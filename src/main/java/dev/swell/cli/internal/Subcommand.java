package dev.swell.cli.internal;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: its place in the parser, and the two streams. */
@SuppressWarnings("NullAway.Init") // picocli fills the field
public abstract class Subcommand {
    @Spec
    protected CommandSpec command;

    protected final PrintWriter out() {
        return command.commandLine().getOut();
    }

    protected final PrintWriter err() {
        return command.commandLine().getErr();
    }
}
