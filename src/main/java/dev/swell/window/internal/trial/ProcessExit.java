package dev.swell.window.internal.trial;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;

/** Ends a process whose graphics driver is still at work. */
public final class ProcessExit {
    private ProcessExit() {}

    /**
     * Ends the process at once, with no shutdown hook. Even {@link Runtime#halt} runs the driver's destructors, which
     * wait for its threads or crash under them.
     */
    @SuppressWarnings("restricted")
    public static void now(int status) {
        System.out.flush();
        System.err.flush();
        Linker linker = Linker.nativeLinker();
        try {
            linker.downcallHandle(
                            linker.defaultLookup().find("_exit").orElseThrow(), FunctionDescriptor.ofVoid(JAVA_INT))
                    .invokeExact(status);
        } catch (Throwable _) {
            Runtime.getRuntime().halt(status);
        }
    }
}
