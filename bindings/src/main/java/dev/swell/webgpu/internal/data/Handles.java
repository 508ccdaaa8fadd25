package dev.swell.webgpu.internal.data;

import static java.lang.invoke.MethodType.methodType;

import dev.swell.webgpu.internal.errors.Failures;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Method handles for the codecs. A record's are joined into one, which the JIT compiles like code written by hand. */
final class Handles {
    /** The type of a writer: bytes, an offset, a value. */
    static final MethodType WRITER = methodType(void.class, byte[].class, int.class, Object.class);

    static final MethodHandle WRITE = method(Codec.class, "write", WRITER);

    private static final MethodHandle SUM = function(Integer.class, "sum", methodType(int.class, int.class, int.class));
    private static final MethodHandle PRESENT =
            function(Handles.class, "present", methodType(Object.class, String.class, Object.class));

    private Handles() {}

    static MethodHandle method(Class<?> owner, String name, MethodType type) {
        try {
            return MethodHandles.lookup().findVirtual(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    static MethodHandle function(Class<?> owner, String name, MethodType type) {
        try {
            return MethodHandles.lookup().findStatic(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    /** Opens an accessor or a constructor of the user's, which need not be public. */
    static MethodHandle open(Executable member) {
        try {
            member.trySetAccessible();
            return member instanceof Method method
                    ? MethodHandles.lookup().unreflect(method)
                    : MethodHandles.lookup().unreflectConstructor((Constructor<?>) member);
        } catch (IllegalAccessException e) {
            Class<?> owner = member.getDeclaringClass();
            throw Failures.invalid(
                    owner.getSimpleName(),
                    "cannot be read; add 'opens " + owner.getPackageName() + " to dev.swell.webgpu;' to its module");
        }
    }

    /** Returns a writer of the part that {@code getter} takes from a value, {@code offset} bytes in. */
    static MethodHandle part(Codec codec, MethodHandle getter, long offset) {
        MethodHandle writer = codec.writer();
        MethodHandle checked = getter.type().returnType().isPrimitive()
                ? getter
                : MethodHandles.filterReturnValue(
                        getter.asType(getter.type().changeReturnType(Object.class)), PRESENT.bindTo(codec.field));
        return MethodHandles.filterArguments(
                writer,
                1,
                MethodHandles.insertArguments(SUM, 1, (int) offset),
                checked.asType(methodType(writer.type().lastParameterType(), Object.class)));
    }

    /** Runs writers in turn. Halves keep the nesting shallow enough to inline. */
    static MethodHandle all(List<MethodHandle> writers) {
        int half = writers.size() / 2;
        return half == 0
                ? writers.stream().findAny().orElse(MethodHandles.empty(WRITER))
                : MethodHandles.foldArguments(
                        all(writers.subList(half, writers.size())), all(writers.subList(0, half)));
    }

    static Object present(String field, @Nullable Object value) {
        if (value == null) {
            throw new NullPointerException(field + " is null");
        }
        return value;
    }

    /** Passes on what an accessor or a constructor threw. */
    static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException runtime ? runtime : new IllegalStateException(thrown);
    }
}
