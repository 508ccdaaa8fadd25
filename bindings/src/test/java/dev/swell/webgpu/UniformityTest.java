package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.swell.webgpu.internal.DeepStack;
import dev.swell.webgpu.internal.uniformity.Uniformity;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import dev.swell.webgpu.support.GpuTest;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A barrier is refused where only some of a workgroup's threads may reach it, and nowhere else. */
class UniformityTest extends GpuTest {
    private static final String DECLARATIONS = """
            @group(0) @binding(0) var<storage, read_write> written: array<u32>;
            @group(0) @binding(1) var<storage> given: array<u32>;
            @group(0) @binding(2) var<uniform> count: u32;
            @group(0) @binding(3) var image: texture_storage_2d<r32uint, read_write>;
            var<workgroup> tile: array<u32, 64>;
            var<workgroup> votes: atomic<u32>;
            var<private> own: u32;
            fn wait() -> bool { workgroupBarrier(); return true; }
            fn wait_if(a: u32, b: u32) { if a > 0 { storageBarrier(); } }
            fn wait_at(p: ptr<function, u32>) { if *p > 0 { storageBarrier(); } }
            fn first(a: u32, b: u32) -> u32 { return a; }
            fn put(p: ptr<function, u32>, value: u32) -> bool { *p = value; return true; }
            fn leave_if(a: u32) { if a > 0 { return; } own = 1; }
            fn fetch(p: ptr<workgroup, u32>) -> u32 { return *p; }
            """;

    /** {@code i} differs between threads, and {@code group} does not. */
    private static String kernel(String statements) {
        return DECLARATIONS + """
                @compute @workgroup_size(64)
                fn main(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {
                %s }""".formatted(statements);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            if i < 9 { wait(); }                                                            ~ if       ~ i
            if count > 0 {} else if i > 0 { return; } wait();                               ~ if       ~ i
            switch i { case 0 { return; } default {} } wait();                              ~ switch   ~ i
            for (var k = i; k < 64; k += 8) { wait(); }                                     ~ for      ~ i
            while written[0] > 0 { wait(); }                                                ~ while    ~ written
            loop { wait(); if i > 0 { break; } }                                            ~ if       ~ i
            loop { wait(); continuing { break if own > 0; } }                               ~ break if ~ own
            for (var k = 0; k < 3; k++) { if i > 0 { continue; } wait(); }                  ~ if       ~ i
            for (var k = 0u; k < i; k++) { if count > 0 { return; } } wait();               ~ if       ~ i
            var a = 0u; var b = 0u; loop { if a > 0 { wait(); } a = b; b = i; }             ~ if       ~ i
            var a = 0u; loop { a = i; if count > 0 { break; } a = 0; } wait_if(a, 0);       ~ if       ~ i
            var a = i; loop { if count > 0 { break; } a = 0; break; } wait_if(a, 0);        ~ if       ~ i
            var a = 0u; if i > 0 { a = 1; } wait_if(a, 0);                                  ~ if       ~ i
            var a = vec2(i); a.x = 0; wait_if(a.x, 0);                                      ~ if       ~ i
            var a = array(0u, 0u); let p = &a[i]; *p = 1; wait_if(a[0], 0);                 ~ if       ~ i
            _ = i > 0 && wait();                                                            ~ &&       ~ i
            var a = i; _ = count > 0 || put(&a, 0); wait_at(&a);                            ~ if       ~ i
            var a = 0u; put(&a, i); wait_at(&a);                                            ~ if       ~ i
            wait_if(first(i, 0), 0);                                                        ~ if       ~ i
            wait_if(given[i], 0);                                                           ~ if       ~ i
            wait_if(fetch(&tile[0]), 0);                                                    ~ if       ~ tile
            wait_if(atomicLoad(&votes), 0);                                                 ~ if       ~ atomicLoad
            wait_if(subgroupAdd(1u), 0);                                                    ~ if       ~ subgroupAdd
            wait_if(textureLoad(image, vec2(0)).x, 0);                                      ~ if       ~ textureLoad
            if i > 0 { own = workgroupUniformLoad(&tile[0]); }                              ~ if       ~ i
            own = workgroupUniformLoad(&tile[i]);                                           ~ pointer  ~ i
            """)
    void aBarrierThatSomeThreadsMayMissIsRefused(String statements, String branch, String cause) {
        Wgsl shader = Wgsl.read(kernel(statements));
        SourceException refusal = catchThrowableOfType(SourceException.class, () -> Uniformity.check(shader));
        assertThat(refusal).hasMessageContainingAll(branch, "depends on `" + cause + "`");
        assertThat(shader.text.substring(refusal.start())).matches("(?s)\\w+(Barrier|UniformLoad)\\(.*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            if i < 9 { tile[i] = 1; } wait();
            if group.x > count || given[group.y] > arrayLength(&written) { return; } wait();
            if count > 0 { return; } else if i > 0 { own = 1; } wait();
            switch i { case 0 { break; } default { own = 1; } } wait();
            for (var k = i; k < 64; k += 8) { if k == 9 { break; } if k == 7 { continue; } } wait();
            for (var k = 0u; k < count; k++) { wait(); if i < k { tile[i]++; } }
            loop { wait(); if i > 0 { break; } break; }
            var a = i; a = 0; wait_if(a, i);
            var a = i; if count > 0 { a = 1; } else { a = 2; } wait_at(&a);
            var a = 0u; if count > 0 { a = i; return; } wait_at(&a);
            var a = i; loop { a = 0; if count > 0 { break; } a = i; } wait_at(&a);
            var a = i; put(&a, count); wait_at(&a);
            var a = vec2(i); let p = &a; p.yx = vec2(1); wait_if(a.x, 0);
            _ = count > 0 && wait() && i > 0; _ = (i > 0) & wait();
            leave_if(i); wait_if(first(count, i), 0);
            if workgroupUniformLoad(&tile[count]) > 0 { wait(); }
            return; if i > 0 { wait(); }
            """)
    void aBarrierThatAllThreadsReachIsAccepted(String statements) {
        assertThatCode(() -> gpu.createShaderModule(kernel(statements))).doesNotThrowAnyException();
    }

