package dev.swell.webgpu.fuzz;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.swell.webgpu.AddressMode;
import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.MapMode;
import dev.swell.webgpu.Mapping;
import dev.swell.webgpu.PipelineStatistic;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.QuerySetDescriptor;
import dev.swell.webgpu.QueryType;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureAspect;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureDimension;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureRegion;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Random calls on buffers, textures, samplers and query sets. */
final class MemorySteps {
    private final Step step;
    private final Dice dice;
    private MemorySegment lastMapped = MemorySegment.NULL;

    MemorySteps(Step step) {
        this.step = step;
        dice = step.dice;
    }

    void run() {
        switch (dice.below(20)) {
            case 0, 1, 2 -> step.call("createBuffer", this::createBuffer);
            case 3, 4 -> step.call("createTexture target", this::createTarget);
            case 5 -> step.call("createTexture", this::createTexture);
            case 6 -> step.call("createView", this::createView);
            case 7 -> step.call("createSampler", this::createSampler);
            case 8 -> step.call("createQuerySet", this::createQuerySet);
            case 9 -> step.call("buffer write", this::writeBuffer);
            case 10 -> step.call("buffer read", this::readBuffer);
            case 11, 12 -> step.call("map", this::map);
            case 13, 14, 15 -> step.call("unmap", () -> anyBuffer().unmap());
            case 16 -> step.call("texture write", this::writeTexture);
            case 17 -> step.call("texture read", () -> step.region(anyTexture()).readBytes());
            case 18 -> step.call("query read", this::readQueries);
            default -> step.call("mapped access", this::touchMapping);
        }
    }

    private GpuBuffer anyBuffer() {
        return step.pick(GpuBuffer.class, buffer -> true);
    }

    private Texture anyTexture() {
        return step.pick(Texture.class, texture -> true);
    }

    private void createBuffer() {
        BufferUsage[] usage = dice.oneOf(
                new BufferUsage[] {BufferUsage.STORAGE, BufferUsage.UNIFORM, BufferUsage.QUERY_RESOLVE},
                new BufferUsage[] {BufferUsage.STORAGE, BufferUsage.VERTEX, BufferUsage.INDEX},
                new BufferUsage[] {BufferUsage.INDIRECT},
                new BufferUsage[] {dice.oneOf(BufferUsage.MAP_READ, BufferUsage.MAP_WRITE)});
        if (usage[0] == BufferUsage.INDIRECT) {
            int[] arguments = IntStream.range(0, 64).map(i -> dice.below(4)).toArray();
            step.keep(step.gpu.createBuffer(arguments, usage));
            return;
        }
        BufferUsage extra = dice.constant(usage[0]);
        usage[usage.length - 1] = dice.wild() && extra != BufferUsage.INDIRECT ? extra : usage[usage.length - 1];
        var descriptor = new BufferDescriptor(dice.size(dice.oneOf(256, 1024, 4096)))
                .usage(usage)
                .label(dice.label());
        step.keep(step.gpu.createBuffer(dice.oneIn(12) ? descriptor.mappedAtCreation() : descriptor));
    }

    private void createTarget() {
        TextureFormat format = dice.oneOf(Step.COLOR, Step.COLOR, Step.DEPTH);
        step.keep(step.gpu.createTexture(new TextureDescriptor(Step.SIDE, Step.SIDE, format)
                .sampleCount(dice.oneOf(1, 1, 4))
                .label("target")));
    }

    private void createTexture() {
        TextureFormat format = dice.oneOf(TextureFormat.values());
        TextureDimension dimension = dice.oneIn(3) ? dice.oneOf(TextureDimension.values()) : TextureDimension.D2;
        boolean line = dimension == TextureDimension.D1;
        var descriptor = new TextureDescriptor(dice.number(Step.SIDE), dice.number(line ? 1 : Step.SIDE), format)
                .dimension(dimension)
                .depthOrArrayLayers(dice.number(line ? 1 : dice.oneOf(1, 2, 6)))
                .mipLevelCount(dice.number(line ? 1 : 1 + dice.below(4)))
                .sampleCount(dice.number(1))
                .viewFormats(dice.constant(format.srgb()))
                .label(dice.label());
        if (dice.oneIn(4)) {
            descriptor.usage(dice.oneOf(TextureUsage.values()), dice.oneOf(TextureUsage.values()));
        }
        step.keep(step.gpu.createTexture(descriptor));
    }

