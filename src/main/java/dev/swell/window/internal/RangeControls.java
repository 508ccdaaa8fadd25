package dev.swell.window.internal;

import dev.swell.host.internal.inspect.Look;
import dev.swell.host.internal.inspect.Summary;
import dev.swell.panel.Panel;
import java.util.List;

/** The controls that say how one texture's numbers become colours. */
final class RangeControls {
    private static final List<String> CHANNELS = List.of("rgb", "r", "g", "b", "a");
    private static final double LEAST_SCALE = 1e-6;
    private static final double MOST_SCALE = 1e6;

    private int channel = Look.COLORS;
    private boolean fits;
    private double low;
    private double high = 1;

    /** How far the sliders of the two ends reach to either side of 0. */
    private double scale = 1;

    RangeControls(boolean fits) {
        this.fits = fits;
    }

    void add(Panel panel, int channels) {
        if (channels > 1) {
            channel = CHANNELS.indexOf(
                            panel.choice("channels", CHANNELS.get(channel + 1), CHANNELS.subList(0, channels + 1)))
                    - 1;
        }
        fits = panel.toggle("fit the range", fits);
        panel.hint("Makes the least number black and the greatest white, in each frame");
        Look before = look();
        low = panel.slider("black at", low, -scale, scale);
        panel.resetTo(0);
        high = panel.slider("white at", high, -scale, scale);
        panel.resetTo(Math.min(1, scale));
        double scaled = panel.slider("scale", scale, LEAST_SCALE, MOST_SCALE);
        panel.hint("Multiplies both ends of the range");
        panel.resetTo(1);
        if (scaled != scale) {
            low *= scaled / scale;
            high *= scaled / scale;
            scale = scaled;
        }
        fits &= look().equals(before);
    }

    /** Takes the range from a texture's numbers, if it is to fit them. One number alone is shown against 0. */
    void follow(Summary summary) {
        if (fits && !Float.isNaN(summary.least())) {
            boolean flat = summary.least() == summary.greatest();
            low = flat ? Math.min(0, summary.least()) : summary.least();
            high = flat ? Math.max(0, summary.greatest()) : summary.greatest();
            high = high == low ? 1 : high;
            double reach = Math.pow(10, Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high)))));
            scale = Math.clamp(reach, LEAST_SCALE, MOST_SCALE);
        }
    }

    Look look() {
        return new Look(channel, low, high);
    }
}
