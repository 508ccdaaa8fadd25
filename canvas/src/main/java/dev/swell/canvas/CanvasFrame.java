package dev.swell.canvas;

import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** One frame to draw. It is shown when the callback returns, and its texture must not be used after that. */
public final class CanvasFrame {
    private final Texture texture;
    private final long index;
    private final double time;
    private final double delta;
    private final BiFunction<TextureFormat, Integer, Texture> attachments;

    CanvasFrame(
            Texture texture,
            long index,
            double time,
            double delta,
            BiFunction<TextureFormat, Integer, Texture> attachments) {
        this.texture = texture;
        this.index = index;
        this.time = time;
        this.delta = delta;
        this.attachments = attachments;
    }

    /** {@return the texture to draw on, in the canvas's format} Use it only as a render pass's target. */
    public Texture texture() {
        return texture;
    }

    /**
     * {@return a texture of this frame's size and of the given format, such as a depth buffer} The canvas keeps one for
     * each format, and makes another only when the size changes. It can be rendered to and sampled. Do not close it.
     */
    public Texture attachment(TextureFormat format) {
        return attachment(format, 1);
    }

    /** {@return a multisampled {@link #attachment(TextureFormat) attachment}} Every adapter can take 4 samples. OpenGL cannot bind it. */
    public Texture attachment(TextureFormat format, int sampleCount) {
        return attachments.apply(format, sampleCount);
    }

    /** {@return the width in pixels} */
    public int width() {
        return texture.width();
    }

    /** {@return the height in pixels} */
    public int height() {
        return texture.height();
    }

    /** {@return the number of frames before this one} */
    public long index() {
        return index;
    }

    /** {@return the seconds of animation so far, from 0} It stands still while the window is hidden or not animated. */
    public double time() {
        return time;
    }

    /** {@return how much {@link #time} has grown since the last frame} It is 0 for the first, and after a rest. */
    public double delta() {
        return delta;
    }

    /** Clears the frame, and submits one render pass on it. For anything more, submit to the canvas's device. */
    public void renderPass(Consumer<RenderPassEncoder> draws) {
        texture.gpu().submit(commands -> commands.renderPass(texture, draws));
    }
}
