package dev.swell.host.internal;

import dev.swell.host.internal.text.Line;
import java.util.List;

/** The struct through which shaders see a frame. Its WGSL is the one statement of its layout. */
public final class FrameStruct {
    private static final ShaderFile FILE = ShaderFile.InJar.own("host/frame.wgsl");

    static final List<Line> LINES = Line.split(FILE.name(), FILE.read());

    /** Where its members lie. */
    public static final Layout LAYOUT = new Layouts(new Outline(LINES)).of("SwellFrame");

    private FrameStruct() {}

    /** Returns the names that a shader may use. */
    static List<String> members() {
        return ((Layout.Struct) LAYOUT)
                .members().keySet().stream()
                        .filter(name -> !name.startsWith("swell_"))
                        .toList();
    }
}
