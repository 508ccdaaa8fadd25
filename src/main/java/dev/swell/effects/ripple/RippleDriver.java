package dev.swell.effects.ripple;

import dev.swell.SwellException;
import dev.swell.host.Driver;
import dev.swell.host.Stage;
import dev.swell.host.input.Ripple;
import java.util.List;

/** Runs the gallery and the rain, and chooses how each frame's rings are summed. */
public final class RippleDriver implements Driver {
    /** Lavapipe ends a shader's loops after 65,535 turns, and {@code direct} and {@code grid} take two rings a turn. */
    static final int MAX_LOOPED_ON_CPU = 120_000;

    private final Gallery gallery = new Gallery();
    private final Rain rain = new Rain();
    private boolean started;

    @Override
    public void update(Stage stage) {
        if (!started) {
            Interpolation.write(stage);
            started = true;
        }
        gallery.update(stage);
        rain.update(stage);
        RingShape shape = RingShape.of(stage.settings(), stage.frame());
        List<Ripple> ripples = stage.ripples(shape.lifetime());
        int rings = ripples.size();
        double oldest =
                rings == 0 ? 0 : stage.frame().time() - ripples.getFirst().birth();
        Summation grid = new Grid(stage, shape, rings);
        Summation fft = new Convolution(stage, shape, rings, shape.speed() * oldest);

        String method = rings == 0 ? "direct" : stage.settings().text("method");
        boolean loopsEnd = !stage.onCpu() || rings <= MAX_LOOPED_ON_CPU;
        if (method.equals("auto")) {
            double directCost =
                    (double) rings * stage.frame().width() * stage.frame().height();
            double gridCost = grid.fits() ? grid.cost() : Double.POSITIVE_INFINITY;
            if (!loopsEnd || (fft.fits() && fft.cost() < Math.min(directCost, gridCost))) {
                method = "fft";
            } else {
                method = gridCost < directCost ? "grid" : "direct";
            }
        } else if (!loopsEnd && !method.equals("fft")) {
            throw new SwellException(
                    "method=%s sums at most %s ripples on a CPU adapter, and %s are alive; use method=auto"
                            .formatted(method, MAX_LOOPED_ON_CPU, rings));
        }

        // Left in the shader, the other methods' paths would take registers from this one.
        stage.choose("method", method);
        String cure = loopsEnd ? "method=auto" : "at most " + MAX_LOOPED_ON_CPU + " ripples";
        planIf(method.equals("grid"), grid, Grid.PASSES, stage, "method=grid; use " + cure);
        planIf(method.equals("fft"), fft, Convolution.PASSES, stage, "method=fft; use " + cure);
    }

    private static void planIf(boolean chosen, Summation summation, List<String> passes, Stage stage, String advice) {
        if (!chosen) {
            passes.forEach(stage::skip);
        } else if (summation.fits()) {
            summation.plan();
        } else {
            throw new SwellException("this picture is too wide, or its waves are too short, for " + advice);
        }
    }
}
