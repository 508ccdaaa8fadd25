package dev.swell.host.internal.formats.shadertoy;

import dev.swell.host.input.Button;
import dev.swell.host.input.Controls;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.internal.Moment;
import dev.swell.host.internal.Resource;
import java.nio.ByteBuffer;
import java.util.function.Predicate;

/** Writes the uniform block of {@code host/shadertoy.glsl}. */
final class ShadertoyInputs {
    static final Resource UNIFORM = new Resource.Uniform("Shadertoy's inputs", 96, ShadertoyInputs::write);
    private static final double SAMPLE_RATE = 44_100;

    private ShadertoyInputs() {}

    private static void write(Moment moment, ByteBuffer bytes) {
        Controls now = moment.controls();
        put(bytes, moment.width(), moment.height(), 1, moment.time());
        put(bytes, mouse(moment));
        put(bytes, moment.date());
        putKeys(bytes, now::isDown);
        putKeys(bytes, key -> now.isDown(key) && !moment.before().isDown(key));
        put(bytes.putInt((int) moment.index()), moment.stepTime(), 1 / moment.stepTime(), SAMPLE_RATE);
    }

    /** The drag's place, then the press's: with x negative once it is let go, and y negative after its first step. */
    private static double[] mouse(Moment moment) {
        Controls controls = moment.controls();
        InputEvent.Press press = controls.lastPress().orElse(null);
        if (press != null) {
            return new double[] {
                controls.dragX() * moment.width(),
                (1 - controls.dragY()) * moment.height(),
                press.x() * moment.width() * (controls.isDown(Button.LEFT) ? 1 : -1),
                (1 - press.y()) * moment.height() * (press.time() > moment.lastStep() ? 1 : -1)
            };
        }
        // Shadertoy sees only drags. A pointer that is put somewhere with no window, as by --mouse, counts as one.
        boolean placed = controls.window().isEmpty() && (controls.x() != 0 || controls.y() != 0);
        double x = controls.x() * moment.width();
        double y = (1 - controls.y()) * moment.height();
        return placed ? new double[] {x, y, x, -y} : new double[4];
    }

    private static void putKeys(ByteBuffer bytes, Predicate<Key> on) {
        for (double word : Moment.keyBits(on)) {
            bytes.putInt((int) (long) word);
        }
    }

    private static void put(ByteBuffer bytes, double... values) {
        for (double value : values) {
            bytes.putFloat((float) value);
        }
    }
}
