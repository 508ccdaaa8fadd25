package dev.swell.host.internal.access;

import java.lang.reflect.Constructor;

/** Reaches a package-private implementation. */
final class Access {
    private Access() {}

    static <T> T implementedBeside(Class<?> neighbour, Class<T> type) {
        try {
            Constructor<?> hidden = Class.forName(neighbour.getPackageName() + "." + type.getSimpleName() + "Impl")
                    .getDeclaredConstructor();
            hidden.setAccessible(true);
            return type.cast(hidden.newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.toString(), e);
        }
    }
}
