package dev.swell.webgpu.internal.interop;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_NativeLimits;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.swell.webgpu.Limit;
import dev.swell.webgpu.ffi.WGPULimits;
import dev.swell.webgpu.ffi.WGPUNativeLimits;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A {@code WGPULimits} struct with its {@code WGPUNativeLimits} extension, read and written by {@link Limit}. */
public final class LimitsStruct {
    /** Every device of wgpu-native passes 60 components from one stage to the next, which is this many vec4s. */
    private static final long INTER_STAGE_VARIABLES = 15;

    private static final Pattern WORD_START = Pattern.compile("_(\\d?[a-z])");

    public final MemorySegment struct;
    private final MemorySegment extension;

    public LimitsStruct(SegmentAllocator memory) {
        struct = WGPULimits.allocate(memory);
        extension = Structs.extension(memory, WGPUNativeLimits.layout(), WGPUSType_NativeLimits());
        WGPULimits.nextInChain(struct, extension);
    }

    /** Some drivers give all ones for no limit. Asked for again, that would mean the default, so it reads as less. */
    public Map<Limit, Long> read() {
        Map<Limit, Long> values = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            MemorySegment field = field(limit);
            boolean narrow = field.byteSize() == Integer.BYTES;
            long value = narrow ? field.get(JAVA_INT, 0) : field.get(JAVA_LONG, 0);
            values.put(limit, value >= 0 ? value : narrow ? Integer.MAX_VALUE : Long.MAX_VALUE);
        }
        // wgpu-native fills in neither of these. It puts no bound on the sum beyond those on its terms.
        values.put(Limit.MAX_INTER_STAGE_SHADER_VARIABLES, INTER_STAGE_VARIABLES);
        values.put(
                Limit.MAX_BIND_GROUPS_PLUS_VERTEX_BUFFERS,
                values.getOrDefault(Limit.MAX_BIND_GROUPS, 0L) + values.getOrDefault(Limit.MAX_VERTEX_BUFFERS, 0L));
        return values;
    }

    /** Returns WebGPU's name for a limit, such as {@code maxTextureDimension2D}. */
    public static String name(Limit limit) {
        return WORD_START
                .matcher(limit.name().toLowerCase(Locale.ROOT))
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
    }

    public void set(Limit limit, long value) {
        MemorySegment field = field(limit);
        if (field.byteSize() == 4) {
            field.set(JAVA_INT, 0, (int) value);
        } else {
            field.set(JAVA_LONG, 0, value);
        }
    }

    private MemorySegment field(Limit limit) {
        String name = name(limit);
        boolean standard = WGPULimits.layout().memberLayouts().stream()
                .anyMatch(member -> member.name().orElse("").equals(name));
        GroupLayout layout = standard ? WGPULimits.layout() : WGPUNativeLimits.layout();
        PathElement path = PathElement.groupElement(name);
        return (standard ? struct : extension).asSlice(layout.byteOffset(path), layout.select(path));
    }
}
