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
import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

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
    private final Function<Call, MemorySegment> struct;

    private SurfaceSource(String system, Platform platform, long window, Function<Call, MemorySegment> struct) {
        this.system = system;
        this.platform = platform;
        this.window = nonZero(system + " window", window);
        this.struct = struct;
    }

    /** {@return an X11 window, by its {@code Display*} and its {@code Window}} */
    public static SurfaceSource xlib(long display, long window) {
        MemorySegment pointer = MemorySegment.ofAddress(nonZero("Xlib display", display));
        return new SurfaceSource("Xlib", Platform.UNIX, window, call -> {
            MemorySegment source =
                    Structs.extension(call, WGPUSurfaceSourceXlibWindow.layout(), WGPUSType_SurfaceSourceXlibWindow());
            WGPUSurfaceSourceXlibWindow.display(source, pointer);
            WGPUSurfaceSourceXlibWindow.window(source, window);
            return source;
        });
    }

    /** {@return an X11 window, by its {@code xcb_connection_t*} and its {@code xcb_window_t}} */
    public static SurfaceSource xcb(long connection, int window) {
        MemorySegment pointer = MemorySegment.ofAddress(nonZero("XCB connection", connection));
        return new SurfaceSource("XCB", Platform.UNIX, Integer.toUnsignedLong(window), call -> {
            MemorySegment source =
                    Structs.extension(call, WGPUSurfaceSourceXCBWindow.layout(), WGPUSType_SurfaceSourceXCBWindow());
            WGPUSurfaceSourceXCBWindow.connection(source, pointer);
            WGPUSurfaceSourceXCBWindow.window(source, window);
            return source;
        });
    }

    /** {@return a Wayland window, by its {@code wl_display*} and its {@code wl_surface*}} */
    public static SurfaceSource wayland(long display, long surface) {
        MemorySegment pointer = MemorySegment.ofAddress(nonZero("Wayland display", display));
        return new SurfaceSource("Wayland", Platform.UNIX, surface, call -> {
            MemorySegment source = Structs.extension(
                    call, WGPUSurfaceSourceWaylandSurface.layout(), WGPUSType_SurfaceSourceWaylandSurface());
            WGPUSurfaceSourceWaylandSurface.display(source, pointer);
            WGPUSurfaceSourceWaylandSurface.surface(source, MemorySegment.ofAddress(surface));
            return source;
        });
    }

    /** {@return a Windows window, by its {@code HINSTANCE} and its {@code HWND}} */
    public static SurfaceSource windows(long hinstance, long hwnd) {
        MemorySegment pointer = MemorySegment.ofAddress(nonZero("HINSTANCE", hinstance));
        return new SurfaceSource("Windows", Platform.WINDOWS, hwnd, call -> {
            MemorySegment source = Structs.extension(
                    call, WGPUSurfaceSourceWindowsHWND.layout(), WGPUSType_SurfaceSourceWindowsHWND());
            WGPUSurfaceSourceWindowsHWND.hinstance(source, pointer);
            WGPUSurfaceSourceWindowsHWND.hwnd(source, MemorySegment.ofAddress(hwnd));
            return source;
        });
    }

    /** {@return a macOS window, by its {@code CAMetalLayer*}} */
    public static SurfaceSource metalLayer(long layer) {
        return new SurfaceSource("Metal", Platform.MACOS, layer, call -> {
            MemorySegment source =
                    Structs.extension(call, WGPUSurfaceSourceMetalLayer.layout(), WGPUSType_SurfaceSourceMetalLayer());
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
        String subject = ObjectKind.SURFACE.describe(name);
        if (platform != Platform.current()) {
            throw new ValidationException(
                    subject, "a " + system + " window cannot be used on " + System.getProperty("os.name"));
        }
        String extension = "VK_KHR_" + system.toLowerCase(Locale.ROOT) + "_surface";
        if (platform == Platform.UNIX
                && call.gpu.adapter().backend() == BackendType.VULKAN
                && !VulkanLoader.offers(extension)) {
            throw new GpuUnavailableException(
                    "the Vulkan driver cannot draw on a " + system + " window: it lacks " + extension);
        }
        MemorySegment descriptor = call.descriptor(WGPUSurfaceDescriptor.layout(), name);
        WGPUSurfaceDescriptor.nextInChain(descriptor, struct.apply(call));
        if (!TAKEN.add(window)) {
            throw new ValidationException(subject, "the window already has a surface; close that one first");
        }
        MemorySegment handle = wgpuInstanceCreateSurface(Instance.handle(), descriptor);
        return new Surface(call.gpu, name, handle, () -> TAKEN.remove(window));
    }
}
