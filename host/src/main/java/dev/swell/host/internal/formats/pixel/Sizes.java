package dev.swell.host.internal.formats.pixel;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.Sizing;
import dev.swell.host.internal.text.Numbers;
import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.host.settings.Parameter;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.internal.source.Line;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads the sizes and counts in directives, and says how to mend those that it cannot.
 *
 * @param resources those declared so far, by name
 */
record Sizes(WgslText wgsl, List<Parameter> parameters, Map<String, Resource> resources) {
    private static final int MOST_REPEATS = 1000;
    private static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*+(?!\\s*\\()");
    private static final String FORMS =
            "write 'screen', 'screen / 2', the name of a texture or a buffer above, or up to three whole numbers, as in '256, params.rows'";

    /** Reads what follows a buffer's {@code size}, or {@code over}. */
    Sizing size(String text, Line line) {
        return size(text, line, UnaryOperator.identity());
    }

    /** Reads what follows a texture's {@code size}. */
    Sizing textureSize(String text, Line line) {
        return size(text, line, size -> {
            if (size.hasDepth() && size.count() > Resource.Target.MOST_VOLUME_TEXELS) {
                throw new SwellException("%sx%sx%s is more texels than the limit of 512x512x512"
                        .formatted(size.x(), size.y(), size.z()));
            }
            return size;
        });
    }

    private Sizing size(String text, Line line, UnaryOperator<Extent> check) {
        return switch (resources.get(text)) {
            case Resource.Target target -> target.size();
            case Resource.Storage buffer when Resource.isOpen(buffer.layout()) -> buffer.length();
            case Resource.Storage buffer
            when buffer.layout().kind() == DataLayout.Kind.ARRAY ->
                Extent.of((int) buffer.layout().length(), 1, 1);
            case null ->
                ParameterSizing.read(
                        text, parameters, known -> check.apply(explained(known, FORMS, wgsl::extent)), line);
            case Resource.Image _ ->
                throw new SwellException("an image's size is not known before it is shown; use 'screen', and sample "
                        + text + " to fit");
            default -> throw new SwellException(text + " has no size that a directive can take; " + FORMS);
        };
    }

    /** Reads what follows {@code repeat}. */
    Sizing repeats(String text, Line line) {
        return ParameterSizing.read(text, parameters, this::count, line);
    }

    private Extent count(String text) {
        long count =
                explained(text, "write one whole number, as in 'repeat 20' or 'repeat params.rounds'", wgsl::count);
        return Extent.of((int) Numbers.within("a pass's repeats", (double) count, 0, MOST_REPEATS), 1, 1);
    }

    /** Has {@code reader} read a text, and adds a cure to its complaint. */
    private <T> T explained(String text, String forms, Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (SwellException e) {
            String reason = String.valueOf(e.getMessage());
            if (reason.contains(" must be from ")) {
                throw e;
            }
            if (reason.contains("whole number, not")) {
                throw new SwellException(reason + "; convert it with u32(), or make it an i32", e);
            }
            for (String name :
                    NAME.matcher(text).results().map(MatchResult::group).toList()) {
                if (wgsl.shader().global(name) == null
                        && !List.of("true", "false").contains(name)) {
                    if (parameters.stream()
                            .anyMatch(parameter -> parameter.name().equals(name))) {
                        throw new SwellException(name + " is a parameter; write params." + name, e);
                    }
                    if (!name.equals("screen")) {
                        throw new SwellException("there is no constant " + name + "; " + forms, e);
                    }
                }
            }
            throw new SwellException(
                    (text.contains("screen") ? "cannot read '" + text + "'" : reason) + "; " + forms, e);
        }
    }
}
