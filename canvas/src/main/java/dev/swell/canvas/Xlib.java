package dev.swell.canvas;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** What a window on X11 needs and SDL does not give: error handlers, and a title that every tool can read. */
@SuppressWarnings("restricted")
final class Xlib implements AutoCloseable {
    private static final Linker LINKER = Linker.nativeLinker();
    private static final int REPLACE = 0;
    private static final long ATTRIBUTES_BYTES = 136;
    private static final long EVENT_BYTES = 192;
    private static final int UNMAP_NOTIFY = 18;
    private static final long UNMAPPED_WINDOW_OFFSET = 40;

    private final Arena arena = Arena.ofConfined();
    private final SymbolLookup library = SymbolLookup.libraryLookup("libX11.so.6", arena);
    private final Map<String, MethodHandle> functions = new HashMap<>();
    private final Map<String, Long> replacedHandlers = new HashMap<>();
    private final long display;
    private final long window;

    /**
     * Replaces the error handlers, which print a cryptic line and end the process with nothing saved. A failed request,
     * such as one about a window that another program has destroyed, is passed over.
     *
     * @param lastRites runs when the connection breaks, which Xlib cannot survive, and must not return or throw
     */
    Xlib(long display, long window, Runnable lastRites) {
        this.display = display;
        this.window = window;
        try {
            MethodHandle run =
                    MethodHandles.lookup().findVirtual(Runnable.class, "run", MethodType.methodType(void.class));
            handle("XSetIOErrorHandler", run.bindTo(lastRites));
            handle("XSetErrorHandler", MethodHandles.zero(void.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** C lets a function ignore its arguments, and Xlib ignores a handler's result. */
    private void handle(String setter, MethodHandle handler) {
        MemorySegment stub = LINKER.upcallStub(handler, FunctionDescriptor.ofVoid(), arena);
        replacedHandlers.put(setter, call(setter, stub.address()));
    }

    /** SDL gives WM_NAME a type of its own making, and tools such as xdotool then cannot find the window by name. */
    void setTitle(String title) {
        try (Arena text = Arena.ofConfined()) {
            call(
                    "XStoreName",
                    display,
                    window,
                    text.allocateFrom(title, StandardCharsets.ISO_8859_1).address());
            long property = call(
                    "XInternAtom", display, text.allocateFrom("_NET_WM_NAME").address(), 0);
            long type = call(
                    "XInternAtom", display, text.allocateFrom("UTF8_STRING").address(), 0);
            MemorySegment utf8 = text.allocateFrom(title);
            call(
                    "XChangeProperty",
                    display,
                    window,
                    property,
                    type,
                    Byte.SIZE,
                    REPLACE,
                    utf8.address(),
                    utf8.byteSize() - 1);
            call("XFlush", display);
        }
    }

    boolean windowExists() {
        try (Arena result = Arena.ofConfined()) {
            return (int) call(
                            "XGetWindowAttributes",
                            display,
                            window,
                            result.allocate(ATTRIBUTES_BYTES, Long.BYTES).address())
                    != 0;
        }
    }

    /** SDL may wait for ever to hear that a window is unmapped, if another program has destroyed it. This tells it. */
    void reportUnmapped() {
        try (Arena memory = Arena.ofConfined()) {
            MemorySegment event = memory.allocate(EVENT_BYTES, Long.BYTES);
            event.set(JAVA_INT, 0, UNMAP_NOTIFY);
            event.set(JAVA_LONG, UNMAPPED_WINDOW_OFFSET, window);
            call("XPutBackEvent", display, event.address());
        }
    }

    /** On 64-bit Unix every argument of these functions, pointer or integer, travels as a whole word. */
    private long call(String name, long... arguments) {
        MethodHandle function = functions.computeIfAbsent(
                name,
                _ -> LINKER.downcallHandle(
                                library.find(name).orElseThrow(),
                                FunctionDescriptor.of(
                                        JAVA_LONG,
                                        Collections.nCopies(arguments.length, JAVA_LONG)
                                                .toArray(MemoryLayout[]::new)))
                        .asSpreader(long[].class, arguments.length));
        try {
            return (long) function.invokeExact(arguments);
        } catch (Throwable e) {
            throw new IllegalStateException("cannot call " + name, e);
        }
    }

    @Override
    public void close() {
        call("XSync", display, 0); // Errors come later than their requests.
        replacedHandlers.forEach((setter, handler) -> call(setter, handler));
        arena.close();
    }
}
