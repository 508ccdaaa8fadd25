package dev.swell.webgpu.internal.errors;

import dev.swell.webgpu.TextureFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts wgpu's messages about calls in this library's terms, with the cure. One that is not known keeps its sentence. */
public final class CallWording {
    /** Pairs of lines: a pattern for the message, once its names are ours, and what to say in its place. */
    private static final String SENTENCES = """
            The current set (.+) expects a BindGroup to be set at index (\\d+)
            $1 has nothing bound to @group($2); call bind or setBindGroup first
            The bind group layout .* of current set (.+) at index (\\d+) is not compatible .* of (\\w+ pipeline '.*?'): Exclusive pipelines.*
            $1 at @group($2) is not compatible with $3. An automatic layout fits its own pipeline alone; make the group from that pipeline, or give both an explicit layout
            The bind group layout .* of current set (.+) at index (\\d+) is not compatible .* of (\\w+ pipeline '.*?'): (.*)
            $1 at @group($2) is not compatible with the layout of $3: $4
            Number of bindings in bind group descriptor \\((\\d+)\\) does not match .* \\((\\d+)\\)
            has $1 resources, but its layout has $2. An automatic layout leaves out any binding that the shader declares and does not use
            Unable to find a corresponding declaration for the given binding (\\d+)
            its layout has no binding $1. An automatic layout leaves out any binding that the shader declares and does not use
            Invalid group index (\\d+)
            the group index $1 is not one that the pipeline uses
            Binding size (\\d+) of (.+) is less than minimum (\\d+)
            $2 is bound with $1 bytes, but the shader needs at least $3
            Usage flags (\\[.*?]) of (.+) do not contain required usage flags \\[(.*)]
            $2 needs the usage $3 but has $1
            Buffer offset (\\d+) does not respect device's requested (\\w+) limit (\\d+)
            a range's offset $1 is not a multiple of $3, the alignment that $2 sets
            Effective buffer binding size (\\d+) for storage buffers.*
            a storage range's size $1 is not a multiple of 4
            Buffer binding (\\d+) range (\\d+) exceeds .* limit (\\d+)
            @binding($1) has $2 bytes, over the limit of $3 for one binding; bind a range of the buffer, or use a storage buffer in place of a uniform
            Attempted to use (buffer '.*') with conflicting usages.*
            $1 is written and also used in another way by one dispatch or render pass; use two buffers, or two passes
            Attempted to use (texture '.*').* with conflicting usages.*
            $1 is written and also used in another way by one dispatch or render pass; read one texture or mip level and write another
            (.+) \\d+ expects (\\d+) dynamic offsets?\\. However (\\d+) .*
            $1 takes $2 dynamic offsets, but was given $3
            Dynamic binding index \\d+ \\(targeting (.+) \\d+, binding (\\d+)\\) with value (\\d+), .* (\\w+) limit: (\\d+)
            $1: the dynamic offset $3 of @binding($2) is not a multiple of $5, the alignment that $4 sets
            Dynamic binding offset index \\d+ with offset (\\d+) would overrun the buffer bound to (.+) \\d+ -> binding (\\d+).* offset is (\\d+) bytes
            $2: the dynamic offset $1 of @binding($3) is past the last that fits, $4; bind a range that is the size of one element
            Texture binding (\\d+) expects sample type Float \\{ filterable: true }, .* format (\\w+) \\(sample type Float.*
            @binding($1) is filtered, which $2 cannot be; use a 16-bit format, textureLoad with a layout of UNFILTERABLE_FLOAT, or the feature FLOAT32_FILTERABLE
            Texture binding (\\d+) expects sample type (\\w+).*, but .* format (\\w+) .*
            @binding($1) needs a texture of $2 values, but was given one of $3
            Bound texture views can not have both depth and stencil.*
            a shader sees depth or stencil, not both; bind a view with aspect(DEPTH_ONLY) or aspect(STENCIL_ONLY)
            Texture binding (\\d+) expects dimension = (\\w+), but given a view with dimension = (\\w+)
            @binding($1) needs a view of dimension $2, but was given $3; create one with TextureViewDescriptor.dimension
            Texture binding (\\d+) expects multisampled = false.*
            @binding($1) was given a multisampled texture; bind its resolveTarget, or declare texture_multisampled_2d
            Texture binding (\\d+) expects multisampled = true.*
            @binding($1) needs a multisampled texture
            Sampler binding (\\d+) expects comparison = false.*
            @binding($1) was given a sampler that compares; leave out compare, or declare sampler_comparison
            Sampler binding (\\d+) expects comparison = true.*
            @binding($1) needs a sampler that compares; create it with SamplerDescriptor.compare
            Storage texture binding (\\d+) expects format = (\\w+), but given a view with format = (\\w+)
            @binding($1) is declared as $2, but was given a texture of $3
            Storage texture bindings must have a single mip level.* binding (\\d+)
            @binding($1) is a storage texture, which has one mip level; bind a view with mipLevels(level, 1)
            Texture usages \\[(.*)] are not allowed on a texture of type (\\w+)
            a texture of $2 cannot have the usage $1; choose another format
            Texture usages \\[(.*)] are not allowed on a texture of type (\\w+) due to downlevel.*
            on this adapter a texture of $2 cannot have the usage $1; choose a 16-bit format, or give its usage without that
            Texture descriptor mip level count (\\d+) is invalid, maximum allowed is (\\d+)
            the mip level count $1 is more than the $2 that its size has
            Sample count (\\d+) is not supported by format (\\w+) on this device.*
            the sample count $1 is not one that $2 can have on this device; use 1 or 4
            Unable to view texture (\\w+) as (\\w+)
            a texture of $1 is seen as $2 only if that is among its descriptor's viewFormats, which may differ from it in being sRGB
            Invalid texture depth `(\\d+)` for texture view of dimension `Cubemap`.*
            a cube has 6 layers, not $1; create the texture with depthOrArrayLayers(6)
            `MAP` usage can only be combined.* requested (.*)
            a buffer that is mapped can only be copied, so it cannot have $1; leave out the MAP usage, since read and write work on any buffer
            Invalid filter mode for .*anistropic.*
            a maxAnisotropy above 1 needs filter(LINEAR)
            .*Incompatible color attachments .* formats (\\[.*]) but the (.+) uses attachments with formats (.*)
            $2 draws to $3, which is incompatible with the pass's attachments, $1; give the pipeline a target of each attachment's format
            .*Incompatible depth-stencil .* format (\\w+) but the (.+) uses an attachment with format (\\w+)
            the depth and stencil format is $3 in $2 but $1 in the pass; give both the same depthStencil
            .*Incompatible sample count.* count (\\d+) but the (.+) uses attachments with format (\\d+)
            $2 has the sampleCount $3, but the pass's attachments have $1
            Attachments have differing sizes: .* extent \\((\\d+), (\\d+), \\d+\\) .* has \\((\\d+), (\\d+), \\d+\\)
            one attachment is $1x$2 and another $3x$4; after a resize, create the depth and multisampled textures anew
            Attachments have differing sample counts: .* count (\\d+) but .* count (\\d+)
            one attachment has the sampleCount $1 and another $2; give all the same, the depth texture too
            The resolve source.*must be multi-sampled.*
            an attachment with a resolveTarget needs a sampleCount above 1, and the target a sampleCount of 1
            .*is not renderable.*more than one mipmap level.*
            an attachment has one mip level; draw on a view with mipLevels(level, 1)
            .*is not renderable.*RENDER_ATTACHMENT usage. Provided usages: (.*)
            an attachment's view needs the usage RENDER_ATTACHMENT but has $1
            needs multiview, .*
            an attachment has one layer; draw on a view with arrayLayers(layer, 1)
            Attachment format (\\w+) is not a color format
            $1 has no colour; attach it with RenderPassDescriptor.depthStencil
            Currently set (.+) requires vertex buffer (\\d+) to be set
            $1 needs setVertexBuffer($2, ...) before a draw
            (Vertex|Instance) (\\d+) extends beyond limit (\\d+) imposed by the buffer in slot (\\d+).*
            a draw needs $2 elements of the vertex buffer in slot $4, which holds $3
            Index (\\d+) extends beyond limit (\\d+).*
            a draw needs $1 indices, but the index buffer holds $2; check the count and the IndexFormat
            Blend constant needs to be set
            the pipeline blends with a constant; call setBlendConstant before a draw
            vertex stage: Location\\[(\\d+)] .*Input is not provided.*
            the vertex input @location($1) has no attribute; add one to a VertexBufferLayout
            vertex stage: Location\\[(\\d+)] (\\S+) .*not compatible with the provided (\\S+)
            the vertex input @location($1) is $2, but its attribute gives $3
            fragment stage: Location\\[(\\d+)] (\\S+) .*Input is not provided.*
            the fragment input @location($1), of $2, is not among the vertex shader's outputs
            fragment stage: Location\\[(\\d+)] (\\S+) .*not compatible with the provided (\\S+)
            the fragment input @location($1) is $2, but the vertex shader's output is $3
            Vertex attribute at location (\\d+) stride (\\d+) exceeds the limit (\\d+)
            the attribute at location $1 ends at byte $2, past the arrayStride or limit of $3
            Vertex buffer (\\d+) stride (\\d+) does not respect.*
            the arrayStride $2 of vertex buffer $1 is not a multiple of 4
            Color state \\[(\\d+)] is invalid: Output format (\\S+) is incompatible with the shader (\\S+)
            target $1 takes $2, but the fragment shader's @location($1) is $3
            Color state \\[(\\d+)] is invalid: Format (\\w+) is not blendable
            target $1 is $2, which cannot be blended; use RGBA16_FLOAT, or leave out the BlendState
            At least one color attachment or depth-stencil attachment was expected.*
            needs a target or a depthStencil
            (.*)Unable to find entry point ('.*')
            $1the module has no entry point $2
            (.*)Unable to select an entry point: no entry point.*
            $1the module has no entry point for this stage; mark a function with @compute, @vertex or @fragment
            (.*)Unable to select an entry point: multiple.*
            $1the module has several entry points; name one in the descriptor
            Pipeline constant error.*: Missing value .* string: '(.*)'
            the override '$1' has no default; set it with constant("$1", value)
            Shader entry point's workgroup size (\\[.*?]) \\((\\d+) total.* limit (\\[.*]) and .* limit (\\d+)
            the workgroup size $1, of $2 invocations, is over the limit of $3, or of $4 in all
            (.*)Shader global (@group.*\\)) is not available in the pipeline layout: Binding is missing.*
            $1the shader uses $2, which the pipeline's layout lacks
            (.*)Shader global (@group.*\\)) is not available in the pipeline layout: (?:Storage class|Type on the shader side).*
            $1$2 has one type in the shader and another in the pipeline's layout
            Source format \\((\\w+)\\) and destination format \\((\\w+)\\) are not copy-compatible.*
            cannot copy $1 to $2, since a copy converts nothing; draw one texture on the other
            Copying layers .* of the same texture is not allowed
            cannot copy within one layer of one mip level; go by way of another texture
            Source sample count \\((\\d+)\\) and destination sample count \\((\\d+)\\).*
            cannot copy between sample counts of $1 and $2; draw with a resolveTarget
            (.+) writes to depth, while the pass has read-only depth access
            $1 writes depth, which is read-only in this pass; set depthWriteEnabled(false)
            """;

