package dev.swell.webgpu.internal.interop;

import static dev.swell.webgpu.ffi.Wgpu.WGPUInstanceBackend_DX12;
import static dev.swell.webgpu.ffi.Wgpu.WGPUInstanceBackend_GL;
import static dev.swell.webgpu.ffi.Wgpu.WGPUInstanceBackend_Metal;
import static dev.swell.webgpu.ffi.Wgpu.WGPUInstanceBackend_Vulkan;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_InstanceExtras;
import static dev.swell.webgpu.ffi.Wgpu.wgpuAdapterRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCreateInstance;
import static dev.swell.webgpu.ffi.Wgpu.wgpuGenerateReport;
import static dev.swell.webgpu.ffi.Wgpu.wgpuInstanceEnumerateAdapters;
import static dev.swell.webgpu.ffi.Wgpu.wgpuInstanceRelease;
import static java.lang.foreign.ValueLayout.ADDRESS;

import dev.swell.webgpu.GpuUnavailableException;
import dev.swell.webgpu.ffi.WGPUGlobalReport;
import dev.swell.webgpu.ffi.WGPUHubReport;
import dev.swell.webgpu.ffi.WGPUInstanceDescriptor;
import dev.swell.webgpu.ffi.WGPUInstanceEnumerateAdapterOptions;
import dev.swell.webgpu.ffi.WGPUInstanceExtras;
import dev.swell.webgpu.ffi.WGPURegistryReport;
import dev.swell.webgpu.internal.NativeLibrary;
import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.opengl.OpenGlContext;
import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The process's one wgpu instance. With two, a handle of one would act on an unrelated object of the other. */
public final class NativeInstance {
    private static final String BACKENDS = "swell.webgpu.backends";

    /** How many open objects of each kind the library keeps for itself, in this process. */
    public static final Map<ObjectKind, Long> KEPT = new ConcurrentHashMap<>();

    private static @Nullable MemorySegment instance;
    private static volatile boolean hasOpenGl;

    private NativeInstance() {}

    public static synchronized MemorySegment handle() {
        if (instance == null) {
            try {
                NativeLibrary.symbols();
            } catch (UnsatisfiedLinkError e) {
                throw Failures.of(GpuUnavailableException.class, String.valueOf(e.getMessage()));
            }
            NativeLog.install();
            String chosen = System.getProperty(BACKENDS);
            instance = chosen != null ? create(chosen) : createWithFallback();
        }
        return instance;
    }

    /** OpenGL is slower and can do less, and merely starting it takes time, so it is only the last resort. */
    private static MemorySegment createWithFallback() {
        MemorySegment preferred = create("vulkan,metal,dx12");
        if (wgpuInstanceEnumerateAdapters(preferred, MemorySegment.NULL, MemorySegment.NULL) > 0
                || missingDriverFile().isPresent()) {
            return preferred;
        }
        wgpuInstanceRelease(preferred);
        return create("gl");
    }

    /** Returns a Vulkan driver that the user has named and that is not there. OpenGL would only hide that slip. */
    public static Optional<String> missingDriverFile() {
        return Stream.ofNullable(System.getenv("VK_DRIVER_FILES"))
                .flatMap(files -> Stream.of(files.split(File.pathSeparator, -1)))
                .filter(file -> !file.isEmpty() && !new File(file).exists())
                .findFirst();
    }

    private static MemorySegment create(String names) {
        long backends = backends(names);
        hasOpenGl = (backends & WGPUInstanceBackend_GL()) != 0;
        Optional<Dxc> dxc = (backends & WGPUInstanceBackend_DX12()) == 0
                ? Optional.empty()
                : Dxc.find(System.getProperty("java.library.path", ""));
        return OpenGlContext.inTurn(hasOpenGl, () -> {
            if (dxc.isPresent()) {
                MemorySegment withDxc = create(backends, dxc.get());
                if (hasDirect3dAdapter(withDxc)) {
                    return withDxc;
                }
                wgpuInstanceRelease(withDxc); // wgpu hides the adapters that DXC cannot serve, and FXC may.
            }
            return create(backends, null);
        });
    }

