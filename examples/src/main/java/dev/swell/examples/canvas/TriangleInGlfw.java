package dev.swell.examples.canvas;

import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEvents;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandDisplay;
import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandWindow;
import static org.lwjgl.glfw.GLFWNativeWin32.glfwGetWin32Window;
import static org.lwjgl.glfw.GLFWNativeX11.glfwGetX11Display;
import static org.lwjgl.glfw.GLFWNativeX11.glfwGetX11Window;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Surface;
import dev.swell.webgpu.SurfaceConfiguration;
import dev.swell.webgpu.SurfaceSource;
import dev.swell.webgpu.TextureFormat;
import org.lwjgl.system.windows.WindowsLibrary;

/** The triangle in a window that GLFW has made. It needs the library, and no canvas. */
public final class TriangleInGlfw {
    private record Size(int width, int height) {}

    public static void main(String[] args) {
        if (!glfwInit()) {
            throw new IllegalStateException("GLFW found no display");
        }
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        long window = glfwCreateWindow(512, 384, "Triangle in GLFW", 0, 0);
        SurfaceSource source = switch (glfwGetPlatform()) {
            case GLFW_PLATFORM_X11 -> SurfaceSource.xlib(glfwGetX11Display(), glfwGetX11Window(window));
            case GLFW_PLATFORM_WAYLAND -> SurfaceSource.wayland(glfwGetWaylandDisplay(), glfwGetWaylandWindow(window));
            case GLFW_PLATFORM_WIN32 -> SurfaceSource.windows(WindowsLibrary.HINSTANCE, glfwGetWin32Window(window));
            default -> throw new IllegalStateException("on macOS, give the window a CAMetalLayer");
        };
        try (Gpu gpu = Gpu.open(new GpuOptions(), source)) {
            play(window, gpu, gpu.createSurface(source));
        } finally {
            glfwTerminate();
        }
    }

    private static void play(long window, Gpu gpu, Surface surface) {
        TextureFormat format = surface.capabilities().formats().getFirst();
        RenderPipeline triangle = gpu.createRenderPipeline(TriangleWindow.SHADER, format);
        Size configured = new Size(0, 0);
        for (; !glfwWindowShouldClose(window); glfwPollEvents()) {
            Size size = sizeOf(window);
            if (size.width() == 0 || size.height() == 0) {
                glfwWaitEvents(); // It is minimised.
                continue;
            }
            if (!size.equals(configured)) {
                surface.configure(new SurfaceConfiguration(size.width(), size.height()).format(format));
                configured = size;
            }
            surface.acquire().ifPresent(frame -> {
                try (frame) {
                    gpu.submit(commands -> commands.renderPass(
                            frame.texture(), pass -> pass.setPipeline(triangle).draw(3)));
                    frame.present();
                }
            });
        }
    }

    private static Size sizeOf(long window) {
        int[] width = {0};
        int[] height = {0};
        glfwGetFramebufferSize(window, width, height);
        return new Size(width[0], height[0]);
    }
}
