package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.ffi.Wgpu;
import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.Headers;
import java.io.IOException;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemoryLayout.PathElement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Turns what Java believes about the headers into static assertions, for a C compiler to judge. */
class StructLayoutTest {
    @TempDir
    Path folder;

    @Test
    void everyStructHasTheSizeAndOffsetsThatCGivesIt() throws Exception {
        List<String> structs = Headers.find("struct (WGPU\\w+) \\{");
        assertThat(structs).hasSizeGreaterThan(100);
        List<String> claims = new ArrayList<>();
        for (String struct : structs) {
            Class<?> binding = Class.forName(Wgpu.class.getPackageName() + "." + struct);
            var layout = (GroupLayout) binding.getMethod("layout").invoke(null);
            claims.add("sizeof(" + struct + ") == " + layout.byteSize());
            claims.add("_Alignof(" + struct + ") == " + layout.byteAlignment());
            for (MemoryLayout member : layout.memberLayouts()) {
                member.name().ifPresent(field -> {
                    long offset = layout.byteOffset(PathElement.groupElement(field));
                    claims.add("offsetof(" + struct + ", " + field + ") == " + offset);
                    claims.add("sizeof(((" + struct + " *) 0)->" + field + ") == " + member.byteSize());
                });
            }
        }
        compile(claims).succeeded();
    }

    @Test
    void aWrongClaimIsCaught() throws IOException {
        Child compiler = compile(List.of("sizeof(WGPUColor) == 16"));
        assertThat(compiler.status()).isNotZero();
        assertThat(compiler.output()).contains("sizeof(WGPUColor) == 16");
    }

    private Child compile(List<String> claims) throws IOException {
        String assertions = claims.stream()
                .map(claim -> "_Static_assert(" + claim + ", \"" + claim + "\");\n")
                .collect(Collectors.joining());
        Path file = Files.writeString(folder.resolve("claims.c"), "#include \"wgpu.h\"\n" + assertions);
        return Child.run(List.of("cc", "-fsyntax-only", "-I", Headers.FOLDER.toString(), file.toString()));
    }
}
