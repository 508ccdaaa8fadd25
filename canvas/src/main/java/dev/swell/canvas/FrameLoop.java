package dev.swell.canvas;

import dev.swell.webgpu.BackendType;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** What a canvas does, and the part of it that is the same with a window and without. */
abstract sealed class FrameLoop permits WindowLoop, HeadlessLoop {
    final Gpu gpu;
    final InputState input = new InputState();
    final List<Runnable> updates = new CopyOnWriteArrayList<>();
    final Waiter waiter = new Waiter(this::isStopping, this::readEvents);
    final LivePipelines live = new LivePipelines(this::showShaders);
    boolean animated = true;
    boolean vsync;
    volatile boolean frameWanted = true;
    volatile boolean stopped;

    private final Map<Map.Entry<TextureFormat, Integer>, Texture> attachments = new HashMap<>();
    private String title;
    private long frames;
    private double time;

    FrameLoop(Gpu gpu, CanvasOptions options) {
        this.gpu = gpu;
        vsync = options.vsync;
        title = options.title;
    }

    abstract TextureFormat format();

    abstract int width();

    abstract int height();

    abstract Optional<NativeWindow> window();

    abstract void run(Consumer<CanvasFrame> draw);

    abstract void close();

    /** Hands over the system's events that are waiting. */
    abstract void readEvents();

    /** An interrupt of the canvas's thread stops it too. */
    final boolean isStopping() {
        if (Thread.currentThread().isInterrupted()) {
            stopped = true;
        }
        return stopped;
    }

    /** Does what comes between the system's events and a frame. */
    final void update() {
        input.deliverPosted();
        live.update();
        updates.forEach(live::guard);
    }

    /** Titles the window. The first line of a shader's mistake comes after. */
    final void setTitle(String text) {
        title = text;
        String mistake = live.error().lines().findFirst().orElse("");
        window().ifPresent(window -> window.setTitle(mistake.isEmpty() ? text : text + " - " + mistake));
    }

    private void showShaders() {
        setTitle(title);
        frameWanted = true;
    }

    /** Returns the next frame, so many seconds after the last. */
    final CanvasFrame nextFrame(Texture target, double delta) {
        time += delta;
        return new CanvasFrame(target, frames++, time, delta, (format, samples) -> attachment(target, format, samples));
    }

    private Texture attachment(Texture target, TextureFormat format, int samples) {
        Texture kept = attachments.get(Map.entry(format, samples));
        if (kept != null && kept.width() == target.width() && kept.height() == target.height()) {
            return kept;
        }
        if (kept != null) {
            kept.close();
        }
        var shape = new TextureDescriptor(target.width(), target.height(), format).sampleCount(samples);
        BackendType backend = gpu.adapter().backend();
        // OpenGL draws nothing into a multisampled texture that can be bound.
        boolean bindable = samples == 1 || (backend != BackendType.OPENGL && backend != BackendType.OPENGLES);
        Texture made = gpu.createTexture(
                bindable ? shape.usage(TextureUsage.RENDER_ATTACHMENT, TextureUsage.TEXTURE_BINDING) : shape);
        attachments.put(Map.entry(format, samples), made);
        return made;
    }
}
