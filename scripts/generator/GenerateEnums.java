package generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Writes the safe API's enums from the constants and structs that jextract found in the headers. */
final class GenerateEnums {
    /** Each row: the Java name, its Javadoc, then the C enums or flag sets it joins if they are named otherwise. */
    private static final String[][] ENUMS = {
        {"AdapterType", "What kind of hardware an adapter is."},
        {"AddressMode", "What a sampler reads outside the range 0 to 1."},
        {"BackendType", "The graphics API behind an adapter."},
        {"BlendFactor", "What a blend multiplies the source or the destination by."},
        {"BlendOperation", "How a blend combines the source with the destination."},
        {"BufferBindingType", "How a shader sees a bound buffer."},
        {"BufferUsage", "What a buffer may be used for."},
        {"ColorWrite", "A channel of a colour target that a pipeline may write.", "ColorWriteMask"},
        {"CompareFunction", "A test of a new value against a stored one."},
        {"CompositeAlphaMode", "How the window system treats a surface's alpha."},
        {"CullMode", "Which faces are discarded."},
        {"Feature", "An optional ability of an adapter, from WebGPU or from wgpu.", "FeatureName", "NativeFeature"},
        {"FilterMode", "How a sampler blends between texels or between mip levels."},
        {"FrontFace", "The winding of a triangle that faces the viewer."},
        {"IndexFormat", "The type of the numbers in an index buffer."},
        {"MapMode", "Whether a buffer is mapped for reading or for writing."},
        {"PipelineStatistic", "A counter that a statistics query reads.", "PipelineStatisticName"},
        {"PolygonMode", "Whether triangles are filled or drawn as edges or corners."},
        {"PresentMode", "How presented frames queue for the display."},
        {"PrimitiveTopology", "How vertices form points, lines or triangles."},
        {"QueryType", "What the queries of a set measure.", "QueryType", "NativeQueryType"},
        {"SamplerBindingType", "What kind of sampler a binding takes."},
        {"ShaderStage", "A programmable stage of a pipeline."},
        {"StencilOperation", "What a stencil test does to the stored value."},
        {"StorageTextureAccess", "What a shader may do with a storage texture."},
        {"TextureAspect", "The part of a depth and stencil texture that a view or a copy covers."},
        {"TextureDimension", "How many dimensions a texture has."},
        {"TextureFormat", "The layout and meaning of a texel.", "TextureFormat", "NativeTextureFormat"},
        {"TextureSampleType", "What type a shader gets from a sampled texture."},
        {"TextureUsage", "What a texture may be used for."},
        {"TextureViewDimension", "How a shader addresses a texture view."},
        {"VertexFormat", "The type of a vertex attribute in its buffer."},
        {"VertexStepMode", "Whether a vertex buffer advances for each vertex or for each instance."},
    };

    /**
     * What the enums must not be able to say. Several values that mean "nothing" abort the process. So do the formats
     * Unorm8x4BGRA and P010, and the headers give no way to reach the planes of NV12.
     */
    private static final Pattern ABSENT =
            Pattern.compile(".*_(Undefined|\\w+NotUsed|Unorm8x4BGRA|P010|NV12)|.*(Usage|Mask|MapMode|Stage)_None");

    /** Runs of letters that are one word although their case or digits suggest more, or that need a break. */
    private static final String[][] SPELLINGS = {
        {"^(\\d)D", "D$1"},
        {"(?<=[a-z])(\\dD)$", "_$1"},
        {"WebGPU", "WEBGPU"},
        {"OpenGL", "OPENGL"},
        {"^(BC\\d+H?|ETC2|EAC|ASTC)(?=[R\\d])", "$1_"},
        {"(?<=[a-z])(16bit|64bit)", "_$1"},
        {"^D(\\d)Array", "D$1_Array"},
        {"(?<=[a-z])(?=[A-Z])|(?<=[A-Z\\d])(?=[A-Z][a-z])", "_"},
    };

