package dev.swell.webgpu.hazards;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.BindGroupDescriptor;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuOutOfMemoryException;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.MapMode;
import dev.swell.webgpu.Mapping;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.ValidationException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Creating, writing and mapping buffers and textures. */
final class BufferHazards extends Hazards {
    public void badBuffer() {
        assertRefused(() -> buffer("huge", gpu.limit(Limit.MAX_BUFFER_SIZE) + 4), "'huge'", "maxBufferSize");
        assertRefused(() -> buffer("negative", -4), "'negative'", "size -4");
        try (Gpu plain = Gpu.open()) {
            assertRefused(() -> plain.createBuffer(4, BufferUsage.MAP_READ, BufferUsage.STORAGE), "MAP");
        }
        assertThat(gpu.createBuffer(0).usage()).contains(BufferUsage.STORAGE);
    }

    public void destroyedWhileWgpuHasYetToZeroIt() {
        var slow = gpu.createComputePipeline("""
                @group(0) @binding(0) var<storage, read_write> numbers: array<f32>;
                @compute @workgroup_size(64) fn main() {
                    var x = numbers[0];
                    for (var i = 0; i < 20000; i++) { x = sin(x) + 1; }
                    numbers[1] = x;
                }""");
        GpuBuffer busy = buffer("busy", 16);
        for (int i = 0; i < 5; i++) {
            gpu.submit(commands -> commands.computePass(
                    pass -> pass.setPipeline(slow).bind("numbers", busy).dispatchWorkgroups(16)));
            GpuBuffer fresh = buffer("fresh", 1 << 22);
            var neverUsed = slow.createBindGroup(0, fresh);
            gpu.submit(commands -> commands.computePass(pass -> pass.setBindGroup(0, neverUsed)));
            fresh.destroy();
            gpu.waitIdle();
        }
    }

