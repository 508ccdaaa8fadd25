package dev.swell.webgpu.internal.interop;

import static dev.swell.webgpu.ffi.Wgpu.WGPUDx12Compiler_Dxc;
import static dev.swell.webgpu.ffi.Wgpu.WGPUDxcMaxShaderModel_V6_2;

import dev.swell.webgpu.ffi.WGPUInstanceExtras;
import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.SymbolLookup;
import java.util.Optional;
import java.util.stream.Stream;

/** Direct3D 12's newer shader compiler. Windows comes with only the older and much slower one, FXC. */
public record Dxc(File compiler) {
    private static final String COMPILER = "dxcompiler.dll";

    /** Signs what the compiler makes. Direct3D refuses an unsigned shader, and only recent compilers sign their own. */
    private static final String SIGNER = "dxil.dll";

    /** Returns the first that loads among a list of folders. The working folder is not trusted to supply code. */
    public static Optional<Dxc> find(String folders) {
        return Stream.of(folders.split(File.pathSeparator, -1))
                .map(File::new)
                .filter(folder -> folder.isAbsolute() && loadsFrom(folder))
                .findFirst()
                .map(folder -> new Dxc(new File(folder, COMPILER)));
    }

    @SuppressWarnings("restricted")
    private static boolean loadsFrom(File folder) {
        var compiler = new File(folder, COMPILER);
        var signer = new File(folder, SIGNER);
        if (!compiler.isFile() || !signer.isFile()) {
            return false;
        }
        try {
            // The compiler asks for the signer by its bare name, which finds one that is already loaded.
            var _ = SymbolLookup.libraryLookup(signer.toPath(), Arena.global());
            return SymbolLookup.libraryLookup(compiler.toPath(), Arena.global())
                    .find("DxcCreateInstance")
                    .isPresent();
        } catch (IllegalArgumentException damagedOrForAnotherProcessor) {
            return false;
        }
    }

    /** Chooses this in a {@code WGPUInstanceExtras}. Model 6.2 has f16, and an old compiler refuses a newer model. */
    public void write(SegmentAllocator memory, MemorySegment extras) {
        WGPUInstanceExtras.dx12ShaderCompiler(extras, WGPUDx12Compiler_Dxc());
        Structs.string(memory, WGPUInstanceExtras.dxcPath(extras), compiler.getPath());
        WGPUInstanceExtras.dxcMaxShaderModel(extras, WGPUDxcMaxShaderModel_V6_2());
    }
}
