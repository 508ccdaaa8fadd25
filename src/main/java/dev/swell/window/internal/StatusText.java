package dev.swell.window.internal;

import dev.swell.window.internal.panel.OverlayContent;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the window's state into words, for the title and for the overlay. */
record StatusText(
        Player player,
        Commands commands,
        FrameTimes frameTimes,
        FrameMeter meter,
        Messages messages,
        WindowRecorder recording) {
    private static final List<Map.Entry<String, String>> KEYS = Shortcut.help();

    String title(boolean hidden, double scale) {
        return Stream.of(
                        "Swell",
                        player.source().title(),
                        hidden ? "hidden" : activity(),
                        scale < 1 ? "render scale " + percent(scale) : "",
                        player.isPlayable() && player.compiling().isPresent() ? "compiling" : "",
                        recording.isRecording() ? "recording" : "",
                        player.timeline().isReplaying() ? "replay" : "",
                        messages.error().isEmpty() ? "" : "error")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" - "));
    }

    OverlayContent view(double scale) {
        return new OverlayContent(
                player.source().title(),
                activity() + (scale < 1 ? " at " + percent(scale) : ""),
                frameTimes.history(),
                player.settings(),
                player.effect()
                        .map(effect -> String.join("\n", effect.controls()))
                        .orElse(""),
                KEYS,
                commands.showsPasses() ? meter.passes().rows() : List.of(),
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
                : commands.isPaused() ? "paused" : frameTimes.summary().orElse("starting");
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