    private static MemorySegment create(long backends, @Nullable Dxc dxc) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment extras = Structs.extension(arena, WGPUInstanceExtras.layout(), WGPUSType_InstanceExtras());
            WGPUInstanceExtras.backends(extras, backends);
            if (dxc != null) {
                dxc.write(arena, extras);
            }
            MemorySegment descriptor = WGPUInstanceDescriptor.allocate(arena);
            WGPUInstanceDescriptor.nextInChain(descriptor, extras);
            return wgpuCreateInstance(descriptor);
        }
    }

    private static boolean hasDirect3dAdapter(MemorySegment wgpu) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment options = WGPUInstanceEnumerateAdapterOptions.allocate(arena);
            WGPUInstanceEnumerateAdapterOptions.backends(options, WGPUInstanceBackend_DX12());
            return wgpuInstanceEnumerateAdapters(wgpu, options, MemorySegment.NULL) > 0;
        }
    }

    private static long backends(String names) {
        long bits = 0;
        for (String name : names.split(",", -1)) {
            bits |= switch (name.strip().toLowerCase(Locale.ROOT)) {
                case "vulkan" -> WGPUInstanceBackend_Vulkan();
                case "metal" -> WGPUInstanceBackend_Metal();
                case "dx12" -> WGPUInstanceBackend_DX12();
                case "gl" -> WGPUInstanceBackend_GL();
                default ->
                    throw Failures.of(
                            GpuUnavailableException.class,
                            BACKENDS + " names '" + name + "'. Choose among vulkan, metal, dx12 and gl.");
            };
        }
        return bits;
    }

    /** Runs work on the instance or its adapters, in turn with all else that may need OpenGL's context. */
    public static <T> T inTurn(Supplier<T> work) {
        handle();
        return OpenGlContext.inTurn(hasOpenGl, work);
    }

    /** Lends the adapters to {@code action}. They are released when it returns. */
    public static <T> T withAdapters(Function<List<MemorySegment>, T> action) {
        return inTurn(() -> {
            List<MemorySegment> adapters = enumerate();
            try {
                return action.apply(adapters);
            } finally {
                adapters.forEach(adapter -> wgpuAdapterRelease(adapter));
            }
        });
    }

    private static synchronized List<MemorySegment> enumerate() {
        MemorySegment wgpu = handle();
        try (Arena arena = Arena.ofConfined()) {
            // The second call takes no capacity, so leave room for adapters plugged in since the first.
            long room = wgpuInstanceEnumerateAdapters(wgpu, MemorySegment.NULL, MemorySegment.NULL) + 64;
            MemorySegment handles = arena.allocate(ADDRESS, room);
            int count = (int) wgpuInstanceEnumerateAdapters(wgpu, MemorySegment.NULL, handles);
            return IntStream.range(0, count)
                    .mapToObj(i -> handles.getAtIndex(ADDRESS, i))
                    .toList();
        }
    }

    public static Map<String, Long> liveHandles() {
        MemorySegment wgpu = handle();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment report = WGPUGlobalReport.allocate(arena);
            wgpuGenerateReport(wgpu, report);
            Map<String, Long> counts = new TreeMap<>();
            counts.put("surfaces", WGPURegistryReport.numKeptFromUser(WGPUGlobalReport.surfaces(report)));
            List<MemoryLayout> registries = WGPUHubReport.layout().memberLayouts();
            for (int i = 0; i < registries.size(); i++) {
                MemorySegment registry = WGPURegistryReport.asSlice(WGPUGlobalReport.hub(report), i);
                counts.put(registries.get(i).name().orElseThrow(), WGPURegistryReport.numKeptFromUser(registry));
            }
            KEPT.forEach((kind, kept) -> counts.replaceAll(
                    (name, count) -> name.equalsIgnoreCase(kind.name().replace("_", "") + "s") ? count - kept : count));
            return Collections.unmodifiableMap(counts);
        }
    }
}
