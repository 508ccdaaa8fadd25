package dev.swell.webgpu.programs;

import dev.swell.webgpu.DebugMessage.Kind;
import dev.swell.webgpu.programs.Machine.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;

/** The places in a {@link RandomProgram} that can be at fault, each on a line of its own, and which of them are. */
final class PlantedFaults {
    /** {@code table} has 6 elements, and {@code image} 6 by 3 texels. {@code zero} keeps the driver from folding. */
    static final String DECLARATIONS = """
            @group(0) @binding(2) var<storage> table: array<i32>;
            @group(0) @binding(3) var image: texture_2d<f32>;
            @group(0) @binding(4) var<storage> zero: i32;
            fn is_finite(x: f32) -> i32 { return i32((bitcast<u32>(x) & 0x7f800000) != 0x7f800000); }
            """;

    /**
     * Code in which {@code ^} is the place and {@code A} and {@code B} run from 0 to 7, and when it is at fault.
     * What drivers differ on is masked with 0.
     */
    private record Form(Kind kind, String code, IntBinaryOperator fault) {}

    private static final List<Form> FORMS = List.of(
            new Form(Kind.INDEX, "(table^[A - B / 7] & 0)", (a, b) -> bit(a - b / 7 < 0 || a - b / 7 > 5)),
            new Form(Kind.TEXEL, "i32(^textureLoad(image, vec2(A, B / 2), 0).x)", (a, b) -> bit(a > 5 || b > 5)),
            new Form(Kind.NOT_FINITE, "^sqrt(f32(A - B + 3))", (a, b) -> bit(a - b + 3 < 0)),
            new Form(Kind.NOT_FINITE, "^log(f32(A) * f32(B))", (a, b) -> bit(a * b == 0)),
            new Form(Kind.NOT_FINITE, "(f32(A + 1) ^/ f32(B - 2))", (_, b) -> bit(b == 2)),
            new Form(Kind.NOT_FINITE, "^acos(f32(A + B) / 9.5)", (a, b) -> bit(a + b > 9)),
            new Form(
                    Kind.NOT_FINITE,
                    "(is_finite(^normalize(vec2f(vec2(A, B) / 3)).y) & 0)",
                    (a, b) -> bit(a < 3 && b < 3)),
            new Form(Kind.NOT_FINITE, "(f32(A) * 6e37 ^+ f32(B))", (a, _) -> bit(a > 5)),
            new Form(Kind.NOT_FINITE, "^exp(f32(A * B) * 4)", (a, b) -> bit(a * b > 22)));

    /** What passes a NaN or an infinity on, and makes none. */
    private static final List<String> CARRIERS = List.of(
            "%s", "(%s * f32(zero + 1) - 2)", "(%s / f32(zero + 2))", "dot(vec2(%s, 1), vec2f(vec2(zero + 1)))");

    /** One place. Its mark goes just before the operator or the name. */
    final class Place {
        final String mark = "\n/*" + places.size() + "*/";
        private final Kind kind;
        private boolean met;

        private Place(Kind kind) {
            this.kind = kind;
        }

        void note(boolean atFault) {
            met |= atFault;
        }
    }

    private final List<Place> places = new ArrayList<>();

    Place place(Kind kind) {
        places.add(new Place(kind));
        return places.getLast();
    }

    /** Returns an integer that is made of two others by way of something that may be at fault. */
    Expression plant(SplittableRandom random, Expression a, Expression b) {
        Form form = FORMS.get(random.nextInt(FORMS.size()));
        Place place = place(form.kind());
        String carrier = form.kind() == Kind.NOT_FINITE ? CARRIERS.get(random.nextInt(CARRIERS.size())) : "";
        boolean real = !carrier.isEmpty() && !form.code().endsWith("& 0)");
        String code = real ? "is_finite(" + carrier.formatted(form.code()) + ")" : form.code();
        String text = code.replace("^", place.mark)
                .replace("A", "(" + a.text() + " & (7 + zero))")
                .replace("B", "(" + b.text() + " & (7 + zero))");
        return new Expression(
                text,
                () -> {
                    boolean atFault = form.fault().applyAsInt(a.get() & 7, b.get() & 7) != 0;
                    place.note(atFault);
                    return bit(real && !atFault);
                },
                false);
    }

    private static int bit(boolean truth) {
        return truth ? 1 : 0;
    }

    /** Returns "line kind" for each place of a program that its evaluation has found at fault, or has not. */
    Set<String> in(String wgsl, boolean atFault) {
        Set<String> found = new TreeSet<>();
        for (Place place : places) {
            int at = wgsl.indexOf(place.mark);
            if (at >= 0 && place.met == atFault) {
                found.add(wgsl.chars().limit(at + 1L).filter(c -> c == '\n').count() + 1 + " " + place.kind);
            }
        }
        return found;
    }
}
