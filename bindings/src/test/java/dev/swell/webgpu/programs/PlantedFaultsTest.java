package dev.swell.webgpu.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.DebugMessage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The checks find each fault that a random program's own evaluation meets, find no other, and change no result. */
class PlantedFaultsTest {
    private static final int WORKGROUPS = 3;

    @Test
    void noneIsMissedAndNoneIsMadeUp() {
        List<String> failures = new ArrayList<>();
        Map<String, Integer> counts = run(0, 8, failures);
        assertThat(failures).isEmpty();
        assertThat(counts).containsKeys("ASSERTION", "DIVISION", "INDEX", "NOT_FINITE", "TEXEL", "innocent");
    }

    /** Returns how many places there were of each kind of fault, and how many that met none. */
    private static Map<String, Integer> run(long first, long count, List<String> failures) {
        Map<String, Integer> counts = new TreeMap<>();
        try (Gpu gpu = Gpu.open(new GpuOptions().debug(true))) {
            List<DebugMessage> found = new ArrayList<>();
            gpu.debugger().onMessage(found::add);
            GpuBuffer table = gpu.createBuffer(6 * 4);
            Texture image = gpu.createTexture(6, 3, TextureFormat.R8_UNORM);
            for (long seed = first; seed < first + count; seed++) {
                var faults = new PlantedFaults();
                var program = new RandomProgram(seed, faults);
                Set<String> planted = faults.in(program.wgsl, true);
                planted.forEach(fault -> counts.merge(fault.replaceFirst(".* ", ""), 1, Integer::sum));
                counts.merge("innocent", faults.in(program.wgsl, false).size(), Integer::sum);
                found.clear();
                int[] hashes = run(gpu, ShaderSource.wgsl(program.wgsl).label("seed " + seed), table, image);
                List<String> reported = found.stream()
                        .map(fault -> fault.line() + " " + fault.kind())
                        .sorted()
                        .toList();
                if (!reported.equals(List.copyOf(planted))
                        || found.stream().anyMatch(fault -> fault.count() != WORKGROUPS)
                        || IntStream.of(hashes).anyMatch(hash -> hash != program.hash)) {
                    failures.add("seed %d: %s were planted, and %s found; the result is %d for %d%n%s"
                            .formatted(seed, planted, found, hashes[0], program.hash, program.wgsl));
                }
            }
        }
        return counts;
    }

    private static int[] run(Gpu gpu, ShaderSource source, GpuBuffer table, Texture image) {
        try (ComputePipeline pipeline = gpu.createComputePipeline(source);
                GpuBuffer hashes = gpu.createBuffer(WORKGROUPS * 4L);
                GpuBuffer stored = gpu.createBuffer(WORKGROUPS * 64L)) {
            gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(pipeline)
                    .bind(0, hashes, stored, table, image, table)
                    .dispatchWorkgroups(WORKGROUPS)));
            return hashes.readInts();
        }
    }

    /** Takes a first seed and a count. */
    public static void main(String[] arguments) {
        List<String> failures = new ArrayList<>();
        Map<String, Integer> counts = run(Long.parseLong(arguments[0]), Long.parseLong(arguments[1]), failures);
        failures.forEach(System.out::println);
        System.out.println(failures.size() + " of " + arguments[1] + " programs failed. Places: " + counts);
    }
}
