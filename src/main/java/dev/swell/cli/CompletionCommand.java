package dev.swell.cli;

import dev.swell.cli.internal.Subcommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(name = "completion", description = "Print a script for bash or zsh: source <(swell completion)")
final class CompletionCommand extends Subcommand implements Runnable {

    @Override
    public void run() {
        out().println(AutoComplete.bash("swell", Main.commandLine("")));
    }
}