    public void badTexture() {
        int tooWide = (int) gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D) + 1;
        Map.of(
                        new TextureDescriptor(0, 1, COLOR),
                        "width 0",
                        new TextureDescriptor(tooWide, 1, COLOR),
                        "over the limit maxTextureDimension2D",
                        new TextureDescriptor(1, 1, COLOR).mipLevelCount(0),
                        "mipLevelCount 0",
                        new TextureDescriptor(1, 1, COLOR).sampleCount(0),
                        "sampleCount 0")
                .forEach((shape, rule) -> assertRefused(() -> gpu.createTexture(shape.label("bad")), "'bad'", rule));
        assertThat(texture("usual").usage()).contains(TextureUsage.TEXTURE_BINDING);
    }

    public void textureOfEightTebibytes() {
        var vast = new TextureDescriptor(16384, 16384, TextureFormat.RGBA32_FLOAT).depthOrArrayLayers(2048);
        assertThatThrownBy(() -> gpu.createTexture(vast.label("vast")))
                .isInstanceOf(GpuOutOfMemoryException.class)
                .hasMessageContainingAll("'vast'", "Not enough memory");
    }

    public void badBindGroup() {
        BindGroupLayout layout = doubler().getBindGroupLayout(0);
        GpuBuffer storage = buffer("storage", 512);
        assertRefused(() -> gpu.createBindGroup(new BindGroupDescriptor(layout).entry(5, storage)), "binding 5");
        assertRefused(() -> gpu.createBindGroup(layout, buffer("wrong", 4, BufferUsage.UNIFORM)), "'wrong'", "STORAGE");
        assertRefused(() -> gpu.createBindGroup(layout, storage.range(4, 4)), "offset 4", "alignment");
        assertRefused(() -> gpu.createBindGroup(layout, storage.range(256, 512)), "'storage'", "do not fit");
        storage.destroy();
        assertRefused(() -> gpu.createBindGroup(layout, storage), "'storage'", "destroyed");
    }

    public void viewOfADestroyedTexture() {
        Texture texture = texture("gone");
        texture.destroy();
        assertRefused(texture::view, "'gone'", "destroyed");
    }

    public void badWrites() {
        GpuBuffer buffer = buffer("small", 8);
        assertRefused(() -> buffer.write(4, new int[2]), "'small'", "8 bytes from 4 do not fit in 8");
        assertRefused(() -> buffer.write(2, new int[1]), "'small'", "offset 2 is not a multiple of 4");
        assertRefused(() -> buffer("upload", 4, BufferUsage.MAP_WRITE).write(0, new int[1]), "'upload'", "COPY_DST");
        buffer.destroy();
        assertRefused(() -> buffer.write(0, new int[1]), "'small'", "destroyed");
        assertRefused(() -> texture("picture").write(new byte[63]), "'picture'", "63 bytes");
    }

    public void writeFromFreedMemory() {
        MemorySegment freed;
        try (Arena arena = Arena.ofConfined()) {
            freed = arena.allocate(64);
        }
        assertThatIllegalStateException().isThrownBy(() -> gpu.createBuffer(freed));
        assertThatIllegalStateException().isThrownBy(() -> gpu.createBuffer(64).write(0, freed));
        assertThatIllegalStateException().isThrownBy(() -> texture("picture").write(freed));
        assertThatIllegalStateException().isThrownBy(() -> texture("picture").read(freed));
    }

    public void writeToAMappedBuffer() {
        GpuBuffer buffer = buffer("mapped", 4, BufferUsage.MAP_READ);
        buffer.map(MapMode.READ);
        assertRefused(() -> buffer.write(0, new int[1]), "'mapped'", "unmap it first");
    }

    public void mapAfterAWriteWithNoSubmit() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {1}, BufferUsage.MAP_READ);
        gpu.waitIdle();
        buffer.write(0, new int[] {2});
        assertThat(buffer.mapAsync(MapMode.READ).join().segment().get(JAVA_INT, 0))
                .isEqualTo(2);
    }

    public void badMaps() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {7, 0, 0, 0}, BufferUsage.MAP_READ);
        assertRefused(() -> buffer.map(MapMode.READ, 8, 16), "do not fit in 16");
        assertRefused(() -> buffer.map(MapMode.READ, 0, -1), "-1 bytes");
        assertRefused(() -> buffer.map(MapMode.READ, 4, 4), "map offset 4 is not a multiple of 8");
        assertRefused(() -> buffer.map(MapMode.READ, 0, 6), "map size 6 is not a multiple of 4");
        assertRefused(() -> buffer.map(MapMode.WRITE), "needs the usage MAP_WRITE");
        Mapping first = buffer.map(MapMode.READ);
        assertRefused(() -> buffer.map(MapMode.READ), "unmap it first");
        assertThat(first.segment().get(JAVA_INT, 0)).isEqualTo(7);
    }

    /** The map may complete first, since another thread polls for it. Then it is the segment that is refused. */
    public void unmapDestroyOrCloseDuringAPendingMap() {
        for (Consumer<GpuBuffer> end : endings()) {
            GpuBuffer buffer = buffer("pending", 4, BufferUsage.MAP_READ);
            gpu.submit(commands -> commands.clearBuffer(buffer));
            CompletableFuture<Mapping> future = buffer.mapAsync(MapMode.READ);
            end.accept(buffer);
            assertThatThrownBy(future.thenApply(Mapping::segment)::join)
                    .cause()
                    .isInstanceOf(ValidationException.class)
                    .hasMessageContainingAll("'pending'", "unmapped");
        }
    }

    public void unmapWhenNotMapped() {
        GpuBuffer buffer = gpu.createBuffer(4, BufferUsage.MAP_READ);
        buffer.unmap();
        gpu.checkErrors();
        assertThat(buffer.mapping()).isEmpty();
    }

    public void mappedMemoryAfterUnmapDestroyOrClose() {
        for (Consumer<GpuBuffer> end : endings()) {
            GpuBuffer buffer = buffer("was mapped", 1 << 20, BufferUsage.MAP_WRITE);
            Mapping mapping = buffer.map(MapMode.WRITE);
            MemorySegment slice = mapping.segment().asSlice(8);
            ByteBuffer bytes = slice.asByteBuffer();
            end.accept(buffer);
            assertRefused(mapping::segment, "'was mapped'", "after it was unmapped");
            assertThatIllegalStateException().isThrownBy(() -> slice.set(JAVA_INT, 0, 1));
            assertThatIllegalStateException().isThrownBy(() -> bytes.putInt(1));
        }
    }

    public void accessOutsideTheMappedRangeOrAgainstItsMode() {
        MemorySegment mapped = gpu.createBuffer(32, BufferUsage.MAP_READ)
                .map(MapMode.READ, 8, 8)
                .segment();
        assertThatThrownBy(() -> mapped.get(JAVA_INT, 8)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> mapped.set(JAVA_INT, 0, 1)).hasMessageContaining("read-only");
    }

    private static List<Consumer<GpuBuffer>> endings() {
        return List.of(GpuBuffer::unmap, GpuBuffer::destroy, GpuBuffer::close);
    }
}
