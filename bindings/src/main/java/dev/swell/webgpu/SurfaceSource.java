package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_SurfaceSourceMetalLayer;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_SurfaceSourceWaylandSurface;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_SurfaceSourceWindowsHWND;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_SurfaceSourceXCBWindow;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_SurfaceSourceXlibWindow;
import static dev.swell.webgpu.ffi.Wgpu.wgpuInstanceCreateSurface;

import dev.swell.webgpu.ffi.WGPUSurfaceDescriptor;
import dev.swell.webgpu.ffi.WGPUSurfaceSourceMetalLayer;
import dev.swell.webgpu.ffi.WGPUSurfaceSourceWaylandSurface;
import dev.swell.webgpu.ffi.WGPUSurfaceSourceWindowsHWND;
import dev.swell.webgpu.ffi.WGPUSurfaceSourceXCBWindow;
import dev.swell.webgpu.ffi.WGPUSurfaceSourceXlibWindow;
import dev.swell.webgpu.internal.interop.NativeInstance;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.Structs;
import dev.swell.webgpu.internal.interop.VulkanLoader;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A native window, by the handles that any toolkit can give. Null handles and those of another platform are refused.
 * A dangling pointer cannot be detected.
 */
public final class SurfaceSource extends Descriptor<SurfaceSource> {
    private enum Platform {
        UNIX,
        WINDOWS,
        MACOS;

        static Platform current() {
            String name = System.getProperty("os.name");
            return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : UNIX;
        }
    }

    /** The windows that have a surface. Configuring a second surface on one would end the process. */
    private static final Set<Long> TAKEN = ConcurrentHashMap.newKeySet();

    private final String system;
    private final Platform platform;
    private final long window;
    private final Function<SegmentAllocator, MemorySegment> struct;

    private SurfaceSource(
            String system, Platform platform, long window, Function<SegmentAllocator, MemorySegment> struct) {
        this.system = system;
        this.platform = platform;
        this.window = nonZero(system + " window", window);
        this.struct = struct;
    }

    /** {@return an X11 window, by its {@code Display*} and its {@code Window}} */
    public static SurfaceSource xlib(long display, long window) {
        MemorySegment pointer = MemorySegment.ofAddress(nonZero("Xlib display", display));
        return new SurfaceSource("Xlib", Platform.UNIX, window, memory -> {
            MemorySegment source = Structs.extension(
                    memory, WGPUSurfaceSourceXlibWindow.layout(), WGPUSType_SurfaceSourceXlibWindow());
            WGPUSurfaceSourceXlibWindow.display(source, pointer);
            WGPUSurfaceSourceXlibWindow.window(source, window);
            return source;
        });
    }

    /** {@return an X11 window, by its {@code xcb_connection_t*} and its {@code xcb_window_t}} */
    public static SurfaceSource xcb(long connection, int window) {
        MemorySegment pointer = MemorySegment.ofAddress(nonZero("XCB connection", connection));
        return new SurfaceSource("XCB", Platform.UNIX, Integer.toUnsignedLong(window), memory -> {
            MemorySegment source =
                    Structs.extension(memory, WGPUSurfaceSourceXCBWindow.layout(), WGPUSType_SurfaceSourceXCBWindow());
            WGPUSurfaceSourceXCBWindow.connection(source, pointer);
            WGPUSurfaceSourceXCBWindow.window(source, window);
            return source;
        });
    }

    /** {@return a Wayland window, by its {@code wl_display*} and its {@code wl_surface*}} */
    public static SurfaceSource wayland(long display, long surface) {
        MemorySegment pointer = MemorySegment.ofAddress(nonZero("Wayland display", display));
        return new SurfaceSource("Wayland", Platform.UNIX, surface, memory -> {
            MemorySegment source = Structs.extension(
                    memory, WGPUSurfaceSourceWaylandSurface.layout(), WGPUSType_SurfaceSourceWaylandSurface());
            WGPUSurfaceSourceWaylandSurface.display(source, pointer);
            WGPUSurfaceSourceWaylandSurface.surface(source, MemorySegment.ofAddress(surface));
            return source;
        });
    }

