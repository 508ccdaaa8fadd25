package dev.swell.toys.glsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The functions of GLSL ES 3.00, and the code for each. Those named swell_ are in {@code shadertoy/support.glsl}. */
final class Builtins {
    /** One overload. In its code, $0 stands for the first argument; with no code it is called by its own name. */
    record Builtin(Signature signature, String code) {}

    /**
     * Names, then the result's and the parameters' types, then any code. F, I, U and B are scalars or vectors of one
     * size; vec, ivec, uvec and bvec are vectors only. The first row that fits is taken.
     */
    private static final String TABLE = """
            radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh | F F
            exp log exp2 log2 sqrt inversesqrt abs sign floor trunc round roundEven ceil fract dFdx fwidth | F F
            dFdy | F F | (swell_up * dFdy($0))
            atan pow mod min max step | F F F
            mod min max | vec vec float
            step | vec float vec
            clamp mix smoothstep | F F F F
            clamp | vec vec float float
            mix | vec vec vec float
            mix | F F F B
            smoothstep | vec float float vec
            modf | F F F | swell_modf($0, $1)
            abs sign | I I
            min max | I I I
            min max | U U U
            min max | ivec ivec int
            min max | uvec uvec uint
            clamp | I I I I
            clamp | U U U U
            clamp | ivec ivec int int
            clamp | uvec uvec uint uint
            isnan isinf | B F
            floatBitsToInt | I F
            floatBitsToUint | U F
            intBitsToFloat | F I
            uintBitsToFloat | F U
            packSnorm2x16 packUnorm2x16 packHalf2x16 | uint vec2
            unpackSnorm2x16 unpackUnorm2x16 unpackHalf2x16 | vec2 uint
            length | float vec
            length | float float | abs($0)
            distance dot | float vec vec
            distance | float float float | abs($0 - $1)
            dot | float float float | ($0 * $1)
            cross | vec3 vec3 vec3
            normalize | vec vec
            normalize | float float | sign($0)
            faceforward | vec vec vec vec
            faceforward | float float float float | ($2 * $1 < 0.0 ? $0 : -$0)
            reflect | vec vec vec
            reflect | float float float | ($0 - 2.0 * $1 * $0 * $1)
            refract | vec vec vec float
            refract | float float float float | refract(vec2($0, 0.0), vec2($1, 0.0), $2).x
            determinant | float mat
            inverse | mat mat | swell_inverse($0)
            lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual | bvec vec vec
            lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual | bvec ivec ivec
            lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual | bvec uvec uvec
            equal notEqual | bvec bvec bvec
            any all | bool bvec
            not | bvec bvec
            st_assert | void bool | swell_assert($0, 0)
            st_assert | void bool int | swell_assert($0, $1)
            debugAssert | void bool | swell_assert(true, 0)
            """;

    /**
     * Names, and their code in WGSL if it differs. {@code R} is the result's type and {@code U} is unsigned integers of its
     * size. {@code %0} is the first argument, made as wide as the result.
     */
    private static final Map<String, String> IN_WGSL = """
            min max step | N(%0, %1)
            clamp smoothstep | N(%0, %1, %2)
            mod | ($0 - $1 * floor($0 / $1))
            modf | swell_modf_R($0, &$1)
            inverse | (swell_adjugate_R($0) * (1.0 / determinant($0)))
            inversesqrt | inverseSqrt($0)
            roundEven | round($0)
            dFdx | dpdx($0)
            dFdy | (swell_up * dpdy($0))
            isnan | ((bitcast<U>($0) << U(1)) > U(0xff000000))
            isinf | ((bitcast<U>($0) << U(1)) == U(0xff000000))
            floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat | bitcast<R>($0)
            packSnorm2x16 | pack2x16snorm($0)
            packUnorm2x16 | pack2x16unorm($0)
            packHalf2x16 | pack2x16float($0)
            unpackSnorm2x16 | unpack2x16snorm($0)
            unpackUnorm2x16 | unpack2x16unorm($0)
            unpackHalf2x16 | unpack2x16float($0)
            faceforward | faceForward($0, $1, $2)
            lessThan | ($0 < $1)
            lessThanEqual | ($0 <= $1)
            greaterThan | ($0 > $1)
            greaterThanEqual | ($0 >= $1)
            equal | ($0 == $1)
            notEqual | ($0 != $1)
            not | (!$0)
            """.lines()
            .map(row -> row.split(" \\| ", 2))
            .flatMap(row ->
                    Stream.of(row[0].split(" ", -1)).map(name -> Map.entry(name, row[1].replaceFirst("^N", name))))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private static final Map<String, List<List<String>>> ROWS = new HashMap<>();

