package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_ShaderSourceGLSL;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_ShaderSourceSPIRV;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_ShaderSourceWGSL;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateShaderModule;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUShaderDefine;
import dev.swell.webgpu.ffi.WGPUShaderModuleDescriptor;
import dev.swell.webgpu.ffi.WGPUShaderSourceGLSL;
import dev.swell.webgpu.ffi.WGPUShaderSourceSPIRV;
import dev.swell.webgpu.ffi.WGPUShaderSourceWGSL;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The code of a {@link ShaderModule}. Its label begins the message of a {@link ShaderException}: use the file's name. */
public final class ShaderSource extends Descriptor<ShaderSource> {
    /** Some editors begin a file with this, and {@code Files.readString} keeps it. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String text;
    private final @Nullable ShaderStage glslStage;
    private final int @Nullable [] words;
    private final Map<String, String> defines = new LinkedHashMap<>();

    private ShaderSource(String text, @Nullable ShaderStage glslStage, int @Nullable [] words) {
        this.text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
        this.glslStage = glslStage;
        this.words = words;
    }

    /** {@return a source in WGSL} */
    public static ShaderSource wgsl(String code) {
        return new ShaderSource(code, null, null);
    }

    /**
     * {@return a source in Vulkan's GLSL 440 to 460, for one stage, whose entry point is {@code main}} wgpu's reader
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

    long length() {
        return words != null ? words.length : text.length();
    }

    ShaderModule create(Call call) {
        String name = labelOrNumber();
        MemorySegment descriptor = call.descriptor(WGPUShaderModuleDescriptor.layout(), name);
        WGPUShaderModuleDescriptor.nextInChain(descriptor, code(call));
        MemorySegment handle = wgpuDeviceCreateShaderModule(call.gpu.handle, descriptor);
        Errors.Report report = Errors.take();
        if (report != null) {
            ObjectKind.SHADER_MODULE.release(handle);
            throw report.kind() == Errors.Kind.VALIDATION
                    ? ShaderDiagnostic.parse(label != null ? label : "shader", text, report.text())
                    : report.toException(ObjectKind.SHADER_MODULE.describe(name));
        }
        boolean wgsl = words == null && glslStage == null;
        return new ShaderModule(call.gpu, name, handle, length(), wgsl ? new WgslOutline(text) : null);
    }

    private MemorySegment code(Call call) {
        if (words != null) {
            MemorySegment spirv =
                    Structs.extension(call, WGPUShaderSourceSPIRV.layout(), WGPUSType_ShaderSourceSPIRV());
            WGPUShaderSourceSPIRV.codeSize(spirv, words.length);
            WGPUShaderSourceSPIRV.code(spirv, call.allocateFrom(JAVA_INT, words));
            return spirv;
        }
        if (glslStage == null) {
            MemorySegment wgsl = Structs.extension(call, WGPUShaderSourceWGSL.layout(), WGPUSType_ShaderSourceWGSL());
            Structs.string(call, WGPUShaderSourceWGSL.code(wgsl), text);
            return wgsl;
        }
        MemorySegment macros = WGPUShaderDefine.allocateArray(defines.size(), call);
        int count = 0;
        for (Map.Entry<String, String> define : defines.entrySet()) {
            MemorySegment macro = WGPUShaderDefine.asSlice(macros, count++);
            Structs.string(call, WGPUShaderDefine.name(macro), define.getKey());
            Structs.string(call, WGPUShaderDefine.value(macro), define.getValue());
        }
        MemorySegment glsl = Structs.extension(call, WGPUShaderSourceGLSL.layout(), WGPUSType_ShaderSourceGLSL());
        WGPUShaderSourceGLSL.stage(glsl, glslStage.code);
        Structs.string(call, WGPUShaderSourceGLSL.code(glsl), text);
        WGPUShaderSourceGLSL.defineCount(glsl, count);
        WGPUShaderSourceGLSL.defines(glsl, macros);
        return glsl;
    }
}