    /** {@return a Windows window, by its {@code HINSTANCE} and its {@code HWND}} */
    public static SurfaceSource windows(long hinstance, long hwnd) {
        MemorySegment pointer = MemorySegment.ofAddress(nonZero("HINSTANCE", hinstance));
        return new SurfaceSource("Windows", Platform.WINDOWS, hwnd, memory -> {
            MemorySegment source = Structs.extension(
                    memory, WGPUSurfaceSourceWindowsHWND.layout(), WGPUSType_SurfaceSourceWindowsHWND());
            WGPUSurfaceSourceWindowsHWND.hinstance(source, pointer);
            WGPUSurfaceSourceWindowsHWND.hwnd(source, MemorySegment.ofAddress(hwnd));
            return source;
        });
    }

    /** {@return a macOS window, by its {@code CAMetalLayer*}} */
    public static SurfaceSource metalLayer(long layer) {
        return new SurfaceSource("Metal", Platform.MACOS, layer, memory -> {
            MemorySegment source = Structs.extension(
                    memory, WGPUSurfaceSourceMetalLayer.layout(), WGPUSType_SurfaceSourceMetalLayer());
            WGPUSurfaceSourceMetalLayer.layer(source, MemorySegment.ofAddress(layer));
            return source;
        });
    }

    private static long nonZero(String what, long handle) {
        if (handle == 0) {
            throw new ValidationException("surface source", "the " + what + " is null");
        }
        return handle;
    }

    Surface create(Call call) {
        String name = labelOrNumber();
        MemorySegment handle = claim(call, name, call.gpu.adapter().backend() == BackendType.VULKAN);
        return new Surface(call.gpu, name, handle, () -> TAKEN.remove(window));
    }

    /**
     * Lends {@code action} a test of whether an adapter can draw on this window. List the adapters inside it: on
     * Wayland, OpenGL starts afresh when it first meets a display.
     */
    <T> T withPresentTest(Function<Predicate<GpuOptions.Adapter>, T> action) {
        List<AdapterInfo> adapters = Gpu.adapters();
        if (adapters.isEmpty()) {
            return action.apply(_ -> false); // With no backend, creating a surface would end the process.
        }
        try (Arena arena = Arena.ofConfined()) {
            boolean onlyVulkan = adapters.stream().allMatch(adapter -> adapter.backend() == BackendType.VULKAN);
            MemorySegment surface = claim(arena, labelOrNumber(), onlyVulkan);
            try {
                return action.apply(adapter -> !new SurfaceCapabilities(arena, surface, adapter.handle())
                        .formats()
                        .isEmpty());
            } finally {
                ObjectKind.SURFACE.release(surface);
                TAKEN.remove(window);
            }
        }
    }

    /** Checks everything on which wgpu would abort, marks the window as taken, and returns a new native surface. */
    private MemorySegment claim(SegmentAllocator memory, String name, boolean forVulkan) {
        String subject = ObjectKind.SURFACE.describe(name);
        if (platform != Platform.current()) {
            throw new ValidationException(
                    subject, "a " + system + " window cannot be used on " + System.getProperty("os.name"));
        }
        String extension = "VK_KHR_" + system.toLowerCase(Locale.ROOT) + "_surface";
        if (platform == Platform.UNIX && forVulkan && !VulkanLoader.offers(extension)) {
            throw new GpuUnavailableException("the Vulkan driver cannot draw on a " + system + " window: it lacks "
                    + extension + ". Choose another driver with VK_DRIVER_FILES");
        }
        MemorySegment descriptor =
                memory.allocate(WGPUSurfaceDescriptor.layout()).fill((byte) 0);
        Structs.string(memory, WGPUSurfaceDescriptor.label(descriptor), name);
        WGPUSurfaceDescriptor.nextInChain(descriptor, struct.apply(memory));
        if (!TAKEN.add(window)) {
            throw new ValidationException(subject, "the window already has a surface; close that one first");
        }
        return wgpuInstanceCreateSurface(NativeInstance.handle(), descriptor);
    }
}
