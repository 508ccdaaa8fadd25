package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuAdapterAddRef;
import static dev.swell.webgpu.ffi.Wgpu.wgpuAdapterRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceGetFeatures;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceGetLimits;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.internal.DeepStack;
import dev.swell.webgpu.internal.NativeLibrary;
import dev.swell.webgpu.internal.guards.Capabilities;
import dev.swell.webgpu.internal.guards.Lifetime;
import dev.swell.webgpu.internal.guards.QuietExit;
import dev.swell.webgpu.internal.interop.Callbacks;
import dev.swell.webgpu.internal.interop.LimitsStruct;
import dev.swell.webgpu.internal.interop.NativeErrors;
import dev.swell.webgpu.internal.interop.NativeInstance;
import dev.swell.webgpu.internal.interop.Structs;
import dev.swell.webgpu.internal.opengl.OpenGlContext;
import dev.swell.webgpu.internal.texels.TexelLayout;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A device and its queue: the maker and owner of every other object.
 *
 * {@snippet :
 * try (Gpu gpu = Gpu.open()) {
 *     GpuBuffer values = gpu.createBuffer(new float[] {1, 2, 3});
 *     ComputePipeline doubler = gpu.createComputePipeline(wgsl);
 *     gpu.submit(commands -> commands.computePass(
 *             pass -> pass.setPipeline(doubler).bind("values", values).dispatchThreads(3)));
 *     float[] doubled = values.readFloats();
 * }
 * }
 *
 * <p>Any threads may use a device at once. Submitting, writing, mapping, presenting and waiting take turns. Recording
 * commands and compiling shaders and pipelines hold up nobody, except on OpenGL, where compiling takes turns too.
 */
public final class Gpu implements AutoCloseable {
    final MemorySegment handle;
    final MemorySegment adapterHandle;
    final Queue queue;
    final AtomicLong calls = new AtomicLong();
    final BindGroupCache bindGroups = new BindGroupCache();
    final Deque<BoundValues> idleValues = new ConcurrentLinkedDeque<>();
    final OpenSubmits openSubmits = new OpenSubmits();
    final ReadbackBuffers readbacks = new ReadbackBuffers(this);
    final Mipmaps mipmaps = new Mipmaps(this);
    final Capabilities capabilities;
    final boolean onOpenGl;

    /** Whether a vertex stage may write a buffer. */
    final boolean verticesWrite;

    /** How many bind groups the device has beyond the limit that it tells of. */
    final long spareGroups;

    private final Debugger debugger;
    private final String label;
    private final AdapterInfo adapter;
    private final MemorySegment lostToken;
    private final AtomicReference<@Nullable String> loss = new AtomicReference<>();
    private final Lifetime lifetime = new Lifetime();
    private final Set<GpuObject> children = ConcurrentHashMap.newKeySet();
    private final AtomicLong created = new AtomicLong();

    private Gpu(GpuOptions options, GpuOptions.Adapter chosen) {
        label = options.labelOrNumber();
        adapter = chosen.info();
        onOpenGl = adapter.backend() == BackendType.OPENGL || adapter.backend() == BackendType.OPENGLES;
        lostToken = Callbacks.once((reason, message) -> loss.set(message));
        MemorySegment device =
                OpenGlContext.openDevice(onOpenGl, () -> options.requestDevice(chosen, label, lostToken));
        handle = device;
        adapterHandle = chosen.handle();
        wgpuAdapterAddRef(adapterHandle);
        try (Arena arena = Arena.ofConfined()) {
            Set<Feature> features = AdapterInfo.readFeatures(arena, list -> wgpuDeviceGetFeatures(device, list));
            verticesWrite = features.contains(Feature.VERTEX_WRITABLE_STORAGE);
            var granted = new LimitsStruct(arena);
            wgpuDeviceGetLimits(device, granted.struct);
            capabilities = new Capabilities(options.askedAmong(features), options.asAsked(granted.read()));
            spareGroups =
                    granted.read().getOrDefault(Limit.MAX_BIND_GROUPS, 0L) - capabilities.limit(Limit.MAX_BIND_GROUPS);
        }
        queue = new Queue(this, device);
        debugger = new Debugger(this, options.debug);
        QuietExit.watch(queue);
    }

