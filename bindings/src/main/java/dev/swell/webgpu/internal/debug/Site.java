package dev.swell.webgpu.internal.debug;

import java.nio.IntBuffer;
import java.util.function.Function;

/**
 * A place in a shader that writes to the log.
 *
 * @param kind the name of its messages' kind
 * @param unit the name of what runs it: a pixel, a thread or a vertex
 * @param expression what is checked there, as the user wrote it
 * @param wording makes a message's text from the words that it wrote, which a fault may have had no room for
 */
public record Site(
        String kind,
        String unit,
        String file,
        int line,
        int column,
        String expression,
        Function<IntBuffer, String> wording) {}
