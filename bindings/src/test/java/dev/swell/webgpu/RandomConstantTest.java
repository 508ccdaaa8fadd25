package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import dev.swell.webgpu.support.GpuTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * A constant expression has the same value whether wgpu folds it, our front end does, or the GPU works it out from
 * operands that no compiler can see.
 */
class RandomConstantTest extends GpuTest {
    /** By result: f, i and u are scalars, F and I are vectors of three, M is a 3x3 matrix and b a bool. p is positive. */
    private static final Map<Character, List<String>> FORMS = Map.of(
            'f',
                    forms(
                            "#f + #f;#f - #f;#f * #f;#f / #p;#p % 1.75;-#f;abs(#f);sign(#f);floor(#f);ceil(#f);round(#f);trunc(#f);fract(#f);min(#f, #f);max(#f, #f);clamp(#f, -1, 2);saturate(#f);mix(#f, #f, #f);step(#f, #f);smoothstep(-1, 3, #f);fma(#f, #f, #f);dot(#F, #F);determinant(#M);(#F).y;(#F)[2];(#M)[1][2];f32(#i % 100);f32(#b);select(#f, #f, #b);modf(#f).fract;modf(#f).whole;frexp(#f).fract;ldexp(#f, 2);array(#f, #f)[1];Pair(#f, #F).x;quantizeToF16(#p);unpack2x16float(0x3c00c000u + (#u & 0x3ffu)).x"),
            'F',
                    forms(
                            "#F + #F;#F * #F;#F * #f;#f - #F;#M * #F;#F * #M;-#F;vec3f(#f);vec3f(#f, #f, #f);vec3f((#F).zx, #f);vec3f(#f, vec2f());vec3(vec2(#f), #f);vec4(vec3(#f, vec2(#f)), #f).xzw;vec4f(#F, #f).wzy;vec4f(vec2f(), vec2f(#f)).yzw;vec3f();vec3f(#I % 50);cross(#F, #F);reflect(#F, #F);faceForward(#F, #F, #F);(#M)[1];sign(#F);abs(#F);max(#F, #F);mix(#F, #F, #f);step(#F, #F);select(#F, #F, #F < #F);select(#F, #F, #b);Pair().v;Pair(#f, #F).v;array<vec3f, 2>()[1];clamp(#F, vec3f(), vec3f(1));modf(#F).whole"),
            'M',
                    forms(
                            "mat3x3f(#F, #F, #F);mat3x3f();mat3x3(vec3(#f), vec3f(), #F);mat3x3f(#f, #f, 0, 1, #f, 2, 3, 1, #f);#M + #M;#M - #M;#M * #M;#M * #f;transpose(#M)"),
            'i',
                    forms(
                            "#i + #i;#i - #i;#i * #i;#i / 7;#i % 7;#i % -5;#i & #i;#i | #i;#i ^ #i;~#i;-#i;#i >> 3u;abs(#i);sign(#i);min(#i, #i);clamp(#i, -9, 9);i32(#u);i32(#f);i32(#b);bitcast<i32>(#u);dot(#I, #I);(#I).z;countOneBits(#i);countLeadingZeros(#i);countTrailingZeros(#i);firstLeadingBit(#i);firstTrailingBit(#i);reverseBits(#i);extractBits(#i, 3, 9);insertBits(#i, #i, 5, 11);frexp(#p).exp;dot4I8Packed(#u, #u);unpack4xI8(#u).y"),
            'u',
                    forms(
                            "#u + #u;#u - #u;#u * #u;#u / 7;#u % 7;#u >> 5u;(#u & 0xffu) << 20u;~#u;u32(#i);u32(#f);bitcast<u32>(#p);firstLeadingBit(#u);firstTrailingBit(#u);extractBits(#u, 30, 2);max(#u, #u);pack4xI8(vec4(#I, #i));pack4xI8Clamp(vec4(#I, #i));pack4xU8Clamp(vec4(#u, 7, #u, 300));pack2x16float(vec2(#p, 1));pack4x8unorm(vec4(#p, -1, 0.2, 9));pack2x16snorm(vec2(-0.25, #p + 1));dot4U8Packed(#u, #u);unpack4xU8(#u).w"),
            'I',
                    forms(
                            "vec3i(#i);vec3i(#i, #i, #i);vec3i(vec2i(), #i);vec3i();#I + #I;#I * #i;#I & #I;#I >> vec3u(1, 2, 3);-#I;abs(#I);vec3i(#F);vec3(#i, (#I).zx);select(#I, #I, vec3(#b, vec2(#b)));vec3i(#I < #I);min(#I, #I);firstLeadingBit(#I);bitcast<vec3i>(vec3u(#u))"),
            'b',
                    forms(
                            "#f < #f;#i >= #i;#u != #u;#b && #b;#b || #b;#b & #b;#b | #b;#b == #b;!#b;bool(#i);bool(#f);all(#F <= #F);any(#I == #I);any(vec3<bool>())"));

    /** These are not exact, so they stand only at the top, where a tolerance can allow for them. */
    private static final List<String> INEXACT = forms(
            "sin(#p);cos(#p);tan(#p / 8);asin(#p / 8);acos(#p / 8);atan(#f);atan2(#p, #f);sinh(#p);cosh(#p);tanh(#p);asinh(#p);acosh(#p + 1);atanh(#p / 8);exp(#p);exp2(#p);log(#p);log2(#p);pow(#p, #p);sqrt(#p);inverseSqrt(#p);degrees(#f);radians(#f);length(#F);length(#f);distance(#F, #F);normalize(vec3(#p, #f, #f)).y;refract(vec3f(0.6, -0.8, 0), vec3f(0, 1, 0), #p).x;unpack4x8snorm(#u).z;unpack2x16unorm(#u).y");

