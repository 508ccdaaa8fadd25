package natives;

import java.util.List;
import java.util.Optional;

/**
 * A system and processor that upstream builds wgpu-native for.
 *
 * @param target upstream's name for it
 * @param conda conda's name for it
 * @param arch what a JVM there gives as os.arch
 * @param library the library's file name, which differs from system to system
 */
record Platform(String target, String conda, String arch, String library) {
    static final List<Platform> ALL = List.of(
            new Platform("linux-x86_64", "linux-64", "amd64", "libwgpu_native.so"),
            new Platform("linux-aarch64", "linux-aarch64", "aarch64", "libwgpu_native.so"),
            new Platform("macos-x86_64", "osx-64", "x86_64", "libwgpu_native.dylib"),
            new Platform("macos-aarch64", "osx-arm64", "aarch64", "libwgpu_native.dylib"),
            new Platform("windows-x86_64-msvc", "win-64", "amd64", "wgpu_native.dll"),
            new Platform("windows-aarch64-msvc", "win-arm64", "aarch64", "wgpu_native.dll"));

    /** Returns this JVM's, which is not the machine's where an x86-64 JDK runs on an ARM processor. */
    static Optional<Platform> ofThisJvm() {
        return ALL.stream()
                .filter(platform -> System.getProperty("os.name").regionMatches(true, 0, platform.target, 0, 3)
                        && System.getProperty("os.arch").equals(platform.arch))
                .findFirst();
    }

    String zip() {
        return "wgpu-" + target + "-release.zip";
    }
}
