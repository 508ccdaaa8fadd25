package dev.swell.host.internal.formats.shadertoy;

import dev.swell.host.internal.Resource;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Writes the functions through which a Shadertoy tab reads its channels. Each picks a channel by its number, which a
 * driver resolves when it inlines the call.
 */
final class ChannelCode {
    private static final int FIRST_TEXTURE = 1;
    private static final int FIRST_SAMPLER = 10;

    private final Map<Integer, Channel> channels;

    ChannelCode(Map<Integer, Channel> channels) {
        this.channels = channels;
    }

    Map<Integer, Resource> bindings() {
        Map<Integer, Resource> bindings = new HashMap<>();
        channels.forEach((number, channel) -> {
            if (channel.source() instanceof Channel.Bound(Resource texture)) {
                bindings.put(FIRST_TEXTURE + number, texture);
                bindings.put(FIRST_SAMPLER + number, channel.sampler());
            }
        });
        return bindings;
    }

    String text() {
        StringBuilder text = new StringBuilder();
        channels.forEach((number, channel) -> text.append(declarations(number, channel)));
        return text
                + function("ivec2 swell_size(int channel, int level)", "ivec2(0)", ChannelCode::size)
                + function("vec4 swell_fetch(int channel, ivec2 at, int level)", "vec4(0.0)", ChannelCode::fetch)
                + sampling("swell_sample", "float bias", "texture(%s, bias)")
                + sampling("swell_level", "float level", "textureLod(%s, level)")
                + sampling("swell_gradient", "vec2 dx, vec2 dy", "textureGrad(%s, dx, dy)");
    }

    private static String declarations(int number, Channel channel) {
        if (!(channel.source() instanceof Channel.Computed computed)) {
            return """
                    layout(set = 0, binding = %2$s) uniform texture2D texture_%1$s;
                    layout(set = 0, binding = %3$s) uniform sampler sampler_%1$s;
                    """.formatted(number, FIRST_TEXTURE + number, FIRST_SAMPLER + number);
        }
        return """
                vec4 texel_%1$s(vec2 at) { vec2 size = vec2(%2$s); return swell_%3$s(ivec2(%4$s)); }
                vec4 blend_%1$s(vec2 at) {
                    vec2 low = floor(at - 0.5);
                    vec2 share = at - 0.5 - low;
                    return mix(mix(texel_%1$s(low), texel_%1$s(low + vec2(1, 0)), share.x),
                        mix(texel_%1$s(low + vec2(0, 1)), texel_%1$s(low + 1.0), share.x), share.y);
                }
                """.formatted(
                        number,
                        size(number, channel),
                        computed.word(),
                        channel.repeats() ? "mod(floor(at), size)" : "clamp(at, vec2(0.0), size - 1.0)");
    }

    private static String size(int number, Channel channel) {
        return channel.source() instanceof Channel.Computed computed
                ? "ivec2(" + Channel.Computed.WIDTH + ", " + computed.height + ")"
                : "textureSize(" + combined(number) + ", level)";
    }

    /** As in WebGL, a texel outside the texture is zero. */
    private static String fetch(int number, Channel channel) {
        String at = channel.flipped() ? "ivec2(at.x, swell_size(channel, level).y - 1 - at.y)" : "at";
        return "any(lessThan(at, ivec2(0))) || any(greaterThanEqual(at, swell_size(channel, level))) ? vec4(0.0) : "
                + (channel.source() instanceof Channel.Computed
                        ? "texel_" + number + "(vec2(at))"
                        : "texelFetch(" + combined(number) + ", " + at + ", level)");
    }

    private String sampling(String name, String parameters, String mipmapped) {
        return function(
                "vec4 " + name + "(int channel, vec2 uv, " + parameters + ")", "vec4(0.0)", (number, channel) -> {
                    boolean nearest = channel.filter() == Channel.Filter.NEAREST;
                    if (channel.source() instanceof Channel.Computed) {
                        return (nearest ? "texel_" : "blend_") + number + "(uv * vec2(" + size(number, channel) + "))";
                    }
                    // The host's one sampler that does not filter clamps.
                    String uv = nearest && channel.repeats() ? "fract(uv)" : "uv";
                    String lookup =
                            combined(number) + ", " + (channel.flipped() ? "vec2(0, 1) + vec2(1, -1) * " + uv : uv);
                    return channel.hasMipmaps() ? mipmapped.formatted(lookup) : "textureLod(" + lookup + ", 0.0)";
                });
    }

    private String function(String header, String otherwise, BiFunction<Integer, Channel, String> value) {
        StringBuilder text = new StringBuilder(header + " {\n");
        channels.forEach((number, channel) ->
                text.append("if (channel == " + number + ") { return " + value.apply(number, channel) + "; }\n"));
        return text + "return " + otherwise + ";\n}\n";
    }

    private static String combined(int number) {
        return "sampler2D(texture_" + number + ", sampler_" + number + ")";
    }
}
