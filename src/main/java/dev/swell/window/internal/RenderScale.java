package dev.swell.window.internal;

import dev.swell.window.internal.LoadHistory.Span;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the share of the window's width and height that is drawn, so that frames keep to a period. The intervals
 * between frames tell it that they are late, and the GPU's times tell it whether fewer pixels would help, and how many.
 */
final class RenderScale {
    /** The scales are a fixed few, 3% apart, since lavapipe keeps code for each size of texture that it has read. */
    private static final int STEPS_PER_HALVING = 24;

    private static final int LOWEST_STEP = 2 * STEPS_PER_HALVING;

    /** The scale glides by a step in this time, and by at least three in a frame. */
    private static final double STEP_MILLIS = 14;

    /** A scale is chosen for this {@link Budget#fill}. The gaps between it and the next three keep the scale still. */
    private static final double AIMED_FILL = 0.83;

    /** Below this, the scale rises. */
    private static final double SLACK_FILL = 0.72;

    /** Above this, a move down has fallen short. */
    private static final double SETTLED_FILL = 0.87;

    /** Above this, late frames are blamed on the scale. */
    private static final double BLAMED_FILL = 0.95;

    /** The full picture is worth a thinner margin than the aimed one. */
    private static final double FULL_SCALE_FILL = 0.9;

    /** With so much room the scene has changed, and the wait for a rise is only {@link #ROOMY_PATIENCE} as long. */
    private static final double ROOMY_FILL = 0.5;

    private static final double ROOMY_PATIENCE = 1.0 / 8;

    /** The wait where even the full picture has that much room, as a photo has when its ripples have died. */
    private static final double CALM_MILLIS = 250;

    /** Frames that are all too slow are judged at a glance, which is more than a hitch. */
    private static final double GLANCE_MILLIS = 150;

    private static final int GLANCE_FRAMES = 3;

    /** The outcome of a move is judged sooner still. */
    private static final double CHECK_MILLIS = 80;

    /** Frames that only sometimes miss are watched for longer. */
    private static final double WATCH_MILLIS = 500;

    private static final int WATCH_FRAMES = 12;

    /** The panel and the desktop also use the GPU, so a frame can take this many times its measured time. */
    private static final double UNMEASURED = 1.25;

    /** Two scales must differ by this factor to tell fixed work from noise. */
    private static final double TELLING_FACTOR = 1.1;

    /** What is known of the fixed work is dropped when the scene's cost has changed by this factor. */
    private static final double NEW_SCENE = 2;

    /** Room must last this long before the scale rises. */
    private static final double FIRST_PATIENCE_MILLIS = 4000;

    /** A rise that is taken back within this time makes the next wait {@link #PATIENCE_GROWTH} times as long. */
    private static final double REGRET_MILLIS = 60_000;

    private static final double PATIENCE_GROWTH = 4;
    private static final double MOST_PATIENCE_MILLIS = 64_000;

    /** An effect that starts with such a frame is judged by it alone, since three would keep the user waiting. */
    private static final double UNBEARABLE_MILLIS = 1000;

    private final LoadHistory history = new LoadHistory();
    private int step;
    private int aimedStep;
    private double clock;
    private double raisedAt = Double.NEGATIVE_INFINITY;
    private double nextLookUp;
    private double patience = FIRST_PATIENCE_MILLIS;
    private double fixedShare;
    private double costWhenFitted;
    private double enlarging;
    private boolean begun;

    /** Whether the last move was the first of a descent. */
    private boolean guessed;

    /** The typical frame before the last move, until the move's outcome has been seen. */
    private @Nullable FrameLoad beforeMove;

    /** Returns the pixels that are drawn of a side. */
    static int apply(double scale, int side) {
        return (int) Math.max(1, Math.round(side * scale));
    }

    double value() {
        return scaleAt(step);
    }

    private static double scaleAt(int step) {
        return Math.pow(2, (double) -step / STEPS_PER_HALVING);
    }

    /** Moves on to a frame that comes so many milliseconds after the last. */
    void advance(double interval) {
        clock += interval;
        int most = (int) Math.clamp(interval / STEP_MILLIS, 3, LOWEST_STEP);
        step += Math.clamp((long) aimedStep - step, -most, most);
    }

    /** Takes what a frame took, which may be known only some frames later, and the milliseconds that it should. */
    void observe(FrameLoad frame, double period) {
        if (frame.scale() != scaleAt(aimedStep)) {
            return;
        }
        history.add(frame);
        if (!begun && frame.gpu() > UNBEARABLE_MILLIS) {
            moveTo(bestStep(cost(frame), new Budget(period, false)), frame);
        }
        begun = true;
        history.last(beforeMove == null ? GLANCE_MILLIS : CHECK_MILLIS, GLANCE_FRAMES)
                .ifPresent(latest -> judge(latest, period));
    }

