package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random structs and their records go through a real shader. It reads and writes each number by its name, so it is
 * wgpu's layout that ours is held to.
 */
class RandomStructTest extends GpuTest {
    private static final int STRUCTS = 24;

    /** A type in both languages. {@code value} writes a Java expression that numbers the scalars from a counter. */
    private record Shape(
            String wgsl,
            String java,
            List<String> paths,
            List<String> scalars,
            Function<IntSupplier, String> value,
            boolean aligned) {}

    private final SplittableRandom random = new SplittableRandom(5);
    private final StringBuilder wgsl = new StringBuilder();
    private final StringBuilder java = new StringBuilder();
    private int names;

    @TempDir
    Path folder;

    private Shape numbers() {
        String scalar = List.of("f32", "f16", "i32", "u32").get(random.nextInt(4));
        boolean isFloat = scalar.startsWith("f");
        String primitive = List.of("float", "double", "int", "long").get((isFloat ? 0 : 2) + random.nextInt(2));
        int rows = random.nextInt(1, 5);
        int columns = isFloat && rows > 1 && random.nextBoolean() ? random.nextInt(2, 5) : 1;
        if (rows == 1) {
            return new Shape(
                    scalar,
                    primitive,
                    List.of(""),
                    List.of(scalar),
                    next -> "(" + primitive + ") " + next.getAsInt(),
                    false);
        }
        List<String> paths = IntStream.range(0, rows * columns)
                .mapToObj(i -> (columns > 1 ? "[" + i / rows + "]" : "") + "[" + i % rows + "]")
                .toList();
        boolean joml = random.nextBoolean()
                && (columns == 1 ? !primitive.equals("long") : columns == rows || (columns == rows + 1 && columns > 2));
        String type = !joml
                ? primitive + "[]"
                : "org.joml."
                        + (columns == 1 ? "Vector" + rows : "Matrix" + columns + (columns == rows ? "" : "x" + rows))
                        + primitive.charAt(0);
        return new Shape(
                (columns > 1 ? "mat" + columns + "x" : "vec") + rows + "<" + scalar + ">",
                type,
                paths,
                Collections.nCopies(paths.size(), scalar),
                next -> paths.stream()
                        .map(_ -> "" + next.getAsInt())
                        .collect(Collectors.joining(", ", "new " + type + (joml ? "(" : " {"), joml ? ")" : "}")),
                rows > 2 && !scalar.equals("f16"));
    }

    private Shape shape(int depth, boolean uniform) {
        int kind = depth == 0 ? 2 : random.nextInt(5);
        if (kind != 1) {
            return kind == 0 ? struct(depth - 1, uniform) : numbers();
        }
        Shape element = shape(depth - 1, uniform);
        if (uniform && !element.aligned()) { // A uniform's elements are a multiple of 16 bytes apart.
            return element;
        }
        int length = random.nextInt(1, 4);
        boolean list = element.java().contains(".")
                || (random.nextBoolean() && !element.paths().equals(List.of("")));
        return new Shape(
                "array<" + element.wgsl() + ", " + length + ">",
                list ? "java.util.List<" + element.java() + ">" : element.java() + "[]",
                IntStream.range(0, length)
                        .boxed()
                        .flatMap(i -> element.paths().stream().map(path -> "[" + i + "]" + path))
                        .toList(),
                Collections.nCopies(length, element.scalars()).stream()
                        .flatMap(List::stream)
                        .toList(),
                next -> IntStream.range(0, length)
                        .mapToObj(_ -> element.value().apply(next))
                        .collect(Collectors.joining(
                                ", ",
                                list ? "java.util.List.<" + element.java() + ">of(" : "new " + element.java() + "[] {",
                                list ? ")" : "}")),
                element.aligned());
    }

    private Shape struct(int depth, boolean uniform) {
        String name = "S" + names++;
        List<Shape> members = IntStream.range(0, random.nextInt(1, 5))
                .mapToObj(_ -> shape(depth, uniform))
                .toList();
        List<String> paths = new ArrayList<>();
        List<String> components = new ArrayList<>();
        wgsl.append("struct " + name + " {");
        for (Shape member : members) {
            String field = "m" + components.size();
            boolean wide = member.paths().size() > 1 && !member.wgsl().startsWith("vec");
            String attribute = random.nextInt(6) == 0
                    ? "@align(32) "
                    : uniform && components.isEmpty() && !wide ? "@align(16) " : "";
            attribute = uniform && wide && components.isEmpty() ? "@align(32) " : attribute;
            boolean nested = member.wgsl().startsWith("S") || member.wgsl().startsWith("array");
            attribute = nested && !attribute.isEmpty() ? "@align(32) " : attribute;
            wgsl.append(attribute + (!wide && !nested && random.nextInt(6) == 0 ? "@size(24) " : "") + field + ": "
                    + member.wgsl() + ",");
            member.paths().forEach(path -> paths.add("." + field + path));
            components.add(member.java() + " " + field);
        }
        wgsl.append("}\n");
        java.append("record " + name + "(" + String.join(", ", components) + ") {}\n");
        return new Shape(
                name,
                name,
                paths,
                members.stream().flatMap(member -> member.scalars().stream()).toList(),
                next -> members.stream()
                        .map(member -> member.value().apply(next))
                        .collect(Collectors.joining(", ", "new " + name + "(", ")")),
                true);
    }

    @Test
    void eachNumberGoesToItsPlaceAndComesBack() throws Exception {
        List<Shape> shapes =
                IntStream.range(0, STRUCTS).mapToObj(i -> struct(2, i % 2 == 0)).toList();
        for (Shape shape : shapes) {
            var counter = new int[1];
            java.append("public static Object make" + shape.java() + "() { return "
                    + shape.value().apply(() -> ++counter[0]) + "; }\n");
        }
        Path source = Files.writeString(folder.resolve("Values.java"), "public class Values {\n" + java + "}");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-nowarn",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (int i = 0; i < STRUCTS; i++) {
                Object value = loader.loadClass("Values")
                        .getMethod("make" + shapes.get(i).java())
                        .invoke(null);
                roundTrip(shapes.get(i), i % 2 == 0 ? "uniform" : "storage", value);
            }
        }
    }

    private void roundTrip(Shape shape, String space, Object value) {
        int count = shape.paths().size();
        String statements = IntStream.range(0, count)
                .mapToObj(i -> "out[%1$d] = f32(given%2$s); made%2$s = %3$s(%1$d + 1);\n"
                        .formatted(i, shape.paths().get(i), shape.scalars().get(i)))
                .collect(Collectors.joining());
        String code = "enable f16;\n" + wgsl
                + "@group(0) @binding(1) var<%s> given: %s; @group(0) @binding(2) var<storage, read_write> made: %2$s;"
                        .formatted(space, shape.wgsl())
                + Shaders.once(statements);
        ComputePipeline pipeline = gpu.createComputePipeline(code);
        DataLayout layout = pipeline.layoutOf("made");
        GpuBuffer out = gpu.createBuffer(4L * count);
        GpuBuffer made = gpu.createBuffer(layout.size());
        gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(pipeline)
                .bind("given", value)
                .bind("made", made)
                .bind("out", out)
                .dispatchThreads(1)));
        float[] seen = out.readFloats();
        assertThat(IntStream.range(0, count).map(i -> (int) seen[i]))
                .as(code)
                .isEqualTo(IntStream.rangeClosed(1, count).boxed().toList());
        assertThat((Object) made.read(layout, value.getClass()))
                .as(code)
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*properties")
                .isEqualTo(value);
    }
}
