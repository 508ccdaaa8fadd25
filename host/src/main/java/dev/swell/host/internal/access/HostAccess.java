package dev.swell.host.internal.access;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.Program;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.Texture;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What the window, export and the command ask of an effect and its renderer. */
public interface HostAccess {
    HostAccess HOST = Access.implementedBeside(Effect.class, HostAccess.class);

    /** Tells whether a file is meant as an effect, or is else a kernel, a pipeline's stages or helpers. */
    boolean isEffect(Path shader);

    /** Compiles any other file, on the adapter with this in its name. Returns what it is, or throws at its first mistake. */
    String checkPart(Path shader, String adapter);

    /** Tells whether an effect has been given a Java side. */
    boolean hasDriver(Effect effect);

    /** Tells whether a shader reads its site's keyboard, and so expects the keys that a window keeps for itself. */
    boolean wantsAllKeys(Effect effect);

    /** Returns a shader's files on disk, its own first, with any tabs that could be added; none for one in a jar. */
    List<Path> shaderFiles(Effect effect);

    /** Returns the image files that were given, then those that the shader names. */
    List<Path> imageFiles(Effect effect);

    /** Returns the image files that a frame's input opens, at any time. */
    Stream<Path> openedFiles(Frame frame);

    /** Returns the film whose sound goes with the last frame: of those that it showed, the first that has any. */
    Optional<Path> audibleFilm(Renderer renderer);

    /** Returns an effect's passes and resources. */
    Program program(Effect effect);

    /** Submits a frame whose samples are kept as floats, NaNs included. */
    void drawUnrounded(Renderer renderer, Frame frame);

    /** Returns the samples of the last such frame. Do not close the texture. */
    Texture unroundedPicture(Renderer renderer);

    /** Gives {@code reader} a buffer as the last frame left it, with its layout. */
    <T> T withBuffer(Renderer renderer, String name, BiFunction<GpuBuffer, DataLayout, T> reader);

    /** Returns, once each, the failures that a live renderer has drawn past. */
    Optional<SwellException> takeProblem(Renderer renderer);
}