    @Test
    void aRefusalHasTheLinesOfTheBarrierTheBranchAndTheCause() {
        ShaderException refusal = catchThrowableOfType(ShaderException.class, () -> gpu.createShaderModule("""
                @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
                    let spare = id.x >= 10;
                    if spare { return; }
                    workgroupBarrier();
                }"""));
        assertThat(refusal.line()).isEqualTo(4);
        assertThat(refusal.reason()).contains("the `if` on line 3 depends on `id` on line 2");
    }

    @Test
    void aStructOfBuiltInValuesCountsAsOne() {
        String wgsl = """
                struct Ids { @builtin(workgroup_id) group: vec3u, @builtin(%s) other: vec3u }
                @compute @workgroup_size(64) fn main(ids: Ids) { if ids.group.x > 0 { workgroupBarrier(); } }""";
        gpu.createShaderModule(wgsl.formatted("num_workgroups"));
        assertRefused(() -> gpu.createShaderModule(wgsl.formatted("local_invocation_id")), "a parameter of its own");
    }

    /** An analysis that joined every variable at every break would need 400 million edges for this. */
    @Test
    void manyVariablesAndManyBranchesDoNotMultiply() {
        String wgsl = kernel(repeat("var v%d = 0u;") + "loop {" + repeat("v%d = i; if count > 0 { break; }")
                + "} wait_if(v19999, 0);");
        assertThat(catchThrowableOfType(
                        SourceException.class,
                        () -> DeepStack.run(0, () -> {
                            Uniformity.check(Wgsl.read(wgsl));
                            return wgsl;
                        })))
                .hasMessageContaining("depends on `i`");
    }

    private static String repeat(String statement) {
        return IntStream.range(0, 20_000).mapToObj(statement::formatted).collect(Collectors.joining());
    }
}