    private static final Map<String, String> METHODS = Map.of("TextureFormat", """

                /** {@return the texels across one block: 1 unless the format is compressed} */
                public int blockWidth() {
                    return dev.swell.webgpu.internal.texels.FormatFacts.of(this).blockWidth();
                }

                /** {@return the texels down one block: 1 unless the format is compressed} */
                public int blockHeight() {
                    return dev.swell.webgpu.internal.texels.FormatFacts.of(this).blockHeight();
                }

                /** {@return the bytes of one texel or block in a copy, or 0 if the format cannot be copied whole} */
                public int bytesPerBlock() {
                    return dev.swell.webgpu.internal.texels.FormatFacts.of(this).bytesPerBlock();
                }

                /** {@return whether the format has a depth aspect} */
                public boolean hasDepth() {
                    return dev.swell.webgpu.internal.texels.FormatFacts.of(this).depth();
                }

                /** {@return whether the format has a stencil aspect} */
                public boolean hasStencil() {
                    return dev.swell.webgpu.internal.texels.FormatFacts.of(this).stencil();
                }

                /** {@return whether values are encoded as sRGB on writing and decoded on reading} */
                public boolean isSrgb() {
                    return name().endsWith("_SRGB");
                }

                /** {@return the sRGB format with the same bytes, or this one if there is none} */
                public TextureFormat srgb() {
                    return dev.swell.webgpu.internal.texels.FormatFacts.srgbTwin(this);
                }

                /** {@return the format with the same bytes and no sRGB conversion} */
                public TextureFormat linear() {
                    return valueOf(name().replace("_SRGB", ""));
                }
            """);

    private record Constant(String name, String origin, String argument) {}

    private GenerateEnums() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        String header = Files.readString(folder.resolve("ffi/Wgpu.java"));
        for (String[] row : ENUMS) {
            List<Constant> constants = new ArrayList<>();
            for (String source :
                    row.length == 2 ? List.of(row[0]) : List.of(row).subList(2, row.length)) {
                for (MatchResult found : find("final \\w+ (WGPU" + source + "_(\\w+)) = \\D*(\\d+)L;", header)) {
                    if (!ABSENT.matcher(found.group(1)).matches()) {
                        String value = "(0x%x)".formatted(Long.parseLong(found.group(3)));
                        constants.add(new Constant(javaName(found.group(2)), found.group(1), value));
                    }
                }
            }
            String code = """

                        final int code;

                        %s(int code) {
                            this.code = code;
                        }
                    """.formatted(row[0]);
            write(folder, row[0], row[1], constants, code + METHODS.getOrDefault(row[0], ""));
        }

        List<Constant> limits = new ArrayList<>();
        for (String struct : List.of("WGPULimits", "WGPUNativeLimits")) {
            String source = Files.readString(folder.resolve("ffi/" + struct + ".java"));
            for (MatchResult found : find("\\.withName\\(\"(m(?:ax|in)\\w+)\"\\)", source)) {
                limits.add(new Constant(javaName(found.group(1)), struct + "." + found.group(1), ""));
            }
        }
        write(folder, "Limit", "A bound on what a device accepts.", limits, "");
    }

    private static List<MatchResult> find(String pattern, String text) {
        List<MatchResult> found =
                Pattern.compile(pattern).matcher(text).results().toList();
        if (found.isEmpty()) {
            throw new IllegalStateException("Nothing in the bindings matches " + pattern);
        }
        return found;
    }

    private static String javaName(String cName) {
        String name = cName;
        for (String[] spelling : SPELLINGS) {
            name = name.replaceAll(spelling[0], spelling[1]);
        }
        return name.toUpperCase(Locale.ROOT);
    }

    private static void write(Path folder, String name, String doc, List<Constant> constants, String members)
            throws IOException {
        List<String> lines = constants.stream()
                .map(c -> "    /** {@code %s}. */\n    %s%s".formatted(c.origin(), c.name(), c.argument()))
                .toList();
        Files.writeString(folder.resolve(name + ".java"), """
                // Generated by scripts/generate-bindings from webgpu.h and wgpu.h. Do not edit.
                package dev.swell.webgpu;

                /** %2$s */
                public enum %1$s {
                %4$s;
                %3$s}
                """.formatted(name, doc, members, String.join(",\n", lines)));
    }
}
