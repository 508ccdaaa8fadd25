/**
 * What a shader under debugging tells the CPU: the log in GPU memory, the places that write to it, and the wording of
 * what they wrote. The code that makes a shader do so is written by {@code repair.Instrumentation}.
 */
@NullMarked
package dev.swell.webgpu.internal.debug;

import org.jspecify.annotations.NullMarked;
