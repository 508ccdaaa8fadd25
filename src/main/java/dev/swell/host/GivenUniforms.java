package dev.swell.host;

import dev.swell.host.input.Button;
import dev.swell.host.input.Controls;
import dev.swell.host.input.Key;
import dev.swell.host.internal.FrameStruct;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.ripples.LiveRipples;
import dev.swell.host.internal.ripples.RippleUploads;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.util.function.Predicate;

/** Writes the bytes of the uniforms that the host gives to any effect. */
final class GivenUniforms {
    /** A parameter's share of its uniform. */
    private static final int SLOT = 16;

    /** The side of the square over which the original ocean's pointer moves. */
    private static final int MOUSE_RANGE = 512;

    private GivenUniforms() {}

    static ByteBuffer write(Resource.Given uniform, Frame frame, long index, Playback playback) {
        Controls controls = frame.input().at(frame.time());
        return switch (uniform) {
            case FRAME -> frame(frame, index, controls, playback);
            case PARAMS -> parameters(playback.settingsAt(frame.time()));
            case SHADERTOY -> ShadertoyInputs.write(frame, index, controls);
            case TIMER -> Plan.allocate(4).putFloat(0, (float) frame.time());
            case MOUSE ->
                Plan.allocate(8)
                        .putFloat(0, (float) (controls.x() * MOUSE_RANGE))
                        .putFloat(4, (float) (controls.y() * MOUSE_RANGE));
            default -> throw new IllegalArgumentException(uniform + " is not a uniform");
        };
    }

    private static ByteBuffer frame(Frame frame, long index, Controls controls, Playback playback) {
        ByteBuffer bytes = Plan.allocate(FrameStruct.LAYOUT.size());
        Data data = new Data(bytes, 0, FrameStruct.LAYOUT, "frame");
        double time = frame.time();
        int width = frame.width();
        int height = frame.height();
        data.field("size").set(width, height);
        data.field("time").set(time);
        data.field("swell_seconds").set(Math.floor(time));
        data.field("swell_fraction").set(time % 1);
        data.field("delta").set(1.0 / Frame.STEPS_PER_SECOND);
        data.field("index").set((double) index);
        data.field("date").set(date(frame, controls));

        data.field("pointer").set(controls.x() * width, controls.y() * height);
        data.field("drag").set(controls.dragX() * width, controls.dragY() * height);
        data.field("press_age").set(-1);
        controls.lastPress().ifPresent(press -> {
            data.field("press").set(press.x() * width, press.y() * height);
            data.field("press_age").set(time - press.time());
        });
        data.field("wheel").set(controls.wheel());
        int buttons = 0;
        for (Button button : Button.values()) {
            buttons |= controls.isDown(button) ? button.mask() : 0;
        }
        data.field("buttons").set(buttons);
        data.field("swell_keys").set(keyBits(controls::isDown));

        if (playback.shaderSeesRipples()) {
            LiveRipples ripples = playback.ripples();
            data.field("ripple_count").set(ripples.live().size());
            data.field("new_ripples").set(ripples.bornAfter((frame.step() - 1.0) / Frame.STEPS_PER_SECOND));
            data.field("swell_first_ripple").set((double) ripples.firstNumber());
            data.field("swell_ripple_clock").set(RippleUploads.clock(time));
        }
        return bytes;
    }

    /** Returns the year, the month from 0, the day and the seconds since midnight. */
    static double[] date(Frame frame, Controls controls) {
        LocalDateTime date = controls.dateAt(frame.time());
        return new double[] {
            date.getYear(),
            date.getMonthValue() - 1,
            date.getDayOfMonth(),
            date.toLocalTime().toNanoOfDay() / 1e9
        };
    }

    /** Returns four words with a bit for each key's code. */
    static double[] keyBits(Predicate<Key> on) {
        double[] words = new double[4];
        for (Key key : Key.values()) {
            words[key.code() / Integer.SIZE] += on.test(key) ? Math.scalb(1.0, key.code() % Integer.SIZE) : 0;
        }
        return words;
    }

    private static ByteBuffer parameters(Settings settings) {
        ByteBuffer bytes = Plan.allocate(SLOT * (settings.parameters().size() + 1L));
        int at = 0;
        for (Parameter parameter : settings.parameters()) {
            double value = settings.number(parameter.name());
            switch (parameter.kind()) {
                case F32 -> bytes.putFloat(at, (float) value);
                case I32 -> bytes.putInt(at, (int) value);
                case COLOR, LINEAR_COLOR -> {
                    for (int channel = 0; channel < 3; channel++) {
                        double level = (((int) value >> (16 - 8 * channel)) & 0xff) / 255.0;
                        bytes.putFloat(at + Float.BYTES * channel, (float)
                                (parameter.kind() == Parameter.Kind.COLOR ? level : Texels.linearLight(level)));
                    }
                }
                case BOOL, CHOICE -> {
                    continue;
                }
            }
            at += SLOT;
        }
        return bytes;
    }
}
