package dev.swell.host;

import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Copies of the caller's textures that a frame carries as images. A copy has the mipmaps and the encoding that any other
 * image has, whatever the original's format, and lets the frame be drawn onto the original.
 */
final class LiveImages implements AutoCloseable {
    private record Key(int index, boolean linear) {}

    private final Gpu gpu;
    private final List<Boolean> encodings;

    /** The first mip level of each copy. */
    private final Map<Key, TextureView> copies = new HashMap<>();

    LiveImages(Gpu gpu, Program program) {
        this.gpu = gpu;
        encodings = program.resources().stream()
                .filter(Resource.Image.class::isInstance)
                .map(slot -> ((Resource.Image) slot).colors().linear)
                .distinct()
                .toList();
    }

    /** Returns the jobs that bring the copies up to date. */
    List<Job> refresh(Frame frame, Resampler resampler) {
        List<Job> jobs = new ArrayList<>();
        for (int index = 0; index < frame.images().size(); index++) {
            for (boolean linear : encodings) {
                TextureView source = frame.images().get(index);
                TextureView copy = sizedLike(source, new Key(index, linear));
                jobs.add(resampler.copy(source, copy, 1, linear));
                jobs.add(new Job.Copy(commands -> commands.generateMipmaps(copy.texture())));
            }
        }
        return jobs;
    }

    Texture texture(ImageSource.Live source, Resource.Image slot) {
        return Objects.requireNonNull(copies.get(new Key(source.index(), slot.colors().linear)))
                .texture();
    }

    private TextureView sizedLike(TextureView source, Key key) {
        TextureView copy = copies.get(key);
        if (copy != null && copy.width() == source.width() && copy.height() == source.height()) {
            return copy;
        }
        if (copy != null) {
            free(copies.remove(key));
        }
        copy = gpu.createTexture(new TextureDescriptor(source.width(), source.height(), TextureFormat.RGBA16_FLOAT)
                        .mipmaps()
                        .label("live image"))
                .createView(new TextureViewDescriptor().mipLevels(0, 1));
        copies.put(key, copy);
        return copy;
    }

    private static void free(TextureView copy) {
        copy.close();
        copy.texture().close();
    }

    @Override
    public void close() {
        copies.values().forEach(LiveImages::free);
    }
}
