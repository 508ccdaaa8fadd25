package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuAdapterRequestDevice;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUDeviceDescriptor;
import dev.swell.webgpu.ffi.WGPUDeviceLostCallbackInfo;
import dev.swell.webgpu.ffi.WGPURequestDeviceCallbackInfo;
import dev.swell.webgpu.ffi.WGPUUncapturedErrorCallbackInfo;
import dev.swell.webgpu.internal.errors.CallWording;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.Callbacks;
import dev.swell.webgpu.internal.interop.LimitsStruct;
import dev.swell.webgpu.internal.interop.NativeInstance;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Which adapter to open, and with what. The default is the fastest adapter, its best limits and no features. */
public final class GpuOptions extends Descriptor<GpuOptions> {
    /** Faster kinds first. */
    private static final List<AdapterType> PREFERENCE =
            List.of(AdapterType.DISCRETE_GPU, AdapterType.INTEGRATED_GPU, AdapterType.UNKNOWN, AdapterType.CPU);

    /** What a checked pipeline needs one more of. */
    private static final Set<Limit> TAKEN_BY_CHECKS = EnumSet.of(
            Limit.MAX_BIND_GROUPS,
            Limit.MAX_STORAGE_BUFFERS_PER_SHADER_STAGE,
            Limit.MAX_UNIFORM_BUFFERS_PER_SHADER_STAGE);

    record Adapter(MemorySegment handle, AdapterInfo info) {}

    private Predicate<? super AdapterInfo> filter = adapter -> true;
    private String wanted = "the filter";
    boolean debug = Boolean.getBoolean("swell.webgpu.debug");
    private final Set<Feature> required = EnumSet.noneOf(Feature.class);
    private final Set<Feature> optional = EnumSet.noneOf(Feature.class);
    private final Map<Limit, Long> limits = new EnumMap<>(Limit.class);

    /** Starts from the defaults. */
    public GpuOptions() {}

    /** Considers only the adapters that {@code filter} accepts. Among them, hardware comes first. */
    public GpuOptions adapter(Predicate<? super AdapterInfo> filter) {
        this.filter = requireNonNull(filter);
        wanted = "the filter";
        return this;
    }

    /** Considers only the adapters whose name, driver, backend or type contains {@code text}, in any case. */
    public GpuOptions adapter(String text) {
        String part = text.toLowerCase(Locale.ROOT);
        filter = adapter -> adapter.toString().toLowerCase(Locale.ROOT).contains(part);
        wanted = "'" + text + "'";
        return this;
    }

    /** Adds features without which an adapter is passed over. */
    public GpuOptions requiredFeatures(Feature... features) {
        required.addAll(List.of(features));
        return this;
    }

    /** Adds features to turn on where the adapter has them. {@link Gpu#features()} tells which it had. */
    public GpuOptions optionalFeatures(Feature... features) {
        optional.addAll(List.of(features));
        return this;
    }

    /** Sets a limit in place of the adapter's best. An adapter that cannot reach it is passed over. */
    public GpuOptions limit(Limit limit, long value) {
        limits.put(limit, Rules.atLeast("GPU options", LimitsStruct.name(limit), value, 0));
        return this;
    }

    /**
     * Checks WGSL as it runs, for an index or a texel out of range, an integer divided by zero, a NaN or an infinity that
     * is newly made, and a failed {@code debugAssert}. See {@link Debugger}. The default is the system property {@code
     * swell.webgpu.debug}.
     */
    public GpuOptions debug(boolean enabled) {
        debug = enabled;
        return this;
    }

    /** Hides from a device's limits the room that was added for the checks. */
    Map<Limit, Long> asAsked(Map<Limit, Long> granted) {
        TAKEN_BY_CHECKS.stream().filter(limits::containsKey).forEach(limit -> granted.put(limit, limits.get(limit)));
        return granted;
    }

    /** Lends the adapters, best first, to {@code action}. */
    static <T> T withAdapters(Function<List<Adapter>, T> action) {
        return NativeInstance.withAdapters(handles -> action.apply(handles.stream()
                .map(handle -> new Adapter(handle, new AdapterInfo(handle)))
                .sorted(Comparator.comparingInt(
                        adapter -> PREFERENCE.indexOf(adapter.info().type())))
                .toList()));
    }

