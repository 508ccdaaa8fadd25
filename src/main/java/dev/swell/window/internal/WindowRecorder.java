package dev.swell.window.internal;

import dev.swell.SwellException;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.Images;
import dev.swell.host.settings.Settings;
import dev.swell.window.internal.recording.Recorder;
import dev.swell.window.internal.recording.Recording;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The window's recording, if it makes one. A failure ends the recording and leaves the window open. */
final class WindowRecorder {
    private final Messages messages;
    private final @Nullable Path file;
    private @Nullable Recorder recorder;
    private boolean begun;
    private boolean failed;

    WindowRecorder(@Nullable Path file, Messages messages) {
        this.file = file;
        this.messages = messages;
        recorder = file == null ? null : new Recorder(file);
    }

    synchronized boolean isRecording() {
        return recorder != null;
    }

    /** Notes the first frame's effect. Every parameter is written, since a later release may change a default. */
    synchronized void begin(EffectSource source, Settings settings, int width, int height, double time) {
        if (begun) {
            return;
        }
        begun = true;
        Map<String, String> values = new LinkedHashMap<>();
        settings.parameters().forEach(parameter -> values.put(parameter.name(), settings.text(parameter.name())));
        attempt(open -> open.begin(new Recording.Start(
                source.name(),
                width,
                height,
                time,
                values,
                // A folder may gain images later.
                source.images().stream()
                        .flatMap(path -> Images.list(path).stream())
                        .toList())));
    }

    synchronized void add(InputEvent event) {
        attempt(open -> open.add(event));
    }

    synchronized void reach(double time) {
        attempt(open -> open.reach(time));
    }

    /** Ends the recording, and prints its name if there is one to keep. */
    synchronized void finish() {
        attempt(open -> {
            open.close();
            if (begun) {
                messages.hint("The recording has ended: " + file);
                System.out.println(file);
            }
        });
        recorder = null;
    }

    synchronized boolean hasFailed() {
        return failed;
    }

    /** Throws if the recording is not whole, so that the exit status says so. */
    synchronized void check() {
        if (failed) {
            throw new SwellException("the recording " + file + " stopped early");
        }
    }

    private void attempt(Consumer<Recorder> action) {
        Recorder open = recorder;
        try {
            if (open != null) {
                action.accept(open);
            }
        } catch (SwellException e) {
            recorder = null;
            failed = true;
            messages.say(Failures.describe(e));
            Objects.requireNonNull(open).close();
        }
    }
}
