package dev.swell.canvas;

import dev.swell.webgpu.ValidationException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A canvas's watched pipelines, and the mistake that it shows for them. */
final class LivePipelines {
    private final List<LivePipeline<?>> all = new CopyOnWriteArrayList<>();
    private final Runnable changed;
    private volatile String error = "";

    /** Runs {@code changed} when a pipeline or the error may have changed. */
    LivePipelines(Runnable changed) {
        this.changed = changed;
    }

    void add(LivePipeline<?> pipeline) {
        all.add(pipeline);
    }

    String error() {
        return error;
    }

    /** Takes what has been built since the last frame. */
    void update() {
        boolean any = false;
        for (LivePipeline<?> pipeline : all) {
            any |= pipeline.update();
        }
        if (any) {
            report();
        }
    }

    /** Runs the program's code. If that fails with a pipeline that is new, the old one comes back and the program goes on. */
    void guard(Runnable callback) {
        try {
            callback.run();
        } catch (ValidationException e) {
            boolean any = false;
            for (LivePipeline<?> pipeline : all) {
                any |= pipeline.revert(e);
            }
            if (!any) {
                throw e;
            }
            report();
        }
    }

    /** Runs the code of a frame, under {@link #guard}. */
    void draw(Runnable frame) {
        guard(() -> {
            frame.run();
            all.forEach(LivePipeline::confirm);
        });
    }

    private void report() {
        String first = all.stream()
                .map(LivePipeline::error)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        if (!first.isEmpty() && !first.equals(error)) {
            System.err.println(first);
        }
        error = first;
        changed.run();
    }

    /** Stops watching, and waits for the builds that are under way. */
    void close(Waiter waiter) {
        all.stream().map(LivePipeline::stop).toList().forEach(waiter::await);
    }
}
