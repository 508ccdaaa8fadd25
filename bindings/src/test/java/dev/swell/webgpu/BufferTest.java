package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.GpuTest;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class BufferTest extends GpuTest {
    @Test
    void everyKindOfDataGoesInAndComesOut() {
        assertThat(gpu.createBuffer(new float[] {1.5f, -2}).readFloats()).containsExactly(1.5f, -2);
        assertThat(gpu.createBuffer(new int[] {1, 2}).readLongs()).containsExactly(0x2_0000_0001L);
        assertThat(gpu.createBuffer(new short[] {1, 2, 3}).readInts()).containsExactly(0x2_0001, 3);
        assertThat(gpu.createBuffer(new byte[] {1, 2, 3}).readBytes()).containsExactly(1, 2, 3, 0);
        assertThat(gpu.createBuffer(new float[0]).readFloats()).isEmpty();
        assertThat(gpu.createBuffer(8).readInts()).containsExactly(0, 0);
    }

    @Test
    void nioBuffersGiveWhatRemainsAndKeepTheirPosition() {
        FloatBuffer direct =
                ByteBuffer.allocateDirect(12).order(ByteOrder.nativeOrder()).asFloatBuffer();
        direct.put(new float[] {1, 2, 3}).position(1);
        GpuBuffer buffer = gpu.createBuffer(direct);
        buffer.write(4, FloatBuffer.wrap(new float[] {9}));
        buffer.read(0, direct);
        assertThat(direct.position()).isEqualTo(1);
        assertThat(new float[] {direct.get(0), direct.get(1), direct.get(2)}).containsExactly(1, 2, 9);
        assertRefused(() -> buffer.write(0, ByteBuffer.allocate(4).asFloatBuffer()), "BIG_ENDIAN", "nativeOrder");
        assertRefused(() -> buffer.write(0, FloatBuffer.allocate(1).put(1)), "flip()");
        buffer.write(0, FloatBuffer.allocate(1).flip());
    }

    @Test
    void seededWritesCopiesAndReadsAgreeWithAnArray() {
        var random = new SplittableRandom(1);
        var model = new byte[512];
        GpuBuffer buffer = gpu.createBuffer(model.length);
        for (int round = 0; round < 200; round++) {
            int offset = 4 * random.nextInt(128);
            byte[] data = randomBytes(round, 4L * random.nextInt((model.length - offset) / 4 + 1));
            switch (round % 3) {
                case 0 -> buffer.write(offset, data);
                case 1 -> {
                    GpuBuffer source = gpu.createBuffer(data);
                    gpu.submit(commands -> commands.copyBufferToBuffer(source, 0, buffer, offset, data.length));
                }
                default -> {
                    Arrays.fill(data, (byte) 0);
                    gpu.submit(commands -> commands.clearBuffer(buffer, offset, data.length));
                }
            }
            System.arraycopy(data, 0, model, offset, data.length);
            int from = random.nextInt(model.length);
            var seen = new byte[random.nextInt(model.length - from + 1)];
            buffer.read(from, MemorySegment.ofArray(seen));
            assertThat(seen).as("round %d", round).isEqualTo(Arrays.copyOfRange(model, from, from + seen.length));
        }
    }

    @Test
    void aLargeHeapWriteArrivesWhole() {
        byte[] data = randomBytes(2, (3 << 20) + 12);
        GpuBuffer buffer = gpu.createBuffer(data.length + 4);
        buffer.write(4, data);
        assertThat(Arrays.mismatch(buffer.readBytes(), 4, data.length + 4, data, 0, data.length))
                .isEqualTo(-1);
    }

    @Test
    void aMapShowsAWriteThatNoSubmitHasFollowed() {
        GpuBuffer buffer = gpu.createBuffer(16, BufferUsage.MAP_READ);
        buffer.write(8, new int[] {5, 6});
        try (Mapping mapping = buffer.map(MapMode.READ, 8, 4)) {
            assertThat(mapping.segment().toArray(JAVA_INT)).containsExactly(5);
            assertThat(mapping.segment().isReadOnly()).isTrue();
        }
    }

    @Test
    void mappedWritesReachTheGpu() {
        GpuBuffer upload = gpu.createBuffer(4, BufferUsage.MAP_WRITE);
        try (Mapping mapping = upload.map(MapMode.WRITE)) {
            mapping.segment().set(JAVA_INT, 0, 41);
        }
        GpuBuffer fresh = gpu.createBuffer(new BufferDescriptor(8).mappedAtCreation());
        fresh.mapping().orElseThrow().segment().set(JAVA_INT, 4, 42);
        fresh.unmap();
        assertThat(fresh.mapping()).isEmpty();
        gpu.submit(commands -> commands.copyBufferToBuffer(upload, fresh));
        assertThat(fresh.readInts()).containsExactly(41, 42);
    }

    @Test
    void anAsynchronousMapCompletesWithNoPolling() throws Exception {
        GpuBuffer source = gpu.createBuffer(new int[] {3, 4});
        GpuBuffer buffer = gpu.createBuffer(8, BufferUsage.MAP_READ);
        gpu.submit(commands -> commands.copyBufferToBuffer(source, buffer));
        CompletableFuture<int[]> values = buffer.mapAsync(MapMode.READ).thenApply(mapping -> {
            try (mapping) {
                return mapping.segment().toArray(JAVA_INT);
            }
        });
        assertThat(values.get(60, TimeUnit.SECONDS)).containsExactly(3, 4);
    }

    @Test
    void aPendingMapFailsWhenUnmappedAndUnmapsWhenCancelled() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {9}, BufferUsage.MAP_READ);
        CompletableFuture<Mapping> abandoned;
        try (var _ = gpu.queue.lock()) { // Nothing can poll, so the maps stay pending.
            abandoned = buffer.mapAsync(MapMode.READ);
            buffer.unmap();
            assertThat(buffer.mapAsync(MapMode.READ).cancel(false)).isTrue();
        }
        assertThatThrownBy(abandoned::join).hasMessageContaining("unmapped or closed before its map completed");
        assertThat(buffer.readInts()).containsExactly(9);
    }

    @Test
    void closingAnOldMappingLeavesANewOneAlone() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {9}, BufferUsage.MAP_READ);
        Mapping old = buffer.map(MapMode.READ);
        old.close();
        Mapping current = buffer.map(MapMode.READ);
        old.close();
        assertThat(current.segment().get(JAVA_INT, 0)).isEqualTo(9);
    }

    @Test
    void copyUsagesAreAddedWhereWebGpuAllowsThem() {
        assertThat(gpu.createBuffer(4).usage())
                .containsExactlyInAnyOrder(BufferUsage.STORAGE, BufferUsage.COPY_SRC, BufferUsage.COPY_DST);
        assertThat(gpu.createBuffer(4, BufferUsage.MAP_READ).usage())
                .containsExactlyInAnyOrder(BufferUsage.MAP_READ, BufferUsage.COPY_DST);
    }
}
