package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.internal.opengl.OpenGlLayouts;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenGlLayoutsTest {
    private static void check(String members, String space, String type) {
        OpenGlLayouts.check(
                Wgsl.read("struct S { %s } @group(0) @binding(0) var<%s> data: %s;".formatted(members, space, type)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: f32, @align(16) b: f32 | uniform | S        | @align or @size in S
            @size(16) a: f32          | storage | array<S> | @align or @size in S
            m: mat2x2f                | uniform | S        | mat2x2<f32> in a uniform
            """)
    void aLayoutThatGlslWouldChangeIsRefused(String members, String space, String type, String words) {
        assertThatThrownBy(() -> check(members, space, type)).hasMessageContainingAll("'data'", words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: vec3f, b: f32, @align(16) c: f32 | uniform | S
            m: mat2x2f                          | storage | array<S>
            m: mat2x3f                          | uniform | S
            """)
    void aLayoutThatGlslSharesIsAccepted(String members, String space, String type) {
        assertThatCode(() -> check(members, space, type)).doesNotThrowAnyException();
    }
}