    /** wgpu has the two types the wrong way round: its first is the layout's. */
    private static final Pattern WRONG_RESOURCE = Pattern.compile(
            "Binding (\\d+) has a different type \\((\\w+)\\b.*?\\) than the one in the layout \\(\"(\\w+).*");

    private static final Map<String, String> FORMATS = Arrays.stream(TextureFormat.values())
            .collect(Collectors.toMap(format -> format.name().replace("_", ""), Enum::name));

    private static final Pattern PREAMBLE = Pattern.compile("Validation Error|Caused by:|In wgpu\\w+(, label = .*)?");

    private static final List<String> LINES = SENTENCES.lines().toList();

    private CallWording() {}

    /** Puts wgpu's tree of causes on one line, without the part that only names the C function. */
    public static String reason(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !PREAMBLE.matcher(line).matches())
                .collect(Collectors.joining(": "));
    }

    public static String of(String report) {
        String text = withOurNames(reason(report));
        for (int i = 0; i < LINES.size(); i += 2) {
            Matcher known = Pattern.compile(LINES.get(i), Pattern.DOTALL).matcher(text);
            if (known.matches()) {
                return known.replaceFirst(LINES.get(i + 1));
            }
        }
        return WRONG_RESOURCE
                .matcher(text)
                .replaceAll(wrong -> "@binding($1) needs a %s, but was given a %s"
                        .formatted(resource(wrong.group(2)), resource(wrong.group(3))));
    }

    private static String withOurNames(String reason) {
        String text = reason.replaceFirst("^In a (pass parameter|\\w+ command(, (indirect:\\w+|kind: \\w+))?): ", "")
                .replace("Error matching shader requirements against the pipeline: ", "")
                .replace("Unable to derive an implicit layout: ", "")
                .replaceAll("ResourceBinding \\{ group: (\\d+), binding: (\\d+) }", "@group($1) @binding($2)")
                .replaceAll("Some\\((\\w+)\\)", "$1")
                .replaceAll("\\bNone\\b", "none");
        text = replace(
                text,
                "Error matching ShaderStages\\((\\w+)\\) shader requirements against the pipeline",
                stage -> stage.group(1).toLowerCase(Locale.ROOT) + " stage");
        text = replace(
                text,
                "(?:can't be used due to missing features: )?Features Features \\{.*?\\((.*?)\\).*?\\((.*?)\\) } are .*",
                missing -> ShaderWording.needs((missing.group(1) + " " + missing.group(2)).replace("0x0", "")));
        text = replace(
                text,
                "(?:Buffer|Texture)Usages\\((.*?)\\)",
                flags -> "[" + flags.group(1).replace(" | ", ", ") + "]");
        text = replace(
                text,
                "`(min_\\w+)`",
                limit -> replace(
                        limit.group(1), "_(.)", letter -> letter.group(1).toUpperCase(Locale.ROOT)));
        // A label is matched along with its kind, so that the user's own words stay as they are.
        return replace(text, "(\\w+) with ('.*?') label|(?<!\\w)'.*?'|\\b[A-Z]\\w+", CallWording::name);
    }

    private static String name(MatchResult found) {
        if (found.group(1) != null) {
            return words(found.group(1), " ").toLowerCase(Locale.ROOT) + " " + found.group(2);
        }
        String word = found.group();
        if (word.matches("(Float|Sint|Uint)(16|32)(x[234])?")) {
            String scalar = (word.startsWith("S") ? "i" : word.substring(0, 1).toLowerCase(Locale.ROOT))
                    + word.replaceAll("\\D+(\\d\\d).*", "$1");
            return word.contains("x") ? "vec" + word.charAt(word.length() - 1) + "<" + scalar + ">" : scalar;
        }
        if (word.matches("(D[123]|Cube)(Array)?")) {
            return words(word, "_").toUpperCase(Locale.ROOT);
        }
        return FORMATS.getOrDefault(word.toUpperCase(Locale.ROOT), word);
    }

    private static String resource(String type) {
        return words(type.replaceFirst("^(Uniform|Sampled)", ""), " ").toLowerCase(Locale.ROOT);
    }

    private static String words(String camelCase, String separator) {
        return camelCase.replaceAll("(?<=.)(?=[A-Z])", separator);
    }

    private static String replace(String text, String pattern, Function<MatchResult, String> replacement) {
        return Pattern.compile(pattern)
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(replacement.apply(found)));
    }
}
