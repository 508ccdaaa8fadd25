package dev.swell.window.internal;

import dev.swell.canvas.Key;
import dev.swell.effects.Effects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys that the window keeps for itself, by their places on a US keyboard. The digits are its too. */
enum Shortcut {
    PANEL("Tab", "hide or show this panel", Key.TAB),
    PAUSE("P", "pause or play", Key.P),
    KEYS("F1", "keys or settings", Key.F1),
    COMMAND("F2", "print as a command line", Key.F2),
    VSYNC("F3", "vsync on or off", Key.F3),
    PASSES("F4", "GPU time of each pass", Key.F4),
    RESTART("F5", "start again", Key.F5),
    INSPECT("F6", "inspect pixels and textures", Key.F6),
    STEP("F7", "pause, and take one step", Key.F7),
    FULL_SCREEN("F11", "full screen", Key.F11),
    SCREENSHOT("F12", "save a screenshot", Key.F12),
    QUIT("Esc", "quit", Key.ESCAPE);

    private final String label;
    private final String purpose;
    private final Key key;

    Shortcut(String label, String purpose, Key key) {
        this.label = label;
        this.purpose = purpose;
        this.key = key;
    }

    String label() {
        return label;
    }

    String purpose() {
        return purpose;
    }

    static Optional<Shortcut> at(Key key) {
        return Arrays.stream(values()).filter(shortcut -> shortcut.key == key).findFirst();
    }

    /** Lists each key with what it does. */
    static List<Map.Entry<String, String>> help() {
        List<Map.Entry<String, String>> help = new ArrayList<>();
        for (String effect : Effects.names()) {
            help.add(Map.entry(String.valueOf(help.size() + 1), effect));
        }
        help.add(Map.entry("0", "the effect you started with"));
        Arrays.stream(values()).forEach(shortcut -> help.add(Map.entry(shortcut.label, shortcut.purpose)));
        return List.copyOf(help);
    }
}
