package dev.swell.effects.ripple;

import dev.swell.effects.internal.simulation.Curves;
import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.settings.Settings;

/** Moves through the images by key and by timer, with a cross-fade and a welcoming ripple. */
final class Gallery {
    private static final double WELCOME_X = 0.5;
    private static final double WELCOME_Y = 0.46;
    private static final double WELCOME_AMPLITUDE = 0.7;

    private int count = -1;
    private int current;
    private int previous;
    private double changedAt = Double.NEGATIVE_INFINITY;
    private double timerStart;
    private double interval;

    void update(Stage stage) {
        if (count < 0) {
            count = stage.imageCount()
                    - (int) stage.events().stream()
                            .filter(InputEvent.Open.class::isInstance)
                            .count();
            interval = stage.settingsAt(-Input.MAX_TIME).number("interval");
        }
        for (InputEvent event : stage.events()) {
            runTimer(event.time());
            switch (event) {
                case InputEvent.KeyDown(double time, Key key)
                when count > 1 && (key == Key.RIGHT || key == Key.LEFT) ->
                    change(Math.floorMod(current + (key == Key.RIGHT ? 1 : -1), count), time);
                case InputEvent.Open open -> change(count++, open.time());
                case InputEvent.Change change
                when change.parameter().equals("interval") -> {
                    interval = stage.settingsAt(change.time()).number("interval");
                    timerStart = change.time();
                }
                default -> {}
            }
        }
        runTimer(stage.frame().time());
        show(stage);
    }

    /** Takes all the timer's turns at once, so that a late frame costs no more than an early one. */
    private void runTimer(double time) {
        long turns = count > 1 && interval > 0 ? (long) ((time - timerStart) / interval) : 0;
        if (turns > 0) {
            current = (current + (int) ((turns - 1) % count)) % count;
            change((current + 1) % count, timerStart + (double) turns * interval);
        }
    }

    private void change(int image, double time) {
        previous = current;
        current = image;
        changedAt = time;
        timerStart = time;
    }

    private void show(Stage stage) {
        Settings settings = stage.settings();
        Frame frame = stage.frame();
        double age = Math.max(0, frame.time() - changedAt);
        double done = age < settings.number("fade") ? age / settings.number("fade") : 1;
        Data gallery = stage.data("gallery");
        gallery.field("leaving_share").set(1 - Curves.smoothstep(0, 1, done));
        gallery.field("welcome").set(0, 0, 0, 0);
        if (age < RingShape.of(settings, frame).lifetime()) {
            gallery.field("welcome")
                    .set(
                            WELCOME_X * frame.width() / frame.height(),
                            WELCOME_Y,
                            settings.number("speed") * age,
                            WELCOME_AMPLITUDE * Math.exp(-settings.number("decay") * age));
        }
        if (count > 0) {
            stage.show("photo", current);
        }
        // The first image that is opened fades in over the generated one, which an unfilled slot shows.
        if (count > 0 && (done == 1 || previous != current)) {
            stage.show("leaving", done == 1 ? current : previous);
        }
    }
}
