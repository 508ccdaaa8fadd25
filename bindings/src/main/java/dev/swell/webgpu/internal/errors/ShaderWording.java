package dev.swell.webgpu.internal.errors;

import dev.swell.webgpu.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts the commonest of wgpu's messages about shaders, which print its Rust values, in the terms of WGSL. */
final class ShaderWording {
    private static final Pattern SCALAR = Pattern.compile("Scalar \\{ kind: (Sint|Uint|Float|Bool), width: (\\d) }");
    private static final Pattern VECTOR = Pattern.compile("Vector \\{ size: (Bi|Tri|Quad), scalar: (\\w+) }");
    private static final Pattern MATRIX =
            Pattern.compile("Matrix \\{ columns: (Bi|Tri|Quad), rows: (Bi|Tri|Quad), scalar: (\\w+) }");
    private static final Map<String, Integer> SIZES = Map.of("Bi", 2, "Tri", 3, "Quad", 4);

    private static final Pattern ARGUMENT =
            Pattern.compile("Argument (\\d{1,4}) value \\[\\d+] doesn't match the type \\[\\d+]");
    private static final Pattern CAPABILITY = Pattern.compile(
            "(?:Shader requires capability|Capability|Using `\\w+` values requires the) (?:`naga::valid::)?Capabilities[(:]+(\\w+(?: \\| \\w+)*)[^:]*");

    /** The compiler's name for a feature, where it differs. */
    private static final Map<String, String> FEATURES = Map.of(
            "PUSH_CONSTANT",
            "PUSH_CONSTANTS",
            "FLOAT64",
            "SHADER_F64",
            "FLOAT16",
            "SHADER_F16",
            "PRIMITIVE_INDEX",
            "SHADER_PRIMITIVE_INDEX",
            "SUBGROUP_VERTEX_STAGE",
            "SUBGROUP_VERTEX",
            "STORAGE_TEXTURE_16BIT_NORM_FORMATS",
            "TEXTURE_FORMAT_16BIT_NORM",
            "SAMPLER_NON_UNIFORM_INDEXING",
            "SAMPLED_TEXTURE_AND_STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING",
            "EARLY_DEPTH_TEST",
            "SHADER_EARLY_DEPTH_TEST");

    /** Patterns and their replacements, for messages that would otherwise name the compiler's numbered handles. */
    private static final List<Map.Entry<String, String>> PHRASES = List.of(
            Map.entry("The `return` expression None does not match.*", "it can end without returning a value"),
            Map.entry("The `return` expression Some.*", "this value is not of the type that the function returns"),
            Map.entry(
                    "The type of \\[\\d+] doesn't match the type stored in.*",
                    "this value is not of the type that it is assigned to"),
            Map.entry(
                    "Call to \\[\\d+] is invalid: Requires (\\d+) arguments, but (\\d+) are.*",
                    "the function takes $1 arguments, but is given $2"),
            Map.entry("(Call to \\[\\d+]|Type '') is invalid: ", ""),
            Map.entry(
                    "The pointer \\[\\d+] doesn't relate to a valid destination.*",
                    "this cannot be written; a buffer needs var<storage, read_write>"),
            Map.entry(
                    "Alignment requirements for address space Uniform are not met by \\[\\d+]",
                    "a uniform needs its arrays' elements and its inner structs 16 bytes apart, or else use var<storage>"),
            Map.entry(
                    "Type flags .* do not meet the required .*HOST_SHAREABLE.*",
                    "its type cannot be in this kind of buffer; a bool cannot be in any, nor a runtime-sized array or an atomic in a uniform"),
            Map.entry(
                    "Type flags .* do not meet the required .*",
                    "its type cannot be in this address space; a runtime-sized array needs storage, an array sized by an override needs workgroup, and an atomic either"),
            Map.entry(
                    "Base type \\[\\d+] for the array is invalid",
                    "an array's elements must be data of a constant size"),
            Map.entry("Expected data type, found.*", "a member cannot be a texture, a sampler or a pointer"),
            Map.entry(
                    "Unable to cast",
                    "this cannot be converted; f16, f64 and 64-bit integers need a device opened with SHADER_F16, SHADER_F64 and SHADER_INT64"),
            Map.entry(
                    "Binding decoration is missing or not applicable",
                    "a buffer, texture or sampler needs @group and @binding, and nothing else may have them"),
            Map.entry(
                    "Bindings for \\[\\d+] conflict with other resource",
                    "it uses two variables that have the same @group and @binding"),
            Map.entry(
                    "Uses operations forbidden at this stage",
                    "it uses what its stage cannot: textureSample, derivatives and discard are for fragment shaders, and barriers for compute"),
            Map.entry(
                    "Image coordinate type of \\[\\d+] does not match dimension D?(\\w+)",
                    "these coordinates do not suit the texture ($1); textureLoad takes integers, and textureSample floats"),
            Map.entry("( for expression)? \\[\\d+](?= |:|$)", ""));

    private ShaderWording() {}

    static String ofShader(String reason) {
        String text = SCALAR.matcher(reason).replaceAll(ShaderWording::scalar);
        text = VECTOR.matcher(text).replaceAll(type -> "vec" + SIZES.get(type.group(1)) + "<$2>");
        text = MATRIX.matcher(text)
                .replaceAll(type -> "mat" + SIZES.get(type.group(1)) + "x" + SIZES.get(type.group(2)) + "<$3>");
        text = text.replaceAll("Scalar\\((\\w+)\\)", "$1")
                .replaceAll("\\[\\d+] \\(of type ([\\w<>]+)\\)", "$1")
                .replaceAll(": allowed type: \\S*Abstract[^:]*", "")
                .replace(":: allowed type:", ":")
                .replace(": allowed type:", ",");
        text = ARGUMENT.matcher(text)
                .replaceAll(argument -> "argument " + (Integer.parseInt(argument.group(1)) + 1)
                        + " has the wrong type for this function");
        text = CAPABILITY.matcher(text).replaceAll(needed -> "it " + needs(needed.group(1)));
        for (Map.Entry<String, String> phrase : PHRASES) {
            text = text.replaceAll(phrase.getKey(), phrase.getValue());
        }
        return text;
    }

    /** Words the want of features, given by wgpu's names. One that cannot be asked for is not called a feature. */
    static String needs(String names) {
        List<String> features = new ArrayList<>();
        for (String name : names.strip().split("[ |]+", 0)) {
            String letters = FEATURES.getOrDefault(name, name).replace("_", "");
            Optional<Feature> feature = Stream.of(Feature.values())
                    .filter(known -> known.name().replace("_", "").equals(letters) && known != Feature.RAY_QUERY)
                    .findAny();
            if (feature.isEmpty()) {
                return "needs " + name.toLowerCase(Locale.ROOT).replace('_', ' ')
                        + ", which Swell cannot ask of a device";
            }
            features.add(feature.orElseThrow().name());
        }
        return "needs a device opened with the feature " + String.join(" and ", features);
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
