package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUTextureFormat_Undefined;
import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A mutable builder that describes one object or pass. Every setter returns the same builder.
 *
 * @param <T> the builder's own type
 */
public abstract sealed class Descriptor<T extends Descriptor<T>>
        permits BindGroupDescriptor,
                BindGroupLayoutDescriptor,
                BufferDescriptor,
                GpuOptions,
                PassDescriptor,
                PipelineDescriptor,
                PipelineLayoutDescriptor,
                QuerySetDescriptor,
                RenderBundleDescriptor,
                SamplerDescriptor,
                ShaderSource,
                SurfaceSource,
                TextureDescriptor,
                TextureViewDescriptor {
    private static final AtomicLong UNNAMED = new AtomicLong();

    @Nullable
    String label;

    Descriptor() {}

    /** Names the object in error messages and GPU debuggers. Without a label it gets a number, such as "#7". */
    public final T label(String label) {
        this.label = requireNonNull(label);
        return self();
    }

    final String labelOrNumber() {
        return label != null ? label : "#" + UNNAMED.incrementAndGet();
    }

    @SuppressWarnings("unchecked") // Each permitted subclass passes itself as T.
    final T self() {
        return (T) this;
    }

    static int formatCode(@Nullable TextureFormat format) {
        return format != null ? format.code : WGPUTextureFormat_Undefined();
    }
}
