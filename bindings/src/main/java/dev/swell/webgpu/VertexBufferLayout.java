package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUVertexAttribute;
import dev.swell.webgpu.ffi.WGPUVertexBufferLayout;
import dev.swell.webgpu.internal.guards.Rules;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** How one vertex buffer's bytes become shader inputs. It is a mutable builder. */
public final class VertexBufferLayout {
    private static final String SUBJECT = "vertex buffer layout";

    private record Attribute(int location, VertexFormat format, int offset) {}

    private final int arrayStride;
    private VertexStepMode stepMode = VertexStepMode.VERTEX;
    private final List<Attribute> attributes = new ArrayList<>();

    /** Describes elements that start {@code arrayStride} bytes apart, one for each vertex. */
    public VertexBufferLayout(int arrayStride) {
        this.arrayStride = Rules.atLeast(SUBJECT, "arrayStride", arrayStride, 0);
    }

    /** Sets whether the buffer advances for each vertex or for each instance. */
    public VertexBufferLayout stepMode(VertexStepMode stepMode) {
        this.stepMode = requireNonNull(stepMode);
        return this;
    }

    /** Feeds {@code @location(location)} from {@code offset} bytes into each element. */
    public VertexBufferLayout attribute(int location, VertexFormat format, int offset) {
        Rules.atLeast(SUBJECT, "location", location, 0);
        Rules.atLeast(SUBJECT, "offset", offset, 0);
        attributes.add(new Attribute(location, requireNonNull(format), offset));
        return this;
    }

    boolean feeds(int location) {
        return attributes.stream().anyMatch(attribute -> attribute.location() == location);
    }

    void write(Call call, MemorySegment layout) {
        MemorySegment array = WGPUVertexAttribute.allocateArray(attributes.size(), call);
        int count = 0;
        for (Attribute attribute : attributes) {
            MemorySegment struct = WGPUVertexAttribute.asSlice(array, count++);
            WGPUVertexAttribute.format(struct, attribute.format().code);
            WGPUVertexAttribute.offset(struct, attribute.offset());
            WGPUVertexAttribute.shaderLocation(struct, attribute.location());
        }
        WGPUVertexBufferLayout.stepMode(layout, stepMode.code);
        WGPUVertexBufferLayout.arrayStride(layout, arrayStride);
        WGPUVertexBufferLayout.attributeCount(layout, count);
        WGPUVertexBufferLayout.attributes(layout, array);
    }
}
