package dev.swell.toys.glsl;

import dev.swell.host.internal.text.Names;
import dev.swell.webgpu.internal.glsl.Cursor;
import dev.swell.webgpu.internal.glsl.Lexer;
import dev.swell.webgpu.internal.glsl.Preprocessor;
import dev.swell.webgpu.internal.glsl.Token;
import dev.swell.webgpu.internal.source.Line;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One of Shadertoy's tabs as code that follows {@code shadertoy/support.glsl}. Its function {@code swell_pixel} reads
 * {@code swell_position}, and for a cube's face {@code swell_ray}, and sets {@code swell_color}.
 *
 * @param uses the inputs and built-in functions that the code mentions, and {@code discard}
 * @param shapes the shape that the code needs in each channel whose shape was not given, where that is not flat
 * @param unset the uniforms that the code reads and nothing sets
 * @param tables the contents of {@code swell_tables}, which is empty if the code does not read it
 * @param inWgsl gives the lines as WGSL that follows {@code shadertoy/support.wgsl}
 */
public record Translation(
        List<Line> lines,
        Set<String> uses,
        Map<Integer, SamplerKind> shapes,
        List<String> unset,
        ByteBuffer tables,
        Supplier<List<Line>> inWgsl) {
    private static final List<String> DIRECTIVES =
            List.of("define undef if ifdef ifndef elif else endif error pragma extension version line".split(" "));

    private static final String MACROS = """
            #define GL_ES 1
            #define GL_FRAGMENT_PRECISION_HIGH 1
            #define __VERSION__ 300
            #define __FILE__ 0
            #define HW_PERFORMANCE 1""";

    /** The function that draws a tab. */
    public enum Main {
        IMAGE("mainImage", "", ""),
        CUBE("mainCubemap", ", vec3(0), swell_ray", ", in vec3 rayOri, in vec3 rayDir");

        final String function;
        private final String arguments;
        private final String parameters;

        Main(String function, String arguments, String parameters) {
            this.function = function;
            this.arguments = arguments;
            this.parameters = parameters;
        }

        private String call() {
            return "{ vec2 swell_xy = gl_FragCoord.xy; " + function + "(swell_color, swell_xy" + arguments + "); }";
        }

        @Override
        public String toString() {
            return "void " + function + "(out vec4 fragColor, in vec2 fragCoord" + parameters + ")";
        }
    }

    /** A tab's tokens, once its directives have been carried out. */
    public static final class Source {
        private final Preprocessor preprocessor;
        private final List<List<Token>> files = new ArrayList<>();
        private final Line top;

        /**
         * Reads files, the last of which is the tab itself.
         *
         * @param pragmas is told of what follows each {@code #pragma}
         */
        public Source(List<List<Line>> texts, Consumer<List<Token>> pragmas) {
            top = texts.getLast().getFirst();
            preprocessor = new Preprocessor(directive -> obey(directive, pragmas));
            preprocessor.run(TabLine.all(top.generate(MACROS)));
            texts.stream()
                    .map(text -> preprocessor.run(TabLine.all(text)))
                    .filter(file -> !file.isEmpty())
                    .forEach(files::add);
        }

        private static void obey(List<Token> directive, Consumer<List<Token>> pragmas) {
            Token word = directive.getFirst();
            switch (word.text()) {
                case "pragma" -> pragmas.accept(directive.subList(1, directive.size()));
                case "error" -> throw word.error(TabLine.of(word).written().strip());
                case "extension", "version", "line" -> {}
                case "include" -> throw word.error("Shadertoy has no #include; put shared code in NAME.common.glsl");
                default ->
                    throw word.error(
                            word.text().startsWith("iChannel")
                                    ? "a channel is set with a line such as: #pragma " + word.text() + " \"photo.jpg\""
                                    : Names.unknown("directive", word.text(), DIRECTIVES));
            }
        }
    }

    /**
     * Checks and translates a tab.
     *
     * @param shapes the shape of each channel for which that is known
     * @throws dev.swell.SwellException at the first mistake
     */
    public static Translation of(Source source, Main main, Map<Integer, SamplerKind> shapes) {
        Scopes scopes = new Scopes(inputs(shapes), shapes.keySet(), Set.of(), false);
        Routine entry = parse(source, main, scopes);
        Set<Integer> unchanged = scopes.tables.unchanged();
        if (!unchanged.isEmpty()) {
            scopes = new Scopes(inputs(shapes), shapes.keySet(), unchanged, false);
            entry = parse(source, main, scopes);
        }
        return Linker.link(scopes, entry, () -> {
            synchronized (source) { // Passes compile side by side.
                Scopes again = new Scopes(inputs(shapes), shapes.keySet(), unchanged, true);
                return WgslDialect.of(Linker.link(again, parse(source, main, again), List::of).lines, again.names);
            }
        });
    }

    /** Returns the lines in a form that Direct3D's compiler takes. */
    public List<Line> linesForDirect3d() {
        return FxcDialect.of(lines);
    }

    private static Routine parse(Source source, Main main, Scopes scopes) {
        Token name = new Token(Token.Kind.WORD, main.function, new TabLine(source.top), 1, false);
        Routine entry = scopes.functions.entry(name);
        for (List<Token> file : source.files) {
            Cursor in = new Cursor(file);
            while (!in.atEnd()) {
                if (!in.accept(";")) {
                    new Declarations(in, scopes, entry).parse(false);
                }
            }
        }
        // Some shaders make the function a macro, and others use a macro of its name to wrap the function.
        List<TabLine> text = TabLine.all(source.top.generate(main.call()));
        boolean defined = scopes.functions.defines(main.function);
        if (!defined && !source.preprocessor.defines(name)) {
            throw name.error("there is no '" + main + "' to draw the picture");
        }
        List<Token> call = (defined ? Lexer.lines(text).getFirst() : source.preprocessor.run(text))
                .stream()
                        .map(token -> name.replacedBy(token.kind(), token.text()))
                        .toList();
        scopes.open();
        Map.of("swell_color", 4, "swell_ray", 3)
                .forEach((own, size) -> scopes.define(
                        name.replacedBy(Token.Kind.WORD, own),
                        Value.of(Scalar.FLOAT.times(size), own, Value.Access.WRITABLE)));
        new Statements(new Cursor(call), scopes, entry).body();
        return entry;
    }

    private static Map<String, Value> inputs(Map<Integer, SamplerKind> shapes) {
        Type vec3 = Scalar.FLOAT.times(3);
        Type vec4 = Scalar.FLOAT.times(4);
        Map<String, Type> types = new HashMap<>(Map.of("iResolution", vec3, "iMouse", vec4, "iDate", vec4));
        List.of("iTime", "iTimeDelta", "iFrameRate", "iSampleRate").forEach(name -> types.put(name, Type.FLOAT));
        types.put("iFrame", Type.INT);
        types.put("iChannelTime", new Type.Array(Type.FLOAT, 4));
        types.put("iChannelResolution", new Type.Array(vec3, 4));
        for (int channel = 0; channel < 4; channel++) {
            types.put("iChannel" + channel, new Type.Sampler(shapes.getOrDefault(channel, SamplerKind.FLAT)));
        }
        Map<String, Value> inputs = new HashMap<>();
        types.forEach((name, type) -> inputs.put(name, Value.of(type, name, Value.Access.FIXED)));
        inputs.put("iGlobalTime", Value.of(Type.FLOAT, "iTime", Value.Access.FIXED));
        inputs.put("gl_FragCoord", Value.of(vec4, "swell_position", Value.Access.FIXED));
        inputs.put("gl_FrontFacing", Value.computed(Type.BOOL, "(swell_up != 0.0)"));
        return inputs;
    }
}
