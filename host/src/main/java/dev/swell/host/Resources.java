package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.Numbers;
import dev.swell.webgpu.AddressMode;
import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuObject;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The buffers, textures and samplers behind an effect's resources, made when first used and kept while they fit. */
final class Resources implements AutoCloseable {
    static final TextureFormat PICTURE_FORMAT = TextureFormat.RGBA8_UNORM;

    private final Gpu gpu;
    private final Map<Object, GpuBuffer> buffers = new HashMap<>();
    private final Map<Object, ByteBuffer> contents = new HashMap<>();
    private final Map<Object, Texture> textures = new HashMap<>();
    private final Map<Resource.Sampler, Sampler> samplers = new HashMap<>();
    private final Map<Part, TextureView> views = new HashMap<>();

    /** A texture seen in a shape, or with {@code D2} the first level of one of its layers. */
    private record Part(Texture texture, TextureViewDimension shape, int layer) {}

    /** The key of the texture that a pass draws into while it reads its target's last contents. */
    private record Spare(String target) {}

    Resources(Gpu gpu) {
        this.gpu = gpu;
    }

    static TextureFormat format(Resource.Target target) {
        return switch (target.format()) {
            case "rgba16float" -> TextureFormat.RGBA16_FLOAT;
            case "rgba32float" -> TextureFormat.RGBA32_FLOAT;
            case "r32float" -> TextureFormat.R32_FLOAT;
            default -> PICTURE_FORMAT;
        };
    }

    /** Returns the format of a picture that loses nothing on its way to a target. */
    static TextureFormat pictureFormatFor(TextureFormat target) {
        if (target.name().matches("[RGBA]+8_UNORM.*")) {
            return PICTURE_FORMAT;
        }
        return target.name().matches(".*(32_FLOAT|16_.NORM)") ? TextureFormat.RGBA32_FLOAT : TextureFormat.RGBA16_FLOAT;
    }

    /** Returns the texture that passes last drew into under this name, if they have. */
    Optional<Texture> drawn(String name) {
        return Optional.ofNullable(textures.get(name));
    }

    /** Returns a buffer of this size: as it was left, or zeroed if its size has changed. */
    GpuBuffer buffer(Object key, double size, BufferUsage usage) {
        GpuBuffer buffer = buffers.get(key);
        if (buffer != null && (double) buffer.size() == size) {
            return buffer;
        }
        long limit = gpu.limit(
                usage == BufferUsage.UNIFORM
                        ? Limit.MAX_UNIFORM_BUFFER_BINDING_SIZE
                        : Limit.MAX_STORAGE_BUFFER_BINDING_SIZE);
        Numbers.within("on this adapter, the bytes in " + key, size, 4, (double) limit);
        forget(key);
        buffer = gpu.createBuffer(new BufferDescriptor((long) size).usage(usage).label(key.toString()));
        buffers.put(key, buffer);
        return buffer;
    }

    /**
     * Returns a buffer that holds all these bytes, and uploads only the span of them that has changed. It looks for
     * changes between their position and their limit.
     */
    GpuBuffer filled(Object key, ByteBuffer bytes, BufferUsage usage) {
        GpuBuffer buffer = buffer(key, (double) Math.ceilDiv(bytes.capacity(), 16) * 16, usage);
        if (!contents.containsKey(key)) {
            bytes.clear();
        }
        ByteBuffer held = contents.computeIfAbsent(key, _ -> Plan.allocate(buffer.size()));
        int mismatch = held.slice(bytes.position(), bytes.remaining()).mismatch(bytes);
        if (mismatch >= 0) {
            int start = (bytes.position() + mismatch) & -Integer.BYTES;
            int end = bytes.limit();
            while (bytes.getInt(end - Integer.BYTES) == held.getInt(end - Integer.BYTES)) {
                end -= Integer.BYTES;
            }
            buffer.write(start, bytes.slice(start, end - start).order(bytes.order()));
            held.put(start, bytes, start, end - start);
        }
        return buffer;
    }

    /** Returns a texture of this size: as it was left, or zeroed if its size has changed. */
    Texture texture(Object key, Extent size, TextureFormat format) {
        return texture(key, size, format, 1, false);
    }

    /** Does the same for a target, under its own key or another. */
    Texture texture(Object key, Extent size, Resource.Target target) {
        int layers = target.shape() == TextureViewDimension.D2 ? 1 : size.z();
        return texture(key, size, format(target), layers, target.mipmapped());
    }

