package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.GpuTest;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Writes and reads that go in parts, and on several threads. */
class LargeTransferTest extends GpuTest {
    private static final int MIB = 1 << 20;

    @Test
    void anyRangeComesBackAsItWasWritten() {
        var random = new SplittableRandom(5);
        byte[] model = randomBytes(1, 36 * MIB);
        GpuBuffer buffer = gpu.createBuffer(model);
        try (Arena confined = Arena.ofConfined()) {
            MemorySegment memory = confined.allocate(model.length);
            for (int size : new int[] {4 * MIB, 8 * MIB, 8 * MIB + 4, 33 * MIB + 12}) {
                int offset = 4 * random.nextInt((model.length - size) / 4);
                byte[] data = randomBytes(size, size);
                MemorySegment onHeap = MemorySegment.ofArray(data);
                buffer.write(offset + 8, new byte[4]); // The large write covers this one, and the next covers it.
                buffer.write(
                        offset, size % 8 == 0 ? onHeap : memory.copyFrom(onHeap).asSlice(0, size));
                buffer.write(offset, new byte[4]);
                System.arraycopy(data, 0, model, offset, size);
                Arrays.fill(model, offset, offset + 4, (byte) 0);

                int from = random.nextInt(model.length - size);
                buffer.read(from, memory.asSlice(0, size - 1));
                assertThat(memory.asSlice(0, size - 1)
                                .mismatch(MemorySegment.ofArray(model).asSlice(from, size - 1)))
                        .isEqualTo(-1);
            }
        }
        assertThat(Arrays.mismatch(buffer.readBytes(), model)).isEqualTo(-1);
    }

    @Test
    void aLargeWriteKeepsItsPlaceInASubmitAndAMapSeesIt() {
        byte[] data = randomBytes(2, 5 * MIB);
        GpuBuffer buffer = gpu.createBuffer(data.length);
        GpuBuffer before = gpu.createBuffer(data.length, BufferUsage.MAP_READ);
        GpuBuffer after = gpu.createBuffer(data.length, BufferUsage.MAP_READ);
        gpu.submit(commands -> {
            commands.copyBufferToBuffer(buffer, before);
            buffer.write(0, data);
            commands.copyBufferToBuffer(buffer, after);
            buffer.close();
        });
        assertThat(Arrays.mismatch(before.readBytes(), new byte[data.length])).isEqualTo(-1);
        assertThat(Arrays.mismatch(after.readBytes(), data)).isEqualTo(-1);
        before.write(0, data);
        assertThat(Arrays.mismatch(before.readBytes(), data)).isEqualTo(-1);
    }

    @Test
    void memoryThatCannotBeUsedIsRefusedAndTheDeviceGoesOn() {
        GpuBuffer buffer = gpu.createBuffer(9 * MIB);
        MemorySegment closed;
        try (Arena arena = Arena.ofConfined()) {
            closed = arena.allocate(buffer.size());
            assertThatThrownBy(() -> buffer.read(0, closed.asReadOnly()))
                    .isInstanceOfAny(IllegalArgumentException.class, UnsupportedOperationException.class);
        }
        assertThatThrownBy(() -> buffer.write(0, closed)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> buffer.read(0, closed)).isInstanceOf(IllegalStateException.class);
        buffer.write(0, MemorySegment.ofArray(new byte[9 * MIB]).fill((byte) 7));
        assertThat(buffer.readBytes()[9 * MIB - 1]).isEqualTo((byte) 7);
    }

    @Test
    void thePoolsOwnThreadsMayWriteAndNoReadIsTorn() {
        GpuBuffer buffer = gpu.createBuffer(9 * MIB);
        IntStream.range(1, 9).parallel().forEach(value -> {
            MemorySegment data = MemorySegment.ofArray(new byte[9 * MIB]).fill((byte) value);
            buffer.write(0, data);
            buffer.read(0, data);
            assertThat(data.get(JAVA_BYTE, 0)).isPositive().isEqualTo(data.get(JAVA_BYTE, 9 * MIB - 1));
        });
    }

    @Test
    void aSteadyLoopCreatesNothing() {
        GpuBuffer buffer = gpu.createBuffer(20 * MIB);
        MemorySegment data = MemorySegment.ofArray(new byte[20 * MIB]);
        long created = 0;
        for (int frame = 0; frame < 4; frame++) {
            created = frame == 1 ? gpu.objectsCreated() : created;
            buffer.write(0, data.asSlice(0, 8 * MIB));
            buffer.read(0, data);
        }
        assertThat(gpu.objectsCreated()).isEqualTo(created);
    }
}
