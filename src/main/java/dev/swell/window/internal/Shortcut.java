package dev.swell.window.internal;

import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_ESCAPE;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F1;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F11;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F12;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F2;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F3;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F5;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_P;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_TAB;

import dev.swell.effects.Effects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The keys that the window keeps for itself, by their places on a US keyboard. The digits are its too. */
enum Shortcut {
    PANEL("Tab", "hide or show this panel", SDL_SCANCODE_TAB),
    PAUSE("P", "pause or play", SDL_SCANCODE_P),
    KEYS("F1", "keys or settings", SDL_SCANCODE_F1),
    COMMAND("F2", "print as a command line", SDL_SCANCODE_F2),
    VSYNC("F3", "vsync on or off", SDL_SCANCODE_F3),
    RESTART("F5", "start again", SDL_SCANCODE_F5),
    FULL_SCREEN("F11", "full screen", SDL_SCANCODE_F11),
    SCREENSHOT("F12", "save a screenshot", SDL_SCANCODE_F12),
    QUIT("Esc", "quit", SDL_SCANCODE_ESCAPE);

    private final String label;
    private final String purpose;
    private final int scancode;

    Shortcut(String label, String purpose, int scancode) {
        this.label = label;
        this.purpose = purpose;
        this.scancode = scancode;
    }

    static Optional<Shortcut> at(int scancode) {
        return Arrays.stream(values()).filter(key -> key.scancode == scancode).findFirst();
    }

    /** Lists each key with what it does. */
    static List<Map.Entry<String, String>> help() {
        List<Map.Entry<String, String>> help = new ArrayList<>();
        for (String effect : Effects.names()) {
            help.add(Map.entry(String.valueOf(help.size() + 1), effect));
        }
        help.add(Map.entry("0", "the effect you started with"));
        Arrays.stream(values()).forEach(key -> help.add(Map.entry(key.label, key.purpose)));
        return List.copyOf(help);
    }
}
