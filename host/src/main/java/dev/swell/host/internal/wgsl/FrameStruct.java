package dev.swell.host.internal.wgsl;

import dev.swell.host.internal.EffectFiles;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.ShaderReflection;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.util.List;

/** The struct through which shaders see a frame. Its WGSL is the one statement of its layout. */
public final class FrameStruct {
    private static final ShaderFile FILE = EffectFiles.own("host/frame.wgsl");

    public static final List<Line> LINES = Line.split(FILE.name(), FILE.read());

    /** Where its members lie. */
    public static final DataLayout LAYOUT =
            ShaderReflection.of(Line.join(LINES)).layoutOf("SwellFrame");

    private FrameStruct() {}

    /** Returns the names that a shader may use. */
    static List<String> members() {
        return LAYOUT.members().stream()
                .map(DataLayout.Member::name)
                .filter(name -> !name.startsWith("swell_"))
                .toList();
    }
}
