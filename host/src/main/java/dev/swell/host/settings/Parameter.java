package dev.swell.host.settings;

import dev.swell.SwellException;
import dev.swell.host.internal.text.Names;
import dev.swell.host.internal.text.Numbers;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Something about an effect that a user can set, as its shader declares it with {@code #param}. */
public final class Parameter {
    /** The types of parameter. Later releases may add to them. */
    public enum Kind {
        /** A number in a range. */
        F32,
        /** A whole number in a range. */
        I32,
        /** A colour, which the shader gets as written. */
        COLOR,
        /** A colour, which the shader gets in linear light. */
        LINEAR_COLOR,
        /** True or false; a constant of the shader. */
        BOOL,
        /** One of several names; a constant of the shader. */
        CHOICE,
        /** Two numbers, which share a range. */
        VEC2F,
        /** Three numbers, which share a range. */
        VEC3F,
        /** Four numbers, which share a range. */
        VEC4F
    }

    private static final String NAME = "[a-z][a-z0-9_]*";
    private static final Pattern DECLARATION =
            Pattern.compile("(" + NAME + ")\\s*:\\s*([\\w<>]+)\\s*=\\s*+(\\S.*?)(?:(?<!\\s)\\s++in\\s++(.+))?");
    private static final Pattern BRACKETED = Pattern.compile("(vec[234]f?)?\\s*+\\((.*)\\)");
    private static final Pattern RANGE = Pattern.compile("(\\S+?)\\s*\\.\\.\\s*(\\S+)");
    private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{6})");
    private static final List<String> BOOLEANS = List.of("false", "true");
    private static final List<String> BOOLEAN_SPELLINGS = List.of("false", "true", "off", "on", "no", "yes", "0", "1");

    private final String name;
    private final Kind kind;
    private final String description;
    private final double min;
    private final double max;
    private final List<String> choices;
    /** One default, or one for each preset. */
    private final double[][] initials;

    private Parameter(String name, Kind kind, String initial, String domain, String description) {
        this.name = name;
        this.kind = kind;
        this.description = description;
        choices = kind == Kind.CHOICE ? choicesIn(domain) : kind == Kind.BOOL ? BOOLEANS : List.of();
        if (kind == Kind.F32 || kind == Kind.I32 || components() > 1) {
            Matcher range = RANGE.matcher(domain);
            if (!range.matches()) {
                throw new SwellException(name + " needs a range" + (components() > 1 ? " for all its components" : "")
                        + ", as in '= " + initial + " in 0..10'");
            }
            double widest = kind == Kind.I32 ? Integer.MAX_VALUE : 1e30;
            min = Numbers.within("the range's start", Numbers.parse(name, range.group(1)), -widest, widest);
            max = Numbers.within("the range's end", Numbers.parse(name, range.group(2)), -widest, widest);
            if (max < min) {
                throw new SwellException("the range " + domain + " runs backward; put the smaller number first");
            }
        } else if (kind != Kind.CHOICE && !domain.isEmpty()) {
            throw new SwellException(name + " takes no range; remove 'in " + domain + "'");
        } else {
            min = 0;
            max = choices.isEmpty() ? 0xffffff : choices.size() - 1;
        }
        String[] defaults = kind == Kind.CHOICE ? new String[] {initial} : initial.split("\\|", -1);
        initials = Arrays.stream(defaults).map(this::parse).toArray(double[][]::new);
    }

    static Parameter declare(String declaration, String description) {
        Matcher parts = DECLARATION.matcher(declaration.strip());
        if (!parts.matches()) {
            throw new SwellException(
                    "expected a lower-case name, a type and a default, as in" + " '#param speed: f32 = 0.5 in 0..2'");
        }
        List<String> types = Arrays.stream(Kind.values())
                .map(kind -> kind.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!types.contains(parts.group(2))) {
            throw new SwellException(Names.unknown("type", parts.group(2), types));
        }
        Kind kind = Kind.valueOf(parts.group(2).toUpperCase(Locale.ROOT));
        return new Parameter(
                parts.group(1), kind, parts.group(3), Objects.requireNonNullElse(parts.group(4), ""), description);
    }

    private static List<String> choicesIn(String domain) {
        List<String> choices = List.of(domain.split("\\s*\\|\\s*", -1));
        if (!choices.stream().allMatch(choice -> choice.matches(NAME))) {
            throw new SwellException("a choice lists lower-case names, as in '= calm in calm|rough'");
        }
        if (Set.copyOf(choices).size() < choices.size()) {
            throw new SwellException("a choice lists each name once, as in '= calm in calm|rough'");
        }
        return choices;
    }

    /** Returns the name that {@code --set} takes. */
    public String name() {
        return name;
    }

    /** Returns the type. */
    public Kind kind() {
        return kind;
    }

    /** Returns the comment that follows the declaration, or an empty string. */
    public String description() {
        return description;
    }

    /** Returns the least value of a number, or of each of a vector's. */
    public double min() {
        return min;
    }

    /** Returns the greatest value of a number, or of each of a vector's. */
    public double max() {
        return max;
    }

    /** Returns the values that a choice or a bool can take, and none for the other kinds. */
    public List<String> choices() {
        return choices;
    }

    /** Returns the default, or that of the first preset, as {@code --set} would spell it. */
    public String defaultValue() {
        return format(initials[0]);
    }

    int defaultCount() {
        return initials.length;
    }

    double[] initial(int preset) {
        return initials[initials.length > 1 ? preset : 0];
    }

    private int components() {
        return switch (kind) {
            case VEC2F -> 2;
            case VEC3F -> 3;
            case VEC4F -> 4;
            default -> 1;
        };
    }

    /** Reads a value. A vector is {@code 1, 0}, {@code (1, 0)} or as WGSL spells it, where one number stands for all. */
    double[] parse(String text) {
        if (components() == 1) {
            return new double[] {parseOne(text)};
        }
        Matcher brackets = BRACKETED.matcher(text.strip());
        boolean bracketed = brackets.matches();
        List<String> parts = List.of((bracketed ? brackets.group(2) : text).split(",", -1));
        if (bracketed && brackets.group(1) != null && parts.size() == 1) {
            parts = Collections.nCopies(components(), parts.getFirst());
        }
        if (parts.size() != components()) {
            throw new SwellException("%s takes %s numbers with commas between, as in %s, not '%s'"
                    .formatted(name, components(), "1,0" + ",0".repeat(components() - 2), text));
        }
        return parts.stream().mapToDouble(this::parseOne).toArray();
    }

    private double parseOne(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        return switch (kind) {
            case F32, VEC2F, VEC3F, VEC4F -> Numbers.within(name, Numbers.parse(name, text), min, max);
            case I32 -> {
                double value = Numbers.within(name, Numbers.parse(name, text), min, max);
                if (value != Math.rint(value)) {
                    throw new SwellException(name + " must be a whole number, not " + text);
                }
                yield value;
            }
            case COLOR, LINEAR_COLOR -> {
                Matcher color = COLOR.matcher(word);
                if (!color.matches()) {
                    throw new SwellException(name + " must be a colour such as #9bf0e2, not '" + text + "'");
                }
                yield Integer.parseInt(color.group(1), 16);
            }
            case BOOL -> indexIn(BOOLEAN_SPELLINGS, word) % 2;
            case CHOICE -> indexIn(choices, word);
        };
    }

    /** Returns the text that a number from Java stands for. */
    String spell(double value) {
        return switch (kind) {
            // As a double, 0.1f would be past a range that ends at 0.1.
            case F32, VEC2F, VEC3F, VEC4F ->
                (float) value == value ? Float.toString((float) value) : Double.toString(value);
            case COLOR, LINEAR_COLOR -> value == (int) value ? formatOne(value) : Double.toString(value);
            case I32, BOOL, CHOICE -> Numbers.format(value);
        };
    }

    private int indexIn(List<String> spellings, String word) {
        if (!spellings.contains(word)) {
            throw new SwellException(Names.unknown("value of " + name, word, choices));
        }
        return spellings.indexOf(word);
    }

    String format(double[] value) {
        return Arrays.stream(value).mapToObj(this::formatOne).collect(Collectors.joining(","));
    }

    private String formatOne(double value) {
        return switch (kind) {
            case F32, I32, VEC2F, VEC3F, VEC4F -> Numbers.format(value);
            case COLOR, LINEAR_COLOR -> "#%06x".formatted((int) value);
            case BOOL, CHOICE -> choices.get((int) value);
        };
    }
}