    Adapter choose(List<Adapter> adapters, Predicate<Adapter> presents) {
        if (adapters.isEmpty()) {
            throw new GpuUnavailableException("No GPU adapter was found. Install a driver for Vulkan, Metal or "
                    + "Direct3D 12; without a GPU, Mesa's lavapipe is a Vulkan driver that runs on the CPU."
                    + NativeInstance.missingDriverFile()
                            .map(file -> " VK_DRIVER_FILES names " + file + ", which does not exist.")
                            .orElse(""));
        }
        var refusals = new StringBuilder("No GPU adapter will do:");
        for (Adapter adapter : adapters) {
            Optional<String> refusal = refusal(adapter.info());
            if (refusal.isEmpty() && presents.test(adapter)) {
                return adapter;
            }
            refusals.append("\n  ")
                    .append(adapter.info())
                    .append(' ')
                    .append(refusal.orElse("cannot draw on this window"));
        }
        throw new GpuUnavailableException(refusals.toString());
    }

    private Optional<String> refusal(AdapterInfo adapter) {
        if (!filter.test(adapter)) {
            return Optional.of("does not match " + wanted);
        }
        for (Feature feature : required) {
            if (!adapter.features().contains(feature)) {
                return Optional.of("lacks the feature " + feature);
            }
        }
        for (Map.Entry<Limit, Long> asked : limits.entrySet()) {
            Limit limit = asked.getKey();
            long value = asked.getValue();
            long best = adapter.limit(limit);
            boolean alignment = LimitsStruct.name(limit).startsWith("min");
            if (alignment ? value < best || Integer.bitCount((int) value) != 1 || value >> 32 != 0 : value > best) {
                return Optional.of("has " + LimitsStruct.name(limit) + " " + best + " and cannot give " + value);
            }
        }
        return Optional.empty();
    }

    private boolean isAsked(Feature feature) {
        return required.contains(feature) || optional.contains(feature);
    }

    Set<Feature> askedAmong(Set<Feature> features) {
        Set<Feature> asked = EnumSet.noneOf(Feature.class);
        features.stream().filter(this::isAsked).forEach(asked::add);
        return Collections.unmodifiableSet(asked);
    }

    /** Returns a new device whose loss is reported to the listener behind {@code lostToken}. */
    MemorySegment requestDevice(Adapter adapter, String name, MemorySegment lostToken) {
        try (Arena arena = Arena.ofConfined()) {
            // Without this one, an indirect draw that has a first instance silently draws nothing.
            List<Feature> features = adapter.info().features().stream()
                    .filter(feature -> isAsked(feature)
                            || feature == Feature.INDIRECT_FIRST_INSTANCE
                            || (debug && feature == Feature.VERTEX_WRITABLE_STORAGE))
                    .toList();
            var asked = new LimitsStruct(arena);
            for (Limit limit : Limit.values()) {
                long best = adapter.info().limit(limit);
                long value = limits.getOrDefault(limit, best);
                asked.set(limit, debug && TAKEN_BY_CHECKS.contains(limit) ? Math.min(best, value + 1) : value);
            }

            MemorySegment descriptor = WGPUDeviceDescriptor.allocate(arena);
            Structs.string(arena, WGPUDeviceDescriptor.label(descriptor), name);
            WGPUDeviceDescriptor.requiredFeatureCount(descriptor, features.size());
            WGPUDeviceDescriptor.requiredFeatures(descriptor, Structs.codes(arena, features, feature -> feature.code));
            WGPUDeviceDescriptor.requiredLimits(descriptor, asked.struct);
            MemorySegment onLoss = WGPUDeviceDescriptor.deviceLostCallbackInfo(descriptor);
            WGPUDeviceLostCallbackInfo.callback(onLoss, Callbacks.DEVICE_LOST);
            WGPUDeviceLostCallbackInfo.userdata1(onLoss, lostToken);
            WGPUUncapturedErrorCallbackInfo.callback(
                    WGPUDeviceDescriptor.uncapturedErrorCallbackInfo(descriptor), Callbacks.ERROR);

            var refusal = new StringBuilder();
            MemorySegment result = arena.allocate(ADDRESS);
            MemorySegment onReady = WGPURequestDeviceCallbackInfo.allocate(arena);
            WGPURequestDeviceCallbackInfo.callback(onReady, Callbacks.DEVICE_READY);
            WGPURequestDeviceCallbackInfo.userdata1(onReady, Callbacks.once((status, text) -> refusal.append(text)));
            WGPURequestDeviceCallbackInfo.userdata2(onReady, result);
            wgpuAdapterRequestDevice(arena, adapter.handle(), descriptor, onReady); // Calls back before it returns.

            MemorySegment device = result.get(ADDRESS, 0);
            if (device.address() == 0) {
                Callbacks.forget(lostToken);
                throw new GpuUnavailableException(
                        adapter.info() + " gave no device: " + CallWording.reason(refusal.toString()));
            }
            return device;
        }
    }
}
