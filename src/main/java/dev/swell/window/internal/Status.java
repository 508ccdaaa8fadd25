package dev.swell.window.internal;

import dev.swell.window.internal.panel.View;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the window's state into words, for the title and for the overlay. */
record Status(Player player, Commands commands, Pace pace, Messages messages, Take take) {
    private static final List<Map.Entry<String, String>> KEYS = Shortcut.help();

    String title(boolean hidden, double scale) {
        return Stream.of(
                        "Swell",
                        player.source().title(),
                        hidden ? "hidden" : activity(),
                        scale < 1 ? "render scale " + percent(scale) : "",
                        player.isPlayable() && player.compiling().isPresent() ? "compiling" : "",
                        take.isRecording() ? "recording" : "",
                        player.timeline().isReplaying() ? "replay" : "",
                        messages.error().isEmpty() ? "" : "error")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" - "));
    }

    View view(double scale) {
        return new View(
                player.source().title(),
                activity() + (scale < 1 ? " at " + percent(scale) : ""),
                pace.history(),
                player.settings(),
                player.effect()
                        .map(effect -> String.join("\n", effect.controls()))
                        .orElse(""),
                KEYS,
                notice(),
                messages.error());
    }

    /** Compiling is told of for as long as it takes. */
    String notice() {
        return player.compiling()
                .map(source -> "Compiling " + source.title() + "…")
                .orElseGet(messages::notice);
    }

    private String activity() {
        if (!player.isPlayable()) {
            return messages.error().isEmpty() ? "compiling" : "stopped";
        }
        return commands.isStill()
                ? "still"
                : commands.isPaused() ? "paused" : pace.summary().orElse("starting");
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
