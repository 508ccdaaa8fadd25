package dev.swell.toys.shadertoy;

import dev.swell.host.input.Button;
import dev.swell.host.input.Controls;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.FrameState;
import dev.swell.host.internal.Resource;
import java.nio.ByteBuffer;
import java.util.Map;

/** Writes the uniform block of {@code shadertoy/support.glsl}. */
final class ShadertoyInputs {
    static final int CUBE_SIDE = 1024;
    static final Resource OF_PICTURE = new Resource.Uniform(
            "Shadertoy's inputs", 64, (state, bytes) -> write(state, state.width(), state.height(), bytes));
    static final Resource OF_CUBE =
            new Resource.Uniform("Cube A's inputs", 64, (state, bytes) -> write(state, CUBE_SIDE, CUBE_SIDE, bytes));
    private static final double SAMPLE_RATE = 44_100;

    private ShadertoyInputs() {}

    /** Returns {@code iChannelTime}. A channel that is neither wired nor read is taken for music that plays on. */
    static Resource channelTimes(Tab tab, Map<Integer, Channel> channels) {
        return new Resource.Uniform(tab.title + "'s channel times", 16, (state, bytes) -> {
            for (int number = 0; number < Channel.COUNT; number++) {
                Channel channel = channels.get(number);
                if (channel == null) {
                    put(bytes, state.time());
                } else {
                    put(
                            bytes,
                            channel.source() instanceof Channel.Slot(Resource.Image slot)
                                    ? state.playhead().applyAsDouble(slot)
                                    : 0);
                }
            }
        });
    }

    private static void write(FrameState state, int width, int height, ByteBuffer bytes) {
        put(bytes, width, height, 1, state.time());
        put(bytes, mouse(state));
        put(bytes, state.date());
        put(bytes.putInt((int) state.index()), state.stepTime(), 1 / state.stepTime(), SAMPLE_RATE);
    }

    /** The drag's place, then the press's: with x negative once it is let go, and y negative after its first step. */
    private static double[] mouse(FrameState state) {
        Controls controls = state.controls();
        InputEvent.Press press = controls.lastPress().orElse(null);
        if (press != null) {
            return new double[] {
                controls.dragX() * state.width(),
                (1 - controls.dragY()) * state.height(),
                press.x() * state.width() * (controls.isDown(Button.LEFT) ? 1 : -1),
                (1 - press.y()) * state.height() * (press.time() > state.lastStep() ? 1 : -1)
            };
        }
        // Shadertoy sees only drags. A pointer that is put somewhere with no window, as by --mouse, counts as one.
        boolean placed = controls.window().isEmpty() && (controls.x() != 0 || controls.y() != 0);
        double x = controls.x() * state.width();
        double y = (1 - controls.y()) * state.height();
        return placed ? new double[] {x, y, x, -y} : new double[4];
    }

    private static void put(ByteBuffer bytes, double... values) {
        for (double value : values) {
            bytes.putFloat((float) value);
        }
    }
}
