package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.testing.TestGpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library's refusals of barriers and workgroup memory name lines of the user's own files. */
class WorkgroupRefusalsTest {
    private static final String PASSES = """
            #compute step over 64
            fn pixel(p: vec2f) -> vec4f { return vec4f(1); }
            """;

    @TempDir
    Path folder;

    private void compile(String wgsl) {
        try (Renderer renderer = new Renderer(TestGpu.get(), TestGpu.effect(folder, wgsl + PASSES))) {
            renderer.prepare();
        }
    }

    @Test
    void aBarrierAndItsCauseMayBeInTwoFiles() throws IOException {
        Path part = Files.writeString(folder.resolve("wait.wgsl"), "\nfn wait() { workgroupBarrier(); }");
        Path effect = folder.resolve("effect.wgsl");
        assertThatThrownBy(() -> compile("""
                        #include "wait.wgsl"
                        var<private> own: u32;
                        @compute @workgroup_size(64) fn step() {
                            let spare = own > 9;
                            if !spare { wait(); }
                        }
                        """))
                .hasMessageStartingWith(part + ":2:13: ")
                .hasMessageContaining("`if` on line 5 of " + effect + " depends on `own` on line 4 of " + effect);
    }

    @Test
    void tooMuchWorkgroupMemoryIsRefusedAtItsVariable() {
        assertThatThrownBy(() -> compile("""
                        #include <noise>
                        var<workgroup> tile: array<f32, 262144>;
                        @compute @workgroup_size(64) fn step() { tile[0] = 1; }
                        """))
                .hasMessageStartingWith(folder.resolve("effect.wgsl") + ":2:1: ")
                .hasMessageContaining("1048576 bytes of workgroup memory");
    }
}
