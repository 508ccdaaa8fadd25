package dev.swell.canvas;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Draws a set number of frames into a texture, at a steady rate of made-up time, and writes them. It loads no SDL. */
final class HeadlessLoop extends FrameLoop {
    private static final double FRAME_SECONDS = 1.0 / 60;

    private final PictureFiles files;
    private final Texture target;

    HeadlessLoop(CanvasOptions options, PictureFiles files) {
        super(Gpu.open(options.gpu), options);
        this.files = files;
        CanvasOptions.Size size = Objects.requireNonNullElse(options.size, CanvasOptions.DEFAULT_SIZE);
        try {
            target = gpu.createTexture(
                    size.width(),
                    size.height(),
                    options.srgb ? TextureFormat.BGRA8_UNORM_SRGB : TextureFormat.BGRA8_UNORM,
                    TextureUsage.RENDER_ATTACHMENT,
                    TextureUsage.COPY_SRC);
        } catch (RuntimeException e) {
            gpu.close();
            throw e;
        }
    }

    @Override
    TextureFormat format() {
        return target.format();
    }

    @Override
    int width() {
        return target.width();
    }

    @Override
    int height() {
        return target.height();
    }

    @Override
    Optional<NativeWindow> window() {
        return Optional.empty();
    }

    @Override
    void run(Consumer<CanvasFrame> draw) {
        int drawn = 0;
        while (drawn < files.frames() && !isStopping()) {
            update();
            if (!stopped) {
                // A window's frame starts black too. Waiting keeps the frames in flight few.
                gpu.submit(commands -> commands.renderPass(target, _ -> {})).await();
                draw.accept(nextFrame(target, drawn > 0 && animated ? FRAME_SECONDS : 0));
                if (waiter.hasGivenUp()) {
                    return;
                }
                if (files.isSequence()) {
                    files.write(drawn, picture());
                }
                drawn++;
            }
        }
        if (drawn > 0 && !files.isSequence()) {
            files.write(drawn - 1, picture());
        }
        stopped = true;
    }

    /** A BGRA texel, read as an int, is Java's 0xAARRGGBB. Alpha is left out, as a window leaves it out. */
    private BufferedImage picture() {
        BufferedImage picture = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
        picture.getRaster().setDataElements(0, 0, width(), height(), target.readInts());
        return picture;
    }

    @Override
    void readEvents() {}

    @Override
    void close() {
        if (!waiter.hasGivenUp()) {
            gpu.close();
        }
    }
}
