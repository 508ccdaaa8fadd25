package dev.swell.webgpu.support;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SymbolLookup;
import java.util.Arrays;
import java.util.Collections;

/** Calls the system's libraries. On 64-bit Linux, each int, id and pointer travels as one 64-bit word. */
public final class NativeCalls {
    private NativeCalls() {}

    public static long call(SymbolLookup library, String function, long... arguments) {
        var words = Collections.nCopies(arguments.length, JAVA_LONG).toArray(MemoryLayout[]::new);
        try {
            return (long) Linker.nativeLinker()
                    .downcallHandle(library.find(function).orElseThrow(), FunctionDescriptor.of(JAVA_LONG, words))
                    .invokeWithArguments(Arrays.stream(arguments).boxed().toList());
        } catch (Throwable e) {
            throw new AssertionError(function, e);
        }
    }
}