    /**
     * Opens the fastest adapter, with its best limits and no optional features.
     *
     * @throws GpuUnavailableException if there is no adapter or no native library
     */
    public static Gpu open() {
        return open(new GpuOptions());
    }

    /**
     * Opens the fastest adapter that meets {@code options}.
     *
     * @throws GpuUnavailableException if none does, with the reason for each
     */
    public static Gpu open(GpuOptions options) {
        return GpuOptions.withAdapters(adapters -> new Gpu(options, options.choose(adapters, _ -> true)));
    }

    /**
     * Opens the fastest adapter that meets {@code options} and can draw on a window. On a machine with two GPUs, one may
     * be unable to. The window must have no surface yet.
     *
     * @throws GpuUnavailableException if none does, with the reason for each
     */
    public static Gpu open(GpuOptions options, SurfaceSource window) {
        return NativeInstance.inTurn(() -> window.withPresentTest(
                presents -> GpuOptions.withAdapters(adapters -> new Gpu(options, options.choose(adapters, presents)))));
    }

    /**
     * {@return this machine's adapters: discrete GPUs, then integrated ones, then software} The list may be empty.
     *
     * @throws GpuUnavailableException if there is no native library
     */
    public static List<AdapterInfo> adapters() {
        return GpuOptions.withAdapters(
                adapters -> adapters.stream().map(GpuOptions.Adapter::info).toList());
    }

    /**
     * {@return wgpu's own count of unreleased handles in this process, by kind, such as "buffers"} Compare two of
     * these to find a leak. It leaves out what a device keeps for reading back and for drawing mipmaps.
     */
    public static Map<String, Long> liveHandles() {
        return NativeInstance.liveHandles();
    }

    /** {@return the version of wgpu-native that this library runs on} */
    public static String nativeVersion() {
        return NativeLibrary.VERSION;
    }

    /** {@return the adapter that this device runs on} */
    public AdapterInfo adapter() {
        return adapter;
    }

    /** {@return the optional features that were asked for and are turned on} */
    public Set<Feature> features() {
        return capabilities.features;
    }

    /** {@return this device's value of {@code limit}} */
    public long limit(Limit limit) {
        return capabilities.limit(limit);
    }

    /** {@return what this device's shaders print, and the faults that {@link GpuOptions#debug} finds in them} */
    public Debugger debugger() {
        return debugger;
    }

    /** {@return the nanoseconds in one tick of a timestamp query} */
    public double timestampPeriod() {
        return queue.timestampPeriod;
    }

    /**
     * {@return how many objects this device has ever created} It includes those that it keeps for itself, as for
     * {@link PassEncoder#bind}, and leaves out encoders and a surface frame's texture and default view.
     */
    public long objectsCreated() {
        return created.get();
    }

    /** Creates a buffer. */
    public GpuBuffer createBuffer(BufferDescriptor descriptor) {
        return create(descriptor::create);
    }

    /** Creates a buffer of zeros. See {@link BufferDescriptor#usage} for the default usage. */
    public GpuBuffer createBuffer(long size, BufferUsage... usage) {
        return createBuffer(new BufferDescriptor(size).usage(usage));
    }

    /** Creates a buffer that holds a copy of {@code contents}. With no usage it is a storage buffer. */
    public GpuBuffer createBuffer(MemorySegment contents, BufferUsage... usage) {
        return createBuffer(new BufferDescriptor(contents).usage(usage));
    }

    /** Creates a buffer that holds a copy of {@code contents}. With no usage it is a storage buffer. */
    public GpuBuffer createBuffer(float[] contents, BufferUsage... usage) {
        return createBuffer(MemorySegment.ofArray(contents), usage);
    }