    private void createView() {
        Texture texture = anyTexture();
        var descriptor = new TextureViewDescriptor()
                .mipLevels(dice.number(dice.below(texture.mipLevelCount())), dice.number(1))
                .aspect(dice.constant(TextureAspect.ALL));
        if (dice.oneIn(2)) {
            descriptor.arrayLayers(dice.number(0), dice.number(1));
        }
        if (dice.oneIn(4)) {
            descriptor.dimension(dice.oneOf(TextureViewDimension.values()));
        }
        if (dice.oneIn(4)) {
            descriptor.format(dice.constant(texture.format().srgb()));
        }
        if (dice.wild()) {
            descriptor.usage(dice.oneOf(TextureUsage.values()));
        }
        step.keep(texture.createView(descriptor));
    }

    private void createSampler() {
        var descriptor = new SamplerDescriptor()
                .addressMode(dice.oneOf(AddressMode.values()))
                .filter(dice.oneOf(FilterMode.values()))
                .lodClamp(dice.real(0), dice.real(4))
                .maxAnisotropy(dice.number(1));
        step.keep(step.gpu.createSampler(
                dice.wild() ? descriptor.compare(dice.oneOf(CompareFunction.values())) : descriptor));
    }

    private void createQuerySet() {
        var descriptor = new QuerySetDescriptor(dice.oneOf(QueryType.values()), dice.number(2));
        step.keep(step.gpu.createQuerySet(
                dice.oneIn(2) ? descriptor.statistics(dice.oneOf(PipelineStatistic.values())) : descriptor));
    }

    private void readQueries() {
        step.pick(QuerySet.class, set -> true).read(dice.number(0), dice.number(1));
    }

    private void writeBuffer() {
        var bytes = new byte[Math.clamp(dice.number(4 * dice.below(8)), 0, 512)];
        Arrays.fill(bytes, (byte) dice.below(256));
        step.writable(BufferUsage.COPY_DST).write(dice.size(4L * dice.below(8)), bytes);
    }

    private void readBuffer() {
        anyBuffer().read(dice.size(dice.below(64)), MemorySegment.ofArray(new byte[dice.below(64)]));
    }

    private void writeTexture() {
        TextureRegion region = step.region(anyTexture());
        var texels = MemorySegment.ofArray(new byte[(int) Math.clamp(dice.size(region.byteSize()), 0, 1 << 20)]);
        if (dice.wild()) {
            region.write(texels, dice.size(256));
        } else {
            region.write(texels);
        }
    }

    private void map() {
        MapMode mode = dice.oneOf(MapMode.values());
        GpuBuffer buffer = step.buffer(mode == MapMode.READ ? BufferUsage.MAP_READ : BufferUsage.MAP_WRITE);
        long offset = dice.size(8L * dice.below(4));
        long size = dice.size(4L * dice.below(16));
        if (dice.oneIn(2)) {
            lastMapped = buffer.map(mode, offset, size).segment();
        } else {
            CompletableFuture<Mapping> future = buffer.mapAsync(mode, offset, size);
            if (dice.oneIn(4)) {
                future.cancel(false);
            } else if (dice.oneIn(2)) {
                future.handle((mapping, failure) -> mapping).join();
            }
        }
        if (dice.oneIn(2)) {
            buffer.unmap();
        }
    }

    private void touchMapping() {
        try {
            if (lastMapped.isReadOnly()) {
                lastMapped.toArray(JAVA_BYTE);
            } else {
                lastMapped.fill((byte) 1);
            }
        } catch (IllegalStateException unmapped) {
            lastMapped = anyBuffer().mapping().map(Mapping::segment).orElse(MemorySegment.NULL);
        }
    }
}
