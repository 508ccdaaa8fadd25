package dev.swell.host.internal;

import dev.swell.host.input.Controls;
import dev.swell.host.input.Key;
import dev.swell.host.settings.Settings;
import java.time.LocalDateTime;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * What a format's own uniforms are filled from.
 *
 * @param index the steps since the effect started
 * @param stepTime the seconds in one step
 * @param lastStep the time of the step before this one
 * @param before the pointer and the keys at that step
 * @param playhead gives the seconds that a slot's film or music has reached, and 0 for a still image
 */
public record FrameState(
        int width,
        int height,
        double time,
        long index,
        double stepTime,
        double lastStep,
        Controls controls,
        Controls before,
        Settings settings,
        ToDoubleFunction<Resource.Image> playhead) {
    /** Returns the year, the month from 0, the day and the seconds since midnight. */
    public double[] date() {
        LocalDateTime date = controls.dateAt(time);
        return new double[] {
            date.getYear(),
            date.getMonthValue() - 1,
            date.getDayOfMonth(),
            date.toLocalTime().toNanoOfDay() / 1e9
        };
    }

    /** Returns eight words with a bit for each key's code. */
    public static double[] keyBits(Predicate<Key> on) {
        double[] words = new double[8];
        for (Key key : Key.values()) {
            words[key.code() / Integer.SIZE] += on.test(key) ? Math.scalb(1.0, key.code() % Integer.SIZE) : 0;
        }
        return words;
    }
}
