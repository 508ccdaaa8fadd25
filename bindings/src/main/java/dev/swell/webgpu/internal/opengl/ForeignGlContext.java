package dev.swell.webgpu.internal.opengl;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.swell.webgpu.GpuException;
import dev.swell.webgpu.internal.errors.Failures;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Takes the program's own OpenGL context off a thread while wgpu's is on it. A thread has one current context. wgpu
 * ends the process if that is of GLX, and leaves the thread with none if it is of EGL or WGL.
 */
@SuppressWarnings("restricted")
final class ForeignGlContext {
    private static final long EGL_DRAW = 0x3059;
    private static final long EGL_READ = 0x305A;

    private static final @Nullable Library GLX = Library.find("libGL.so.1");
    private static final @Nullable Library EGL = Library.find("libEGL.so.1");
    private static final @Nullable Library WGL = Library.find("opengl32.dll");

    private ForeignGlContext() {}

    /** Leaves this thread with no current context, and returns what makes it as it was. */
    static Runnable setAside() {
        Library glx = GLX;
        if (glx != null && glx.get("glXGetCurrentContext") != 0) {
            long display = glx.get("glXGetCurrentDisplay");
            long draw = glx.get("glXGetCurrentDrawable");
            long read = glx.get("glXGetCurrentReadDrawable");
            return glx.swap("glXMakeContextCurrent", display, draw, read, glx.get("glXGetCurrentContext"));
        }
        Library egl = EGL;
        if (egl != null && egl.get("eglGetCurrentContext") != 0) {
            long display = egl.get("eglGetCurrentDisplay");
            long draw = egl.get("eglGetCurrentSurface", EGL_DRAW);
            long read = egl.get("eglGetCurrentSurface", EGL_READ);
            long api = egl.getInt("eglQueryAPI");
            Runnable restore = egl.swap("eglMakeCurrent", display, draw, read, egl.get("eglGetCurrentContext"));
            return () -> {
                egl.require("eglBindAPI", api);
                restore.run();
            };
        }
        Library wgl = WGL;
        if (wgl != null && wgl.get("wglGetCurrentContext") != 0) {
            return wgl.swap("wglMakeCurrent", wgl.get("wglGetCurrentDC"), wgl.get("wglGetCurrentContext"));
        }
        return () -> {};
    }

    /** Each argument of these functions travels as one 64-bit word. */
    private record Library(SymbolLookup symbols, Map<String, MethodHandle> functions) {
        static @Nullable Library find(String name) {
            try {
                return new Library(SymbolLookup.libraryLookup(name, Arena.global()), new ConcurrentHashMap<>());
            } catch (IllegalArgumentException absent) {
                return null;
            }
        }

        /** Makes nothing current on the display that {@code current} begins with, and returns what undoes that. */
        Runnable swap(String makeCurrent, long... current) {
            var nothing = new long[current.length];
            nothing[0] = current[0];
            require(makeCurrent, nothing);
            return () -> require(makeCurrent, current);
        }

        void require(String function, long... arguments) {
            if (getInt(function, arguments) == 0) {
                throw Failures.of(
                        GpuException.class,
                        function + " failed for the OpenGL context that this thread had made current");
            }
        }

        long get(String function, long... arguments) {
            return (long) call(function, JAVA_LONG, arguments);
        }

        int getInt(String function, long... arguments) {
            return (int) call(function, JAVA_INT, arguments);
        }

        private Object call(String function, MemoryLayout result, long[] arguments) {
            MethodHandle handle = functions.computeIfAbsent(function, _ -> {
                MemorySegment address = symbols.find(function).orElseThrow();
                var words = Collections.nCopies(arguments.length, JAVA_LONG).toArray(MemoryLayout[]::new);
                return Linker.nativeLinker()
                        .downcallHandle(address, FunctionDescriptor.of(result, words))
                        .asSpreader(long[].class, arguments.length);
            });
            try {
                return handle.invoke(arguments);
            } catch (Throwable e) {
                throw new IllegalStateException(function + Arrays.toString(arguments), e);
            }
        }
    }
}
