package dev.swell.webgpu.hazards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.SurfaceSource;
import dev.swell.webgpu.support.NativeCalls;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;

/** A bare window through Xlib, so that surfaces are tested with no toolkit between. */
final class X11Window implements AutoCloseable {
    private static final SymbolLookup XLIB = SymbolLookup.libraryLookup("libX11-xcb.so.1", Arena.global())
            .or(SymbolLookup.libraryLookup("libX11.so.6", Arena.global()));
    private static final long ALL_PLANES = -1;
    private static final long Z_PIXMAP = 2;

    private final long display = call("XOpenDisplay", 0);
    private final long window;

    X11Window(int side) {
        assertThat(display).as("the X display").isNotZero();
        window = call("XCreateSimpleWindow", display, call("XDefaultRootWindow", display), 0, 0, side, side, 0, 0, 0);
        request("XMapWindow", display, window);
    }

    SurfaceSource xlib() {
        return SurfaceSource.xlib(display, window);
    }

    SurfaceSource xcb() {
        return SurfaceSource.xcb(call("XGetXCBConnection", display), (int) window);
    }

    void resize(int side) {
        request("XResizeWindow", display, window, side, side);
    }

    void destroy() {
        request("XDestroyWindow", display, window);
    }

    int cornerPixel() {
        long image = call("XGetImage", display, window, 0, 0, 1, 1, ALL_PLANES, Z_PIXMAP);
        int pixel = (int) call("XGetPixel", image, 0, 0) & 0xffffff;
        call("XDestroyImage", image);
        return pixel;
    }

    @Override
    public void close() {
        call("XCloseDisplay", display);
    }

    private void request(String function, long... arguments) {
        call(function, arguments);
        call("XSync", display, 0);
    }

    private static long call(String function, long... arguments) {
        return NativeCalls.call(XLIB, function, arguments);
    }
}
