package dev.swell.window.internal;

import dev.swell.host.internal.inspect.Sheet;
import dev.swell.host.internal.inspect.Subject;
import dev.swell.host.internal.inspect.Summary;
import dev.swell.host.internal.inspect.Texel;
import dev.swell.host.internal.text.Numbers;
import dev.swell.panel.Panel;
import dev.swell.webgpu.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the inspector shows one texture, or the picture: which part of it, in what range, and with which figures. */
final class TexturePage {
    private static final int DIGITS = 7;

    private final Subject subject;
    private final RangeControls range;
    private int level;
    private int layer;
    private boolean allLayers = true;

    /** What was last shown. Its texture may have been closed since, so only its shape is of use. */
    private @Nullable Sheet shown;

    TexturePage(Subject subject) {
        this.subject = subject;
        range = new RangeControls(subject.kind() == Subject.Kind.TEXTURE);
    }

    void addControls(Panel panel) {
        Sheet sheet = shown;
        range.add(panel, subject.channels());
        if (sheet != null && sheet.texture().mipLevelCount() > 1) {
            level = panel.slider("mip level", level, 0, sheet.texture().mipLevelCount() - 1);
        }
        if (sheet != null && sheet.texture().depthOrArrayLayers() > 1) {
            allLayers = panel.toggle("all layers", allLayers);
            int last = Sheet.of(sheet.texture(), sheet.level(), false).layers() - 1;
            int chosen = panel.slider("layer", Math.min(layer, last), 0, last);
            allLayers &= chosen == Math.min(layer, last);
            layer = chosen;
        }
    }

    boolean isNew() {
        return shown == null;
    }

    /** Takes the texture that is to be shown next. */
    Sheet show(Texture texture) {
        level = Math.min(level, texture.mipLevelCount() - 1);
        Sheet all = Sheet.of(texture, level, subject.bottomUp());
        allLayers &= all.fits();
        shown = allLayers ? all : all.layer(layer);
        return shown;
    }

    /** Returns the texel that was last shown at a pixel of a target. */
    Optional<Texel> texelUnder(int x, int y, Texture target) {
        return Optional.ofNullable(shown).flatMap(sheet -> sheet.texelUnder(x, y, target.width(), target.height()));
    }

    RangeControls range() {
        return range;
    }

    /** Returns a heading, the numbers in a texel, and those that sum up the sheet. */
    List<Map.Entry<String, String>> rows(Sheet sheet, Optional<Texel> pointed, Summary summary) {
        boolean picture = subject.kind() == Subject.Kind.PICTURE;
        List<Map.Entry<String, String>> rows = new ArrayList<>();
        rows.add(Map.entry(subject.name(), picture ? sheet.width() + "x" + sheet.height() : sheet.describe()));
        pointed.ifPresent(texel -> {
            rows.add(Map.entry("at", sheet.describe(texel)));
            float[] values = sheet.read(texel);
            for (int channel = 0; channel < subject.channels(); channel++) {
                rows.add(Map.entry("rgba".substring(channel, channel + 1), Numbers.brief(values[channel], DIGITS)));
            }
        });
        if (!Float.isNaN(summary.least())) {
            rows.add(Map.entry("least", Numbers.brief(summary.least(), DIGITS)));
            rows.add(Map.entry("greatest", Numbers.brief(summary.greatest(), DIGITS)));
        }
        summary.firstNan()
                .ifPresent(first ->
                        rows.add(Map.entry("NaN, in magenta", summary.nans() + ", first at " + sheet.describe(first))));
        if (summary.infinities() > 0) {
            rows.add(Map.entry("infinite, in cyan", Integer.toString(summary.infinities())));
        }
        return rows;
    }
}
