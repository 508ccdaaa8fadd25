package dev.swell.webgpu.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.support.GpuTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Valid programs give the result that the specification says. */
class RandomProgramTest extends GpuTest {
    /** Enough that some follow others on a processor, and so meet the workgroup memory that those left. */
    private static final int WORKGROUPS = 16;

    @Test
    void randomProgramsAgreeWithTheirOwnEvaluation() {
        for (long seed = 0; seed < 30; seed++) {
            var program = new RandomProgram(seed);
            assertThat(run(gpu, program)).as("seed %d:%n%s", seed, program.wgsl).containsOnly(program.hash);
        }
    }

    private static int[] run(Gpu gpu, RandomProgram program) {
        try (ComputePipeline pipeline = gpu.createComputePipeline(program.wgsl);
                GpuBuffer hashes = gpu.createBuffer(WORKGROUPS * 4L);
                GpuBuffer stored = gpu.createBuffer(WORKGROUPS * 64L)) {
            gpu.submit(commands -> commands.computePass(
                    pass -> pass.setPipeline(pipeline).bind(0, hashes, stored).dispatchWorkgroups(WORKGROUPS)));
            return hashes.readInts();
        }
    }

    /** Takes a first seed, a count and perhaps a folder, in which it saves each program for another compiler to try. */
    public static void main(String[] arguments) throws IOException {
        long first = Long.parseLong(arguments[0]);
        long count = Long.parseLong(arguments[1]);
        int wrong = 0;
        try (Gpu gpu = Gpu.open()) {
            for (long seed = first; seed < first + count; seed++) {
                var program = new RandomProgram(seed);
                if (arguments.length > 2) {
                    Files.writeString(
                            Path.of(arguments[2], seed + ".wgsl"), "// " + program.hash + "\n" + program.wgsl);
                }
                try {
                    if (IntStream.of(run(gpu, program)).anyMatch(hash -> hash != program.hash)) {
                        throw new IllegalStateException("a wrong result");
                    }
                } catch (RuntimeException e) {
                    wrong++;
                    System.out.println("seed " + seed + ": " + e.getMessage());
                }
            }
            System.out.println(wrong + " of " + count + " programs failed on "
                    + gpu.adapter().name());
        }
    }
}
