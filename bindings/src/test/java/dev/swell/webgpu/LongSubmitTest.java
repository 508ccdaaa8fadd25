package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Submits with more passes than Metal can hold unsent, on a device that is given Metal's limit. */
class LongSubmitTest extends GpuTest {
    private static final int PASSES_THAT_HANG_METAL = 1364;

    private ComputePipeline adding;
    private GpuBuffer sum;
    private GpuBuffer term;

    @BeforeEach
    void actAsMetal() {
        gpu.queue.mostUnsentPasses = Queue.METAL_UNSENT_PASSES;
        adding = gpu.createComputePipeline(
                "@group(0) @binding(1) var<storage> term: array<f32>;" + Shaders.once("out[0] += term[0];"));
        sum = gpu.createBuffer(4);
        term = gpu.createBuffer(8);
        term.write(0, new float[] {1});
    }

    private void add(CommandEncoder commands, int passes) {
        for (int i = 0; i < passes; i++) {
            commands.computePass(
                    pass -> pass.setPipeline(adding).bind(0, sum, term).dispatchWorkgroups(1));
        }
    }

    /** Returns how many of these passes had been sent when wgpu came to finish an invalid one after them. */
    private float sentBeforeFinishing(int passes) {
        sum.write(0, new float[1]);
        assertRefused(
                () -> gpu.submit(commands -> {
                    add(commands, passes);
                    commands.computePass(pass -> pass.setPipeline(adding).dispatchWorkgroups(1));
                }),
                "submit");
        return sum.readFloats()[0];
    }

    @Test
    void neverAreAsManyPassesFinishedAndUnsentAsHangMetal() {
        for (int passes : new int[] {PASSES_THAT_HANG_METAL, 3000}) {
            assertThat(passes - sentBeforeFinishing(passes)).isLessThan(PASSES_THAT_HANG_METAL - 1);
        }
    }

    @Test
    void aShorterSubmitOrAnotherBackendStillSendsAllOrNothing() {
        assertThat(sentBeforeFinishing(1000)).isZero();
        gpu.queue.mostUnsentPasses = Integer.MAX_VALUE;
        assertThat(sentBeforeFinishing(PASSES_THAT_HANG_METAL)).isZero();
    }

    @Test
    void writesAndDebugGroupsKeepTheirPlaces() {
        List<String> ended = new ArrayList<>();
        gpu.submit(commands -> commands.whenEnded(() -> ended.add("ended")).debugGroup("long", () -> {
            add(commands, 1100);
            term.write(0, new float[] {10});
            add(commands, 1100);
        }));
        assertThat(sum.readFloats()).containsExactly(12_100);
        assertThat(ended).containsExactly("ended");
    }

    @Test
    void mipmapsOf256LayersAreAllDrawn() {
        Texture layers = gpu.createTexture(new TextureDescriptor(64, 1, TextureFormat.R8_UNORM)
                .depthOrArrayLayers(256)
                .mipmaps());
        var texels = new byte[64 * 256];
        var means = new byte[256];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = means[i / 64] = (byte) (i / 64);
        }
        layers.write(texels);
        long before = gpu.submit(_ -> {}).index;
        assertThat(gpu.submit(commands -> commands.generateMipmaps(layers)).index - before)
                .as("submissions for 1,536 passes")
                .isEqualTo(2);
        assertThat(layers.region().mipLevel(6).readBytes()).isEqualTo(means);
    }
}
