package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuAdapterGetFeatures;
import static dev.swell.webgpu.ffi.Wgpu.wgpuAdapterGetInfo;
import static dev.swell.webgpu.ffi.Wgpu.wgpuAdapterGetLimits;
import static dev.swell.webgpu.ffi.Wgpu.wgpuAdapterInfoFreeMembers;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSupportedFeaturesFreeMembers;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUAdapterInfo;
import dev.swell.webgpu.ffi.WGPUSupportedFeatures;
import dev.swell.webgpu.internal.interop.LimitsStruct;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** What an adapter is and what it can do. It is a plain value and holds nothing native. */
public final class AdapterInfo {
    private final String name;
    private final String driver;
    private final BackendType backend;
    private final AdapterType type;
    private final int vendorId;
    private final int deviceId;
    private final Set<Feature> features;
    private final Map<Limit, Long> limits;

    AdapterInfo(MemorySegment adapter) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = WGPUAdapterInfo.allocate(arena);
            wgpuAdapterGetInfo(adapter, info);
            name = Structs.string(WGPUAdapterInfo.device(info));
            // wgpu puts the driver's name in "vendor" and its version in "description".
            driver = (Structs.string(WGPUAdapterInfo.vendor(info)) + " "
                            + Structs.string(WGPUAdapterInfo.description(info)))
                    .strip();
            backend = Arrays.stream(BackendType.values())
                    .filter(known -> known.code == WGPUAdapterInfo.backendType(info))
                    .findAny()
                    .orElse(BackendType.NULL);
            type = Arrays.stream(AdapterType.values())
                    .filter(known -> known.code == WGPUAdapterInfo.adapterType(info))
                    .findAny()
                    .orElse(AdapterType.UNKNOWN);
            vendorId = WGPUAdapterInfo.vendorID(info);
            deviceId = WGPUAdapterInfo.deviceID(info);
            wgpuAdapterInfoFreeMembers(info);

            features = readFeatures(arena, list -> wgpuAdapterGetFeatures(adapter, list));
            var supported = new LimitsStruct(arena);
            wgpuAdapterGetLimits(adapter, supported.struct);
            limits = supported.read();
        }
    }

    static Set<Feature> readFeatures(Arena arena, Consumer<MemorySegment> query) {
        MemorySegment list = WGPUSupportedFeatures.allocate(arena);
        query.accept(list);
        Set<Feature> found = EnumSet.noneOf(Feature.class);
        found.addAll(Structs.enums(
                WGPUSupportedFeatures.features(list),
                WGPUSupportedFeatures.featureCount(list),
                Feature.values(),
                feature -> feature.code));
        wgpuSupportedFeaturesFreeMembers(list);
        // Adapters list these, but wgpu-native refuses a device that asks for the first, and ignores the second.
        found.removeAll(Set.of(Feature.RAY_QUERY, Feature.SHADER_I16));
        return Collections.unmodifiableSet(found);
    }

    /** {@return the name of the hardware, such as "NVIDIA H100" or "llvmpipe (LLVM 21.1.8, 256 bits)"} */
    public String name() {
        return name;
    }

    /** {@return the driver's name and version, or an empty string if the backend does not tell} */
    public String driver() {
        return driver;
    }

    /** {@return the graphics API behind this adapter} */
    public BackendType backend() {
        return backend;
    }

    /** {@return the kind of hardware; {@link AdapterType#CPU} is a software renderer} */
    public AdapterType type() {
        return type;
    }

    /** {@return the PCI number of the vendor, or the backend's own number for it} */
    public int vendorId() {
        return vendorId;
    }

    /** {@return the vendor's number for this model} */
    public int deviceId() {
        return deviceId;
    }

    /** {@return the features that a device on this adapter may ask for} */
    public Set<Feature> features() {
        return features;
    }

    /** {@return the best value of {@code limit} that this adapter supports} */
    public long limit(Limit limit) {
        return requireNonNull(limits.get(limit));
    }

    /** {@return the name, driver, backend and type on one line} */
    @Override
    public String toString() {
        return name + " [" + (driver.isEmpty() ? "" : driver + ", ") + backend + ", " + type + "]";
    }
}
