package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.SourceException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shader's text after repairs, which knows where each of its characters came from in the user's. */
public final class Rewritten {
    private final String text;
    private final List<String> repairs;

    /** An index for each character and one for the end, or null if nothing has changed. */
    private final int @Nullable [] origins;

    private Rewritten(String text, int @Nullable [] origins, List<String> repairs) {
        this.text = text;
        this.origins = origins;
        this.repairs = repairs;
    }

    public static Rewritten unchanged(String text) {
        return new Rewritten(text, null, List.of());
    }

    /** Adds a repair, whose result has its origins in this text. */
    public Rewritten then(String repair, String result, int[] places) {
        List<String> all = new ArrayList<>(repairs);
        all.add(repair);
        var composed = new int[result.length() + 1];
        Arrays.setAll(composed, i -> origin(i < result.length() ? places[i] : text.length()));
        return new Rewritten(result, composed, all);
    }

    public String text() {
        return text;
    }

    /** Returns the names of the repairs that changed something, in order. */
    public List<String> repairs() {
        return repairs;
    }

    /** Moves a fault in this text to the user's. One in generated code goes to the code that caused it. */
    public SourceException locate(SourceException fault) {
        if (origins == null) {
            return fault;
        }
        int start = fault.start() < 0 ? -1 : origin(fault.start());
        String reason = withUsersNames(fault.reason());
        return new SourceException(start, Math.max(start, origin(fault.end() - 1)) + 1, reason);
    }

    /** Undoes the renaming in some code or a message: the repairs', and the host's of a texture that is stored to. */
    static String withUsersNames(String text) {
        return text.replaceAll("repair\\d+_\\d+_", "").replaceAll("swell_stored_(\\w+)(?:\\s+(?=[,)]))?", "$1");
    }

    int origin(int index) {
        return origins == null ? index : origins[Math.clamp(index, 0, text.length())];
    }
}
