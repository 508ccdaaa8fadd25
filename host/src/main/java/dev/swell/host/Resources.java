package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.Numbers;
import dev.swell.webgpu.AddressMode;
import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuObject;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureDimension;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The buffers, textures and samplers behind an effect's resources, made when first used and kept while they fit. */
final class Resources implements AutoCloseable {
    static final TextureFormat PICTURE_FORMAT = TextureFormat.RGBA8_UNORM;

    final FloatTargets floatTargets;

    private final Gpu gpu;
    private final Map<Object, GpuBuffer> buffers = new HashMap<>();
    private final Map<Object, ByteBuffer> contents = new HashMap<>();
    private final Map<Object, Texture> textures = new HashMap<>();
    private final Map<Resource.Sampler, Sampler> samplers = new HashMap<>();
    private final Map<Part, TextureView> views = new HashMap<>();

    /** A texture seen as a cube, the first level of a volume, or with {@code D2} that of one layer. */
    private record Part(Texture texture, TextureViewDimension shape, int layer) {}

    /** The key of the texture that a pass draws into while it reads its target's last contents. */
    private record Spare(String target) {
        @Override
        public String toString() {
            return target;
        }
    }

    Resources(Gpu gpu) {
        this.gpu = gpu;
        floatTargets = FloatTargets.of(gpu);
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

    /** Returns the buffer that passes last used under this name, if they have. */
    Optional<GpuBuffer> used(String name) {
        return Optional.ofNullable(buffers.get(name));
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
        return texture(key, Extent.of(size.x(), size.y(), 1), format, TextureDimension.D2, false);
    }

    /** Does the same for a target, under its own key or another. */
    Texture texture(Object key, Extent size, Resource.Target target) {
        boolean volume = target.shape() == TextureViewDimension.D3;
        return texture(
                key, size, format(target), volume ? TextureDimension.D3 : TextureDimension.D2, target.mipmapped());
    }

    private Texture texture(
            Object key, Extent size, TextureFormat format, TextureDimension dimension, boolean mipmapped) {
        Texture texture = textures.get(key);
        if (texture != null
                && texture.width() == size.x()
                && texture.height() == size.y()
                && texture.depthOrArrayLayers() == size.z()) {
            return texture;
        }
        requireRoom(key, size, dimension == TextureDimension.D3);
        forget(key);
        TextureDescriptor descriptor = new TextureDescriptor(size.x(), size.y(), format)
                .dimension(dimension)
                .depthOrArrayLayers(size.z());
        Set<TextureUsage> usage = EnumSet.of(
                TextureUsage.STORAGE_BINDING,
                TextureUsage.TEXTURE_BINDING,
                TextureUsage.COPY_SRC,
                TextureUsage.COPY_DST);
        // Mipmaps are always rendered, and the library says what to do where they cannot be.
        if (mipmapped || floatTargets.canRenderTo(format)) {
            usage.add(TextureUsage.RENDER_ATTACHMENT);
        }
        texture = gpu.createTexture((mipmapped ? descriptor.mipmaps() : descriptor)
                .usage(usage.toArray(TextureUsage[]::new))
                .label(key.toString()));
        textures.put(key, texture);
        return texture;
    }

    private void requireRoom(Object key, Extent size, boolean volume) {
        String would = "%s would be %sx%s%s, but ".formatted(key, size.x(), size.y(), volume ? "x" + size.z() : "");
        long limit = gpu.limit(volume ? Limit.MAX_TEXTURE_DIMENSION_3D : Limit.MAX_TEXTURE_DIMENSION_2D);
        if (Math.max(Math.max(size.x(), size.y()), size.z()) > limit) {
            throw new SwellException(would + "this adapter's limit is " + limit + " pixels a side; use a smaller size");
        }
        if (volume && size.count() > Resource.Target.MOST_VOLUME_TEXELS) {
            throw new SwellException(would + "the limit is as many texels as 512x512x512; use a smaller size");
        }
    }

    /** Returns a second texture like a target's, whose contents are left from any use. */
    Texture spare(Resource.Target target, Extent size) {
        return texture(new Spare(target.name()), size, target);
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
                Extent.of(texture.width(), texture.height(), texture.depthOrArrayLayers()),
                texture.format(),
                texture.dimension(),
                texture.mipLevelCount() > 1);
        gpu.submit(commands -> copy(commands, texture, copy));
        return true;
    }

    /** Records a copy of every level of a texture to one like it. */
    static void copy(CommandEncoder commands, Texture from, Texture to) {
        for (int level = 0; level < from.mipLevelCount(); level++) {
            commands.copyTextureToTexture(
                    from.region().mipLevel(level), to.region().mipLevel(level));
        }
    }

    /** Returns a texture as a shader stores to it. */
    TextureView firstLevel(Texture texture) {
        boolean volume = texture.dimension() == TextureDimension.D3;
        return texture.mipLevelCount() == 1
                ? texture.view()
                : view(new Part(texture, volume ? TextureViewDimension.D3 : TextureViewDimension.D2, 0));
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
                            switch (part.shape()) {
                                case D2 -> view.mipLevels(0, 1).arrayLayers(part.layer(), 1);
                                case D3 -> view.mipLevels(0, 1);
                                default -> view;
                            });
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
