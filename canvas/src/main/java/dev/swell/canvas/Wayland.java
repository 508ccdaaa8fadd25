package dev.swell.canvas;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/** What a window on Wayland needs and SDL does not give: whether the compositor is still there. */
@SuppressWarnings("restricted")
final class Wayland {
    private static final MethodHandle GET_ERROR = Linker.nativeLinker()
            .downcallHandle(
                    SymbolLookup.libraryLookup("libwayland-client.so.0", Arena.global())
                            .find("wl_display_get_error")
                            .orElseThrow(),
                    FunctionDescriptor.of(JAVA_INT, JAVA_LONG));

    private Wayland() {}

    static boolean isBroken(long display) {
        try {
            return (int) GET_ERROR.invokeExact(display) != 0;
        } catch (Throwable e) {
            throw new IllegalStateException("cannot call wl_display_get_error", e);
        }
    }
}
