package dev.swell.window.internal;

import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.Modifier;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Routes each key to the window or to the effect. */
final class KeyRouter {
    private static final String DIGIT = "DIGIT_";

    /** All that an effect gets unless it asks for more, since a driver may have been written for these alone. */
    private static final Set<Key> USUAL_KEYS = EnumSet.range(Key.ENTER, Key.Z);

    private KeyRouter() {}

    static void press(CanvasEvent.KeyDown press, Commands commands) {
        // Alt+Tab and its like are the desktop's.
        if ((press.repeat() && !Shortcut.at(press.key()).equals(Optional.of(Shortcut.STEP)))
                || press.modifiers().contains(Modifier.ALT)
                || press.modifiers().contains(Modifier.META)) {
            return;
        }
        boolean own = staysWithWindow(press.key(), commands)
                || (isShared(press.key()) && press.modifiers().contains(Modifier.CONTROL));
        if (!own) {
            effectKey(press.key(), commands).ifPresent(key -> commands.play(time -> new InputEvent.KeyDown(time, key)));
        } else if (press.key().name().startsWith(DIGIT)) {
            commands.pressDigit(Integer.parseInt(press.key().name().substring(DIGIT.length())));
        } else {
            Shortcut.at(press.key()).ifPresent(commands::press);
        }
    }

    private static boolean staysWithWindow(dev.swell.canvas.Key place, Commands commands) {
        return isShared(place)
                ? !commands.effectWantsAllKeys()
                : Shortcut.at(place).isPresent();
    }

    /** The window gives these up to a shader that expects the whole keyboard, and then takes them with Ctrl. */
    private static boolean isShared(dev.swell.canvas.Key place) {
        return place == dev.swell.canvas.Key.P || place.name().startsWith(DIGIT);
    }

    static void release(CanvasEvent.KeyUp release, Commands commands) {
        if (!staysWithWindow(release.key(), commands)) {
            effectKey(release.key(), commands).ifPresent(key -> commands.play(time -> new InputEvent.KeyUp(time, key)));
        }
    }

    private static Optional<Key> effectKey(dev.swell.canvas.Key place, Commands commands) {
        String name = switch (place) {
            case NUMPAD_ENTER -> Key.ENTER.name();
            case LEFT_SHIFT, RIGHT_SHIFT -> Key.SHIFT.name();
            case LEFT_CONTROL, RIGHT_CONTROL -> Key.CONTROL.name();
            default -> place.name();
        };
        return (commands.effectWantsAllKeys() ? EnumSet.allOf(Key.class) : USUAL_KEYS)
                .stream().filter(key -> key.name().equals(name)).findFirst();
    }
}
