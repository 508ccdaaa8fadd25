package generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites jextract's output in place, so that it compiles for Java 22 and is right on every 64-bit platform. */
final class PortBindings {
    /** A rule that is {@code required} must match somewhere, or jextract's output has changed shape. */
    private record Rule(String pattern, String replacement, boolean required) {}

    private static final List<Rule> RULES = List.of(
            new Rule("\r\n", "\n", false),
            // Newer versions of libclang make jextract spell out "void", and repeat each callback type where it is
            // used.
            new Rule("(wgpu\\w+)\\(void\\)", "$1()", false),
            new Rule(
                    "(?s)    /\\*\\*\n(?:     \\*[^\n]*\n)+    public final static class callback \\{.*?\n    }\n\n",
                    "",
                    false),
            // findOrThrow arrived in Java 23.
            new Rule("\\.findOrThrow\\((\"\\w+\")\\)", ".find($1).orElseThrow()", false),
            // Every C long in these headers is a uint64_t or a size_t, and long has 32 bits on Windows.
            new Rule("(?m)^.* C_LONG = .*\n", "", true),
            new Rule("\\bC_LONG\\b", "C_LONG_LONG", false),
            // wgpuDevicePoll returns one byte, whatever the header says; the other three are garbage.
            new Rule("(class wgpuDevicePoll \\{\\s+[^\n]+\\s+Wgpu\\.)C_INT", "$1C_CHAR", true),
            new Rule("(?s)(public static int wgpuDevicePoll\\(.*?return )\\(int\\)", "$1(byte)", true),
            // The first raw call finds, checks and loads the library.
            new Rule(
                    "(SymbolLookup SYMBOL_LOOKUP = )[^;]+;",
                    "$1dev.swell.webgpu.internal.NativeLibrary.symbols();",
                    true),
            new Rule("(?m)^public (final )?class ", "@SuppressWarnings(\"restricted\")\n$0", true));

    private PortBindings() {}

    public static void main(String[] args) throws IOException {
        Files.deleteIfExists(Path.of(args[0], "wgpuSetLogCallback$callback.java")); // Another such repeat.
        List<Path> files;
        try (Stream<Path> listing = Files.list(Path.of(args[0]))) {
            files = listing.toList();
        }
        List<Rule> unused =
                new ArrayList<>(RULES.stream().filter(Rule::required).toList());
        for (Path file : files) {
            String text = Files.readString(file);
            for (Rule rule : RULES) {
                String rewritten = Pattern.compile(rule.pattern()).matcher(text).replaceAll(rule.replacement());
                if (!rewritten.equals(text)) {
                    unused.remove(rule);
                }
                text = rewritten;
            }
            Files.writeString(file, text);
        }
        if (!unused.isEmpty()) {
            throw new IllegalStateException("This jextract's output has another shape. Nothing matched " + unused);
        }
    }
}
