package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.DebugMessage.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a device's shaders have to say: the lines of {@code debugPrintf}, and with {@link GpuOptions#debug} their faults.
 *
 * {@snippet :
 * try (Gpu gpu = Gpu.open(new GpuOptions().debug(true))) {
 *     simulate(gpu);
 *     assertEquals(List.of(), gpu.debugger().findings());
 * }
 * }
 *
 * <p>A {@link Gpu#submit} that runs a pipeline which prints or is checked waits for the GPU, and passes on the messages
 * before it returns. No other submit is affected.
 */
public final class Debugger {
    /** A thread's work that counts as one dispatch. */
    private static final class Joint {
        final int number;
        final boolean quiet;
        boolean logged;

        Joint(int number, boolean quiet) {
            this.number = number;
            this.quiet = quiet;
        }
    }

    final DebugLog log;
    private final boolean checking;
    private final AtomicInteger dispatches = new AtomicInteger();

    @SuppressWarnings("ThreadLocalUsage") // It holds a value only inside jointly.
    private final ThreadLocal<@Nullable Joint> joint = new ThreadLocal<>();

    /** By place. It is its own guard. */
    private final Map<Object, DebugMessage> findings = new LinkedHashMap<>();

    private volatile Consumer<DebugMessage> listener = message -> System.err.println(message);
    private volatile @Nullable Consumer<DebugMessage> chosenLines;

    Debugger(Gpu gpu, boolean checking) {
        this.checking = checking;
        log = new DebugLog(gpu);
    }

    /** {@return whether this device checks its shaders as they run} */
    public boolean isChecking() {
        return checking;
    }

    /**
     * Gives {@code listener} the messages in place of standard error: each printed line, and each fault when it is first
     * found. It is called on the thread that submits.
     */
    public void onMessage(Consumer<DebugMessage> listener) {
        this.listener = requireNonNull(listener);
    }

    /**
     * {@return each place at which a fault has been found, the earliest first, with its count up to now} A stage that
     * could not be checked is among them, so an empty list means that all were.
     */
    public List<DebugMessage> findings() {
        synchronized (findings) {
            return List.copyOf(findings.values());
        }
    }

    /**
     * {@return the lines that one pixel or thread prints in what {@code work} submits} All others keep quiet meanwhile,
     * so it does not matter how many would print. Faults are reported as ever.
     */
    public List<DebugMessage> linesAt(int x, int y, Runnable work) {
        List<DebugMessage> lines = new ArrayList<>();
        log.choose(new int[] {1, x, y});
        chosenLines = message -> {
            synchronized (lines) {
                lines.add(message);
            }
        };
        try {
            work.run();
        } finally {
            chosenLines = null;
            log.choose(new int[3]);
        }
        synchronized (lines) {
            return List.copyOf(lines);
        }
    }

    /**
     * Runs {@code pieces}, whose submits together do one dispatch or draw. Their lines come at its end, in the order and
     * within the bound of one, however the work was cut. Calls inside it are dispatches of their own, and share that
     * bound as those of one submit do.
     */
    public void asOneDispatch(Runnable pieces) {
        jointly(pieces, isQuiet());
    }

    /** Runs {@code work}, such as a warm-up, whose dispatches and draws print nothing and report no fault. */
    public void quietly(Runnable work) {
        jointly(work, true);
    }

    boolean isQuiet() {
        Joint open = joint.get();
        return open != null && open.quiet;
    }

    private void jointly(Runnable pieces, boolean quiet) {
        Joint outer = joint.get();
        var own = new Joint(dispatches.incrementAndGet(), quiet);
        joint.set(own);
        try {
            pieces.run();
        } finally {
            joint.set(outer);
        }
        if (own.logged) {
            collect();
        }
    }

    /** Returns the number for a dispatch or a draw that is being recorded. */
    int nextDispatch() {
        Joint open = joint.get();
        return open != null ? open.number : dispatches.incrementAndGet();
    }

    /** Passes on what the work submitted so far has logged. */
    void collect() {
        Joint open = joint.get();
        if (open != null) {
            open.logged = true;
            return;
        }
        DebugLog.Contents contents = log.take();
        Consumer<DebugMessage> chosen = chosenLines;
        List<DebugMessage> fresh = new ArrayList<>();
        contents.faults().forEach((place, fault) -> {
            if (keep(place, fault)) {
                fresh.add(fault);
            }
        });
        contents.lines().forEach(chosen != null ? chosen : listener);
        fresh.forEach(listener);
    }

    /** Tells of a stage that runs as it would with no debugging. */
    void unchecked(String file, int line, String reason) {
        var message = new DebugMessage(
                Kind.UNCHECKED, file, line, reason, new DebugMessage.Invocation(DebugMessage.Unit.THREAD, 0, 0, 0), 1);
        if (keep(List.of(file, line, reason), message)) {
            listener.accept(message);
        }
    }

    /** Adds a finding to those of its place, and tells whether it is the first. */
    private boolean keep(Object place, DebugMessage fault) {
        synchronized (findings) {
            boolean first = !findings.containsKey(place);
            findings.merge(place, fault, DebugLog::joined);
            return first;
        }
    }
}
