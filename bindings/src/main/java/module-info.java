/**
 * WebGPU for Java, over wgpu-native. Start at {@link dev.swell.webgpu.Gpu}.
 *
 * <p>Run with {@code --enable-native-access=dev.swell.webgpu}, or {@code =ALL-UNNAMED} on the class path.
 */
module dev.swell.webgpu {
    requires static java.desktop;
    requires static org.jspecify;

    exports dev.swell.webgpu;
    exports dev.swell.webgpu.ffi;
}
