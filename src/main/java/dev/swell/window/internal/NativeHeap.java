package dev.swell.window.internal;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** glibc keeps what shader compilers and closed effects have freed, so a window would grow with each reload. */
@SuppressWarnings("restricted")
final class NativeHeap {
    private static final MethodHandle TRIM = Linker.nativeLinker()
            .defaultLookup()
            .find("malloc_trim")
            .map(address -> Linker.nativeLinker().downcallHandle(address, FunctionDescriptor.ofVoid(JAVA_LONG)))
            .orElseGet(() -> MethodHandles.empty(MethodType.methodType(void.class, long.class)));

    private NativeHeap() {}

    /** Gives freed memory back to the system, where the C library is glibc. */
    static void trim() {
        try {
            TRIM.invokeExact(0L);
        } catch (Throwable e) {
            throw new IllegalStateException("cannot call malloc_trim", e);
        }
    }
}
