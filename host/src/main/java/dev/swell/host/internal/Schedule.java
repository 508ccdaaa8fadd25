package dev.swell.host.internal;

import java.util.List;

/**
 * When a pass runs, and how often.
 *
 * @param repeats how many times in a row, as its x
 * @param once whether only at the start
 * @param inputs what it reads of the parameters and the frame, which matters only if it runs once
 */
public record Schedule(Sizing repeats, boolean once, Inputs inputs) {
    /** One run in each step. */
    public static final Schedule EACH_STEP = new Schedule(Extent.ONE, false, new Inputs(List.of(), true, true));

    /** Tells whether it may have no repeats, and so leave what it writes as it was. */
    public boolean mayNotRun() {
        return !(repeats instanceof Extent count && count.x() > 0);
    }

    /**
     * What a pass's code reads, beside its textures and buffers.
     *
     * @param size whether it reads the frame's size
     * @param moment whether it reads anything else of the frame, all of which changes with time
     */
    public record Inputs(List<String> parameters, boolean size, boolean moment) {}
}
