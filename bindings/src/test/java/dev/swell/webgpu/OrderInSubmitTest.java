package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.swell.webgpu.support.GpuTest;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Where writes, reads and other submits fall among the commands of the submit whose lambda makes them. */
class OrderInSubmitTest extends GpuTest {
    private static final int SLOT = 256;

    private ComputePipeline store;
    private BindGroupLayout layout;
    private GpuBuffer uniforms;
    private GpuBuffer out;
    private BindGroup group;

    @BeforeEach
    void createPipeline() {
        layout = gpu.createBindGroupLayout(new BindGroupLayoutDescriptor()
                .buffer(0, BufferBindingType.STORAGE)
                .buffer(1, BufferBindingType.UNIFORM, true, 0));
        store = gpu.createComputePipeline(
                new ComputePipelineDescriptor(gpu.createShaderModule("""
                @group(0) @binding(0) var<storage, read_write> out: array<u32>;
                @group(0) @binding(1) var<uniform> order: vec2u;
                @compute @workgroup_size(1) fn main() { out[order.x] = order.y; }""")).layout(gpu.createPipelineLayout(layout)));
        uniforms = gpu.createBuffer(3 * SLOT, BufferUsage.UNIFORM);
        out = gpu.createBuffer(12);
        group = gpu.createBindGroup(layout, out, uniforms.range(0, 8));
    }

    private Consumer<ComputePassEncoder> store(int slot) {
        return pass ->
                pass.setPipeline(store).setBindGroup(0, group, slot * SLOT).dispatchWorkgroups(1);
    }

    @Test
    void aFieldThatChangesBetweenPassesGivesEachItsOwnValue() {
        uniforms.write(0, new int[] {0, 1});
        long created = gpu.objectsCreated();
        gpu.submit(commands -> commands.debugGroup("across the cuts", () -> {
            commands.computePass(store(0));
            for (int i = 1; i < 3; i++) {
                uniforms.write(0, new int[] {i});
                commands.computePass(store(0));
            }
        }));
        assertThat(gpu.objectsCreated()).isEqualTo(created);
        assertThat(out.readInts()).containsExactly(1, 1, 1);
    }

    @Test
    void writesAndCopiesAgreeWithDoingThemOneByOne() {
        var random = new Random(5);
        for (int round = 0; round < 100; round++) {
            var model = new int[2][4];
            GpuBuffer[] buffers = {gpu.createBuffer(16), gpu.createBuffer(16)};
            gpu.submit(commands -> {
                for (int step = 0; step < 12; step++) {
                    int to = random.nextInt(2);
                    int at = random.nextInt(4);
                    int count = 1 + random.nextInt(4 - at);
                    if (random.nextBoolean()) {
                        int[] values = random.ints(count).toArray();
                        buffers[to].write(4L * at, values);
                        System.arraycopy(values, 0, model[to], at, count);
                    } else {
                        commands.copyBufferToBuffer(buffers[1 - to], 0, buffers[to], 4L * at, 4L * count);
                        System.arraycopy(model[1 - to], 0, model[to], at, count);
                    }
                }
                for (GpuBuffer buffer : buffers) {
                    commands.copyBufferToBuffer(buffer, uniforms);
                }
            });
            assertThat(new int[][] {buffers[0].readInts(), buffers[1].readInts()})
                    .isDeepEqualTo(model);
        }
    }

    @Test
    void aPassMayHaveItsOwnPartFilledInAfterwardsAsInWebGpu() {
        gpu.submit(commands -> {
            for (int i = 0; i < 3; i++) {
                commands.computePass(store(i));
                uniforms.write((long) i * SLOT, new int[] {i, 10 + i});
            }
        });
        assertThat(out.readInts()).containsExactly(10, 11, 12);
    }

    @Test
    void insideAPassEachDispatchMayHaveItsOwnPartButNotTheSameOne() {
        gpu.submit(commands -> commands.computePass(pass -> {
            for (int i = 0; i < 3; i++) {
                uniforms.write((long) i * SLOT, new int[] {9, 9});
                uniforms.write((long) i * SLOT, new int[] {i, 20 + i});
                store(i).accept(pass);
            }
            uniforms.write(0, new int[] {0, 20});
            assertRefused(() -> uniforms.write(SLOT, new int[] {1, 5}), "inside a pass", "between two passes");
            assertRefused(() -> uniforms.write(0, new byte[3 * SLOT]), "inside a pass");
        }));
        assertThat(out.readInts()).containsExactly(20, 21, 22);
    }

    @Test
    void aWholeBufferWrittenAfterItsLastUseIsRefused() {
        out.write(0, new int[] {7});
        assertRefused(
                () -> gpu.submit(commands -> {
                    commands.computePass(store(0));
                    uniforms.write(0, new byte[3 * SLOT]);
                }),
                "after the last of this submit's commands");
        assertThat(out.readInts()).startsWith(7);
    }

    @Test
    void aSubmitThatFailsSendsNoCommandAndLosesNoWrite() {
        Consumer<CommandEncoder> start = commands -> {
            commands.computePass(store(0));
            uniforms.write(0, new int[] {1, 3});
            commands.computePass(store(0));
        };
        assertThatIllegalStateException()
                .isThrownBy(() -> gpu.submit(start.andThen(_ -> {
                    throw new IllegalStateException();
                })));
        assertThat(uniforms.readInts()).startsWith(1, 3);
        assertRefused(
                () -> gpu.submit(start.andThen(commands ->
                        commands.computePass(pass -> pass.setPipeline(store).dispatchWorkgroups(1)))),
                "@group(0)");
        assertThat(out.readInts()).containsOnly(0);
    }

    @Test
    void aTextureWrittenBetweenItsUsesChangesThere() {
        Texture source = gpu.createTexture(1, 1, TextureFormat.R8_UNORM);
        Texture row = gpu.createTexture(3, 1, TextureFormat.R8_UNORM);
        gpu.submit(commands -> {
            for (int x = 0; x < 3; x++) {
                source.write(new byte[] {(byte) (x + 1)});
                commands.copyTextureToTexture(source.region(), row.region().rectangle(x, 0, 1, 1));
            }
            source.close();
        });
        assertThat(row.readBytes()).containsExactly(1, 2, 3);
    }

    @Test
    void anInnerSubmitComesAfterTheOuterCommandsOnTheSameMemory() {
        Texture target = gpu.createTexture(1, 1, TextureFormat.R8_UNORM);
        Consumer<CommandEncoder> white = commands ->
                commands.renderPass(new RenderPassDescriptor(new ColorAttachment(target).clear(1, 1, 1, 1)), _ -> {});
        gpu.submit(commands -> {
            commands.renderPass(target, _ -> assertRefused(() -> gpu.submit(white), "before or after the pass"));
            gpu.submit(white).await();
            commands.copyTextureToBuffer(target.region(), out, 0, 256);
        });
        assertThat(out.readInts()).containsExactly(255, 0, 0);
    }

    @Test
    void whatTheCommandsHaveYetToFillIsNotRead() {
        Texture texture = gpu.createTexture(1, 1, TextureFormat.R8_UNORM);
        Readback readback = gpu.createReadback(texture.region());
        QuerySet clock = gpu.createQuerySet(QueryType.TIMESTAMP, 2);
        gpu.submit(commands -> {
            commands.copyTextureToReadback(texture, readback)
                    .computePass(new ComputePassDescriptor().timestampWrites(clock, 0, 1), _ -> {});
            assertRefused(readback::readBytes, "read it after the submit");
            assertRefused(clock::read, "read it after the submit");
        });
    }
}
