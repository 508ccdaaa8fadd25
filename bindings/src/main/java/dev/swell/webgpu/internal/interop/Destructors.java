package dev.swell.webgpu.internal.interop;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;

/** The clean-up that native libraries have C's {@code exit} run, after the JVM has halted. */
@SuppressWarnings("restricted")
public final class Destructors {
    private Destructors() {}

    /**
     * Has the process end without them, and tells whether this system can. Shutdown hooks still run, and the exit
     * status stays: glibc passes it to each {@code on_exit} function, the latest first, and ours is {@code _exit}.
     */
    public static boolean skip() {
        Linker linker = Linker.nativeLinker();
        MemorySegment onExit = linker.defaultLookup().find("on_exit").orElse(null);
        MemorySegment end = linker.defaultLookup().find("_exit").orElse(null);
        if (onExit == null || end == null) {
            return false;
        }
        try {
            return (int) linker.downcallHandle(onExit, FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS))
                            .invokeExact(end, MemorySegment.NULL)
                    == 0;
        } catch (Throwable e) {
            throw new IllegalStateException("cannot call on_exit", e);
        }
    }
}
