package dev.swell.host.internal.formats.pixel;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import dev.swell.SwellException;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Declares parameters in WGSL: numbers, vectors and colours in a uniform, bools and choices as constants. */
final class ParameterCode {
    private final Map<Parameter, Line> parameters = new LinkedHashMap<>();

    void add(Parameter parameter, Line line) {
        if (parameters.keySet().stream().anyMatch(other -> other.name().equals(parameter.name()))) {
            throw new SwellException("the parameter " + parameter.name() + " is declared twice");
        }
        parameters.put(parameter, line);
        // So that a mistake among the presets is reported at its line.
        var _ = PARAMETERS.defaults(parameters());
    }

    List<Parameter> parameters() {
        return List.copyOf(parameters.keySet());
    }

    /** Returns the bools and choices whose constants are among these names of WGSL. */
    List<String> choicesAmong(Set<String> names) {
        return parameters.keySet().stream()
                .filter(parameter -> !parameter.choices().isEmpty() && names.contains(constant(parameter)))
                .map(Parameter::name)
                .toList();
    }

    private static String constant(Parameter parameter) {
        return parameter.name().toUpperCase(Locale.ROOT);
    }

    /** Returns the constants that a bool or a choice declares when it has the value at a position, and none for others. */
    static Map<String, String> constants(Parameter parameter, int position) {
        Map<String, String> constants = new LinkedHashMap<>();
        if (parameter.kind() == Parameter.Kind.BOOL) {
            constants.put(constant(parameter), parameter.choices().get(position));
        } else if (parameter.kind() == Parameter.Kind.CHOICE) {
            constants.put(constant(parameter), Integer.toString(position));
            for (String choice : parameter.choices()) {
                constants.put(
                        constant(parameter) + "_" + choice.toUpperCase(Locale.ROOT),
                        Integer.toString(parameter.choices().indexOf(choice)));
            }
        }
        return constants;
    }

    List<Line> write(Settings settings, Line anywhere) {
        List<Line> constants = new ArrayList<>();
        List<Line> struct = new ArrayList<>(anywhere.generate("struct SwellParams {"));
        parameters.forEach((parameter, line) -> {
            String name = parameter.name();
            // This fills the parameter's 16 bytes. OpenGL would ignore an @align.
            String gap = "swell_gap_" + struct.size();
            switch (parameter.kind()) {
                case F32 -> struct.add(line.withText(name + ": f32, " + gap + ": vec2f,"));
                case I32 -> struct.add(line.withText(name + ": i32, " + gap + ": vec2f,"));
                case VEC2F -> struct.add(line.withText(name + ": vec2f, " + gap + ": vec2f,"));
                case VEC3F, COLOR, LINEAR_COLOR -> struct.add(line.withText(name + ": vec3f, " + gap + ": f32,"));
                case VEC4F -> struct.add(line.withText(name + ": vec4f,"));
                case BOOL, CHOICE ->
                    constants(parameter, (int) settings.number(name))
                            .forEach((constant, value) ->
                                    constants.add(line.withText("const " + constant + " = " + value + ";")));
            }
        });
        // WGSL allows no empty struct.
        struct.addAll(anywhere.generate("swell_end: vec4f }"));
        struct.addAll(constants);
        return struct;
    }
}
