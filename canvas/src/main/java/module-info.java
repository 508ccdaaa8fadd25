/**
 * A window and its input for any WebGPU renderer. Start at {@link dev.swell.canvas.Canvas}.
 *
 * <p>Run with {@code --enable-native-access=dev.swell.webgpu,dev.swell.canvas,org.lwjgl,org.lwjgl.sdl}, or {@code
 * =ALL-UNNAMED} on the class path.
 */
module dev.swell.canvas {
    requires transitive dev.swell.webgpu;
    requires static org.jspecify;
    requires transitive java.desktop;
    requires org.lwjgl.sdl;

    // These hold only native libraries, which LWJGL finds only in modules that something requires.
    requires org.lwjgl.natives;
    requires org.lwjgl.sdl.natives;

    exports dev.swell.canvas;
}
