package dev.swell.cli;

import dev.swell.SwellException;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Marks the mistakes that are wrong usage, which exits with 2. */
final class Usage {
    private Usage() {}

    /** Runs a step whose every complaint is about the command line itself. */
    static <T> T check(CommandSpec command, Supplier<T> step) {
        try {
            return step.get();
        } catch (SwellException e) {
            throw new ParameterException(command.commandLine(), e.getMessage(), e);
        }
    }
}
