package dev.swell.webgpu.internal.data;

import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.wgsl.Type;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An array of objects, or a list. */
final class ElementsCodec extends Codec {
    private final Class<?> container;
    private final Class<?> declared;

    /** Null where only the elements themselves can tell their class, as in a list that is no record's component. */
    private final @Nullable Codec element;

    private final Map<Class<?>, Codec> byClass = new ConcurrentHashMap<>(2);

    ElementsCodec(Type type, Class<?> container, java.lang.reflect.Type elementType, String field) {
        super(type, field);
        this.container = container;
        declared = raw(elementType);
        element = declared == Object.class ? null : of(type.element(), elementType, field);
    }

    @Override
    public long sizeGiven(Object value) {
        return type instanceof Type.Array ? list(value).size() * type.element().stride() : type.size();
    }

    @Override
    void write(byte[] bytes, int at, Object value) {
        List<?> items = list(value);
        requireCount(items.size(), type.length(), "elements");
        int stride = (int) type.element().stride();
        int place = at;
        Codec codec = element;
        Class<?> last = null;
        for (Object item : items) {
            Handles.present(field, item);
            if (codec == null || (element == null && item.getClass() != last)) {
                last = item.getClass();
                codec = byClass.computeIfAbsent(last, itemClass -> of(type.element(), itemClass, field));
            }
            codec.write(bytes, place, item);
            place += stride;
        }
    }

    @Override
    Object read(byte[] bytes, int at) {
        if (element == null || !(container.isArray() || container == List.class)) {
            throw Failures.invalid(field, "cannot tell what to read into; ask for an array, as in Particle[].class");
        }
        var items = (Object[]) Array.newInstance(declared, count(bytes, at));
        int stride = (int) type.element().stride();
        for (int i = 0; i < items.length; i++) {
            items[i] = element.read(bytes, at + i * stride);
        }
        return container.isArray() ? items : List.of(items);
    }

    private static List<?> list(Object value) {
        return value instanceof Object[] array ? Arrays.asList(array) : (List<?>) value;
    }
}
