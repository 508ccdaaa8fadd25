package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Resource;
import dev.swell.internal.Numbers;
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
import java.nio.ByteBuffer;
import java.util.EnumMap;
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
    private final Map<Resource.BuiltIn, Sampler> samplers = new EnumMap<>(Resource.BuiltIn.class);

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
            buffer.write(start, bytes.slice(start, end - start));
            held.put(start, bytes, start, end - start);
        }
        return buffer;
    }

    /** Returns a texture of this size: as it was left, or zeroed if its size has changed. */
    Texture texture(Object key, Extent size, TextureFormat format) {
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
        texture = gpu.createTexture(new TextureDescriptor(size.x(), size.y(), format)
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
        Texture next = texture(spare, size, format(target));
        textures.put(spare, texture(target.name(), size, format(target)));
        textures.put(target.name(), next);
        return next;
    }

    Sampler sampler(Resource.BuiltIn kind) {
        return samplers.computeIfAbsent(
                kind,
                _ -> gpu.createSampler(new SamplerDescriptor()
                        .filter(kind == Resource.BuiltIn.NEAREST ? FilterMode.NEAREST : FilterMode.LINEAR)
                        .addressMode(
                                kind == Resource.BuiltIn.REPEATING ? AddressMode.REPEAT : AddressMode.CLAMP_TO_EDGE)));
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
        Stream.of(buffers, textures, samplers)
                .forEach(objects -> objects.values().forEach(GpuObject::close));
    }
}
