package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ThreadingTest extends GpuTest {
    private static <T> T onAnotherThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Thread.ofPlatform()::start).join();
    }

    @Test
    void threadsThatShareADeviceGetTheirOwnResultsAndTheirOwnErrors() throws Exception {
        ComputePipeline doubler = gpu.createComputePipeline(Shaders.DOUBLE);
        List<Callable<Integer>> workers = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            String name = "worker " + i;
            float seed = i;
            workers.add(() -> {
                GpuBuffer values = gpu.createBuffer(4);
                int round = 0;
                for (; round < 100; round++) {
                    values.write(0, new float[] {seed + round});
                    dispatch(doubler, 1, values);
                    assertThat(values.readFloats()).containsExactly(2 * (seed + round));
                    var tooManyLevels =
                            new TextureDescriptor(1, 1, TextureFormat.R8_UNORM).mipLevelCount((int) seed + 2);
                    assertRefused(
                            () -> gpu.createTexture(tooManyLevels.label(name)), name, "count " + ((int) seed + 2));
                }
                return round;
            });
        }
        try (var platform = Executors.newFixedThreadPool(3);
                var virtual = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<Integer>> runs = new ArrayList<>();
            workers.forEach(worker -> runs.add((runs.size() % 2 == 0 ? platform : virtual).submit(worker)));
            for (Future<Integer> run : runs) {
                assertThat(run.get()).isEqualTo(100);
            }
        }
    }

    /** Compiling finishes while this thread holds the only lock that a frame needs, so it cannot hold a frame up. */
    @Test
    void compilingNeverTakesTheQueuesLock() {
        try (var _ = gpu.queue.lock()) {
            ComputePipeline compute = onAnotherThread(() -> gpu.createComputePipeline(Shaders.DOUBLE));
            RenderPipeline render =
                    onAnotherThread(() -> gpu.createRenderPipeline(Shaders.RED, TextureFormat.R8_UNORM));
            assertThat(List.of(compute, render)).noneMatch(GpuObject::isClosed);
        }
    }

    @Test
    void anotherThreadSubmitsWhileThisOneRecords() {
        GpuBuffer first = gpu.createBuffer(new int[] {1});
        GpuBuffer second = gpu.createBuffer(4);
        gpu.submit(commands -> {
            commands.clearBuffer(first);
            onAnotherThread(() -> gpu.submit(other -> other.copyBufferToBuffer(first, second)));
        });
        assertThat(second.readInts()).containsExactly(1);
        assertThat(first.readInts()).containsExactly(0);
    }

    @Test
    void anObjectClosedByAnotherThreadIsFreedWhenTheRecordingEnds() {
        GpuBuffer source = gpu.createBuffer(new int[] {6});
        GpuBuffer copy = gpu.createBuffer(4);
        gpu.submit(commands -> {
            commands.copyBufferToBuffer(source, copy);
            CompletableFuture.runAsync(source::close).join();
            assertThat(Gpu.liveHandles()).containsEntry("buffers", 2L);
            assertRefused(() -> commands.clearBuffer(source), "used after it was closed");
        });
        assertThat(Gpu.liveHandles()).containsEntry("buffers", 1L);
        assertThat(copy.readInts()).containsExactly(6);
    }

    @Test
    void anEncoderRefusesOtherThreads() {
        gpu.submit(commands -> assertThatThrownBy(() -> onAnotherThread(() -> commands.insertDebugMarker("x")))
                .cause()
                .isInstanceOf(ValidationException.class)
                .hasMessageContaining(
                        "belongs to the thread '" + Thread.currentThread().getName()));
    }

    @Test
    void aMappingIsReadOnOneThreadAndCutOffByAnother() {
        GpuBuffer buffer = gpu.createBuffer(new int[] {5}, BufferUsage.MAP_READ);
        MemorySegment mapped = onAnotherThread(() -> buffer.map(MapMode.READ).segment());
        assertThat(mapped.get(JAVA_INT, 0)).isEqualTo(5);
        CompletableFuture.runAsync(gpu::close).join();
        assertThatThrownBy(() -> mapped.get(JAVA_INT, 0)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anInterruptNeitherStopsACompileNorIsLost() {
        Thread.currentThread().interrupt();
        ShaderModule module = gpu.createShaderModule(Shaders.DOUBLE);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(module.isClosed()).isFalse();
    }
}
