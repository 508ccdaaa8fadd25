package dev.swell.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "completion", description = "Print a script for bash or zsh: source <(swell completion)")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CompletionCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        command.commandLine().getOut().println(AutoComplete.bash("swell", Main.commandLine("")));
    }
}