    private static final String DECLARATIONS = """
            struct Pair { x: f32, v: vec3f }
            @group(0) @binding(0) var<storage, read_write> out: array<u32>;
            """;

    private final SplittableRandom random = new SplittableRandom(Long.getLong("seed", 1));

    private static List<String> forms(String text) {
        return List.of(text.split(";", 0));
    }

    /** Leaves stand between « and », for {@link #constant} and {@link #hidden} to fill in. */
    private String expression(char type, int depth) {
        if (type == 'p' || (depth <= 0 && "fiub".indexOf(type) >= 0)) {
            return switch (type) {
                case 'p' -> "«" + Math.scalb(1.0, random.nextInt(-2, 3)) + "f»";
                case 'f' -> "«" + random.nextInt(-6, 7) / 2.0 + "f»";
                case 'i' -> "«" + (random.nextBoolean() ? random.nextInt(-3, 4) : random.nextInt() / 2) + "i»";
                case 'u' -> "«" + (random.nextBoolean() ? random.nextInt(4) : random.nextLong(1L << 32)) + "u»";
                default -> "(«" + random.nextInt(2) + "i» > 0)";
            };
        }
        List<String> forms = FORMS.get(type);
        return fill(
                depth > 0
                        ? forms.get(random.nextInt(forms.size()))
                        : type == 'M' ? forms.getFirst() : type == 'F' ? "vec3f(#f, #f, #f)" : "vec3i(#i, #i, #i)",
                depth);
    }

    private String fill(String form, int depth) {
        return "("
                + Pattern.compile("#(.)")
                        .matcher(form)
                        .replaceAll(hole -> expression(hole.group(1).charAt(0), depth - 1))
                + ")";
    }

    /** Whole floats lose their suffix, so that some of the arithmetic is abstract. */
    private static String constant(String expression) {
        return expression.replaceAll("«([^»]*\\.0)f»", "($1)").replace('«', '(').replace('»', ')');
    }

    private static String hidden(String expression) {
        return expression.replaceAll("«([^»]*)([fiu])»", "($1$2 + zero_$2)");
    }

    @Test
    void allThreeAgree() {
        for (int round = Integer.getInteger("rounds", 1); round > 0; round--) {
            List<String> expressions =
                    new ArrayList<>(INEXACT.stream().map(form -> fill(form, 1)).toList());
            for (char type : "fFMiuIb".toCharArray()) {
                // Each form once at the top, with others at random below it.
                String scalar = switch (type) {
                    case 'F' -> "dot(%s, vec3f(1, 2, 4))";
                    case 'M' -> "dot(%s * vec3f(1, 2, 4), vec3f(1, 0.5, -1))";
                    case 'I' -> "dot(%s, vec3i(1, 3, 5))";
                    case 'b' -> "u32(%s)";
                    default -> "%s";
                };
                FORMS.get(type).forEach(form -> expressions.add(scalar.formatted(fill(form, 2))));
            }
            check(expressions);
        }
    }

    private void check(List<String> expressions) {
        int[] atRunTime =
                run(expressions.stream().map(RandomConstantTest::hidden).toList());
        ShaderReflection ours = ShaderReflection.of(DECLARATIONS);
        // Only what wgpu refuses is folded for it, so those that it takes must be in a shader without the others.
        Map<Boolean, List<Integer>> byWgpu = IntStream.range(0, expressions.size())
                .boxed()
                .collect(Collectors.partitioningBy(i -> foldsUnaided(constant(expressions.get(i)))));
        for (List<Integer> batch : byWgpu.values()) {
            int[] folded =
                    run(batch.stream().map(i -> constant(expressions.get(i))).toList());
            for (int k = 0; k < batch.size(); k++) {
                String text = constant(expressions.get(batch.get(k)));
                int expected = atRunTime[batch.get(k)];
                int evaluated = (int) (long) ours.constant("bitcast<u32>(" + text + ")");
                boolean isFloat = Wgsl.read(DECLARATIONS)
                                .expressions(text)
                                .getFirst()
                                .type()
                                .concrete()
                        == Scalar.F32;
                for (int bits : new int[] {evaluated, folded[k]}) {
                    float value = Float.intBitsToFloat(expected);
                    boolean agrees = bits == expected
                            || (isFloat
                                    && Math.abs(Float.intBitsToFloat(bits) - value)
                                            <= 2e-3 * Math.max(1, Math.abs(value)));
                    assertThat(agrees)
                            .as("%s: %x at run time, %x by us, %x as compiled", text, expected, evaluated, folded[k])
                            .isTrue();
                }
            }
        }
    }

    private boolean foldsUnaided(String expression) {
        try (ShaderModule module = gpu.createShaderModule(shader(List.of(expression)))) {
            return !module.code.repairs().contains("ConstantFolding");
        }
    }

    private static String shader(List<String> expressions) {
        return DECLARATIONS
                + "@compute @workgroup_size(1) fn main() { let zero_u = out[0]; let zero_i = i32(zero_u); let zero_f = f32(zero_u);\n"
                + IntStream.range(0, expressions.size())
                        .mapToObj(i -> "out[%d] = bitcast<u32>(%s);\n".formatted(i, expressions.get(i)))
                        .collect(Collectors.joining())
                + "}";
    }

    private int[] run(List<String> expressions) {
        GpuBuffer out = gpu.createBuffer(4L * expressions.size() + 4);
        dispatch(gpu.createComputePipeline(shader(expressions)), 1, out);
        return out.readInts();
    }
}
