package dev.swell.host.internal.formats.pixel;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Sizing;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Names;
import dev.swell.host.internal.text.Numbers;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A size whose expression names parameters. It is worked out with their values written in their places. */
final class ParameterSizing implements Sizing {
    /** A member of {@code params}, or a name that may be a bool's or a choice's constant. */
    private static final Pattern NAME = Pattern.compile("(?<![\\w.])(?:params\\s*\\.\\s*(\\w+)|[A-Z]\\w*)");

    private final String text;
    private final List<Parameter> named;
    private final Function<String, Extent> reader;
    private final Line line;
    private final boolean hasDepth;

    /** The last result, and the values that gave it. */
    private volatile Map.@Nullable Entry<List<String>, Extent> last;

    private ParameterSizing(
            String text, List<Parameter> named, Function<String, Extent> reader, Line line, Settings defaults) {
        this.text = text;
        this.named = named;
        this.reader = reader;
        this.line = line;
        boolean deep = workOut(defaults, "").hasDepth();
        for (Parameter parameter : named) {
            for (String end : ends(parameter, defaults)) {
                String cure = parameter.choices().isEmpty() ? "; narrow the range of " + parameter.name() : "";
                deep |= workOut(defaults.with(parameter.name(), end), cure).hasDepth();
            }
        }
        hasDepth = deep;
    }

    /**
     * Reads an expression, and tries it at the ends of each parameter's range, so that no slider leads to a mistake.
     *
     * @param reader works out an expression that names no parameter
     */
    static Sizing read(String text, List<Parameter> declared, Function<String, Extent> reader, Line line) {
        List<Parameter> named = NAME.matcher(text)
                .results()
                .flatMap(found -> owners(found, declared).stream())
                .distinct()
                .toList();
        if (named.isEmpty()) {
            return reader.apply(text);
        }
        return new ParameterSizing(text, named, reader, line, PARAMETERS.defaults(declared));
    }

    private static List<Parameter> owners(MatchResult found, List<Parameter> declared) {
        String member = found.group(1);
        if (member == null) {
            return declared.stream()
                    .filter(parameter -> ParameterCode.constants(parameter, 0).containsKey(found.group()))
                    .toList();
        }
        Parameter parameter = declared.stream()
                .filter(candidate -> candidate.name().equals(member))
                .findFirst()
                .orElseThrow(() -> new SwellException(Names.unknown(
                        "parameter",
                        member,
                        declared.stream().map(Parameter::name).toList())));
        if (!parameter.choices().isEmpty()) {
            throw new SwellException(
                    "a bool or a choice is not in params; use the constant " + member.toUpperCase(Locale.ROOT));
        }
        if (parameter.kind() == Parameter.Kind.COLOR || parameter.kind() == Parameter.Kind.LINEAR_COLOR) {
            throw new SwellException(member + " is a colour; take a size from a parameter of the type i32");
        }
        return List.of(parameter);
    }

    private static List<String> ends(Parameter parameter, Settings defaults) {
        if (!parameter.choices().isEmpty()) {
            return parameter.choices();
        }
        boolean whole = parameter.kind() == Parameter.Kind.I32;
        List<String> ends = new ArrayList<>();
        for (double end : List.of(
                whole ? Math.ceil(parameter.min()) : parameter.min(),
                whole ? Math.floor(parameter.max()) : parameter.max())) {
            ends.add(String.join(
                    ",", Collections.nCopies(defaults.numbers(parameter.name()).length, Numbers.format(end))));
        }
        return ends;
    }

    @Override
    public boolean hasDepth() {
        return hasDepth;
    }

    @Override
    public List<String> parameters() {
        return named.stream().map(Parameter::name).toList();
    }

    @Override
    public Extent with(Settings settings) {
        List<String> values = parameters().stream().map(settings::text).toList();
        Map.Entry<List<String>, Extent> known = last;
        if (known == null || !known.getKey().equals(values)) {
            try {
                known = Map.entry(values, workOut(settings, ""));
            } catch (SwellException e) {
                throw LineErrors.at(line, String.valueOf(e.getMessage()));
            }
            last = known;
        }
        return known.getValue();
    }

    private Extent workOut(Settings settings, String cure) {
        try {
            return reader.apply(
                    NAME.matcher(text).replaceAll(found -> Matcher.quoteReplacement(value(found, settings))));
        } catch (SwellException e) {
            String values = parameters().stream()
                    .map(name -> name + "=" + settings.text(name))
                    .collect(Collectors.joining(" and "));
            throw new SwellException("with " + values + ", " + e.getMessage() + cure, e);
        }
    }

    private String value(MatchResult found, Settings settings) {
        for (Parameter parameter : named) {
            String name = parameter.name();
            if (name.equals(found.group(1))) {
                return parameter.kind().name().toLowerCase(Locale.ROOT) + "(" + settings.text(name) + ")";
            }
            if (!parameter.choices().isEmpty()) {
                String constant = ParameterCode.constants(parameter, (int) settings.number(name))
                        .get(found.group());
                if (constant != null) {
                    return constant;
                }
            }
        }
        return found.group();
    }
}
