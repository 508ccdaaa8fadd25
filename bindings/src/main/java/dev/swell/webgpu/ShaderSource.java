package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_ShaderSourceGLSL;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_ShaderSourceSPIRV;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_ShaderSourceWGSL;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateShaderModule;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUShaderModuleDescriptor;
import dev.swell.webgpu.ffi.WGPUShaderSourceGLSL;
import dev.swell.webgpu.ffi.WGPUShaderSourceSPIRV;
import dev.swell.webgpu.ffi.WGPUShaderSourceWGSL;
import dev.swell.webgpu.internal.errors.CompilerGaps;
import dev.swell.webgpu.internal.errors.FaultLocator;
import dev.swell.webgpu.internal.errors.ShaderDiagnostic;
import dev.swell.webgpu.internal.glsl.GlslRepairs;
import dev.swell.webgpu.internal.guards.QuietExit;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.NativeErrors;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.Structs;
import dev.swell.webgpu.internal.opengl.OpenGlInterpolation;
import dev.swell.webgpu.internal.opengl.OpenGlLayouts;
import dev.swell.webgpu.internal.opengl.OpenGlTextures;
import dev.swell.webgpu.internal.repair.Instrumentation;
import dev.swell.webgpu.internal.repair.Repairs;
import dev.swell.webgpu.internal.repair.Rewritten;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.PlaceMarks;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.source.SourceText;
import dev.swell.webgpu.internal.source.TextFile;
import dev.swell.webgpu.internal.uniformity.Uniformity;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The code of a {@link ShaderModule}. A {@link ShaderException} names the file of a mistake, and for a string its label.
 *
 * {@snippet :
 * ComputePipeline blur = gpu.createComputePipeline(ShaderSource.load(Blur.class, "blur.wgsl"));
 * }
 *
 * <p>In WGSL, a line {@code #include "other.wgsl"} brings in a file, by its path from the one that names it. {@code
 * #include <noise>} brings in one of the library's: color, fresnel, noise, random or shapes. Each file comes in once.
 */
public final class ShaderSource extends Descriptor<ShaderSource> {
    private static final Pattern INCLUDE = Pattern.compile("#\\h*+include");

    private final String text;
    private final @Nullable ShaderStage glslStage;
    private final int @Nullable [] words;
    private final Map<String, String> defines = new LinkedHashMap<>();
    private final List<ShaderFile> appended = new ArrayList<>();

    /** What is read in place of the text. */
    private @Nullable ShaderFile file;

    /** The text with its places, unless it is all one file that the label names. */
    @Nullable
    SourceText placed;

    private ShaderSource(String text, @Nullable ShaderStage glslStage, int @Nullable [] words) {
        this.text = TextFile.withoutByteOrderMark(text);
        this.glslStage = glslStage;
        this.words = words;
    }

    /**
     * {@return the WGSL in a file} The file and those that it includes are read whenever this is compiled. Each is UTF-8,
     * or UTF-16 with a byte order mark, of up to 4 MiB.
     */
    public static ShaderSource load(Path file) {
        return load(new ShaderFile.OnDisk(requireNonNull(file)));
    }

    /**
     * {@return the WGSL in a resource, named as for {@link Class#getResource}} It is otherwise as {@link #load(Path)}. The
     * owner's module need not open its package.
     */
    public static ShaderSource load(Class<?> owner, String resource) {
        return load(ShaderFile.InJar.of(owner, resource));
    }

    private static ShaderSource load(ShaderFile file) {
        ShaderSource source = wgsl("").label(file.name());
        source.file = file;
        return source;
    }

    /** {@return a source in WGSL} What wgpu's compiler is known to get wrong is rewritten before wgpu sees it. */
    public static ShaderSource wgsl(String code) {
        return new ShaderSource(code, null, null);
    }

    /**
     * {@return a source in Vulkan's GLSL 440 to 460, for one stage, whose entry point is {@code main}} The comma operator,
     * and a part of a local variable as an {@code out} argument, are refused, since wgpu gets them wrong. Its reader also
     * ends the process on some invalid GLSL, such as a texture's name in place of a constant. Check new code with
     * {@code glslangValidator -V} first.
     */
    public static ShaderSource glsl(ShaderStage stage, String code) {
        return new ShaderSource(code, requireNonNull(stage), null);
    }

    /**
     * {@return a source in SPIR-V} It is translated and validated like any other, but wgpu's reader can end the process
     * on a damaged module. Check one of unknown origin with {@code spirv-val} first.
     */
    public static ShaderSource spirv(int[] words) {
        return new ShaderSource("", null, words.clone());
    }

    /** {@return a source in SPIR-V, from the bytes of a {@code .spv} file} */
    public static ShaderSource spirv(byte[] bytes) {
        Rules.multiple("SPIR-V", "length", bytes.length, Integer.BYTES);
        var words = new int[bytes.length / Integer.BYTES];
        MemorySegment.ofArray(words).copyFrom(MemorySegment.ofArray(bytes));
        return spirv(words);
    }

    /** Defines a macro for GLSL's preprocessor. */
    public ShaderSource define(String name, String value) {
        if (glslStage == null) {
            throw new ValidationException("Only GLSL has macros. In WGSL, use an override constant.");
        }
        defines.put(requireNonNull(name), requireNonNull(value));
        return this;
    }

    /** Adds WGSL that the program has made, such as constants. WGSL's declarations may come in any order. */
    public ShaderSource append(String wgsl) {
        if (glslStage != null || words != null) {
            throw new ValidationException("Only WGSL can be appended to.");
        }
        String name = "<appended " + (appended.size() + 1) + ">";
        appended.add(new ShaderFile.InMemory(name, TextFile.withoutByteOrderMark(wgsl), file));
        return this;
    }

    /**
     * {@return the whole code, with its files read and its includes in place} It is empty for SPIR-V. Comments say
     * where each part came from, so a string that it is joined to still has its messages name the right file and line.
     *
     * @throws ShaderException if a file cannot be read
     */
    public String text() {
        ShaderSource whole = gathered(_ -> {});
        return whole.placed != null ? PlaceMarks.write(whole.placed.lines()) : whole.text;
    }

    /** Returns a source that is one text. {@code opened} is told of each file before it is read. */
    ShaderSource gathered(Consumer<ShaderFile> opened) {
        boolean whole =
                file == null && appended.isEmpty() && !INCLUDE.matcher(text).find();
        if (whole || placed != null || glslStage != null) {
            return this;
        }
        List<ShaderFile> roots = new ArrayList<>(appended);
        roots.addFirst(file != null ? file : new ShaderFile.InMemory(name(), text, null));
        try {
            return with(new Includes(roots, Includes::standard, opened).plainText());
        } catch (FileException e) {
            throw ShaderException.of(name(), e);
        }
    }

    /** Returns other WGSL under this label. */
    ShaderSource with(SourceText code) {
        ShaderSource source = wgsl(code.text());
        source.placed = code;
        source.label = label;
        return source;
    }

    /** Parses the WGSL, or throws a {@link SourceException}. */
    Wgsl parse() {
        return placed != null ? placed.parse() : Wgsl.read(text);
    }

    long length() {
        return words != null ? words.length : text.length();
    }

    ShaderModule create(Call call) {
        return create(call, null, null, null);
    }

    /**
     * Repairs and compiles.
     *
     * @param read this WGSL, if it has been read before
     * @param overrides values by name, if the overrides are to become constants
     * @param debugging given if one entry point is to print or be checked
     */
    ShaderModule create(
            Call call,
            @Nullable Wgsl read,
            @Nullable Map<String, Double> overrides,
            @Nullable Instrumentation debugging) {
        try {
            if (words != null || glslStage != null) {
                return compile(call, GlslRepairs.repair(text, defines), null);
            }
            Wgsl shader = read != null ? read : parse();
            Uniformity.check(shader);
            var repairs = new Repairs(shader);
            if (overrides != null) {
                repairs.fixOverrides(overrides);
            }
            (debugging != null ? repairs.instrument(debugging) : repairs).always();
            AdapterInfo adapter = call.gpu.adapter();
            if (call.gpu.onOpenGl) {
                OpenGlLayouts.check(shader);
                OpenGlInterpolation.check(shader);
                OpenGlTextures.check(shader);
                repairs.openGl();
            } else if (!definesRemainder(adapter)) {
                repairs.signedRemainder();
            } else if (inlinesUniforms(adapter)) {
                repairs.uniformInlining();
            } else if (adapter.driver().startsWith("llvmpipe ")) {
                repairs.uniformAfterLoop();
            }
            return compile(call, repairs, shader);
        } catch (SourceException e) {
            throw refusal(e);
        }
    }

    ShaderException refusal(SourceException fault) {
        return ShaderException.of(name(), sourceText(), fault);
    }

    /** Returns the text that is compiled, with the user's file and line for each place in it. */
    SourceText sourceText() {
        return placed != null ? placed : SourceText.of(name(), text);
    }

    /** {@return the label, which for a file is at first its name} */
    @Override
    public String toString() {
        return name();
    }

    private String name() {
        return label != null ? label : "shader";
    }

    /** Mesa's Vulkan drivers define it, and wgpu takes care of it for Metal and Direct3D. */
    private static boolean definesRemainder(AdapterInfo adapter) {
        return adapter.backend() == BackendType.METAL
                || adapter.backend() == BackendType.D3D12
                || (adapter.backend() == BackendType.VULKAN && adapter.driver().contains("Mesa"));
    }

    private static boolean inlinesUniforms(AdapterInfo adapter) {
        return adapter.driver().startsWith("llvmpipe Mesa 22.")
                || adapter.driver().startsWith("llvmpipe Mesa 23.");
    }

    private ShaderModule compile(Call call, Repairs repairs, Wgsl shader) {
        try {
            return compile(call, repairs.result(), shader);
        } catch (SourceException refusal) {
            try {
                return compile(call, repairs.afterRefusal().result(), shader);
            } catch (SourceException again) {
                throw FaultLocator.ofModule(shader, CompilerGaps.explain(shader, again));
            }
        }
    }

    /** Hands wgpu this very text. */
    ShaderModule compile(Call call, Rewritten code, @Nullable Wgsl shader) {
        String name = labelOrNumber();
        MemorySegment descriptor = call.descriptor(WGPUShaderModuleDescriptor.layout(), name);
        WGPUShaderModuleDescriptor.nextInChain(descriptor, code(call, code.text()));
        MemorySegment handle = QuietExit.compiling(() -> wgpuDeviceCreateShaderModule(call.gpu.handle, descriptor));
        NativeErrors.Report report = NativeErrors.take();
        if (report != null) {
            ObjectKind.SHADER_MODULE.release(handle);
            throw report.type() == ValidationException.class
                    ? code.locate(ShaderDiagnostic.parse(code.text(), report.text()))
                    : report.toException(ObjectKind.SHADER_MODULE.describe(name));
        }
        return new ShaderModule(call.gpu, name, handle, this, code, shader);
    }

    private MemorySegment code(Call call, String code) {
        if (words != null) {
            MemorySegment spirv =
                    Structs.extension(call, WGPUShaderSourceSPIRV.layout(), WGPUSType_ShaderSourceSPIRV());
            WGPUShaderSourceSPIRV.codeSize(spirv, words.length);
            WGPUShaderSourceSPIRV.code(spirv, call.allocateFrom(JAVA_INT, words));
            return spirv;
        }
        if (glslStage == null) {
            MemorySegment wgsl = Structs.extension(call, WGPUShaderSourceWGSL.layout(), WGPUSType_ShaderSourceWGSL());
            Structs.string(call, WGPUShaderSourceWGSL.code(wgsl), code);
            return wgsl;
        }
        MemorySegment glsl = Structs.extension(call, WGPUShaderSourceGLSL.layout(), WGPUSType_ShaderSourceGLSL());
        WGPUShaderSourceGLSL.stage(glsl, glslStage.code);
        Structs.string(call, WGPUShaderSourceGLSL.code(glsl), code);
        return glsl;
    }
}