    private Texture texture(Object key, Extent size, TextureFormat format, int layers, boolean mipmapped) {
        Texture texture = textures.get(key);
        if (texture != null && texture.width() == size.x() && texture.height() == size.y()) {
            return texture;
        }
        long limit = gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D);
        if (Math.max(size.x(), size.y()) > limit) {
            throw new SwellException(
                    "%s would be %sx%s, but this adapter's limit is %s pixels a side; use a smaller size"
                            .formatted(key, size.x(), size.y(), limit));
        }
        forget(key);
        TextureDescriptor descriptor = new TextureDescriptor(size.x(), size.y(), format).depthOrArrayLayers(layers);
        texture = gpu.createTexture((mipmapped ? descriptor.mipmaps() : descriptor)
                .usage(
                        TextureUsage.RENDER_ATTACHMENT,
                        TextureUsage.STORAGE_BINDING,
                        TextureUsage.TEXTURE_BINDING,
                        TextureUsage.COPY_SRC,
                        TextureUsage.COPY_DST)
                .label(key.toString()));
        textures.put(key, texture);
        return texture;
    }

    /** Trades a target's texture for its spare, and returns the one that is now current. */
    Texture swap(Resource.Target target, Extent size) {
        Spare spare = new Spare(target.name());
        Texture next = texture(spare, size, target);
        textures.put(spare, texture(target.name(), size, target));
        textures.put(target.name(), next);
        return next;
    }

    /** Puts a copy in a texture's place and leaves the texture to the caller, or returns false if it has no place here. */
    boolean giveUp(Texture texture) {
        Optional<Object> key = textures.keySet().stream()
                .filter(known -> texture.equals(textures.get(known)))
                .findAny();
        if (key.isEmpty()) {
            return false;
        }
        textures.remove(key.get());
        Texture copy = texture(
                key.get(),
                Extent.of(texture.width(), texture.height(), 1),
                texture.format(),
                texture.depthOrArrayLayers(),
                texture.mipLevelCount() > 1);
        gpu.submit(commands -> {
            for (int level = 0; level < texture.mipLevelCount(); level++) {
                commands.copyTextureToTexture(
                        texture.region().mipLevel(level), copy.region().mipLevel(level));
            }
        });
        return true;
    }

    /** Returns a texture as a shader binds it. */
    TextureView whole(Texture texture, TextureViewDimension shape) {
        return shape == TextureViewDimension.CUBE ? view(new Part(texture, shape, 0)) : texture.view();
    }

    /** Returns the part of a texture that one draw fills. */
    TextureView layer(Texture texture, int layer) {
        return texture.mipLevelCount() == 1 && texture.depthOrArrayLayers() == 1
                ? texture.view()
                : view(new Part(texture, TextureViewDimension.D2, layer));
    }

    private TextureView view(Part part) {
        if (!views.containsKey(part)) {
            // A view keeps its texture's memory.
            views.keySet().stream()
                    .filter(known -> known.texture().isClosed())
                    .toList()
                    .forEach(stale -> views.remove(stale).close());
        }
        return views.computeIfAbsent(part, _ -> {
            TextureViewDescriptor view = new TextureViewDescriptor().dimension(part.shape());
            return part.texture()
                    .createView(
                            part.shape() == TextureViewDimension.D2
                                    ? view.mipLevels(0, 1).arrayLayers(part.layer(), 1)
                                    : view);
        });
    }

    Sampler sampler(Resource.Sampler kind) {
        FilterMode texels = kind.smooth() ? FilterMode.LINEAR : FilterMode.NEAREST;
        return samplers.computeIfAbsent(
                kind,
                _ -> gpu.createSampler(new SamplerDescriptor()
                        .filter(texels, texels, kind.blendsLevels() ? FilterMode.LINEAR : FilterMode.NEAREST)
                        .addressMode(kind.repeats() ? AddressMode.REPEAT : AddressMode.CLAMP_TO_EDGE)));
    }

    /** Drops a buffer or a texture, so that its next use finds zeros. */
    void forget(Object key) {
        contents.remove(key);
        Stream.of(buffers.remove(key), textures.remove(key))
                .filter(Objects::nonNull)
                .forEach(GpuObject::close);
    }

    @Override
    public void close() {
        Stream.of(buffers, views, textures, samplers)
                .forEach(objects -> objects.values().forEach(GpuObject::close));
    }
}
