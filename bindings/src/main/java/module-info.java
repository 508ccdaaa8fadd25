/**
 * WebGPU for Java, over wgpu-native. Start at {@link dev.swell.webgpu.Gpu}.
 *
 * <p>Run with {@code --enable-native-access=dev.swell.webgpu}, or {@code =ALL-UNNAMED} on the class path.
 */
@SuppressWarnings("module") // Swell's host is built after this.
module dev.swell.webgpu {
    requires static java.desktop;
    requires static org.jspecify;

    exports dev.swell.webgpu;
    exports dev.swell.webgpu.ffi;
    exports dev.swell.webgpu.internal.access to
            dev.swell.canvas,
            dev.swell.host;
    exports dev.swell.webgpu.internal.glsl to
            dev.swell.toys;
    exports dev.swell.webgpu.internal.source to
            dev.swell,
            dev.swell.canvas,
            dev.swell.host,
            dev.swell.toys;
    exports dev.swell.webgpu.internal.wgsl to
            dev.swell.host,
            dev.swell.toys;
    exports dev.swell.webgpu.kernels;
}
