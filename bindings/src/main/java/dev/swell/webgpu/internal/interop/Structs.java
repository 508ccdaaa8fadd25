package dev.swell.webgpu.internal.interop;

import static dev.swell.webgpu.ffi.Wgpu.WGPU_STRLEN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swell.webgpu.ValidationException;
import dev.swell.webgpu.ffi.WGPUChainedStruct;
import dev.swell.webgpu.ffi.WGPUColor;
import dev.swell.webgpu.ffi.WGPUExtent3D;
import dev.swell.webgpu.ffi.WGPUStringView;
import dev.swell.webgpu.internal.errors.Failures;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Conversions between Java values and the small C types that every struct uses. */
public final class Structs {
    private Structs() {}

    /** Copies a {@code WGPUStringView}. */
    public static String string(MemorySegment view) {
        MemorySegment data = WGPUStringView.data(view);
        long length = WGPUStringView.length(view);
        if (data.address() == 0) {
            return "";
        }
        return length == WGPU_STRLEN()
                ? data.getString(0)
                : new String(data.asSlice(0, length).toArray(JAVA_BYTE), UTF_8);
    }

    /** Fills a {@code WGPUStringView}. Null means absent, which wgpu tells apart from empty. */
    public static MemorySegment string(SegmentAllocator memory, MemorySegment view, @Nullable String text) {
        if (text == null) {
            WGPUStringView.length(view, WGPU_STRLEN());
        } else {
            MemorySegment bytes = memory.allocateFrom(text);
            WGPUStringView.data(view, bytes);
            WGPUStringView.length(view, bytes.byteSize() - 1);
        }
        return view;
    }

    /** Allocates an extension struct, all of which begin with a {@code WGPUChainedStruct}. */
    public static MemorySegment extension(SegmentAllocator memory, MemoryLayout layout, int type) {
        MemorySegment struct = memory.allocate(layout);
        WGPUChainedStruct.sType(struct, type);
        return struct;
    }

    public static int bool(boolean value) {
        return value ? 1 : 0;
    }

    public static <E> long bits(Collection<E> flags, ToIntFunction<E> code) {
        long bits = 0;
        for (E flag : flags) {
            bits |= code.applyAsInt(flag);
        }
        return bits;
    }

    public static <E extends @Nullable Object> MemorySegment codes(
            SegmentAllocator memory, Collection<E> values, ToIntFunction<E> code) {
        return memory.allocateFrom(JAVA_INT, values.stream().mapToInt(code).toArray());
    }

    /** Reads a C array of enum values, in order, leaving out those that Java has no name for. */
    public static <E> List<E> enums(MemorySegment array, long count, E[] known, ToIntFunction<E> code) {
        List<E> found = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            int value = array.getAtIndex(JAVA_INT, i);
            Arrays.stream(known).filter(e -> code.applyAsInt(e) == value).forEach(found::add);
        }
        return List.copyOf(found);
    }

    public static void extent(MemorySegment extent, int width, int height, int depth) {
        WGPUExtent3D.width(extent, width);
        WGPUExtent3D.height(extent, height);
        WGPUExtent3D.depthOrArrayLayers(extent, depth);
    }

    public static MemorySegment color(MemorySegment color, double red, double green, double blue, double alpha) {
        WGPUColor.r(color, red);
        WGPUColor.g(color, green);
        WGPUColor.b(color, blue);
        WGPUColor.a(color, alpha);
        return color;
    }

    /** Views a buffer's remaining elements as bytes. */
    public static MemorySegment bytes(java.nio.Buffer data) {
        return bytes(data, false);
    }

    /** Does the same. If the GPU takes {@code singleBytes}, a {@code ByteBuffer} may have any order. */
    public static MemorySegment bytes(java.nio.Buffer data, boolean singleBytes) {
        ByteOrder order = switch (data) {
            case FloatBuffer floats -> floats.order();
            case IntBuffer ints -> ints.order();
            case ShortBuffer shorts -> shorts.order();
            case LongBuffer longs -> longs.order();
            case DoubleBuffer doubles -> doubles.order();
            case CharBuffer chars -> chars.order();
            case ByteBuffer bytes -> singleBytes ? ByteOrder.nativeOrder() : bytes.order();
        };
        if (!order.equals(ByteOrder.nativeOrder())) {
            throw Failures.of(
                    ValidationException.class,
                    "The NIO buffer is " + order
                            + ", and the GPU's numbers are not. Call order(ByteOrder.nativeOrder())"
                            + " on its ByteBuffer before putting or getting numbers, and again on a slice or a duplicate.");
        }
        if (data.position() > 0 && !data.hasRemaining()) {
            throw Failures.of(
                    ValidationException.class,
                    "Nothing remains in the NIO buffer. Call flip() or rewind() on it first.");
        }
        return MemorySegment.ofBuffer(data);
    }
}