    private void judge(Span latest, double period) {
        FrameLoad typical = latest.typical();
        FrameLoad before = beforeMove;
        beforeMove = null;
        learn(before, typical);
        // The GPU gains nothing by being quicker than Java.
        double millis = Math.max(period, typical.cpu());
        boolean late = isLate(latest, millis, period);
        Budget budget =
                new Budget(millis, latest.isSlowerThan(millis) && cost(typical).at(scaleAt(LOWEST_STEP)) > millis);

        // The first move down is a guess at the fixed work, and is put right without waiting for more late frames.
        boolean correcting = guessed || (late && before != null && before.scale() > typical.scale());
        boolean overloaded = late && !budget.outOfReach() && latest.quantile(FrameLoad::gpu, 0.25) > millis;
        Optional<ScaleCost> suspect = correcting || overloaded
                ? Optional.of(cost(typical))
                : history.last(WATCH_MILLIS, WATCH_FRAMES)
                        .filter(span -> late && isLate(span, millis, period))
                        .map(span -> cost(span, span.usualPeak()));
        Optional<ScaleCost> blamed =
                suspect.filter(cost -> budget.fill(cost, typical.scale()) > (correcting ? SETTLED_FILL : BLAMED_FILL));
        guessed = blamed.isPresent() && before == null;
        if (blamed.isPresent()) {
            moveTo(bestStep(blamed.get(), budget), typical);
        } else if (aimedStep > 0 && clock >= nextLookUp) {
            nextLookUp = clock + GLANCE_MILLIS;
            lookUp(typical, budget);
        }
    }

    /** Learns the filter's cost, and from the two sides of a move how much of the work is fixed. */
    private void learn(@Nullable FrameLoad before, FrameLoad typical) {
        enlarging = typical.scale() < 1 ? typical.enlarging() : enlarging;
        if (before != null && factor(before.scale(), typical.scale()) > TELLING_FACTOR) {
            double share = ScaleCost.fixedShare(before, typical);
            // The scale rises as a scene grows lighter, which would pass for fixed work.
            fixedShare = typical.scale() > before.scale() ? Math.min(fixedShare, share) : share;
            costWhenFitted = cost(typical).at(1);
        } else if (factor(cost(typical).at(1), costWhenFitted) > NEW_SCENE) {
            fixedShare = 0;
        }
    }

    private static double factor(double one, double other) {
        return Math.max(one / other, other / one);
    }

    private ScaleCost cost(FrameLoad frame) {
        double whole = (frame.gpu() - frame.enlarging()) / (fixedShare + (1 - fixedShare) * frame.area());
        return new ScaleCost(
                fixedShare * whole, (1 - fixedShare) * whole, frame.scale() < 1 ? frame.enlarging() : enlarging);
    }

    /** Returns the cost of a span's frames at their peak. Any part of the work may be to blame for that. */
    private ScaleCost cost(Span span, double peak) {
        FrameLoad typical = span.typical();
        return cost(typical).times(typical.gpu() > 0 ? peak / typical.gpu() : 1);
    }

    /** Tells whether frames are late, and no later than the GPU's time and the wait for the display account for. */
    private static boolean isLate(Span span, double budget, double period) {
        double accounted = Math.ceil(UNMEASURED * span.usualPeak() / period) * period;
        return span.isSlowerThan(budget) && span.median(FrameLoad::interval) < UNMEASURED * accounted;
    }

    private void lookUp(FrameLoad typical, Budget budget) {
        double scale = typical.scale();
        peakCost(CALM_MILLIS)
                .filter(cost -> budget.fill(cost, 1) < ROOMY_FILL)
                .or(() -> peakCost(ROOMY_PATIENCE * patience).filter(cost -> budget.fill(cost, scale) < ROOMY_FILL))
                .or(() -> peakCost(patience)
                        .filter(cost -> budget.fill(cost, scale) < SLACK_FILL || bestStep(cost, budget) == 0))
                .ifPresent(cost -> moveTo(Math.min(aimedStep, bestStep(cost, budget)), typical));
    }

    private Optional<ScaleCost> peakCost(double millis) {
        return history.last(millis, WATCH_FRAMES).map(span -> cost(span, span.lastingPeak()));
    }

    private static int bestStep(ScaleCost cost, Budget budget) {
        int best = 0;
        while (best < LOWEST_STEP && budget.fill(cost, scaleAt(best)) > (best == 0 ? FULL_SCALE_FILL : AIMED_FILL)) {
            best++;
        }
        // The filter can cost more than the pixels that it saves.
        return cost.at(scaleAt(best)) <= cost.at(1) ? best : 0;
    }

    private void moveTo(int next, FrameLoad typical) {
        if (next == aimedStep) {
            return;
        }
        if (next < aimedStep) {
            raisedAt = clock;
        } else if (raisedAt >= 0) {
            patience = clock - raisedAt < REGRET_MILLIS
                    ? Math.min(PATIENCE_GROWTH * patience, MOST_PATIENCE_MILLIS)
                    : FIRST_PATIENCE_MILLIS;
            raisedAt = Double.NEGATIVE_INFINITY;
        }
        aimedStep = next;
        beforeMove = typical;
        history.clear();
    }
}
