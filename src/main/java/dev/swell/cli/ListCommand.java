package dev.swell.cli;

import dev.swell.cli.internal.Subcommand;
import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.internal.text.Numbers;
import dev.swell.host.settings.Parameter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "List the built-in effects and their parameters, or those of the ones named.")
final class ListCommand extends Subcommand implements Runnable {

    @Parameters(
            paramLabel = "EFFECT",
            completionCandidates = EffectOptions.BuiltIn.class,
            description = "A built-in effect or a shader file.")
    private List<String> names = new ArrayList<>();

    @Override
    public void run() {

        for (String name : names.isEmpty() ? Effects.names() : names) {
            Effect effect = EffectOptions.load(command, name);
            out().println((name + "  " + effect.description()).strip());
            for (Parameter parameter : effect.settings().parameters()) {
                String setting = parameter.name() + "=" + parameter.defaultValue();
                out().println("    %-22s %-18s %s"
                        .formatted(setting, domain(parameter), parameter.description())
                        .stripTrailing());
            }
        }
    }

    private static String domain(Parameter parameter) {
        return switch (parameter.kind()) {
            case F32, I32, VEC2F, VEC3F, VEC4F ->
                Numbers.format(parameter.min()) + ".." + Numbers.format(parameter.max());
            case COLOR, LINEAR_COLOR -> "#rrggbb";
            case BOOL, CHOICE -> String.join("|", parameter.choices());
        };
    }
}
