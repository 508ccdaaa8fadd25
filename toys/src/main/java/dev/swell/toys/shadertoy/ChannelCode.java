package dev.swell.toys.shadertoy;

import dev.swell.host.internal.Resource;
import dev.swell.toys.glsl.SamplerKind;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Writes the functions through which a Shadertoy tab reads its channels. Each picks a channel by its number, which a
 * driver resolves when it inlines the call. All take three coordinates, of which a flat texture uses two.
 *
 * @param channels none of which may be empty
 */
record ChannelCode(Map<Integer, Channel> channels) {
    private static final int FIRST_TEXTURE = 10;
    private static final int FIRST_SAMPLER = 20;
    private static final String FLIPPED_TEXEL = "(at.x, swell_size(channel, level).y - 1 - at.y, at.z)";
    private static final String BLACK = "vec4(0.0, 0.0, 0.0, 1.0)";

    Map<Integer, Resource> bindings(Function<Tab, Resource> targets) {
        Map<Integer, Resource> bindings = new HashMap<>();
        channels.forEach((number, channel) -> {
            bindings.put(
                    FIRST_TEXTURE + number,
                    channel.source() instanceof Channel.Drawn(Tab tab)
                            ? targets.apply(tab)
                            : ((Channel.Slot) channel.source()).image());
            bindings.put(FIRST_SAMPLER + number, channel.sampler());
        });
        return bindings;
    }

    String text() {
        StringBuilder text = new StringBuilder();
        channels.forEach((number, channel) -> text.append("""
                layout(set = 0, binding = %2$s) uniform texture%4$s texture_%1$s;
                layout(set = 0, binding = %3$s) uniform sampler sampler_%1$s;
                """.formatted(
                        number,
                        FIRST_TEXTURE + number,
                        FIRST_SAMPLER + number,
                        channel.shape().suffix())));
        return text
                + function("ivec3 swell_size(int channel, int level)", "ivec3(0)", ChannelCode::size)
                + function("vec4 swell_fetch(int channel, ivec3 at, int level)", BLACK, ChannelCode::fetch)
                + sampling("swell_sample", "float bias", "texture(%s, bias)")
                + sampling("swell_level", "float level", "textureLod(%s, level)")
                + sampling("swell_gradient", "vec3 dx, vec3 dy", "textureGrad(%s, dx%s, dy%<s)");
    }

    /** Returns the same as WGSL. */
    String wgsl() {
        StringBuilder text = new StringBuilder();
        channels.forEach((number, channel) -> text.append("""
                @group(0) @binding(%2$s) var texture%1$s: texture_%4$s<f32>;
                @group(0) @binding(%3$s) var sampler%1$s: sampler;
                """.formatted(
                        number,
                        FIRST_TEXTURE + number,
                        FIRST_SAMPLER + number,
                        channel.shape().suffix().toLowerCase(Locale.ROOT))));
        return text
                + function("fn swell_size(channel: i32, level: i32) -> vec3i", "vec3i()", ChannelCode::sizeInWgsl)
                + function(
                        "@diagnostic(off, swell.debug) fn swell_fetch(channel: i32, at: vec3i, level: i32) -> vec4f",
                        BLACK,
                        ChannelCode::fetchInWgsl)
                + samplingInWgsl("swell_sample", "bias: f32", "textureSampleBias(%s, bias)")
                + samplingInWgsl("swell_level", "level: f32", "textureSampleLevel(%s, level)")
                + samplingInWgsl("swell_gradient", "dx: vec3f, dy: vec3f", "textureSampleGrad(%s, dx%s, dy%<s)");
    }

    private static String sizeInWgsl(int number, Channel channel) {
        return (channel.shape() == SamplerKind.VOLUME ? "vec3i(%s)" : "vec3i(vec2i(%s), 1)")
                .formatted("textureDimensions(texture" + number + ", level)");
    }

    private static String fetchInWgsl(int number, Channel channel) {
        return channel.shape() == SamplerKind.CUBE
                ? BLACK
                : "select(vec4f(), textureLoad(texture%s, %s%s, level), all(vec3u(at) < vec3u(swell_size(channel, level))))"
                        .formatted(number, channel.flipped() ? "vec3" + FLIPPED_TEXEL : "at", used(channel));
    }

    private String samplingInWgsl(String name, String parameters, String mipmapped) {
        return function(
                "fn " + name + "(channel: i32, at: vec3f, " + parameters + ") -> vec4f", BLACK, (number, channel) -> {
                    String lookup = "texture%s, sampler%1$s, %s".formatted(number, place(channel));
                    return channel.filter() == Channel.Filter.MIPMAP
                            ? mipmapped.formatted(lookup, used(channel))
                            : "textureSampleLevel(" + lookup + ", 0.0)";
                });
    }

    private static String place(Channel channel) {
        String turned =
                channel.shape() == SamplerKind.CUBE ? "vec3(at.x, -at.y, at.z)" : "vec3(at.x, 1.0 - at.y, at.z)";
        return (channel.flipped() ? turned : "at") + used(channel);
    }

    private static String size(int number, Channel channel) {
        String size = "textureSize(" + combined(number, channel) + ", level)";
        return channel.shape() == SamplerKind.VOLUME ? size : "ivec3(" + size + ", 1)";
    }

    /** As in WebGL, a texel outside the texture is zero. */
    private static String fetch(int number, Channel channel) {
        if (channel.shape() == SamplerKind.CUBE) {
            return BLACK;
        }
        String at = channel.flipped() ? "ivec3" + FLIPPED_TEXEL : "at";
        return "any(lessThan(at, ivec3(0))) || any(greaterThanEqual(at, swell_size(channel, level))) ? vec4(0.0) : "
                + "texelFetch(" + combined(number, channel) + ", " + at + used(channel) + ", level)";
    }

    private String sampling(String name, String parameters, String mipmapped) {
        return function("vec4 " + name + "(int channel, vec3 at, " + parameters + ")", BLACK, (number, channel) -> {
            String lookup = combined(number, channel) + ", " + place(channel);
            return channel.filter() == Channel.Filter.MIPMAP
                    ? mipmapped.formatted(lookup, used(channel))
                    : "textureLod(" + lookup + ", 0.0)";
        });
    }

    private String function(String header, String otherwise, BiFunction<Integer, Channel, String> value) {
        StringBuilder text = new StringBuilder(header + " {\n");
        channels.forEach((number, channel) ->
                text.append("if (channel == " + number + ") { return " + value.apply(number, channel) + "; }\n"));
        return text + "return " + otherwise + ";\n}\n";
    }

    private static String used(Channel channel) {
        return channel.shape() == SamplerKind.FLAT ? ".xy" : "";
    }

    private static String combined(int number, Channel channel) {
        return "sampler" + channel.shape().suffix() + "(texture_" + number + ", sampler_" + number + ")";
    }
}
