package dev.swell.webgpu.internal.interop;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.stream.LongStream;

/** Asks the Vulkan loader what wgpu does not tell: it ends the process on a window system that no driver supports. */
@SuppressWarnings("restricted")
public final class VulkanLoader {
    /** The size of {@code VkExtensionProperties}, which starts with the name. */
    private static final long PROPERTIES_BYTES = 260;

    private static final int MOST_EXTENSIONS = 256;

    private VulkanLoader() {}

    /** Tells whether any driver has an instance extension. Call it on Unix only, where there is a Vulkan adapter. */
    public static boolean offers(String extension) {
        try (Arena arena = Arena.ofConfined()) {
            MethodHandle enumerate = Linker.nativeLinker()
                    .downcallHandle(
                            SymbolLookup.libraryLookup("libvulkan.so.1", arena)
                                    .find("vkEnumerateInstanceExtensionProperties")
                                    .orElseThrow(),
                            FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, ADDRESS));
            MemorySegment count = arena.allocateFrom(JAVA_INT, MOST_EXTENSIONS);
            MemorySegment all = arena.allocate(MOST_EXTENSIONS * PROPERTIES_BYTES, Integer.BYTES);
            enumerate.invokeExact(MemorySegment.NULL, count, all);
            return LongStream.range(0, count.get(JAVA_INT, 0))
                    .anyMatch(i -> all.getString(i * PROPERTIES_BYTES).equals(extension));
        } catch (Throwable e) {
            throw new IllegalStateException("cannot list Vulkan's extensions", e);
        }
    }
}
