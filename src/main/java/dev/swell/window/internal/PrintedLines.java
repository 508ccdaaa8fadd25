package dev.swell.window.internal;

import dev.swell.host.Effect;
import dev.swell.host.internal.inspect.PrintPlaces;
import dev.swell.host.internal.inspect.Subject;
import dev.swell.host.internal.inspect.Texel;
import dev.swell.webgpu.DebugMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** What the pixel that is pointed at has printed. A simulation's passes print only as they step, so their lines are kept. */
final class PrintedLines {
    private static final int MOST_SHOWN = 12;

    private List<Object> moment = List.of();
    private List<DebugMessage> lines = List.of();
    private List<Object> placesFor = List.of();
    private Set<String> places = Set.of();

    /**
     * Takes what a frame has printed at an x and y in all its passes. The last frame's lines stay if they are of the same
     * texel and step, and their calls have printed nothing new.
     */
    void take(Effect effect, Subject subject, Texel texel, long step, List<DebugMessage> printed) {
        if (!printed.isEmpty() && !placesFor.equals(List.of(effect, subject))) {
            placesFor = List.of(effect, subject);
            places = PrintPlaces.of(effect, subject);
        }
        List<DebugMessage> fresh = printed.stream()
                .filter(line -> places.contains(line.file() + ":" + line.line()))
                .filter(line -> line.invocation().unit() == DebugMessage.Unit.PIXEL
                        || line.invocation().z() == texel.z())
                .toList();
        List<Object> now = List.of(effect, subject, texel, step);
        List<DebugMessage> all = new ArrayList<>(now.equals(moment) ? lines : List.of());
        all.removeIf(old -> fresh.stream()
                .anyMatch(line -> line.line() == old.line() && line.file().equals(old.file())));
        all.addAll(fresh);
        moment = now;
        lines = all;
    }

    /** Returns a row for each line. Of too many, the first and the last are shown. */
    List<Map.Entry<String, String>> rows() {
        List<Map.Entry<String, String>> rows = new ArrayList<>();
        for (DebugMessage line : lines) {
            rows.add(Map.entry(FilenameUtils.getName(line.file()) + ":" + line.line() + ":  " + line.text(), ""));
        }
        if (rows.size() > MOST_SHOWN) {
            int left = rows.size() - MOST_SHOWN + 1;
            rows.subList(MOST_SHOWN / 2, MOST_SHOWN / 2 + left).clear();
            rows.add(MOST_SHOWN / 2, Map.entry("… " + left + " more lines", ""));
        }
        return rows;
    }
}