    static {
        Stream.concat(TABLE.lines(), TextureFunctions.rows().stream())
                .map(row -> List.of(row.split(" \\| ")))
                .forEach(row -> {
                    for (String name : row.getFirst().split(" ", -1)) {
                        ROWS.computeIfAbsent(name, _ -> new ArrayList<>()).add(row);
                    }
                });
        List.of("transpose", "matrixCompMult", "outerProduct").forEach(name -> ROWS.put(name, List.of()));
    }

    private final Map<String, List<Builtin>> known = new HashMap<>();

    static Set<String> names() {
        return ROWS.keySet();
    }

    List<Builtin> overloads(String name) {
        return known.computeIfAbsent(name, Builtins::read);
    }

    /** Returns an overload's code for {@link WgslDialect}, which spells the types. */
    static String inWgsl(String name, Builtin builtin) {
        List<Type> given = builtin.signature().parameters();
        if (!(builtin.signature().result() instanceof Type.Numeric result)) {
            return name.equals("debugAssert") ? "" : builtin.code();
        }
        String code = IN_WGSL.getOrDefault(name, builtin.code());
        if (name.equals("atan") && given.size() == 2) {
            code = "atan2($0, $1)";
        } else if (name.equals("mix") && given.getLast().equals(Scalar.BOOL.times(result.rows()))) {
            code = "select($0, $1, $2)";
        } else if (name.equals("faceforward") && result.rows() == 1) {
            code = "select(-$0, $0, $2 * $1 < 0.0)";
        }
        for (int i = 0; i < given.size(); i++) {
            code = code.replace("%" + i, given.get(i).equals(result) ? "$" + i : "R($" + i + ")");
        }
        return code.replaceAll("R\\b", result.code())
                .replaceAll("\\bU\\b", Scalar.UINT.times(result.rows()).code());
    }

    private static List<Builtin> read(String name) {
        List<Builtin> overloads = new ArrayList<>();
        for (List<String> row : ROWS.getOrDefault(name, List.of())) {
            List<String> words = List.of(row.get(1).split(" "));
            for (int size = 1; size <= 4; size++) {
                List<Type> types = types(words, size);
                if (types.size() == words.size()) {
                    Set<Integer> outputs = name.equals("modf") ? Set.of(1) : Set.of();
                    overloads.add(new Builtin(
                            new Signature(types.getFirst(), types.subList(1, types.size()), outputs),
                            row.size() > 2 ? row.get(2) : ""));
                }
            }
        }
        for (int columns = 2; columns <= 4; columns++) {
            for (int rows = 2; rows <= 4; rows++) {
                overloads.addAll(ofMatrix(name, new Type.Numeric(Scalar.FLOAT, columns, rows)));
            }
        }
        return overloads.stream().distinct().toList();
    }

    /** Leaves out the types that do not come in this size. */
    private static List<Type> types(List<String> words, int size) {
        List<Type> types = new ArrayList<>();
        for (String word : words) {
            Type type = word.length() == 1
                    ? scalar(word).times(size)
                    : Type.BUILT_IN.get(word.endsWith("vec") || word.equals("mat") ? word + size : word);
            if (type != null) {
                types.add(type);
            }
        }
        return types;
    }

    private static Scalar scalar(String letter) {
        return switch (letter) {
            case "F" -> Scalar.FLOAT;
            case "I" -> Scalar.INT;
            case "U" -> Scalar.UINT;
            default -> Scalar.BOOL;
        };
    }

    private static List<Builtin> ofMatrix(String name, Type.Numeric result) {
        return switch (name) {
            case "transpose" ->
                List.of(pure(
                        result,
                        "",
                        new Type.Numeric(Scalar.FLOAT, /* columns= */ result.rows(), /* rows= */ result.columns())));
            case "matrixCompMult" -> List.of(pure(result, byColumn(result, "$0[#] * $1[#]"), result, result));
            case "outerProduct" ->
                List.of(pure(
                        result, byColumn(result, "$0 * $1[#]"), result.column(), Scalar.FLOAT.times(result.columns())));
            default -> List.of();
        };
    }

    private static Builtin pure(Type result, String code, Type... parameters) {
        return new Builtin(new Signature(result, List.of(parameters), Set.of()), code);
    }

    private static String byColumn(Type.Numeric matrix, String column) {
        return IntStream.range(0, matrix.columns())
                .mapToObj(i -> column.replace("#", String.valueOf(i)))
                .collect(Collectors.joining(", ", matrix.code() + "(", ")"));
    }
}
