package dev.swell.host;

import dev.swell.host.input.Button;
import dev.swell.host.input.Controls;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import java.nio.ByteBuffer;
import java.util.function.Predicate;

/** Writes the uniform block of {@code host/shadertoy.glsl}. */
final class ShadertoyInputs {
    private static final int BYTES = 96;
    private static final double SAMPLE_RATE = 44_100;
    private static final double STEP = 1.0 / Frame.STEPS_PER_SECOND;

    private ShadertoyInputs() {}

    static ByteBuffer write(Frame frame, long index, Controls now) {
        double lastStep = (frame.step() - 1.0) / Frame.STEPS_PER_SECOND;
        Controls before = frame.input().at(lastStep);
        ByteBuffer bytes = Plan.allocate(BYTES);
        put(bytes, frame.width(), frame.height(), 1, frame.time());
        put(bytes, mouse(frame, now, lastStep));
        put(bytes, GivenUniforms.date(frame, now));
        putKeys(bytes, now::isDown);
        putKeys(bytes, key -> now.isDown(key) && !before.isDown(key));
        put(bytes.putInt((int) index), STEP, Frame.STEPS_PER_SECOND, SAMPLE_RATE);
        return bytes.clear();
    }

    /** The drag's place, then the press's: with x negative once it is let go, and y negative after its first step. */
    private static double[] mouse(Frame frame, Controls controls, double lastStep) {
        InputEvent.Press press = controls.lastPress().orElse(null);
        if (press != null) {
            return new double[] {
                controls.dragX() * frame.width(),
                (1 - controls.dragY()) * frame.height(),
                press.x() * frame.width() * (controls.isDown(Button.LEFT) ? 1 : -1),
                (1 - press.y()) * frame.height() * (press.time() > lastStep ? 1 : -1)
            };
        }
        // Shadertoy sees only drags. A pointer that is put somewhere with no window, as by --mouse, counts as one.
        boolean placed = controls.window().isEmpty() && (controls.x() != 0 || controls.y() != 0);
        double x = controls.x() * frame.width();
        double y = (1 - controls.y()) * frame.height();
        return placed ? new double[] {x, y, x, -y} : new double[4];
    }

    private static void putKeys(ByteBuffer bytes, Predicate<Key> on) {
        for (double word : GivenUniforms.keyBits(on)) {
            bytes.putInt((int) (long) word);
        }
    }

    private static void put(ByteBuffer bytes, double... values) {
        for (double value : values) {
            bytes.putFloat((float) value);
        }
    }
}
