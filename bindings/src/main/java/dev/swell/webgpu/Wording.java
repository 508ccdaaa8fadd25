package dev.swell.webgpu;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Puts the commonest of wgpu's messages about shaders, which print its Rust values, in the terms of WGSL. */
final class Wording {
    private static final Pattern SCALAR = Pattern.compile("Scalar \\{ kind: (Sint|Uint|Float|Bool), width: (\\d) }");
    private static final Pattern VECTOR = Pattern.compile("Vector \\{ size: (Bi|Tri|Quad), scalar: (\\w+) }");
    private static final Pattern MATRIX =
            Pattern.compile("Matrix \\{ columns: (Bi|Tri|Quad), rows: (Bi|Tri|Quad), scalar: (\\w+) }");
    private static final Map<String, Integer> SIZES = Map.of("Bi", 2, "Tri", 3, "Quad", 4);

    private Wording() {}

    static String ofShader(String reason) {
        String text = SCALAR.matcher(reason).replaceAll(Wording::scalar);
        text = VECTOR.matcher(text).replaceAll(type -> "vec" + SIZES.get(type.group(1)) + "<$2>");
        text = MATRIX.matcher(text)
                .replaceAll(type -> "mat" + SIZES.get(type.group(1)) + "x" + SIZES.get(type.group(2)) + "<$3>");
        return text.replaceAll("Scalar\\((\\w+)\\)", "$1")
                .replaceAll("\\[\\d+] \\(of type ([\\w<>]+)\\)", "$1")
                .replaceAll(": allowed type: \\S*Abstract[^:]*", "")
                .replace(":: allowed type:", ":")
                .replace(": allowed type:", ",");
    }

    private static String scalar(MatchResult type) {
        int bits = Byte.SIZE * Integer.parseInt(type.group(2));
        return switch (type.group(1)) {
            case "Sint" -> "i" + bits;
            case "Uint" -> "u" + bits;
            case "Float" -> "f" + bits;
            default -> "bool";
        };
    }
}