    /** Creates a buffer that holds a copy of {@code contents}. With no usage it is a storage buffer. */
    public GpuBuffer createBuffer(int[] contents, BufferUsage... usage) {
        return createBuffer(MemorySegment.ofArray(contents), usage);
    }

    /** Creates a buffer that holds a copy of {@code contents}. With no usage it is a storage buffer. */
    public GpuBuffer createBuffer(short[] contents, BufferUsage... usage) {
        return createBuffer(MemorySegment.ofArray(contents), usage);
    }

    /** Creates a buffer that holds a copy of {@code contents}. With no usage it is a storage buffer. */
    public GpuBuffer createBuffer(byte[] contents, BufferUsage... usage) {
        return createBuffer(MemorySegment.ofArray(contents), usage);
    }

    /** Creates a buffer of {@code f64}. For {@code f32}, give the doubles with their {@link DataLayout}. */
    public GpuBuffer createBuffer(double[] contents, BufferUsage... usage) {
        return createBuffer(MemorySegment.ofArray(contents), usage);
    }

    /** Creates a buffer of 64-bit integers. For 32 bits, give the longs with their {@link DataLayout}. */
    public GpuBuffer createBuffer(long[] contents, BufferUsage... usage) {
        return createBuffer(MemorySegment.ofArray(contents), usage);
    }

    /** Creates a buffer that holds a record, a list or any other value, as the shader lays it out. */
    public GpuBuffer createBuffer(DataLayout layout, Object contents, BufferUsage... usage) {
        return createBuffer(layout.pack(contents), usage);
    }

    /**
     * Creates a buffer that holds a copy of what remains in {@code contents}, whose position does not move. Its order
     * must be {@code ByteOrder.nativeOrder()}.
     */
    public GpuBuffer createBuffer(java.nio.Buffer contents, BufferUsage... usage) {
        return createBuffer(Structs.bytes(contents), usage);
    }

    /** Creates a texture. */
    public Texture createTexture(TextureDescriptor descriptor) {
        return create(descriptor::create);
    }

    /** Creates a 2D texture. See {@link TextureDescriptor#usage} for the default usage. */
    public Texture createTexture(int width, int height, TextureFormat format, TextureUsage... usage) {
        return createTexture(new TextureDescriptor(width, height, format).usage(usage));
    }

    /** Creates a sampler. */
    public Sampler createSampler(SamplerDescriptor descriptor) {
        return create(descriptor::create);
    }

    /**
     * Compiles WGSL, GLSL or SPIR-V.
     *
     * @throws ShaderException with the position and the reason, if it does not compile
     */
    public ShaderModule createShaderModule(ShaderSource source) {
        ShaderSource whole = source.gathered(_ -> {});
        return DeepStack.run(whole.length(), () -> create(whole::create));
    }

    /**
     * Compiles WGSL.
     *
     * @throws ShaderException with the position and the reason, if it does not compile
     */
    public ShaderModule createShaderModule(String wgsl) {
        return createShaderModule(ShaderSource.wgsl(wgsl));
    }

    /** Creates an explicit layout for bind groups, which several pipelines can then share. */
    public BindGroupLayout createBindGroupLayout(BindGroupLayoutDescriptor descriptor) {
        return create(descriptor::create);
    }

    /** Creates a bind group. */
    public BindGroup createBindGroup(BindGroupDescriptor descriptor) {
        return create(descriptor::create);
    }

    /**
     * Creates a bind group with {@code resources} at the layout's bindings, from the lowest number up. Where an automatic
     * layout leaves out bindings that the WGSL does not use, give a resource for all of those too, or for none.
     */
    public BindGroup createBindGroup(BindGroupLayout layout, BindingResource... resources) {
        var descriptor = new BindGroupDescriptor(layout);
        layout.numbers.place(layout, resources).forEach(descriptor::entry);
        return createBindGroup(descriptor);
    }

    /** Creates an explicit layout for pipelines. */
    public PipelineLayout createPipelineLayout(PipelineLayoutDescriptor descriptor) {
        return create(descriptor::create);
    }

