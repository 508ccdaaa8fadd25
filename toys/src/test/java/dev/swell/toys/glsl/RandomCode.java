package dev.swell.toys.glsl;

import java.util.Random;
import java.util.regex.Pattern;

/** Writes statements that follow GLSL's grammar and pay no heed to its types. */
final class RandomCode {
    static final String GLOBALS = "struct S { vec3 v; mat2 m; float a[2]; bool b; }; S g; const vec2 c = vec2(1, 2);"
            + "void io(inout float x) { x++; } vec2 io(out vec2 x) { return x; } S io(inout S s) { s.a[1]++; return s; }"
            + "mat2 io(inout mat2 m) { m[1].yx++; return m; } int io(inout int n) { return n--; }";
    static final String LOCALS = "float x, a[2]; int i; uint u; bool b; vec2 p; vec3 q; ivec2 k; uvec3 w; bvec2 t;"
            + "mat2 m; mat3x2 n; S s, l[2];";

    private static final String[] LEAVES =
            "x x i i u b p p q k w t m n a s l g c O U iTime iMouse iChannelResolution 0 1 0. 2. 1u true".split(" ");
    private static final String[] FORMS = ("(E+E) (E-E) (E*E) (E/E) (E%E) (E<<E) (E>>E) (E&E) (E^E) (E<E) (E==E) (E!=E)"
                    + " (E&&E) (E||E) (E^^E) (E=E) (E+=E) (E*=E) (E,E) (b?E:E) (-E) (!E) (~E) (++E) E-- E[E] E[i] E[1] E.x"
                    + " E.yx E.xxy E.v E.m E.a E.b io(E) float(E) int(E) uint(E) bool(E) vec2(E) ivec2(E) bvec2(E)"
                    + " vec3(E,E) mat2(E) mat2(E,E) float[](E,E) abs(E) min(E,E) modf(E,E) length(E) inverse(E)")
            .split(" ");
    private static final String[] STATEMENTS = {
        "O.x += float(E);",
        "E = E;",
        "E;",
        "if (E == E) return;",
        "for (; bool(E); E) { if (b) continue; else break; }",
        "do { continue; } while (bool(E));",
        "switch (E) { default: E; case 1: return; case 2: ; }",
        "switch (E) {}",
        "if (b) { { discard; } E; }",
        "while (b) { break; E; }",
        "do { return; } while (bool(E));",
        "switch (i) { case 0: { break; } E; case 1: E; }"
    };

    private RandomCode() {}

    static String statement(Random random) {
        return fill(random, STATEMENTS[random.nextInt(STATEMENTS.length)], 1 + random.nextInt(3));
    }

    private static String fill(Random random, String form, int depth) {
        return Pattern.compile("E")
                .matcher(form)
                .replaceAll(_ -> depth == 0 || random.nextInt(6) == 0
                        ? " " + LEAVES[random.nextInt(LEAVES.length)] + " "
                        : fill(random, FORMS[random.nextInt(FORMS.length)], depth - 1));
    }
}
