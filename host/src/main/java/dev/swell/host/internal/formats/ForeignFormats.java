package dev.swell.host.internal.formats;

import dev.swell.webgpu.internal.source.ShaderFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Names the shader formats that Swell does not take, so that their first odd word is not reported as a mistake. */
final class ForeignFormats {
    private record Sign(String pattern, String format) {}

    /** The first that is found decides. */
    private static final List<Sign> SIGNS = List.of(
            new Sign("\"ISFVSN\"|\"INPUTS\"\\s*:|\\bisf_FragNormCoord\\b", "an ISF shader"),
            new Sign("\\bvec4\\s+transition\\s*\\(|\\bget(From|To)Color\\s*\\(", "a GL Transitions shader"),
            new Sign("\\[shader\\(\"compute\"\\)]|^import\\s+std;", "Slang"),
            new Sign("^shader_type\\s+\\w+", "a Godot shader"),
            new Sign("\\b(CGPROGRAM|HLSLPROGRAM|SV_Target|SV_DispatchThreadID)\\b", "HLSL"),
            new Sign(
                    "\\bvoid\\s+main\\s*\\(",
                    "a GLSL sketch with 'void main()', as for GLSL Sandbox or The Book of Shaders"));

    /** A shader that was ported may keep another format's words, and a mistake in it is its own. */
    private static final Pattern OURS = Pattern.compile("\\bmain(Image|Cubemap)\\b|\\bfn\\s+\\w+\\s*\\(");

    /** Shadertoy's code turned into ISF keeps its mainImage, under a comment of JSON. */
    private static final Pattern ISF_HEADER = Pattern.compile("\\s*/\\*\\s*\\{");

    private static final Pattern TOY =
            Pattern.compile("\\bmainImage\\b|\\bfn\\s+main_image\\b|\\btextureStore\\s*\\(\\s*screen\\b");

    private ForeignFormats() {}

    /** Returns what to say of a file that no format could read, if it is in another. */
    static Optional<String> explain(ShaderFile file, boolean hasToys) {
        String text = file.read();
        String extension = FilenameUtils.getExtension(file.name()).toLowerCase(Locale.ROOT);
        if (!hasToys
                && (extension.matches("glsl|frag|json") || (TOY.matcher(text).find() && !text.contains("fn pixel")))) {
            return Optional.of("to run a shader of Shadertoy or compute.toys, add the artifact dev.swell:swell-toys");
        }
        if (extension.equals("json")
                || (OURS.matcher(text).find() && !ISF_HEADER.matcher(text).lookingAt())) {
            return Optional.empty();
        }
        return SIGNS.stream()
                .filter(sign -> Pattern.compile(sign.pattern(), Pattern.MULTILINE)
                        .matcher(text)
                        .find())
                .findFirst()
                .map(
                        sign -> "this is " + sign.format() + ", which Swell does not run. It runs WGSL, compute.toys"
                                + " shaders, and Shadertoy's GLSL with 'void mainImage(out vec4 fragColor, in vec2 fragCoord)'");
    }
}
