package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.NativeCalls;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A device on OpenGL, used from a thread on which a game has made its own context current. */
@EnabledOnOs(OS.LINUX)
class BesideOpenGlTest {
    private static final int EGL_NONE = 0x3038;
    private static final int EGL_OPENGL_ES_API = 0x30A0;
    private static final int GLX_RGBA = 4;
    private static final int GL_COLOR = 0x1800;
    private static final int GL_RGBA = 0x1908;
    private static final int GL_UNSIGNED_BYTE = 0x1401;

    @ParameterizedTest
    @CsvSource({"glx, inside", "glx, thread", "glx, first", "egl, inside"})
    void bothKeepWorking(String api, String order) throws IOException, InterruptedException {
        Process server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "64x64x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader number = server.inputReader()) {
            Child child = Child.run(
                    Child.mainOf(BesideOpenGlTest.class, "-Dswell.webgpu.backends=gl", api, order),
                    Map.of("DISPLAY", ":" + number.readLine()));
            assertThat(child.succeeded()).contains("OPENGL");
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    public static void main(String[] args) {
        Gpu early = args[1].equals("first") ? Gpu.open() : null;
        LongSupplier current = args[0].equals("glx") ? startGlx() : startEgl();
        long context = current.getAsLong();
        assertThat(context).isNotZero();
        try (Gpu gpu = early != null
                ? early
                : args[1].equals("thread")
                        ? CompletableFuture.supplyAsync(Gpu::open).join()
                        : Gpu.open()) {
            System.out.println(Gpu.adapters());
            GpuBuffer value = gpu.createBuffer(new int[] {0});
            ComputePipeline counter = gpu.createComputePipeline("""
                    @group(0) @binding(0) var<storage, read_write> value: u32;
                    @compute @workgroup_size(1) fn main() { value++; }""");
            for (int frame = 1; frame <= 3; frame++) {
                call("glClearBufferfv", GL_COLOR, 0, floats(0, frame / 255f, 0, 0));
                Submission work = gpu.submit(commands -> commands.computePass(pass -> {
                    assertThat(current.getAsLong()).isEqualTo(context);
                    pass.setPipeline(counter).bind("value", value).dispatchThreads(1);
                }));
                while (!work.isDone()) {
                    Thread.onSpinWait();
                }
                assertThat(value.readInts()).containsExactly(frame);
                gpu.createTexture(1, 1, TextureFormat.R8_UNORM).close();
                MemorySegment pixel = Arena.global().allocate(JAVA_INT);
                call("glReadPixels", 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.address());
                assertThat((pixel.get(JAVA_INT, 0) >> 8) & 255).isEqualTo(frame);
            }
        }
        assertThat(current.getAsLong()).isEqualTo(context);
    }

    private static LongSupplier startGlx() {
        long display = call("XOpenDisplay", 0);
        long visual = call("glXChooseVisual", display, 0, ints(GLX_RGBA, 0));
        long pixmap = call("XCreatePixmap", display, call("XDefaultRootWindow", display), 1, 1, 24);
        long drawable = call("glXCreateGLXPixmap", display, visual, pixmap);
        call("glXMakeCurrent", display, drawable, call("glXCreateContext", display, visual, 0, 1));
        return () -> call("glXGetCurrentContext");
    }

    /** OpenGL ES, which is not the API that wgpu chooses for the thread. */
    private static LongSupplier startEgl() {
        long display = call("eglGetDisplay", 0);
        call("eglInitialize", display, 0, 0);
        MemorySegment config = Arena.global().allocate(JAVA_LONG);
        long offScreenRgb8 = ints(0x3033, 1, 0x3023, 8, 0x3040, 4, EGL_NONE);
        call("eglChooseConfig", display, offScreenRgb8, config.address(), 1, ints(0));
        long onePixel = ints(0x3057, 1, 0x3056, 1, EGL_NONE);
        long surface = call("eglCreatePbufferSurface", display, config.get(JAVA_LONG, 0), onePixel);
        long version3 = ints(0x3098, 3, EGL_NONE);
        long context = call("eglCreateContext", display, config.get(JAVA_LONG, 0), 0, version3);
        call("eglMakeCurrent", display, surface, surface, context);
        return () -> (int) call("eglQueryAPI") == EGL_OPENGL_ES_API ? call("eglGetCurrentContext") : 0;
    }

    private static long ints(int... values) {
        return Arena.global().allocateFrom(JAVA_INT, values).address();
    }

    private static long floats(float... values) {
        return Arena.global().allocateFrom(JAVA_FLOAT, values).address();
    }

    private static long call(String function, long... arguments) {
        String library =
                function.startsWith("X") ? "libX11.so.6" : function.startsWith("egl") ? "libEGL.so.1" : "libGL.so.1";
        return NativeCalls.call(SymbolLookup.libraryLookup(library, Arena.global()), function, arguments);
    }
}
