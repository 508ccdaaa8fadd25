package dev.swell.host.internal.glsl;

import dev.swell.host.internal.text.Line;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One of Shadertoy's tabs as code that follows {@code host/shadertoy.glsl}. Its function {@code swell_pixel} reads
 * {@code swell_position} and sets {@code swell_color}.
 *
 * @param uses the inputs and built-in functions that the code mentions, and {@code discard}
 */
public record Translation(List<Line> lines, Set<String> uses) {
    private static final String MACROS = """
            #define GL_ES 1
            #define GL_FRAGMENT_PRECISION_HIGH 1
            #define __VERSION__ 300
            #define HW_PERFORMANCE 1""";

    /** It goes through the preprocessor, since some shaders make mainImage a macro. */
    private static final String CALL = "{ vec2 swell_xy = gl_FragCoord.xy; mainImage(swell_color, swell_xy); }";

    /**
     * Checks and translates files, the last of which is the tab itself.
     *
     * @param pragmas is told of what follows each {@code #pragma}
     * @throws dev.swell.SwellException at the first mistake
     */
    public static Translation of(List<List<Line>> files, Consumer<List<Token>> pragmas) {
        Line top = files.getLast().getFirst();
        Preprocessor preprocessor = new Preprocessor(pragmas);
        preprocessor.run(top.generate(MACROS));
        Scopes scopes = new Scopes(inputs());
        Routine entry = new Routine(
                new Token(Token.Kind.WORD, "mainImage", top, 1, false),
                "swell_pixel",
                new Signature(Type.Opaque.VOID, List.of(), Set.of()));
        entry.defined = true;
        for (List<Line> file : files) {
            List<Token> tokens = preprocessor.run(file);
            if (!tokens.isEmpty()) {
                Cursor in = new Cursor(tokens);
                while (!in.atEnd()) {
                    if (!in.accept(";")) {
                        new Declarations(in, scopes, entry).parse(false);
                    }
                }
            }
        }
        List<Token> call = preprocessor.run(top.generate(CALL)).stream()
                .map(token -> entry.name.replacedBy(token.kind(), token.text()))
                .toList();
        scopes.open();
        new Statements(new Cursor(call), scopes, entry).body();
        return Linker.link(scopes, entry);
    }

    private static Map<String, Value> inputs() {
        Type vec3 = Scalar.FLOAT.times(3);
        Type vec4 = Scalar.FLOAT.times(4);
        Map<String, Value> inputs = new HashMap<>();
        Map.of(
                        "iResolution",
                        vec3,
                        "iTime",
                        Type.FLOAT,
                        "iTimeDelta",
                        Type.FLOAT,
                        "iFrameRate",
                        Type.FLOAT,
                        "iSampleRate",
                        Type.FLOAT,
                        "iFrame",
                        Type.INT,
                        "iMouse",
                        vec4,
                        "iDate",
                        vec4,
                        "iChannelTime",
                        new Type.Array(Type.FLOAT, 4),
                        "iChannelResolution",
                        new Type.Array(vec3, 4))
                .forEach((name, type) -> inputs.put(name, Value.of(type, name, Value.Access.FIXED)));
        for (int channel = 0; channel < 4; channel++) {
            inputs.put("iChannel" + channel, Value.of(Type.Opaque.SAMPLER, "iChannel" + channel, Value.Access.FIXED));
        }
        inputs.put("iGlobalTime", Value.of(Type.FLOAT, "iTime", Value.Access.FIXED));
        inputs.put("gl_FragCoord", Value.of(vec4, "swell_position", Value.Access.FIXED));
        inputs.put("swell_color", Value.of(vec4, "swell_color", Value.Access.WRITABLE));
        return inputs;
    }
}
