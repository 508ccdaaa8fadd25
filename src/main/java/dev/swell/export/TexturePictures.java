package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.inspect.Look;
import dev.swell.host.internal.inspect.Sheet;
import dev.swell.host.internal.inspect.Subject;
import dev.swell.host.internal.inspect.TextureViewer;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Makes pictures of one of an effect's textures, with a pixel for each texel that it has in the first frame. */
final class TexturePictures implements AutoCloseable {
    private final Renderer renderer;
    private final Subject subject;
    private final Look look;
    private final TextureViewer viewer;
    private final Texture picture;

    /** The first frame's texture, until its picture is asked for. */
    private Optional<Sheet> drawn;

    TexturePictures(Renderer renderer, Subject subject, Look look, Frame first) {
        if (subject.kind() == Subject.Kind.BUFFER) {
            throw new SwellException(subject.name() + " is a buffer, which makes no picture; write it to a .csv file");
        }
        this.renderer = renderer;
        this.subject = subject;
        this.look = look;
        Sheet sheet = draw(first);
        drawn = Optional.of(sheet);
        Gpu gpu = sheet.texture().gpu();
        sheet.requireRoom();
        picture = gpu.createTexture(sheet.width(), sheet.height(), TextureFormat.RGBA8_UNORM);
        viewer = new TextureViewer(gpu);
    }

    private Sheet draw(Frame frame) {
        return Sheet.of(subject.draw(renderer, frame), 0, subject.bottomUp());
    }

    Frame size() {
        return Frame.of(picture.width(), picture.height());
    }

    /** Returns the RGBA bytes of each frame in turn, from the first. */
    CompletableFuture<byte[]> next(Frame frame) {
        viewer.draw(drawn.orElseGet(() -> draw(frame)), look, Optional.empty(), Optional.empty(), picture);
        drawn = Optional.empty();
        byte[] rgba = new byte[Math.toIntExact(picture.region().byteSize())];
        return picture.readAsync(MemorySegment.ofArray(rgba)).thenApply(_ -> rgba);
    }

    @Override
    public void close() {
        viewer.close();
        picture.close();
    }
}
