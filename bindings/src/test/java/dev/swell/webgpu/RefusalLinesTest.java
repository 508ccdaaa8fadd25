package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.swell.webgpu.support.Shaders;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What wgpu refuses with no place, or lets through. In each source, § stands just before the mistake. */
class RefusalLinesTest {
    private static final String MAIN = "@compute @workgroup_size(1) fn main";

    /** It has no optional feature. */
    private static Gpu gpu;

    @BeforeAll
    static void open() {
        gpu = Gpu.open();
    }

    @AfterAll
    static void close() {
        gpu.close();
    }

    private static void assertRefusedAtMark(String marked, String words, Runnable build) {
        ShaderException refusal = catchThrowableOfType(ShaderException.class, build::run);
        assertThat(refusal).hasMessageContaining(words).hasMessageNotContaining("our limit");
        assertThat(List.of(refusal.line(), refusal.column())).containsExactly(1, marked.indexOf('§') + 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            var<workgroup> a: §atomic<f32>;                                  ~ only i32 or u32
            var<workgroup> a: array<§atomic<u64>, 2>;                        ~ only i32 or u32
            var<workgroup> a: §atomic<bool>;                                 ~ only i32 or u32
            fn f() { var a: §u64; }                                          ~ the feature SHADER_INT64
            fn f() { var a: §f64; }                                          ~ the feature SHADER_F64
            enable f16; fn f() { var a: §vec2h; }                            ~ the feature SHADER_F16
            fn f() { var a: §ray_query; }                                    ~ ray query, which Swell cannot ask
            fn f() { §subgroupBarrier(); }                                   ~ SUBGROUP and SUBGROUP_BARRIER
            @fragment fn f(§@builtin(view_index) a: i32) {}                  ~ multiview, which Swell cannot ask
            @fragment §@early_depth_test(force) fn f() {}                    ~ SHADER_EARLY_DEPTH_TEST
            var<private> a: §array<array<vec4f, 60000>, 60000>;              ~ 1073741824 bytes
            @group(0) @binding(0) var<storage> a: §array<array<i32>>;        ~ a constant size
            §@group(40) @binding(0) var<storage> a: i32;                     ~ group index 40
            MAIN() { var a = 1; switch a { case 1, §1 {} default {} } }      ~ Multiple
            fn unused() { discard; } fn f() { §discard; } MAIN() { f(); }    ~ for fragment shaders
            @fragment fn f() { §workgroupBarrier(); }                        ~ barriers for compute
            MAIN(@builtin(workgroup_id) a: vec3u, §b: u32) {}                ~ must all have bindings
            @compute §@workgroup_size(0) fn f() {}                           ~ out of range
            @vertex fn f() -> §@location(0) f32 { return 1; }                ~ @builtin(position)
            alias V = vec2f; fn f() { let a = V(1); let b = §V(1, 2, 3); }   ~ components
            """)
    void aModuleIsRefusedAtItsMistake(String source, String words) {
        String marked = source.replace("MAIN", MAIN);
        assertRefusedAtMark(marked, words, () -> gpu.createShaderModule(marked.replace("§", "")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            §var<workgroup> a: array<i32, 262144>; MAIN() { a[n] = 1; }                  ~ 1    ~ 1048576 bytes
            §var<workgroup> a: array<vec3f, n>; MAIN() { a[0].x = 1; }                   ~ 1e6  ~ 16000000 bytes
            var<workgroup> a: array<i32, §n>; MAIN() { a[0] = 1; }                       ~ 0    ~ `n` is 0
            var<workgroup> a: array<i32, §n - 9>; MAIN() { a[0] = 1; }                   ~ 4    ~ the length of 'a'
            @compute §@workgroup_size(n) fn f() {}                                       ~ 5000 ~ maxComputeWorkgroupSizeX
            §@id(7) override m: i32; MAIN() { var a = m; }                               ~ 1    ~ 'm' has no default
            §override m = 7 / n; MAIN() { var a = m; }                                   ~ 0    ~ divides by zero
            MAIN() { var a = n; } §                                                      ~ 3e9  ~ 'n' is i32, which cannot hold
            """)
    void aComputePipelineIsRefusedAtItsMistake(String source, double n, String words) {
        String marked = source.replace("MAIN", MAIN) + "override n = 1;";
        var descriptor = new ComputePipelineDescriptor(gpu.createShaderModule(marked.replace("§", "")));
        assertRefusedAtMark(marked, words, () -> gpu.createComputePipeline(descriptor.constant("n", n)));
    }

    @Test
    void workgroupMemoryIsCountedAsWebGpuCountsIt() {
        long limit = gpu.limit(Limit.MAX_COMPUTE_WORKGROUP_STORAGE_SIZE);
        ShaderModule module = gpu.createShaderModule("""
                override n: u32;
                var<workgroup> flag: u32;
                var<workgroup> tile: array<u32, n>;
                var<workgroup> unused: array<u32, 1000000>;
                """ + MAIN + "() { tile[0] = flag; }");
        long fits = (limit - 16) / 4;
        gpu.createComputePipeline(new ComputePipelineDescriptor(module).constant("n", (double) fits));
        var over = new ComputePipelineDescriptor(module).constant("n", fits + 1.0);
        ShaderException refusal = catchThrowableOfType(ShaderException.class, () -> gpu.createComputePipeline(over));
        assertThat(refusal).hasMessageContainingAll((limit + 16) + " bytes", "maxComputeWorkgroupStorageSize");
        assertThat(refusal.line()).isEqualTo(3);
    }

    /** Lavapipe ends the process on the first. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '"', textBlock = """
            struct V { @builtin(position) p: vec4f, §@location(500) a: f32 } @vertex fn v() -> V { return V(); } ~ past the last
            @vertex fn v(§@location(0) a: vec4f) -> @builtin(position) vec4f { return a; }                       ~ has no attribute
            @fragment fn f(§@location(0) a: vec4f) -> @location(0) vec4f { return a; }                           ~ not among
            @fragment fn f() -> §@location(0) vec4i { return vec4i(); }                                          ~ target 0 takes
            @fragment fn f() -> §@location(70) vec4f { return vec4f(); }                                         ~ past the last
            §override m: f32; @fragment fn f() -> @location(0) vec4f { return vec4f(m); }                        ~ has no default
            """)
    void aRenderPipelineIsRefusedAtItsMistake(String marked, String words) {
        String other = marked.contains("@vertex") ? Shaders.RED.replace(Shaders.COVER, "") : Shaders.COVER;
        assertRefusedAtMark(
                marked,
                words,
                () -> gpu.createRenderPipeline(marked.replace("§", "") + "\n" + other, TextureFormat.RGBA8_UNORM));
    }
}