    /** Creates an explicit layout for pipelines from the layouts of groups 0, 1, 2 and so on. */
    public PipelineLayout createPipelineLayout(BindGroupLayout... groups) {
        return createPipelineLayout(new PipelineLayoutDescriptor(groups));
    }

    /** Creates a compute pipeline. */
    public ComputePipeline createComputePipeline(ComputePipelineDescriptor descriptor) {
        return descriptor.build(this, descriptor::create);
    }

    /** Creates a compute pipeline, with an automatic layout, from WGSL that has one compute entry point. */
    public ComputePipeline createComputePipeline(String wgsl) {
        return createComputePipeline(ShaderSource.wgsl(wgsl));
    }

    /** Creates a compute pipeline, with an automatic layout, from a shader that has one compute entry point. */
    public ComputePipeline createComputePipeline(ShaderSource source) {
        try (ShaderModule module = createShaderModule(source)) {
            return createComputePipeline(new ComputePipelineDescriptor(module));
        }
    }

    /** Creates a render pipeline. */
    public RenderPipeline createRenderPipeline(RenderPipelineDescriptor descriptor) {
        return descriptor.build(this, descriptor::create);
    }

    /**
     * Creates a pipeline that draws triangles to one target, with an automatic layout and no vertex buffers, from WGSL
     * that has one vertex and one fragment entry point.
     */
    public RenderPipeline createRenderPipeline(String wgsl, TextureFormat target) {
        return createRenderPipeline(ShaderSource.wgsl(wgsl), target);
    }

    /** Creates a pipeline as {@link #createRenderPipeline(String, TextureFormat)} does, from a file or another source. */
    public RenderPipeline createRenderPipeline(ShaderSource source, TextureFormat target) {
        try (ShaderModule module = createShaderModule(source)) {
            return createRenderPipeline(new RenderPipelineDescriptor(module).target(requireNonNull(target)));
        }
    }

    /**
     * Compiles one function of a WGSL shader, for a test to call with Java's values.
     *
     * @param result the class to read its result as, such as {@code float.class}, {@code float[].class} or a record's
     * @throws ShaderException if the shader does not compile, or Java has no values for the function's
     */
    public <R> ShaderFunction<R> createFunction(ShaderSource source, String name, Class<R> result) {
        return new ShaderFunction<>(this, source, requireNonNull(name), result);
    }

    /** Creates a set of queries. */
    public QuerySet createQuerySet(QuerySetDescriptor descriptor) {
        return create(descriptor::create);
    }

    /** Creates a set of {@code count} occlusion or timestamp queries. */
    public QuerySet createQuerySet(QueryType type, int count) {
        return createQuerySet(new QuerySetDescriptor(type, count));
    }

    /** Records draws once, for {@link RenderPassEncoder#executeBundles} to replay in any number of passes. */
    public RenderBundle createRenderBundle(RenderBundleDescriptor descriptor, Consumer<RenderBundleEncoder> draws) {
        return create(call -> descriptor.create(call, draws));
    }

    /** Creates a reusable way to bring back textures or regions of this size and format. */
    public Readback createReadback(int width, int height, TextureFormat format) {
        return new Readback(this, TexelLayout.of("readback", format, TextureAspect.ALL, width, height, 1));
    }

    /** Creates a reusable way to bring back {@code region}, or any other of its size and format. */
    public Readback createReadback(TextureRegion region) {
        return new Readback(this, region.layout());
    }

    /** Creates a surface on a native window, which must outlive it. A window has one surface at a time. */
    public Surface createSurface(SurfaceSource source) {
        return create(source::create);
    }

    /**
     * Records commands on this thread and sends them to the GPU, without waiting for it. If {@code commands} throws or
     * records something invalid, nothing is sent. On Metal a submit of more than about 1,000 passes goes in parts, and a
     * mistake in one leaves those before it sent.
     *
     * <p>A submit inside the lambda of another is sent at once. If it uses a buffer or a texture that the outer one's
     * commands already use, those are sent before it.
     */
    public Submission submit(Consumer<CommandEncoder> commands) {
        return submit(commands, openSubmits.onThisThread());
    }

