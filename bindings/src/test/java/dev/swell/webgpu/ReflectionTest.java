package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.ShaderReflection.Binding;
import dev.swell.webgpu.ShaderReflection.EntryPoint;
import dev.swell.webgpu.ShaderReflection.Location;
import dev.swell.webgpu.ShaderReflection.OverrideConstant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReflectionTest {
    private static final ShaderReflection SHADER = ShaderReflection.of("""
            \uFEFFenable f16;
            @compute @workgroup_size(lanes * 2, ROWS) fn step() { let sky = 1; advance(); }
            fn advance() { world.cells[0].tint = vec3h(); }
            const ROWS = SIZE.y / 2; const SIZE = vec2(8u, 6);
            @id(ROWS) override lanes = 16u; override gain: f32;
            alias Cells = array<Cell>;
            struct Cell { tint: vec3h, @align(16) turn: mat3x2h, @size(20) mass: f32, frame: mat3x3f }
            struct World { count: atomic<u32>, cells: Cells }
            @group(1) @binding(ROWS) var<storage, read_write> world: World;
            @group(0) @binding(0) var<uniform> sun: vec4f;
            @group(0) @binding(2) var sky: texture_cube<f32>;
            struct Corner { @builtin(vertex_index) i: u32, @location(ROWS) at: vec3f }
            @vertex fn place(corner: Corner, @location(0) bone: vec2u) -> @builtin(position) vec4f { return sun; }
            @fragment fn shade() -> @location(1) vec4i { _ = sky; return vec4i(); }
            """);

    private static final Binding WORLD = new Binding("world", 1, 3, "World", Optional.of(BufferBindingType.STORAGE));
    private static final Binding SUN = new Binding("sun", 0, 0, "vec4<f32>", Optional.of(BufferBindingType.UNIFORM));
    private static final Binding SKY = new Binding("sky", 0, 2, "texture_cube<f32>", Optional.empty());

    @Test
    void aShaderTellsWhatItDeclares() {
        assertThat(SHADER.bindings()).containsExactly(WORLD, SUN, SKY);
        assertThat(SHADER.overrides())
                .containsExactly(
                        new OverrideConstant("lanes", OptionalInt.of(3), "u32", OptionalDouble.of(16)),
                        new OverrideConstant("gain", OptionalInt.empty(), "f32", OptionalDouble.empty()));
        assertThat(SHADER.entryPoints())
                .containsExactly(
                        new EntryPoint(
                                "step", ShaderStage.COMPUTE, List.of(32, 3, 1), List.of(), List.of(), List.of(WORLD)),
                        new EntryPoint(
                                "place",
                                ShaderStage.VERTEX,
                                List.of(),
                                List.of(new Location("at", 3, "vec3<f32>"), new Location("bone", 0, "vec2<u32>")),
                                List.of(),
                                List.of(SUN)),
                        new EntryPoint(
                                "shade",
                                ShaderStage.FRAGMENT,
                                List.of(),
                                List.of(),
                                List.of(new Location("", 1, "vec4<i32>")),
                                List.of(SKY)));
        assertThat(SHADER.constant("SIZE.x * ROWS")).isEqualTo(24);
    }

    @Test
    void layoutsFollowTheSpecification() {
        DataLayout cell = SHADER.layoutOf("Cell");
        assertThat(cell.members()).map(DataLayout.Member::offset).containsExactly(0L, 16L, 28L, 48L);
        assertThat(List.of(
                        cell.size(),
                        cell.alignment(),
                        cell.member("frame").layout().stride()))
                .containsExactly(96L, 16L, 16L);
        DataLayout world = SHADER.layoutOf("world");
        assertThat(List.of(
                        world.size(),
                        world.size(10),
                        SHADER.layoutOf("array<vec3f, ROWS>").size()))
                .containsExactly(112L, 976L, 48L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            sky               ~ has no layout
            Nothing           ~ no variable or type 'Nothing'
            array<Nothing, 2> ~ 'Nothing' is not declared
            array<bool, 2>    ~ bool has no layout
            array<Cells, 2>   ~ needs a length
            array<f32, lanes> ~ length is not a positive whole constant
            vec3<             ~ cannot read
            """)
    void whatHasNoLayoutSaysWhy(String type, String reason) {
        assertThatThrownBy(() -> SHADER.layoutOf(type))
                .isInstanceOf(ValidationException.class)
                .hasMessageContaining(reason);
    }
}
