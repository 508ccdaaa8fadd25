package dev.swell.benchmarks.device;

import dev.swell.webgpu.AdapterInfo;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One run of {@link DeviceBenchmark}. Result files store its name and size, and runs are compared by them.
 *
 * @param name the group and the job, with a slash between them
 * @param size the bytes or the elements that the job works on, or 0 if its rate does not depend on them
 */
public record DeviceCase(String name, int size, BiFunction<Gpu, Integer, Workload> maker) {
    private static final int MIB = 1 << 20;

    /** For a job whose size only sets how long it takes. */
    private static DeviceCase unsized(String name, Function<Gpu, Workload> maker) {
        return new DeviceCase(name, 0, (gpu, _) -> maker.apply(gpu));
    }

    /** Returns the cases that an adapter can run. A CPU gets smaller ones, and so does a GPU with small bindings. */
    public static List<DeviceCase> on(AdapterInfo adapter) {
        boolean onCpu = adapter.type() == AdapterType.CPU;
        int threads = onCpu ? 1 << 13 : 1 << 21;
        long bindable =
                Math.min(adapter.limit(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE), adapter.limit(Limit.MAX_BUFFER_SIZE));
        int mostBytes = (int) Long.highestOneBit(Math.min(bindable, onCpu ? 32 * MIB : 512 * MIB));

        List<DeviceCase> cases = new ArrayList<>();
        for (String type : List.of("f32", "f16", "i32")) {
            if (!type.equals("f16") || adapter.features().contains(Feature.SHADER_F16)) {
                cases.add(unsized(
                        "arithmetic/" + type + " multiply-add",
                        gpu -> ArithmeticWorkloads.multiplyAdds(gpu, type, threads)));
            }
        }
        cases.add(unsized("arithmetic/f32 sine", gpu -> ArithmeticWorkloads.sines(gpu, threads)));
        cases.add(new DeviceCase("memory/copy", Math.min(mostBytes, 256 * MIB), MemoryWorkloads::copy));
        for (long bytes = 32 << 10; bytes <= mostBytes; bytes *= 4) {
            // Going round a large set twice in one dispatch would let a cache serve both rounds from one fetch.
            int readBytes = onCpu ? mostBytes : bytes < 128 * MIB ? 1024 * MIB : (int) bytes;
            cases.add(new DeviceCase(
                    "memory/read", (int) bytes, (gpu, size) -> MemoryWorkloads.read(gpu, size, readBytes)));
        }
        cases.addAll(List.of(
                unsized("memory/workgroup memory", gpu -> MemoryWorkloads.readWorkgroupMemory(gpu, threads)),
                unsized("atomics/add in storage", gpu -> MemoryWorkloads.atomicAdds(gpu, false, threads / 2)),
                unsized("atomics/add in workgroup memory", gpu -> MemoryWorkloads.atomicAdds(gpu, true, threads)),
                unsized("textures/bilinear RGBA8 sample", gpu -> TextureWorkloads.sample(gpu, threads)),
                unsized("textures/blended RGBA8 fill", gpu -> TextureWorkloads.fill(gpu, onCpu ? 256 : 2048))));
        int numbers = Math.min(mostBytes / Integer.BYTES, onCpu ? 1 << 20 : 1 << 26);
        cases.addAll(List.of(
                new DeviceCase("kernels/sum of f32", numbers, KernelWorkloads::sum),
                new DeviceCase("kernels/prefix sum of i32", numbers, KernelWorkloads::prefixSum),
                new DeviceCase("kernels/sort of keys with values", onCpu ? 1 << 17 : 1 << 24, KernelWorkloads::sort),
                new DeviceCase("kernels/FFTs of 256x256", onCpu ? 4 : 48, KernelWorkloads::fft)));
        // These come last, since they leave a GPU so idle that it lowers its clock.
        cases.addAll(List.of(
                new DeviceCase("transfers/upload", 64 * MIB, HostWorkloads::upload),
                new DeviceCase("transfers/readback", 64 * MIB, HostWorkloads::readback),
                unsized("latency/a dispatch after another", HostWorkloads::dispatchesInTurn),
                unsized("latency/submit a dispatch and wait", HostWorkloads::roundTrip)));
        return cases;
    }

    Workload createOn(Gpu gpu) {
        return maker.apply(gpu, size);
    }

    @Override
    public String toString() {
        return name + (size == 0 ? "" : ", " + size);
    }
}
