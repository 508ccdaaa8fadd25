package dev.swell.webgpu.hazards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CompositeAlphaMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.PresentMode;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.Surface;
import dev.swell.webgpu.SurfaceCapabilities;
import dev.swell.webgpu.SurfaceConfiguration;
import dev.swell.webgpu.SurfaceFrame;
import dev.swell.webgpu.SurfaceLostException;
import dev.swell.webgpu.SurfaceSource;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Surfaces, on a real X11 window. */
final class SurfaceHazards extends Hazards {
    private static final int SIDE = 32;
    private static final int GREEN = 0x00ff00;

    private X11Window window;

    @Override
    void run(Method hazard) throws ReflectiveOperationException {
        try (var opened = new X11Window(SIDE)) {
            window = opened;
            super.run(hazard);
        }
    }

    public void sourceOfAnotherPlatformOrNull() {
        assertRefused(() -> gpu.createSurface(SurfaceSource.windows(1, 1)), "Windows window cannot be used on Linux");
        assertRefused(() -> gpu.createSurface(SurfaceSource.metalLayer(1)), "Metal window cannot be used on Linux");
        assertRefused(() -> SurfaceSource.xlib(0, 1), "display is null");
    }

    public void twoSurfacesOnOneWindow() {
        Surface first = configured();
        assertRefused(() -> gpu.createSurface(window.xcb()), "already has a surface");
        first.close();
        Surface second = gpu.createSurface(window.xcb());
        second.configure(new SurfaceConfiguration(SIDE, SIDE));
        assertDraws(second);
    }

    public void unsupportedConfiguration() {
        Surface surface = configured();
        Map.of(
                        new SurfaceConfiguration(0, 0),
                        "width 0",
                        new SurfaceConfiguration(1, 1 << 20),
                        "maxTextureDimension2D",
                        new SurfaceConfiguration(1, 1).format(TextureFormat.R8_UNORM),
                        "format R8_UNORM",
                        new SurfaceConfiguration(1, 1).alphaMode(CompositeAlphaMode.UNPREMULTIPLIED),
                        "alphaMode")
                .forEach((settings, rule) -> assertRefused(() -> surface.configure(settings), "'window'", rule));
        assertDraws(surface);
    }

    public void everyPresentModeFormatAndUsageOnOffer() {
        Surface surface = configured();
        SurfaceCapabilities offered = surface.capabilities();
        for (TextureFormat format : offered.formats()) {
            for (PresentMode mode : offered.presentModes()) {
                var settings =
                        new SurfaceConfiguration(SIDE, SIDE).format(format).presentMode(mode);
                surface.configure(settings.usage(offered.usages().toArray(TextureUsage[]::new)));
                surface.acquire().orElseThrow().present();
            }
        }
        assertDraws(surface);
    }

    public void configureAfterTheWindowIsDestroyed() {
        Surface surface = configured();
        window.destroy();
        assertThatThrownBy(() -> surface.configure(new SurfaceConfiguration(SIDE, SIDE)))
                .isInstanceOf(SurfaceLostException.class);
    }

    public void acquireAfterTheWindowIsDestroyed() {
        Surface surface = configured();
        window.destroy();
        assertLost(surface, () -> {});
    }

    public void windowDestroyedWhileAFrameIsHeld() {
        Surface surface = configured();
        SurfaceFrame frame = surface.acquire().orElseThrow();
        window.destroy();
        assertLost(surface, frame::present);
    }

    public void acquireWhenUnconfigured() {
        assertRefused(gpu.createSurface(window.xlib())::acquire, "needs configure first");
    }

    public void acquireConfigureOrCloseWhileAFrameIsHeld() {
        Surface surface = configured();
        SurfaceFrame frame = surface.acquire().orElseThrow();
        assertRefused(surface::acquire, "while a frame is held");
        assertRefused(() -> surface.configure(new SurfaceConfiguration(SIDE, SIDE)), "while a frame is held");
        surface.close();
        assertRefused(frame::present, "presented or closed");
        assertRefused(surface::acquire, "used after it was closed");
    }

