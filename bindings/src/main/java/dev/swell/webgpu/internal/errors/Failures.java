package dev.swell.webgpu.internal.errors;

import dev.swell.webgpu.GpuException;
import dev.swell.webgpu.ValidationException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Makes the API's exceptions outside its package. Their constructors are not public, since only the library throws them. */
public final class Failures {
    private Failures() {}

    public static ValidationException invalid(Object subject, String rule) {
        return of(ValidationException.class, subject + ": " + rule);
    }

    public static <T extends GpuException> T of(Class<T> type, String message) {
        try {
            return type.cast(MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .findConstructor(type, MethodType.methodType(void.class, String.class))
                    .invoke(message));
        } catch (Throwable e) {
            throw new LinkageError(message, e);
        }
    }
}
