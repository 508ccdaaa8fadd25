package dev.swell.host.internal;

import dev.swell.host.settings.Settings;
import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One step of drawing a frame.
 *
 * @param line where to report a fault that has no place of its own
 * @param bindings what it uses, by binding number in group 0
 * @param choices the names of the bools and choices that its code reads
 */
public record Pass(
        String name,
        Line line,
        Work work,
        Map<Integer, Resource> bindings,
        List<String> choices,
        Schedule schedule,
        Coder coder) {
    /** The binding of the texture that a pixel function is drawn into by a compute pipeline. */
    public static final int OUTPUT_BINDING = 999;

    /** The binding of the uniform that places a pixel function's tile in the picture, and its cells in the tile. */
    public static final int PIECE_BINDING = 997;

    /** The vectors in that uniform. A list of the cells there would make FXC half as slow again on a large shader. */
    public static final int PIECE_VECTORS = 3;

    /** The most cells that one dispatch of a pixel function draws. */
    public static final int MOST_CELLS = 1000;

    /** The side of a workgroup that runs a pixel function. */
    public static final int WORKGROUP_SIDE = 16;

    /** Makes a pass that runs in each step, and reads no bool and no choice. */
    public Pass(String name, Line line, Work work, Map<Integer, Resource> bindings, Coder coder) {
        this(name, line, work, bindings, List.of(), Schedule.EACH_STEP, coder);
    }

    /** Returns the targets that it draws into or stores to. */
    public List<Resource.Target> written() {
        List<Resource.Target> written = new ArrayList<>();
        if (work instanceof Draw draw && draw.target() != null) {
            written.add(draw.target());
        }
        for (Resource used : bindings.values()) {
            if (used instanceof Resource.Writable writable) {
                written.add(writable.target());
            }
        }
        return written;
    }

    /** What a pass does. */
    public sealed interface Work {}

    /**
     * Runs a function for each pixel of a target, or of the picture if there is none.
     *
     * @param preferred the entry that {@code auto} must take, if the adapter is not to decide
     * @param fragmentOnly why a compute pipeline cannot run it, if one cannot
     */
    public record Draw(
            Resource.@Nullable Target target,
            @Nullable Entry preferred,
            @Nullable String fragmentOnly) implements Work {}

    /**
     * Runs the shader's own compute entry point for at least so many threads.
     *
     * @param divisible whether the code counts its workgroups from the place that the piece uniform gives
     */
    public record Dispatch(Sizing threads, Extent workgroup, boolean divisible) implements Work {}

    /**
     * Runs the shader's own compute entry point in so many workgroups, which may depend on the picture's size.
     *
     * @param runs how often in each step, or 0 for once in the first step
     * @param sized whether the code too depends on the picture's size
     * @param divisible as for a {@link Dispatch}
     * @param copies after each run, each of these targets is copied to its partner
     */
    public record Launch(
            UnaryOperator<Extent> workgroups,
            int runs,
            boolean sized,
            boolean divisible,
            Map<Resource.Target, Resource.Target> copies)
            implements Work {}

    /** The stages that code can be written for. */
    public enum Entry {
        VERTEX,
        FRAGMENT,
        COMPUTE
    }

    /**
     * What a pixel function is drawn into.
     *
     * @param format as WGSL spells it
     * @param alpha whether the function's alpha is stored, and not 1
     * @param tiled whether the texture is only a part of the picture
     * @param picture the picture's size, which only a {@link Launch} that is sized may use
     * @param direct3d whether the code is for Direct3D, whose compiler refuses some that others take
     * @param checked whether the device checks shaders as they run
     */
    public record Output(
            String format, boolean alpha, boolean tiled, Extent picture, boolean direct3d, boolean checked) {}

    /** A shader module's text, and the entry point to run. */
    public record Code(boolean glsl, List<Line> lines, String entryPoint) {
        /** Returns the text for the compiler. */
        public String text() {
            return Line.join(lines);
        }
    }

    /** Writes a pass's code. Of the settings, only the pass's {@code choices} may affect it. */
    @FunctionalInterface
    public interface Coder {
        /** Writes the module for one stage. */
        Code write(Entry entry, Settings settings, Output output);
    }
}