    public void acquireAfterAResize() {
        Surface surface = configured();
        window.resize(2 * SIDE);
        boolean noticed = false;
        for (int frames = 0; frames < 100 && !noticed; frames++) {
            SurfaceFrame frame = surface.acquire().orElseThrow();
            noticed = frame.isSuboptimal();
            frame.present();
        }
        assertThat(noticed).isTrue();
        surface.configure(new SurfaceConfiguration(2 * SIDE, 2 * SIDE));
        assertDraws(surface);
    }

    public void presentTwice() {
        Surface surface = configured();
        SurfaceFrame frame = surface.acquire().orElseThrow();
        frame.present();
        assertRefused(frame::present, "presented or closed");
        assertDraws(surface);
    }

    public void framesClosedWithoutPresenting() {
        Surface surface = configured();
        for (int dropped = 0; dropped < 8; dropped++) {
            surface.acquire().orElseThrow().close();
        }
        assertDraws(surface);
    }

    public void presentedFrameClosedLate() {
        Surface surface = configured();
        SurfaceFrame old = surface.acquire().orElseThrow();
        old.present();
        surface.configure(new SurfaceConfiguration(SIDE, SIDE));
        SurfaceFrame current = surface.acquire().orElseThrow();
        old.close();
        old.texture().close();
        assertShows(current);
    }

    public void commandsForAFrameThatHasEnded() {
        Surface surface = configured();
        for (Consumer<SurfaceFrame> end : List.<Consumer<SurfaceFrame>>of(SurfaceFrame::present, SurfaceFrame::close)) {
            SurfaceFrame frame = surface.acquire().orElseThrow();
            refuseCommands(c -> c.renderPass(frame.texture(), _ -> end.accept(frame)), "presented or closed");
            refuseCommands(c -> c.renderPass(frame.texture(), _ -> {}), "presented or closed");
        }
        assertDraws(surface);
    }

    public void framesComeAndGoWhileOtherCommandsAreRecorded() {
        gpu.submit(_ -> {
            Surface surface = configured();
            surface.acquire().orElseThrow().present();
            assertDraws(surface);
            surface.close();
            assertThat(Gpu.liveHandles()).containsEntry("surfaces", 0L).containsEntry("textureViews", 0L);
        });
    }

    public void textureDestroyedWhileAFrameIsHeld() {
        SurfaceFrame frame = configured().acquire().orElseThrow();
        assertRefused(frame.texture()::destroy, "belongs to a surface");
        assertShows(frame);
    }

    public void deviceClosedWhileAFrameIsHeld() {
        Gpu closing = Gpu.open();
        Surface surface = closing.createSurface(window.xlib());
        surface.configure(new SurfaceConfiguration(SIDE, SIDE));
        SurfaceFrame frame = surface.acquire().orElseThrow();
        closing.submit(commands -> commands.renderPass(frame.texture(), _ -> {}));
        closing.close();
        assertRefused(frame::present, "used after it was closed");
        frame.close();
    }

    private Surface configured() {
        Surface surface = gpu.createSurface(window.xlib().label("window"));
        surface.configure(new SurfaceConfiguration(SIDE, SIDE));
        return surface;
    }

    /** The driver may accept a few more frames before it notices. */
    private static void assertLost(Surface surface, Runnable first) {
        assertThatThrownBy(() -> {
                    first.run();
                    for (int frame = 0; frame < 100; frame++) {
                        surface.acquire().ifPresent(SurfaceFrame::present);
                    }
                })
                .isInstanceOf(SurfaceLostException.class);
    }

    private void assertDraws(Surface surface) {
        assertShows(surface.acquire().orElseThrow());
    }

    private void assertShows(SurfaceFrame frame) {
        var green = new RenderPassDescriptor(new ColorAttachment(frame.texture()).clear(0, 1, 0, 1));
        gpu.submit(commands -> commands.renderPass(green, _ -> {}));
        frame.present();
        long patience = System.nanoTime() + TimeUnit.SECONDS.toNanos(30); // The driver presents from its own thread.
        while (window.cornerPixel() != GREEN && System.nanoTime() < patience) {
            LockSupport.parkNanos(1_000_000);
        }
        assertThat(window.cornerPixel()).isEqualTo(GREEN);
    }
}
