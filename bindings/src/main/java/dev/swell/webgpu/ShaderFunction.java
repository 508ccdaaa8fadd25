package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.internal.DeepStack;
import dev.swell.webgpu.internal.data.Caller;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One function of a WGSL shader, which Java calls with its own values. It is meant for tests: each call runs one thread
 * on the GPU, and waits for it.
 *
 * {@snippet :
 * var falloff = gpu.createFunction(ShaderSource.load(Path.of("light.wgsl")), "falloff", float.class);
 * assertEquals(0.25f, falloff.call(new Vector3f(0, 2, 0), 1.0));
 * }
 *
 * <p>Arguments and the result are as in {@link DataLayout}, and a {@code bool} is a {@code boolean}. A pointer into {@code
 * function} or {@code private} memory is given the value to point at. A function that returns nothing gives what it has
 * left behind its first pointer.
 *
 * @param <R> the type of its result in Java
 */
public final class ShaderFunction<R> implements AutoCloseable {
    private final Node function;
    private final Class<R> resultType;
    private final ShaderModule module;
    private final ComputePipelineDescriptor descriptor;
    private final DataLayout values;
    private final Map<String, Object> bound = new HashMap<>();

    /** Made at the first call, when the overrides have their values. */
    private @Nullable ComputePipeline pipeline;

    ShaderFunction(Gpu gpu, ShaderSource source, String name, Class<R> resultType) {
        this.resultType = requireNonNull(resultType);
        ShaderSource whole = source.gathered(_ -> {});
        String caller;
        // Compiled alone first, so that its mistakes are its own and its types are known.
        try (ShaderModule alone = gpu.createShaderModule(whole)) {
            function = find(alone, name);
            caller = DeepStack.run(whole.length(), () -> Caller.write(function, freeBinding(alone.reflection())));
        } catch (SourceException e) {
            throw whole.refusal(e);
        }
        module = gpu.createShaderModule(whole.with(whole.sourceText().plus(caller, function.textStart)));
        descriptor = new ComputePipelineDescriptor(module, Caller.ENTRY_POINT).label(name);
        values = module.reflection().layoutOf(Caller.VALUES);
    }

    private static Node find(ShaderModule module, String name) {
        List<Node> functions = module.reflection().shader.all(Kind.FUNCTION);
        return functions.stream()
                .filter(function -> function.text.equals(name))
                .findAny()
                .orElseThrow(() -> new ValidationException(
                        module,
                        "no function is named '" + name + "'; there are "
                                + functions.stream()
                                        .map(function -> function.text)
                                        .toList()));
    }

    private static int freeBinding(ShaderReflection shader) {
        Set<Integer> taken = shader.bindings().stream()
                .filter(binding -> binding.group() == 0)
                .map(ShaderReflection.Binding::binding)
                .collect(Collectors.toSet());
        return IntStream.iterate(0, i -> i + 1)
                .filter(i -> !taken.contains(i))
                .findFirst()
                .orElseThrow();
    }

    /** Gives later calls a uniform, a buffer, a texture or a sampler that the function uses, as {@link PassEncoder#bind} does. */
    public synchronized ShaderFunction<R> bind(String name, Object value) {
        bound.put(requireNonNull(name), requireNonNull(value));
        return this;
    }

    /** Sets an {@code override} for later calls, as {@link PipelineDescriptor#constant} does. */
    public synchronized ShaderFunction<R> constant(String name, double value) {
        descriptor.constant(name, value);
        closePipeline();
        return this;
    }

    /**
     * {@return the function's result for these arguments} As in Java, a whole number may be given for a float. Cast a
     * lone array of objects to {@code Object}, or it is taken for the list of arguments.
     *
     * @throws ValidationException naming the parameter, if a value does not fit
     */
    public synchronized R call(Object... arguments) {
        List<Node> parameters = function.parameters();
        if (arguments.length != parameters.size()) {
            throw new ValidationException(
                    this,
                    "takes "
                            + parameters.stream()
                                    .map(parameter -> parameter.text)
                                    .toList() + ", but was given " + arguments.length
                            + (arguments.length == 1 ? " argument" : " arguments"));
        }
        var bytes = new byte[Math.toIntExact(Type.roundUp(values.size(), Integer.BYTES))];
        for (int i = 0; i < arguments.length; i++) {
            DataLayout.Member member = values.members().get(i);
            byte[] packed = pack(parameters.get(i).text, member.layout(), arguments[i]);
            System.arraycopy(packed, 0, bytes, (int) member.offset(), packed.length);
        }
        ComputePipeline ready = pipeline != null ? pipeline : module.gpu().createComputePipeline(descriptor);
        pipeline = ready;
        try (GpuBuffer buffer = module.gpu().createBuffer(bytes)) {
            module.gpu()
                    .submit(commands -> commands.computePass(pass -> {
                        pass.setPipeline(ready);
                        bound.forEach(pass::bind);
                        pass.bind(Caller.VALUES, buffer).dispatchThreads(1);
                    }));
            return unpack(buffer.readBytes());
        }
    }

    private byte[] pack(String parameter, DataLayout layout, Object value) {
        boolean widened = (requireNonNull(value, parameter) instanceof Integer || value instanceof Long)
                && layout.type instanceof Type.Scalar scalar
                && scalar.isFloat();
        try {
            return layout.pack(widened ? (Object) ((Number) value).doubleValue() : value);
        } catch (ValidationException e) {
            throw new ValidationException(this + ", argument '" + parameter + "'", String.valueOf(e.getMessage()));
        }
    }

    private R unpack(byte[] bytes) {
        DataLayout.Member result = values.members().getLast();
        try {
            return result.layout().unpack(MemorySegment.ofArray(bytes).asSlice(result.offset()), resultType);
        } catch (ValidationException e) {
            throw new ValidationException(this + ", result", String.valueOf(e.getMessage()));
        }
    }

    /** Frees its pipeline, as closing the device does too. Closing again does nothing. */
    @Override
    public synchronized void close() {
        closePipeline();
        module.close();
    }

    private void closePipeline() {
        if (pipeline != null) {
            pipeline.close();
            pipeline = null;
        }
    }

    /** {@return the function's name, as error messages give it} */
    @Override
    public String toString() {
        return "function '" + function.text + "'";
    }
}
