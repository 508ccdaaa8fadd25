package dev.swell.window.internal.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swell.SwellException;
import dev.swell.window.internal.trial.Protocol.Answer;
import dev.swell.window.internal.trial.Protocol.Request;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** One run of the {@link Helper}, as its parent sees it. One thread asks, and any may close. */
final class HelperProcess implements AutoCloseable {
    private static final long POLL_MILLIS = 50;
    private static final int MOST_LAST_WORDS = 400;

    /** A shell's way to report a signal, which Java follows. */
    private static final int SIGNALLED = 128;

    private static final int LAST_SIGNAL = 64;

    /** The helper gave no answer, and is gone. */
    static final class Unanswered extends Exception {
        private static final long serialVersionUID = 1;

        enum Why {
            ENDED,
            TIMED_OUT,
            CALLED_OFF
        }

        final Why why;

        Unanswered(Why why, String detail) {
            super(detail);
            this.why = why;
        }
    }

    private final Process process;
    private final Writer requests;

    /** An empty list follows the last answer. */
    private final BlockingQueue<List<String>> answers = new LinkedBlockingQueue<>();

    /** What else it has printed since its last answer. */
    private volatile String lastWords = "";

    HelperProcess() throws IOException {
        process = HelperCommand.build().redirectErrorStream(true).start();
        requests = process.outputWriter(UTF_8);
        Thread.ofPlatform().name("swell-trial-reader").daemon().start(this::listen);
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                List<String> answer = Protocol.words(line).orElse(List.of());
                if (!answer.isEmpty()) {
                    lastWords = "";
                    answers.add(answer);
                } else if (lastWords.length() < MOST_LAST_WORDS && !line.isBlank()) {
                    String more = lastWords + "\n  " + line.strip();
                    lastWords = more.substring(0, Math.min(more.length(), MOST_LAST_WORDS));
                }
            }
        } catch (IOException _) {
            // Killing the process closes the stream.
        } finally {
            answers.add(List.of());
        }
    }

    /**
     * Returns the text of the answer to a request. If the limit passes or {@code calledOff} holds first, kills the
     * helper.
     *
     * @throws SwellException with the helper's message, if it answers that it has failed
     */
    String ask(Request request, List<String> arguments, Duration limit, BooleanSupplier calledOff) throws Unanswered {
        send(request, arguments);
        // Turns are counted, and not the clock's time, so that a laptop's sleep uses up none of the limit.
        for (long waited = 0; waited < limit.toMillis(); waited += POLL_MILLIS) {
            List<String> answer;
            try {
                answer = answers.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                throw giveUp(Unanswered.Why.CALLED_OFF);
            }
            if (answer == null) {
                if (calledOff.getAsBoolean()) {
                    throw giveUp(Unanswered.Why.CALLED_OFF);
                }
            } else if (answer.isEmpty()) {
                answers.add(answer);
                throw new Unanswered(Unanswered.Why.ENDED, describeEnd());
            } else if (Answer.valueOf(answer.getFirst()) == Answer.FAILED) {
                throw new SwellException(answer.getLast());
            } else {
                return answer.getLast();
            }
        }
        throw giveUp(Unanswered.Why.TIMED_OUT);
    }

    private void send(Request request, List<String> arguments) {
        List<String> words = new ArrayList<>(arguments);
        words.addFirst(request.name());
        try {
            requests.write(Protocol.line(words) + "\n");
            requests.flush();
        } catch (IOException _) {
            // It has ended, as the reader is about to find.
        }
    }

    private Unanswered giveUp(Unanswered.Why why) {
        close();
        return new Unanswered(why, "no answer came");
    }

    private String describeEnd() {
        int status = process.onExit().join().exitValue();
        boolean signalled = status > SIGNALLED && status <= SIGNALLED + LAST_SIGNAL;
        return (signalled ? "signal " + (status - SIGNALLED) : "exit status " + status) + lastWords;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Kills the helper. One that is stuck in a GPU's kernel driver may linger, so the wait for its end is short. */
    @Override
    public void close() {
        process.destroyForcibly()
                .onExit()
                .completeOnTimeout(process, 1, TimeUnit.SECONDS)
                .join();
    }
}
