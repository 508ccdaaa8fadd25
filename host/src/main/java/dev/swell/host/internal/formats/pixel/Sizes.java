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

    /** Reads what follows {@code size} or {@code over}. */
    Sizing size(String text, Line line) {
        return switch (resources.get(text)) {
            case Resource.Target target -> target.size();
            case Resource.Storage buffer when Resource.isOpen(buffer.layout()) -> buffer.length();
            case Resource.Storage buffer
            when buffer.layout().kind() == DataLayout.Kind.ARRAY ->
                Extent.of((int) buffer.layout().length(), 1, 1);
            case null -> ParameterSizing.read(text, parameters, known -> extent(known, FORMS), line);
            default -> throw new SwellException(text + " has no size that a directive can take; " + FORMS);
        };
    }

    /** Reads what follows {@code repeat}. */
    Sizing repeats(String text, Line line) {
        return ParameterSizing.read(text, parameters, this::count, line);
    }

    private Extent count(String text) {
        String cure = "write one whole number, as in 'repeat 20' or 'repeat params.rounds'";
        Extent count = extent(text, cure);
        if (!count.equals(Extent.of(count.x(), 1, 1))) {
            throw new SwellException("'" + text + "' is not a count; " + cure);
        }
        Numbers.within("a pass's repeats", count.x(), 1, MOST_REPEATS);
        return count;
    }

    private Extent extent(String text, String forms) {
        try {
            return wgsl.extent(text);
        } catch (SwellException e) {
            String reason = String.valueOf(e.getMessage());
            if (reason.contains(" must be from ")) {
                throw new SwellException(reason.replace("a size", "a size or a count"), e);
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
