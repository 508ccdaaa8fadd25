package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_NativeLimits;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.swell.webgpu.ffi.WGPULimits;
import dev.swell.webgpu.ffi.WGPUNativeLimits;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.EnumMap;
import java.util.Map;

/** A {@code WGPULimits} struct with its {@code WGPUNativeLimits} extension, read and written by {@link Limit}. */
final class Limits {
    final MemorySegment struct;
    private final MemorySegment extension;

    Limits(SegmentAllocator memory) {
        struct = WGPULimits.allocate(memory);
        extension = Structs.extension(memory, WGPUNativeLimits.layout(), WGPUSType_NativeLimits());
        WGPULimits.nextInChain(struct, extension);
    }

    Map<Limit, Long> read() {
        Map<Limit, Long> values = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            MemorySegment field = field(limit);
            long value =
                    field.byteSize() == 4 ? Integer.toUnsignedLong(field.get(JAVA_INT, 0)) : field.get(JAVA_LONG, 0);
            values.put(limit, value < 0 ? Long.MAX_VALUE : value);
        }
        return values;
    }

    void set(Limit limit, long value) {
        MemorySegment field = field(limit);
        if (field.byteSize() == 4) {
            field.set(JAVA_INT, 0, (int) value);
        } else {
            field.set(JAVA_LONG, 0, value);
        }
    }

    private MemorySegment field(Limit limit) {
        boolean standard = WGPULimits.layout().memberLayouts().stream()
                .anyMatch(member -> member.name().orElse("").equals(limit.field));
        GroupLayout layout = standard ? WGPULimits.layout() : WGPUNativeLimits.layout();
        PathElement path = PathElement.groupElement(limit.field);
        return (standard ? struct : extension).asSlice(layout.byteOffset(path), layout.select(path));
    }
}
