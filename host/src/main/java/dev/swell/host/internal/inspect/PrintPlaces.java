package dev.swell.host.internal.inspect;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.host.Effect;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.webgpu.internal.wgsl.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the calls of {@code debugPrintf} that speak of a subject. In any other pass, the same x and y mean another place. */
public final class PrintPlaces {
    private static final Pass.Output ANY_OUTPUT =
            new Pass.Output("rgba8unorm", true, false, Extent.of(800, 450, 1), false, false);

    private PrintPlaces() {}

    /** Returns each as {@code file:line}. */
    public static Set<String> of(Effect effect, Subject subject) {
        Set<String> places = new HashSet<>();
        List<Pass> passes = HOST.program(effect).passes();
        for (Pass pass : passes) {
            if (concerns(pass, subject, effect)) {
                Pass.Entry entry = pass.work() instanceof Pass.Draw ? Pass.Entry.FRAGMENT : Pass.Entry.COMPUTE;
                Pass.Code code = pass.coder().write(entry, effect.settings(), ANY_OUTPUT);
                if (!code.glsl()) {
                    addReached(new WgslText(code.lines()), code.entryPoint(), places);
                }
            }
        }
        return places;
    }

    /** The picture's pixels are also those of any texture of its size. */
    private static boolean concerns(Pass pass, Subject subject, Effect effect) {
        return switch (subject.kind()) {
            case PICTURE ->
                (pass.work() instanceof Pass.Draw draw && draw.target() == null)
                        || pass.written().stream()
                                .anyMatch(target ->
                                        target.size().with(effect.settings()).divisor() == 1);
            case TEXTURE ->
                pass.written().stream().anyMatch(target -> target.name().equals(subject.name()));
            case BUFFER ->
                !(pass.work() instanceof Pass.Draw)
                        && pass.bindings().values().stream()
                                .anyMatch(used -> used.name().equals(subject.name()));
        };
    }

    private static void addReached(WgslText wgsl, String entryPoint, Set<String> places) {
        Set<String> reached =
                wgsl.function(entryPoint).map(wgsl.shader()::reach).orElse(Set.of());
        for (Node call : wgsl.shader().all(Node.Kind.CALL)) {
            if (call.callsBuiltIn("debugPrintf") && reached.contains(call.global().text)) {
                places.add(wgsl.line(call).place());
            }
        }
    }
}
