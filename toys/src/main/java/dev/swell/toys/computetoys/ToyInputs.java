package dev.swell.toys.computetoys;

import dev.swell.host.input.Button;
import dev.swell.host.input.Controls;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.FrameState;
import dev.swell.host.internal.Resource;
import dev.swell.host.settings.Parameter;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.List;

/** The uniforms of {@code computetoys/prelude.wgsl}. */
final class ToyInputs {
    static final Resource TIME = new Resource.Uniform(
            "time",
            12,
            (state, bytes) -> bytes.putFloat((float) state.time())
                    .putFloat((float) state.stepTime())
                    .putInt((int) state.index()));

    static final Resource KEYBOARD = new Resource.Uniform("the keyboard", 32, (state, bytes) -> {
        for (double word : FrameState.keyBits(state.controls()::isDown)) {
            bytes.putInt((int) (long) word);
        }
    });

    private static final double ZOOM_A_NOTCH = 1.05;
    private static final List<Button> BUTTONS = List.of(Button.LEFT, Button.MIDDLE, Button.RIGHT);

    private ToyInputs() {}

    static Resource custom(Collection<Parameter> sliders) {
        return new Resource.Uniform(
                "custom",
                Float.BYTES * Math.max(1, sliders.size()),
                (state, bytes) -> sliders.forEach(
                        slider -> bytes.putFloat((float) state.settings().number(slider.name()))));
    }

    /** The site sees only drags, and starts with the pointer in the middle. */
    static Resource mouse(Extent screen) {
        return new Resource.Uniform("mouse", 32, (state, bytes) -> {
            Extent size = screen.in(state.width(), state.height());
            Controls now = state.controls();
            // A pointer that is put somewhere with no window, as by --mouse, counts as a drag.
            boolean placed = now.window().isEmpty() && now.lastPress().isEmpty() && (now.x() != 0 || now.y() != 0);
            int click = placed ? 1 : click(now);
            boolean dragged = now.lastPress().isPresent();
            put(
                    bytes,
                    size,
                    click > 0 ? now.x() : dragged ? now.dragX() : 0.5,
                    click > 0 ? now.y() : dragged ? now.dragY() : 0.5);
            bytes.putFloat((float) Math.pow(ZOOM_A_NOTCH, now.wheel())).putInt(click);
            put(
                    bytes,
                    size,
                    now.lastPress().map(press -> press.x()).orElse(0.0),
                    now.lastPress().map(press -> press.y()).orElse(0.0));
            Controls before = state.before();
            if (click > 0 && click(before) > 0) {
                bytes.putInt((int) (now.x() * size.x()) - (int) (before.x() * size.x()));
                bytes.putInt((int) (now.y() * size.y()) - (int) (before.y() * size.y()));
            }
        });
    }

    private static int click(Controls controls) {
        return BUTTONS.stream()
                        .filter(controls::isDown)
                        .mapToInt(BUTTONS::indexOf)
                        .findFirst()
                        .orElse(-1)
                + 1;
    }

    private static void put(ByteBuffer bytes, Extent size, double x, double y) {
        bytes.putInt((int) (x * size.x())).putInt((int) (y * size.y()));
    }
}
