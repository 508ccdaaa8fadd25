package dev.swell.host;

import dev.swell.host.input.Button;
import dev.swell.host.input.Controls;
import dev.swell.host.internal.FrameState;
import dev.swell.host.internal.media.Srgb;
import dev.swell.host.internal.ripples.LiveRipples;
import dev.swell.host.internal.ripples.RippleUploads;
import dev.swell.host.internal.wgsl.FrameStruct;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Writes the bytes of the uniforms that the host gives to any effect. */
final class BuiltInUniforms {
    /** A parameter's share of its uniform. */
    private static final int SLOT = 16;

    private BuiltInUniforms() {}

    static ByteBuffer frame(FrameState state, Playback playback) {
        Controls controls = state.controls();
        ByteBuffer bytes = Plan.allocate(FrameStruct.LAYOUT.size());
        Data data = new Data(new DriverBytes(bytes), 0, FrameStruct.LAYOUT, "frame");
        double time = state.time();
        int width = state.width();
        int height = state.height();
        data.field("size").set(width, height);
        data.field("time").set(time);
        data.field("swell_seconds").set(Math.floor(time));
        data.field("swell_fraction").set(time % 1);
        data.field("delta").set(state.stepTime());
        data.field("index").set((double) state.index());
        data.field("date").set(state.date());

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
        double[] keys = FrameState.keyBits(controls::isDown);
        data.field("swell_keys").set(Arrays.copyOf(keys, 4));
        data.field("swell_more_keys").set(Arrays.copyOfRange(keys, 4, 8));

        if (playback.shaderSeesRipples()) {
            LiveRipples ripples = playback.ripples();
            data.field("ripple_count").set(ripples.live().size());
            data.field("new_ripples").set(ripples.bornAfter(state.lastStep()));
            data.field("swell_first_ripple").set((double) ripples.firstNumber());
            data.field("swell_ripple_clock").set(RippleUploads.clock(time));
        }
        return bytes;
    }

    static ByteBuffer parameters(Settings settings) {
        ByteBuffer bytes = Plan.allocate(SLOT * (settings.parameters().size() + 1L));
        int at = 0;
        for (Parameter parameter : settings.parameters()) {
            double[] numbers = settings.numbers(parameter.name());
            double value = numbers[0];
            switch (parameter.kind()) {
                case F32, VEC2F, VEC3F, VEC4F -> {
                    for (int i = 0; i < numbers.length; i++) {
                        bytes.putFloat(at + Float.BYTES * i, (float) numbers[i]);
                    }
                }
                case I32 -> bytes.putInt(at, (int) value);
                case COLOR, LINEAR_COLOR -> {
                    for (int channel = 0; channel < 3; channel++) {
                        double level = (((int) value >> (16 - 8 * channel)) & 0xff) / 255.0;
                        bytes.putFloat(at + Float.BYTES * channel, (float)
                                (parameter.kind() == Parameter.Kind.COLOR ? level : Srgb.toLight(level)));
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
