package dev.swell.webgpu;

import java.util.ArrayList;
import java.util.List;

/**
 * A device's submits in progress. Retaining every object that a frame uses would be most of the safe API's cost, so a
 * submit only checks that each is open, and an object that closes meanwhile is kept until those submits end.
 */
final class Recorders {
    private final List<Call> calls = new ArrayList<>();

    synchronized void add(Call call) {
        calls.add(call);
    }

    synchronized void remove(Call call) {
        calls.remove(call);
    }

    /** Inside a submit's lambda a write or a read looks like one of its commands, but it runs ahead of them all. */
    synchronized void requireNotInUse(GpuObject memory, String access) {
        for (Call call : calls) {
            if (call.isUsingOnThisThread(memory)) {
                throw new ValidationException(
                        memory,
                        "this submit's commands already use it, and a " + access
                                + " here would happen before all of them; move it out, or go on in another submit");
            }
        }
    }

    /** {@code object} is already marked as closed, so a submit that starts after this cannot use it. */
    synchronized void keepAlive(GpuObject object, Lifetime lifetime) {
        for (Call call : calls) {
            lifetime.share();
            call.keep(object);
        }
    }
}
