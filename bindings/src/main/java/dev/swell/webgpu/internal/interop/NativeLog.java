package dev.swell.webgpu.internal.interop;

import static dev.swell.webgpu.ffi.Wgpu.WGPULogLevel_Debug;
import static dev.swell.webgpu.ffi.Wgpu.WGPULogLevel_Info;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSetLogCallback;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSetLogLevel;

import dev.swell.webgpu.ffi.WGPULogCallback;
import java.lang.System.Logger.Level;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * Sends wgpu's log to the {@link System.Logger} named after the library's module.
 *
 * <p>Errors, warnings and notices go out as {@code DEBUG}, and the rest as {@code TRACE}. The errors also reach the
 * caller as exceptions, and the warnings describe harmless driver quirks, so by default nothing is printed.
 */
final class NativeLog {
    private static final System.Logger LOGGER = System.getLogger("dev.swell.webgpu");

    private NativeLog() {}

    static void install() {
        if (!LOGGER.isLoggable(Level.DEBUG)) {
            return;
        }
        wgpuSetLogCallback(
                WGPULogCallback.allocate((level, message, unused) -> log(level, message), Arena.global()),
                MemorySegment.NULL);
        wgpuSetLogLevel(LOGGER.isLoggable(Level.TRACE) ? WGPULogLevel_Debug() : WGPULogLevel_Info());
    }

    private static void log(int level, MemorySegment message) {
        try {
            LOGGER.log(level <= WGPULogLevel_Info() ? Level.DEBUG : Level.TRACE, Structs.string(message));
        } catch (Throwable handlerFailed) {
            // An exception that left an upcall would end the process, and the log is what just failed.
        }
    }
}
