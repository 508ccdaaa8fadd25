package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs the repairs over a shader, one after another. A shader that needs none comes out as it went in. */
public final class Repairs {
    /** In this order, since some write code that those after them must see. */
    private static final List<Repair> ALWAYS = List.of(
            new ShadowedNames(Set.of()),
            new DebugCalls(),
            new Directives(),
            new StatementDiagnostics(),
            new ParserGaps(),
            new NestedAlignment(),
            new ConstantSign(),
            new ConstantSelect(),
            new ZeroVectorPart(),
            new HalfBitcast(),
            new HalfOperations(),
            new SubgroupFunctions(),
            new UniformLoadOfAtomic(),
            new SwizzleAssignment(),
            new CompoundOrder(),
            new ShortCircuit(),
            new LoopVariable(),
            new WorkgroupZero(),
            new PointerArguments());

    private Wgsl shader;
    private Rewritten result;

    /** Whether {@link #shader} is the last repair's input, and not yet its output. */
    private boolean stale;

    public Repairs(Wgsl user) {
        shader = user;
        result = Rewritten.unchanged(user.text);
    }

    /** Tells whether a shader's pipelines need {@link #fixOverrides} even if wgpu does not refuse them. */
    public static boolean foldsOverridesWrongly(Wgsl shader) {
        return FixedOverrides.isNeeded(shader);
    }

    /** Makes constants of the overrides that are given values here, by name. It must come first. */
    public Repairs fixOverrides(Map<String, Double> values) {
        return run(new FixedOverrides(values));
    }

    /** Has an entry point print and check. It comes before the repairs, while the code is still the user's. */
    public Repairs instrument(Instrumentation instrumentation) {
        run(new ShadowedNames(Instrumentation.CALLED));
        return run((read, edits) -> instrumentation.apply(read, edits, result));
    }

    /** Runs the repairs that any shader may need. */
    public Repairs always() {
        for (Repair repair : ALWAYS) {
            run(repair);
        }
        return this;
    }

    /** Runs the repair for drivers whose remainder of a negative number is wrong. */
    public Repairs signedRemainder() {
        return run(new IntegerDivision(false));
    }

    /** Runs the repairs that make OpenGL give the numbers that Vulkan does. */
    public Repairs openGl() {
        return run(new AliasedPointers())
                .run(new IntegerDivision(true))
                .run(new OpenGlFunctions())
                .run(new IndexClamp(true))
                .run(new ContinuingValues());
    }

    /** Runs the repair for lavapipe in Mesa 22 and 23. */
    public Repairs uniformInlining() {
        return run(new UniformInlining());
    }

    /** Runs the repair for later versions of lavapipe. */
    public Repairs uniformAfterLoop() {
        return run(new UniformAfterLoop());
    }

    /** Runs the repairs for faults that only wgpu's refusal reveals. */
    public Repairs afterRefusal() {
        return run(new Aliases())
                .run(new ConstantFolding())
                .run(new AbstractElements())
                .run(new IndexClamp(false))
                .run(new MissingReturn());
    }

    public Rewritten result() {
        return result;
    }

    private Repairs run(Repair repair) {
        try {
            shader = stale ? Wgsl.read(result.text()) : shader;
            var edits = new Edits(shader);
            repair.apply(shader, edits);
            stale = !edits.isEmpty();
            result = stale ? edits.applyTo(result, repair.getClass().getSimpleName()) : result;
            return this;
        } catch (SourceException e) {
            throw result.locate(e);
        }
    }
}
