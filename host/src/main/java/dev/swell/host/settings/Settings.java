package dev.swell.host.settings;

import dev.swell.SwellException;
import dev.swell.host.internal.text.Names;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A value for each of an effect's parameters. Immutable. */
public final class Settings {
    /** The name of the choice that sets each parameter with several defaults. */
    public static final String PRESET = "preset";

    private final List<Parameter> parameters;
    private final Map<String, Integer> indices;

    /** A vector's components, and one number for any other kind. None of the arrays is ever changed. */
    private final double[][] values;

    private Settings(List<Parameter> parameters, Map<String, Integer> indices, double[][] values) {
        this.parameters = parameters;
        this.indices = indices;
        this.values = values;
    }

    static Settings defaults(List<Parameter> parameters) {
        Map<String, Integer> indices = new LinkedHashMap<>();
        for (Parameter parameter : parameters) {
            if (indices.put(parameter.name(), indices.size()) != null) {
                throw new SwellException("two parameters are named " + parameter.name());
            }
            if (parameter.defaultCount() > 1) {
                requirePresets(
                        parameter, indices.containsKey(PRESET) ? parameters.get(indices.get(PRESET)) : parameter);
            }
        }
        double[][] values =
                parameters.stream().map(parameter -> parameter.initial(0)).toArray(double[][]::new);
        return new Settings(List.copyOf(parameters), indices, values);
    }

    private static void requirePresets(Parameter parameter, Parameter preset) {
        if (preset.choices().size() != parameter.defaultCount() || preset.initial(0)[0] != 0) {
            throw new SwellException(
                    "%s has %s defaults, so a choice named preset must come before it, with as many values and the first as its default"
                            .formatted(parameter.name(), parameter.defaultCount()));
        }
    }

    /** Returns the parameters in the order of their declarations. */
    public List<Parameter> parameters() {
        return parameters;
    }

    /** Tells whether there is a parameter of this name. */
    public boolean has(String name) {
        return indices.containsKey(name);
    }

    /**
     * Returns these settings with one value changed. A {@link #PRESET} also changes those that it has defaults for.
     *
     * @throws SwellException if there is no such parameter or the value does not suit it
     */
    public Settings with(String name, String value) {
        int index = indexOf(name);
        double[][] changed = values.clone();
        changed[index] = parameters.get(index).parse(value);
        for (int other = 0; name.equals(PRESET) && other < changed.length; other++) {
            if (parameters.get(other).defaultCount() > 1) {
                changed[other] = parameters.get(other).initial((int) changed[index][0]);
            }
        }
        return new Settings(parameters, indices, changed);
    }

    /** Returns these settings with a number changed, or a colour given as 0xRRGGBB. */
    public Settings with(String name, double value) {
        return with(name, parameters.get(indexOf(name)).spell(value));
    }

    /** Returns these settings with a vector changed. */
    public Settings with(String name, double... components) {
        Parameter parameter = parameters.get(indexOf(name));
        return with(name, Arrays.stream(components).mapToObj(parameter::spell).collect(Collectors.joining(",")));
    }

    /**
     * Returns a value as a number: a bool is 0 or 1, a choice its position and a colour 0xRRGGBB.
     *
     * @throws SwellException if there is no such parameter, or it is a vector
     */
    public double number(String name) {
        double[] numbers = values[indexOf(name)];
        if (numbers.length > 1) {
            throw new SwellException(name + " is a vector, and not one number");
        }
        return numbers[0];
    }

    /** Returns a vector's components, or the one {@link #number} of any other kind. */
    public double[] numbers(String name) {
        return values[indexOf(name)].clone();
    }

    /** Returns a value as {@code --set} would spell it. */
    public String text(String name) {
        int index = indexOf(name);
        return parameters.get(index).format(values[index]);
    }

    /** Returns the values that differ from their defaults or their preset's, by name, in the order of the declarations. */
    public Map<String, String> changes() {
        Map<String, String> changes = new LinkedHashMap<>();
        int preset = has(PRESET) ? (int) number(PRESET) : 0;
        for (Parameter parameter : parameters) {
            if (!Arrays.equals(numbers(parameter.name()), parameter.initial(preset))) {
                changes.put(parameter.name(), text(parameter.name()));
            }
        }
        return changes;
    }

    private int indexOf(String name) {
        Integer index = indices.get(name);
        if (index == null) {
            throw new SwellException(Names.unknown("parameter", name, indices.keySet()));
        }
        return index;
    }
}
