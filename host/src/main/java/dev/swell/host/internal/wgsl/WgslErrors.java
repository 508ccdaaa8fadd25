package dev.swell.host.internal.wgsl;

import dev.swell.SwellException;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Names;
import dev.swell.host.settings.Parameter;
import dev.swell.webgpu.internal.source.Line;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords the compiler's errors where they concern Swell's interface, or name the compiler's own handles. */
public final class WgslErrors {
    private static final Pattern NO_MEMBER = Pattern.compile("invalid field accessor `(\\w+)`");
    private static final Pattern NO_NAME = Pattern.compile("no definition in scope for identifier: `(\\w+)`");
    private static final Pattern OWNER = Pattern.compile("(?<![\\w.])(frame|params)\\s*\\.\\s*$");

    private WgslErrors() {}

    /** Returns the error to show for what the compiler said of a column of a line. */
    public static SwellException explain(Program program, Line line, int column, String reason) {
        if (line.text().contains("(swell_p)")) {
            return LineErrors.at(line, "a function that draws must take one vec2f and return a vec4f");
        }
        return LineErrors.at(line, column, reword(program, line.text(), column, reason));
    }

    private static String reword(Program program, String text, int column, String reason) {
        Matcher member = NO_MEMBER.matcher(reason);
        Matcher owner = OWNER.matcher(text.substring(0, Math.clamp(column - 1, 0, text.length())));
        if (member.find() && owner.find()) {
            return owner.group(1).equals("frame")
                    ? Names.unknown("member of frame", member.group(1), FrameStruct.members())
                    : noParameter(member.group(1), program.parameters());
        }
        Matcher name = NO_NAME.matcher(reason);
        if (name.find()) {
            return reason
                    + EffectLibrary.declaring(name.group(1))
                            .map("; add #include <%s>"::formatted)
                            .orElse("");
        }
        return reason.replace("Entry point " + EntryPoints.NAME + " ", "The entry point ");
    }

    private static String noParameter(String name, List<Parameter> parameters) {
        List<String> names = parameters.stream().map(Parameter::name).toList();
        return names.contains(name)
                ? "a bool or a choice is not in params; use the constant " + name.toUpperCase(Locale.ROOT)
                : Names.unknown("parameter", name, names);
    }
}
