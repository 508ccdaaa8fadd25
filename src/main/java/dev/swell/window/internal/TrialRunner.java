package dev.swell.window.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;
import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Renderer;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.BackendType;
import dev.swell.webgpu.Gpu;
import dev.swell.window.internal.trial.ShaderTrials;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs an effect where it can do the window no harm, before the window's own device meets it. */
final class TrialRunner implements AutoCloseable {
    /** A trial runs this long before a newer save may end it, since ending one costs a new helper. */
    private static final Duration FIRST_PATIENCE = Duration.ofSeconds(1);

    /** An effect's time, and the settings that the user has changed by then. */
    record PlayState(double time, Map<String, String> changes) {}

    private final Gpu gpu;
    private final Messages messages;
    private final ShaderTrials trials;
    private boolean helperWorks;
    private boolean helperWanted;
    private Duration patience = FIRST_PATIENCE;
    private boolean lastVersionWasQuick;
    private @Nullable Gpu secondDevice;

    TrialRunner(Gpu gpu, Messages messages) {
        this.gpu = gpu;
        this.messages = messages;
        trials = new ShaderTrials(gpu.adapter().toString());
        helperWorks = trials.areOn();
    }

    /**
     * Returns if the window may go on to build the effect.
     *
     * @param playing whether the window has an effect already, whose frames a compile would hold up
     * @param outdated tells whether the effect's files have changed since before they were read, or it is not wanted
     * @throws SwellException if the effect is broken or does harm
     * @throws CancellationException if it was outdated before there was a verdict
     */
    void run(Effect effect, PlayState state, boolean playing, BooleanSupplier outdated) {
        helperWanted = helperWorks && !HOST.shaderFiles(effect).isEmpty();
        boolean drawn = helperWanted && tryInHelper(effect, state, outdated);
        if (playing
                && !drawn
                && gpu.adapter().type() == AdapterType.CPU
                && gpu.adapter().backend() == BackendType.VULKAN) {
            drawOnSecondDevice(effect);
        }
    }

    /** Returns whether the effect was drawn as well as compiled. */
    private boolean tryInHelper(Effect effect, PlayState state, BooleanSupplier outdated) {
        try {
            trials.openAdapter();
        } catch (ShaderTrials.Unavailable | SwellException e) {
            return doWithoutHelper(e);
        }
        long impatientAt = System.nanoTime() + patience.toNanos();
        ShaderTrials.Trial trial;
        try {
            trial = trials.read(effect, () -> System.nanoTime() - impatientAt > 0 && outdated.getAsBoolean());
        } catch (ShaderTrials.Unavailable e) {
            return doWithoutHelper(e);
        }
        if (outdated.getAsBoolean()) {
            throw new CancellationException(); // The helper may have read another text than this process did.
        }
        Duration nextPatience = FIRST_PATIENCE;
        try {
            trial.compile();
            // The helper has no driver, and without a driver's data a sound loop might never end.
            if (!HOST.hasDriver(effect)) {
                Map<String, String> settings = PARAMETERS
                        .withSuitable(effect.settings(), state.changes())
                        .changes();
                judgeCost(effect, trial.draw(state.time(), settings));
            }
        } catch (CancellationException e) {
            nextPatience = patience.multipliedBy(2); // So that frequent saves of a slow shader still show.
            throw e;
        } finally {
            patience = nextPatience;
        }
        return !HOST.hasDriver(effect);
    }

    private boolean doWithoutHelper(RuntimeException why) {
        helperWorks = false;
        helperWanted = false;
        messages.say("shaders are shown untried, since " + why.getMessage());
        return false;
    }

    /** The cost is only a sign of an endless loop, so a shader is refused only where a save has brought it about. */
    private void judgeCost(Effect effect, boolean asSlowAsEndless) {
        String sign = HOST.shaderFiles(effect).getFirst()
                + ": each pixel takes as long as a loop that never ends, which this driver cuts short";
        if (asSlowAsEndless && lastVersionWasQuick) {
            throw new SwellException(sign + ". Look for one; if there is none, open the window again to see it");
        }
        if (asSlowAsEndless) {
            messages.say(sign);
        }
        lastVersionWasQuick = !asSlowAsEndless;
    }

    /**
     * Lavapipe compiles a shader in the queue that first runs it, which would hold up the window's frames for seconds.
     * A second device has a queue of its own, and leaves the machine code in the driver's cache, as the helper does.
     */
    private void drawOnSecondDevice(Effect effect) {
        if (secondDevice == null) {
            secondDevice = Gpu.open(Renderer.gpuOptions()
                    .adapter(gpu.adapter().toString())
                    .debug(gpu.debugger().isChecking()));
            secondDevice.debugger().onMessage(_ -> {});
        }
        try (Renderer renderer = new Renderer(secondDevice, effect)) {
            renderer.prepare();
        }
    }

    /** Forgets what earlier versions were like, since the next effect is another one. */
    void startAfresh() {
        lastVersionWasQuick = false;
        patience = FIRST_PATIENCE;
    }

    /** Replaces a helper that the last effect has ended, so that the mended file need not wait for one. */
    void getReady() {
        if (helperWanted) {
            trials.warmUp();
        }
    }

    /** Ends the helper, and with it a trial that is under way. Any thread may call it. */
    void callOff() {
        trials.close();
    }

    @Override
    public void close() {
        if (secondDevice != null) {
            secondDevice.close();
        }
    }
}