    /** Submits after what any of {@code outer} has recorded for the same memory. */
    Submission submit(Consumer<CommandEncoder> commands, List<PendingSubmit> outer) {
        Submission submission;
        boolean logs;
        try (var call = Call.ofSubmit(this);
                var pending = new PendingSubmit(call)) {
            call.pending = pending;
            pending.record(commands);
            for (int i = 0; i < outer.size(); i++) {
                outer.get(i).goBefore(pending);
            }
            submission = queue.submit(pending, pending.unsentParts());
            logs = pending.logs;
        }
        if (logs) {
            debugger.collect();
        }
        return submission;
    }

    /** Sends any writes that are still queued, and blocks until the GPU has finished all its work. */
    public void waitIdle() {
        try (var _ = new Call(this)) {
            queue.waitIdle();
        }
    }

    /** {@return the native {@code WGPUDevice}, valid until this closes} See {@link GpuObject#handle()}. */
    public MemorySegment handle() {
        requireUsable();
        return handle;
    }

    /** {@return the native {@code WGPUQueue}, valid until this closes} */
    public MemorySegment queueHandle() {
        requireUsable();
        return queue.handle;
    }

    /** {@return the native {@code WGPUAdapter}, valid until this closes} */
    public MemorySegment adapterHandle() {
        requireUsable();
        return adapterHandle;
    }

    /** {@return the process's native {@code WGPUInstance}, which is never released} */
    public static MemorySegment instanceHandle() {
        return NativeInstance.handle();
    }

    /**
     * Throws the first error that this thread's raw {@code ffi} calls have raised since the last check. The safe API
     * needs no such call, and makes it on entry.
     */
    public void checkErrors() {
        NativeErrors.check("an earlier raw call on this thread");
    }

    /** {@return whether this device has been closed} */
    public boolean isClosed() {
        return lifetime.isClosed();
    }

    /** Waits for submitted work, then closes every object of this device, and the device. Closing again does nothing. */
    @Override
    public void close() {
        if (!lifetime.close()) {
            return;
        }
        try {
            queue.drain();
            QuietExit.forget(queue);
            closeAll(List.copyOf(children));
        } finally {
            release();
        }
    }

    /** Closes every object even if one refuses, as a buffer does whose mapping another thread is using. */
    private static void closeAll(List<GpuObject> objects) {
        GpuException refusal = null;
        for (GpuObject object : objects) {
            try {
                object.close();
            } catch (GpuException e) {
                refusal = e;
            }
        }
        if (refusal != null) {
            throw refusal;
        }
    }

    /** {@return the label, as error messages give it} */
    @Override
    public String toString() {
        return "device '" + label + "'";
    }

    <T extends GpuObject> T create(Function<Call, T> factory) {
        try (var call = new Call(this)) {
            T object = adopt(OpenGlContext.inTurn(onOpenGl, () -> factory.apply(call)));
            created.incrementAndGet();
            return object;
        }
    }

    <T extends GpuObject> T adopt(T object) {
        children.add(object);
        if (isClosed()) { // Another thread closed the device, perhaps too soon to see this object.
            object.close();
            requireUsable();
        }
        return object;
    }

    void disown(GpuObject object) {
        children.remove(object);
    }

    boolean isLost() {
        return loss.get() != null;
    }

    void requireUsable() {
        if (isClosed()) {
            throw new ValidationException(this, "used after it was closed");
        }
        if (isLost()) {
            throw new DeviceLostException(this + " is lost: " + loss.get());
        }
    }

    void retain() {
        do {
            requireUsable();
        } while (!lifetime.retain());
    }

    void release() {
        if (lifetime.release()) {
            OpenGlContext.releaseDevice(onOpenGl, handle, () -> {
                queue.free();
                wgpuAdapterRelease(adapterHandle);
            });
            Callbacks.forget(lostToken);
        }
    }
}
