package dev.swell.webgpu;

import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Puts the commonest of wgpu's messages, which print its Rust values, in the terms of WGSL and of this library. */
final class Wording {
    private static final Pattern SCALAR = Pattern.compile("Scalar \\{ kind: (Sint|Uint|Float|Bool), width: (\\d) }");
    private static final Pattern VECTOR = Pattern.compile("Vector \\{ size: (Bi|Tri|Quad), scalar: (\\w+) }");
    private static final Pattern MATRIX =
            Pattern.compile("Matrix \\{ columns: (Bi|Tri|Quad), rows: (Bi|Tri|Quad), scalar: (\\w+) }");
    private static final Map<String, Integer> SIZES = Map.of("Bi", 2, "Tri", 3, "Quad", 4);

    /** wgpu has the two types the wrong way round: its first is the layout's. */
    private static final Pattern WRONG_RESOURCE = Pattern.compile(
            "Binding (\\d+) has a different type \\((Buffer|Sampler|Texture|StorageTexture)\\b.*?\\) than the one in"
                    + " the layout \\(\"(\\w+).*");

    private static final Map<String, String> RESOURCES = Map.of(
            "Buffer", "buffer",
            "UniformBuffer", "buffer",
            "Sampler", "sampler",
            "Texture", "texture",
            "SampledTexture", "texture",
            "StorageTexture", "storage texture");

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

    static String ofCall(String reason) {
        return WRONG_RESOURCE
                .matcher(reason)
                .replaceAll(wrong -> "@binding($1) needs a %s, but was given a %s"
                        .formatted(RESOURCES.get(wrong.group(2)), RESOURCES.getOrDefault(wrong.group(3), "$3")))
                .replaceAll(
                        "Number of bindings in bind group descriptor \\((\\d+)\\) does not match .* \\((\\d+)\\)",
                        "has $1 resources, but its layout has $2. An automatic layout leaves out any binding that"
                                + " the shader declares and does not use");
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
