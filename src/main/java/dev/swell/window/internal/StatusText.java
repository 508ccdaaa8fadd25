package dev.swell.window.internal;

import dev.swell.panel.Panel;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the window's state into words, for the title and for the panel. */
record StatusText(
        Player player,
        Commands commands,
        FrameTimes frameTimes,
        FrameMeter meter,
        Messages messages,
        WindowRecorder recording) {
    static final String SETTINGS_TAB = "Settings";
    static final String KEYS_TAB = "Keys";

    /** The graph's top stands for this at least, so that a smooth 60 frames a second is a low, flat band. */
    private static final double GRAPH_MILLIS = 50;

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

    /** Adds the panel's rows. They come before a frame, so that it has what the user has changed. */
    void addRows(Panel panel, SettingsControls settings) {
        panel.graph(frameTimes.history(), GRAPH_MILLIS);
        panel.tab(SETTINGS_TAB);
        settings.add();
        if (commands.inspector().isOn()) {
            player.effect().ifPresent(effect -> commands.inspector().addControls(panel, effect));
        }
        panel.tab(KEYS_TAB);
        player.effect().ifPresent(effect -> effect.controls().forEach(panel::text));
        KEYS.forEach(key -> panel.key(key.getKey(), key.getValue()));
    }

    /** Adds what drawing a frame can change, and returns the notice and the error. */
    List<String> addOutcome(Panel panel, double scale) {
        panel.title(player.source().title(), activity() + (scale < 1 ? " at " + percent(scale) : ""));
        if (commands.inspector().isOn()) {
            Timeline timeline = player.timeline();
            String when = String.format(Locale.ROOT, "%.3f s, step %d", timeline.time(), timeline.step());
            commands.inspector().figures(when).forEach(row -> panel.figure(row.getKey(), row.getValue()));
        }
        if (commands.showsPasses()) {
            meter.passes().rows().forEach(row -> panel.figure(row.getKey(), row.getValue()));
        }
        List<String> texts = List.of(notice(), messages.error());
        panel.notice(texts.getFirst());
        panel.error(texts.getLast());
        return texts;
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
