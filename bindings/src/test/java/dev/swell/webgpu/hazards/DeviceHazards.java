package dev.swell.webgpu.hazards;

import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferUnmap;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceDestroy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.DeviceLostException;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuException;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.GpuUnavailableException;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.MapMode;
import dev.swell.webgpu.Mapping;
import dev.swell.webgpu.QueryType;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.ValidationException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Opening, closing and losing devices, and their callbacks. */
final class DeviceHazards extends Hazards {
    public void unsupportedFeatureOrLimit() {
        for (GpuOptions options : List.of(
                new GpuOptions().requiredFeatures(Feature.SPIRV_SHADER_PASSTHROUGH),
                new GpuOptions().limit(Limit.MAX_TEXTURE_DIMENSION_2D, 1 << 30))) {
            assertThatThrownBy(() -> Gpu.open(options)).isInstanceOf(GpuUnavailableException.class);
        }
    }

    public void everyLimitAtZero() {
        var options = new GpuOptions();
        Stream.of(Limit.values())
                .filter(limit -> limit.name().startsWith("MAX"))
                .forEach(max -> options.limit(max, 0));
        assertThatThrownBy(() -> {
                    try (Gpu cramped = Gpu.open(options)) {
                        cramped.createBuffer(4);
                    }
                })
                .isInstanceOf(GpuException.class);
    }

    public void errorOfARawCallWithNoScope() {
        wgpuBufferUnmap(gpu.createBuffer(4).handle());
        assertRefused(gpu::checkErrors, "not mapped");
    }

    /** Stages run outside wgpu's callbacks, where raising an error would deadlock. */
    public void errorRaisedFromAFuturesStage() {
        var tooManyLevels = new TextureDescriptor(1, 1, COLOR).mipLevelCount(2);
        Runnable mistake = () -> assertRefused(() -> gpu.createTexture(tooManyLevels), "count 2");
        gpu.createBuffer(4, BufferUsage.MAP_READ)
                .mapAsync(MapMode.READ)
                .thenRun(mistake)
                .join();
        gpu.submit(_ -> {}).whenDone().thenRun(mistake).join();
    }

    public void waitingWhenNothingWasSubmitted() {
        gpu.waitIdle();
        assertThat(gpu.createBuffer(4, BufferUsage.MAP_READ).readInts()).containsExactly(0);
    }

    public void useAfterTheDeviceIsClosed() {
        Gpu closed = Gpu.open(new GpuOptions().label("closed"));
        GpuBuffer buffer = closed.createBuffer(4, BufferUsage.MAP_READ);
        closed.createQuerySet(QueryType.OCCLUSION, 1);
        Submission work = closed.submit(commands -> commands.clearBuffer(buffer));
        CompletableFuture<Mapping> pending = buffer.mapAsync(MapMode.READ);
        closed.close();
        closed.close();
        List<Runnable> calls = List.of(
                () -> closed.submit(_ -> {}),
                () -> closed.createBuffer(4),
                () -> buffer.write(0, new int[1]),
                () -> buffer.map(MapMode.READ),
                closed::waitIdle);
        calls.forEach(call -> assertRefused(call, "device 'closed'", "used after it was closed"));
        assertThatThrownBy(pending.thenApply(Mapping::segment)::join).hasCauseInstanceOf(ValidationException.class);
        assertThat(work.whenDone().join().isDone()).isTrue();
        buffer.destroy();
    }

    public void deviceClosedWhileRecording() {
        Gpu closing = Gpu.open();
        assertRefused(() -> closing.submit(c -> c.computePass(_ -> closing.close())), "used after it was closed");
    }

    /** The safe API never destroys a device, but this is the one loss that a test can cause. */
    public void submitToADestroyedDevice() {
        try (Gpu lost = Gpu.open()) {
            Mapping mapping = lost.createBuffer(4, BufferUsage.MAP_READ).map(MapMode.READ);
            lost.createBuffer(4).write(0, new int[1]);
            wgpuDeviceDestroy(lost.handle());
            assertThatThrownBy(() -> lost.createBuffer(4)).isInstanceOf(DeviceLostException.class);
            assertThatThrownBy(() -> lost.submit(_ -> {})).isInstanceOf(DeviceLostException.class);
            assertThatThrownBy(mapping::segment).isInstanceOf(DeviceLostException.class);
            assertThatThrownBy(lost::waitIdle).isInstanceOf(DeviceLostException.class);
        }
    }
}
