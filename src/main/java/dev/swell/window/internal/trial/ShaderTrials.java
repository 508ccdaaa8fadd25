package dev.swell.window.internal.trial;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.internal.text.Numbers;
import dev.swell.window.internal.trial.HelperProcess.Unanswered;
import dev.swell.window.internal.trial.Protocol.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries shader files, one after another, in a helper that is kept until one of them ends it. One thread uses it, and
 * any may close it.
 */
public final class ShaderTrials implements AutoCloseable {
    /** The property that holds the seconds which each step may take. With 0, nothing is tried. */
    private static final String LIMIT_PROPERTY = "swell.trial.seconds";

    private static final String DEFAULT_LIMIT = "60";
    private static final double LONGEST_LIMIT = 86_400;
    private static final Duration START_LIMIT = Duration.ofSeconds(60);
    private static final Duration DRAW_LIMIT = Duration.ofSeconds(5);

    /**
     * An OpenGL driver, or one that runs on the processor, makes its machine code in the first draw. That has taken up to 22 times as
     * long as the compile before it, so the draw is allowed this multiple besides.
     */
    private static final int LATE_COMPILE_FACTOR = 40;

    /** No helper can be had here, which says nothing about the shader. */
    public static final class Unavailable extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Unavailable(Exception cause) {
            super("the helper process that tries shaders did not start: " + cause.getMessage(), cause);
        }
    }

    private final String adapter;
    private final Duration limit;
    private final boolean limitWasChosen = System.getProperty(LIMIT_PROPERTY) != null;
    private @Nullable HelperProcess helper;
    private boolean opened;
    private boolean compilesLate;
    private volatile boolean closed;

    /** Prepares to use the adapter with this in its name, or the fastest if that is empty. Starts no process yet. */
    public ShaderTrials(String adapter) {
        this.adapter = adapter;
        double seconds = Numbers.parse(LIMIT_PROPERTY, System.getProperty(LIMIT_PROPERTY, DEFAULT_LIMIT));
        limit = Duration.ofMillis(Math.round(1e3 * Numbers.within(LIMIT_PROPERTY, seconds, 0, LONGEST_LIMIT)));
    }

    /** Tells whether the user has left trials on. */
    public boolean areOn() {
        return limit.isPositive();
    }

    /**
     * Starts a helper now, so that a fault of the machine is not taken for a shader's.
     *
     * @throws SwellException if there is no such adapter
     * @throws Unavailable if no helper starts
     */
    public void openAdapter() {
        try {
            open();
        } catch (Unanswered e) {
            throw new Unavailable(e);
        }
    }

    /** Starts a helper if none is running, and readies it. A failure is left for the next trial to meet. */
    public void warmUp() {
        try {
            boolean fresh = !isRunning();
            HelperProcess ready = open();
            if (fresh) {
                ready.ask(Request.WARM_UP, List.of(), START_LIMIT, () -> closed);
            }
        } catch (Unanswered | Unavailable | SwellException | CancellationException _) {
            // The next trial starts another.
        }
    }

    /**
     * Has the helper read an effect's files anew.
     *
     * @param calledOff is asked now and then during the trial, which ends with a {@link CancellationException} if it
     *     holds
     * @throws SwellException if the files cannot be read, or there is no such adapter
     * @throws Unavailable if no helper starts
     */
    public Trial read(Effect effect, BooleanSupplier calledOff) {
        String file = HOST.shaderFiles(effect).getFirst().toString();
        List<String> words = new ArrayList<>(
                List.of(file, effect.pipeline().name(), word(effect.settings().changes())));
        HOST.imageFiles(effect).stream().map(Path::toString).forEach(words::add);
        for (boolean again = isRunning(); ; again = false) {
            try {
                HelperProcess ready = open();
                ready.ask(Request.READ, words, START_LIMIT, () -> closed);
                return new Trial(ready, file, () -> closed || calledOff.getAsBoolean());
            } catch (Unanswered e) {
                requireOpen();
                // An idle helper may have been killed a moment ago, and reading runs no native code.
                if (!again) {
                    throw new Unavailable(e);
                }
            }
        }
    }

    /**
     * Has the helper compile a file that is no effect, and returns what it was taken for.
     *
     * @throws SwellException if it has a mistake
     * @throws Unavailable if no helper starts
     */
    public String checkPart(Path file) {
        try {
            return new Trial(open(), file.toString(), () -> closed)
                    .compile(Request.CHECK_PART, List.of(file.toString()));
        } catch (Unanswered e) {
            throw new Unavailable(e);
        }
    }

    private synchronized boolean isRunning() {
        return helper != null && helper.isAlive();
    }

    private HelperProcess open() throws Unanswered {
        HelperProcess running = start();
        if (!opened) {
            compilesLate = Boolean.parseBoolean(running.ask(Request.OPEN, List.of(adapter), START_LIMIT, () -> closed));
            opened = true;
        }
        return running;
    }

    private synchronized HelperProcess start() {
        requireOpen();
        if (helper == null || !helper.isAlive()) {
            try {
                helper = new HelperProcess();
            } catch (IOException e) {
                throw new Unavailable(e);
            }
            opened = false;
        }
        return helper;
    }

    private void requireOpen() {
        if (closed) {
            throw new CancellationException();
        }
    }

    private static String word(Map<String, String> settings) {
        List<String> words = new ArrayList<>();
        settings.forEach((name, value) -> words.addAll(List.of(name, value)));
        return Protocol.join(words);
    }

    /** Kills the helper, which calls off a trial that is under way. */
    @Override
    public synchronized void close() {
        closed = true;
        if (helper != null) {
            helper.close();
        }
    }

    /** A shader that the helper has read. Each step throws a {@link SwellException} that names the file if it fails. */
    public final class Trial {
        private final HelperProcess process;
        private final String file;
        private final BooleanSupplier calledOff;
        private Duration compileTime = Duration.ZERO;

        private Trial(HelperProcess process, String file, BooleanSupplier calledOff) {
            this.process = process;
            this.file = file;
            this.calledOff = calledOff;
        }

        /** Compiles every pass. */
        public void compile() {
            compile(Request.COMPILE, List.of());
        }

        private String compile(Request request, List<String> words) {
            long start = System.nanoTime();
            String answer = step(
                    request,
                    words,
                    limit,
                    "the shader compiler crashed on it, which is the compiler's fault. Write the last change another way",
                    "it was still compiling after %s s. Simplify it, or allow longer with -D" + LIMIT_PROPERTY
                            + "=600");
            compileTime = Duration.ofNanos(System.nanoTime() - start);
            return answer;
        }

        /**
         * Draws it very small, at its start and at a later moment.
         *
         * @return whether it costs as much as an endless loop that the driver cuts short
         */
        public boolean draw(double time, Map<String, String> settings) {
            Duration allowed = DRAW_LIMIT.plus(compileTime.multipliedBy(compilesLate ? LATE_COMPILE_FACTOR : 1));
            return Boolean.parseBoolean(step(
                    Request.DRAW,
                    List.of(String.valueOf(time), word(settings)),
                    limitWasChosen || allowed.compareTo(limit) > 0 ? limit : allowed,
                    "the graphics driver crashed while drawing it. Look for a loop that never ends",
                    "a very small picture was still being drawn after %s s. Look for a loop that never ends; if there is"
                            + " none, allow longer with -D" + LIMIT_PROPERTY + "=600"));
        }

        private String step(Request request, List<String> words, Duration allowed, String crashed, String late) {
            try {
                return process.ask(request, words, allowed, calledOff);
            } catch (Unanswered e) {
                requireOpen();
                throw switch (e.why) {
                    case CALLED_OFF -> new CancellationException();
                    case ENDED -> new SwellException(file + ": " + crashed + ". It ended with " + e.getMessage(), e);
                    case TIMED_OUT ->
                        new SwellException(file + ": " + late.formatted(Math.round(allowed.toMillis() / 1e3)), e);
                };
            }
        }
    }
}
