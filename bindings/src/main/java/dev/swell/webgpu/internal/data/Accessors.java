package dev.swell.webgpu.internal.data;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the parts of a Java class. JOML's classes are known by their methods, so that the library need not link to them. */
public final class Accessors {
    private Accessors() {}

    static List<Method> ofRecord(Class<?> type) {
        return Stream.of(type.getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toList();
    }

    /** Returns {@code x()} to {@code w()}, a record's components, or {@code m00()} and on, column by column. */
    static List<List<Method>> columns(Class<?> type) {
        if (type.isRecord()) {
            return List.of(ofRecord(type));
        }
        List<List<Method>> columns = new ArrayList<>();
        for (String column : List.of("m0", "m1", "m2", "m3")) {
            columns.add(
                    present(type, Stream.of(0, 1, 2, 3).map(row -> column + row).toList()));
        }
        columns.removeIf(List::isEmpty);
        return columns.isEmpty() ? List.of(present(type, List.of("x", "y", "z", "w"))) : columns;
    }

    private static List<Method> present(Class<?> type, List<String> names) {
        return names.stream()
                .flatMap(name -> Stream.of(type.getMethods())
                        .filter(method -> method.getName().equals(name) && method.getParameterCount() == 0)
                        .limit(1))
                .toList();
    }

    /** Returns the constructor that takes what these methods give. JOML's {@code Vector3fc} is made as a Vector3f. */
    static @Nullable Constructor<?> constructor(Class<?> type, List<Method> accessors) {
        try {
            Class<?> made = type.isInterface()
                    ? Class.forName(type.getName().replaceFirst("c$", ""), true, type.getClassLoader())
                    : type;
            Constructor<?> constructor = made.getDeclaredConstructor(
                    accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
            return type.isRecord() || keepsOrder(constructor, accessors) ? constructor : null;
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    /** Only a record promises this. Another class may take {@code w} first, as many quaternions do. */
    private static boolean keepsOrder(Constructor<?> constructor, List<Method> accessors) {
        try {
            Object probe = Handles.open(constructor)
                    .invokeWithArguments(
                            IntStream.rangeClosed(1, accessors.size()).boxed().toList());
            double last = 0;
            for (Method accessor : accessors) {
                double next = (double) Handles.open(accessor).invoke(probe);
                if (next <= last) {
                    return false;
                }
                last = next;
            }
            return true;
        } catch (Throwable e) {
            throw Handles.unchecked(e);
        }
    }

    /** Returns what {@code maxSpeed} and {@code max_speed} have in common. */
    public static String spelling(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
