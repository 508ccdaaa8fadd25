package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Media;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.Pixels;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureDimension;
import dev.swell.webgpu.TextureFormat;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;

/** Loads images into textures in the background, and keeps those of the latest frames. */
final class ImageStore implements AutoCloseable {
    /** Kept beyond those in the slots: a gallery's neighbours, and one or two on their way in. */
    private static final int SPARE = 4;

    private record Key(ImageSource source, Resource.Colors colors) {}

    private final Gpu gpu;
    private final Executor background;

    /** From the least recently wanted to the most. */
    private final SequencedMap<Key, CompletableFuture<Texture>> textures = new LinkedHashMap<>();

    private final Map<Resource.Image, Texture> showing = new HashMap<>();
    private final Set<Key> reported = new HashSet<>();
    private final Queue<SwellException> problems = new ConcurrentLinkedQueue<>();

    ImageStore(Gpu gpu, Executor background) {
        this.gpu = gpu;
        this.background = background;
    }

    /** Starts to load an image, unless that has been done. */
    CompletableFuture<Texture> request(Resource.Image slot, ImageSource source) {
        Key key = new Key(source, slot.colors());
        CompletableFuture<Texture> texture = textures.get(key);
        if (texture == null) {
            texture = CompletableFuture.supplyAsync(() -> upload(key), background);
        }
        textures.putLast(key, texture);
        return texture;
    }

    /** Forgets that an image failed to load, since its file may have been mended. */
    void retry(Resource.Image slot, ImageSource source) {
        Key key = new Key(source, slot.colors());
        if (request(slot, source).isCompletedExceptionally()) {
            textures.keySet().remove(key);
            reported.remove(key);
        }
    }

    /** Returns a slot's texture. Unless {@code wait}, the slot keeps its last one while a new one is late or broken. */
    Texture show(Resource.Image slot, ImageSource source, boolean wait) {
        CompletableFuture<Texture> wanted = request(slot, source);
        Texture last = showing.get(slot);
        if (!wait && last != null && wanted.state() != Future.State.SUCCESS) {
            if (wanted.isCompletedExceptionally() && reported.add(new Key(source, slot.colors()))) {
                Throwable cause = wanted.exceptionNow();
                problems.add(new SwellException(String.valueOf(cause.getMessage()), cause));
            }
            return last;
        }
        Texture texture = Failures.join(wanted);
        showing.put(slot, texture);
        evict();
        return texture;
    }

    Optional<SwellException> takeProblem() {
        return Optional.ofNullable(problems.poll());
    }

    private void evict() {
        Iterator<CompletableFuture<Texture>> oldest = textures.values().iterator();
        while (textures.size() > showing.size() + SPARE && oldest.hasNext()) {
            CompletableFuture<Texture> texture = oldest.next();
            if (texture.isCompletedExceptionally()) {
                oldest.remove();
            } else if (texture.isDone() && !showing.containsValue(texture.resultNow())) {
                texture.resultNow().close();
                oldest.remove();
            }
        }
    }

    private Texture upload(Key key) {
        Pixels texels = Texels.of(key.source(), key.colors().premultiplied, gpu);
        // Lavapipe's own sRGB decoding is an approximation, which moves one value in eight by a level.
        boolean decodeHere = key.colors().linear && gpu.adapter().type() == AdapterType.CPU;
        TextureFormat stored = key.colors().linear ? TextureFormat.RGBA8_UNORM_SRGB : TextureFormat.RGBA8_UNORM;
        TextureFormat format = decodeHere ? TextureFormat.RGBA16_FLOAT : stored;
        boolean volume =
                key.source() instanceof ImageSource.OfSite site && site.media().kind() == Media.Kind.VOLUME;
        Texture texture = gpu.createTexture(new TextureDescriptor(texels.width(), texels.height(), format)
                .depthOrArrayLayers(texels.layers())
                .dimension(volume ? TextureDimension.D3 : TextureDimension.D2)
                .mipmaps()
                .label("image"));
        byte[] rgba = texels.rgba();
        texture.write(decodeHere ? MemorySegment.ofArray(Texels.linearHalves(rgba)) : MemorySegment.ofArray(rgba));
        texture.generateMipmaps();
        return texture;
    }

    /** The background work must have ended. */
    @Override
    public void close() {
        for (CompletableFuture<Texture> texture : textures.values()) {
            if (texture.state() == Future.State.SUCCESS) {
                texture.resultNow().close();
            }
        }
    }
}
