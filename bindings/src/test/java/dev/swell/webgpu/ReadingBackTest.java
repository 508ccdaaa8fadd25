package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.GpuTest;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ReadingBackTest extends GpuTest {
    @Test
    void readsInFlightEachSeeTheirOwnMoment() {
        GpuBuffer buffer = gpu.createBuffer(8);
        Texture texture = gpu.createTexture(1, 1, TextureFormat.R32_UINT);
        var seen = new int[10];
        List<CompletableFuture<?>> reads = new ArrayList<>();
        for (int i = 0; i < 10; i += 2) {
            buffer.write(4, new int[] {i});
            texture.write(new int[] {i + 1});
            reads.add(buffer.readAsync(4, MemorySegment.ofArray(seen).asSlice(4L * i, 4)));
            reads.add(texture.readAsync(MemorySegment.ofArray(seen).asSlice(4L * i + 4, 4)));
            texture.readAsync(MemorySegment.ofArray(new int[1])).cancel(false);
        }
        reads.forEach(CompletableFuture::join);
        assertThat(seen).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    }

    @Test
    void aLoopThatReadsCreatesNothingAndLooksLikeNoLeak() {
        GpuBuffer buffer = gpu.createBuffer(1 << 16);
        Texture texture = gpu.createTexture(70, 300, TextureFormat.RGBA16_FLOAT);
        QuerySet queries = gpu.createQuerySet(QueryType.OCCLUSION, 4);
        queries.read();
        Map<String, Long> handles = Gpu.liveHandles();
        Runnable frame = () -> {
            buffer.readFloats();
            texture.readFloats();
            queries.read();
            buffer.readAsync(0, MemorySegment.ofArray(new int[9])).join();
        };
        frame.run();
        long created = gpu.objectsCreated();
        frame.run();
        frame.run();
        assertThat(gpu.objectsCreated()).isEqualTo(created);
        assertThat(Gpu.liveHandles()).isEqualTo(handles);
    }

    @Test
    void theLibraryRunsWithNoModuleButJavaBase() {
        assertThat(Child.run(Child.mainOf(Headless.class, "--limit-modules=java.base"))
                        .succeeded()
                        .strip())
                .isEqualTo("0.5");
    }

    static final class Headless {
        private Headless() {}

        public static void main(String[] args) {
            try (Gpu gpu = Gpu.open()) {
                Texture texture = gpu.createTexture(new TextureDescriptor(2, 1, TextureFormat.R16_FLOAT).mipmaps());
                texture.write(new float[] {0, 1});
                texture.generateMipmaps();
                System.out.println(texture.region().mipLevel(1).readFloats()[0]);
            }
        }
    }
}
