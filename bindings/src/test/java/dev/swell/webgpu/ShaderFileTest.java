package dev.swell.webgpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.swell.webgpu.support.GpuTest;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shaders in files, with their includes. */
class ShaderFileTest extends GpuTest {
    private static final String KERNEL = """
            @group(0) @binding(0) var<storage, read_write> out: i32;
            @compute @workgroup_size(1) fn main() { out = ANSWER; }
            """;

    @TempDir
    Path folder;

    private Path save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private int answer(ShaderSource source) {
        try (ComputePipeline pipeline = gpu.createComputePipeline(source);
                GpuBuffer out = gpu.createBuffer(new int[1])) {
            gpu.submit(commands -> commands.computePass(
                    pass -> pass.setPipeline(pipeline).bind("out", out).dispatchThreads(1)));
            return out.readInts()[0];
        }
    }

    private ShaderException refusal(ShaderSource source) {
        return catchThrowableOfType(ShaderException.class, () -> gpu.createComputePipeline(source));
    }

    @Test
    void eachFileComesInOnceAndIsReadAtEachCompile() throws IOException {
        save("parts/six.wgsl", "#include \"../two.wgsl\"\n#include <noise>\nconst SIX = 3 * TWO;");
        save("two.wgsl", "const TWO = 2;");
        ShaderSource source = ShaderSource.load(save("main.wgsl", """
                        #include "two.wgsl" /* a comment
                        that goes on */ #include "parts\\six.wgsl" // saved on Windows
                        /* #include "never.wgsl" */
                        """ + KERNEL))
                .append("#include <noise>\nconst ANSWER = SIX * 7 * HASH_SINE;");
        assertThat(answer(source)).isEqualTo(42);
        save("two.wgsl", "const TWO = 3;");
        assertThat(answer(source)).isEqualTo(63);
        assertThat(ShaderReflection.of(source.text()).constant("SIX")).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, '', 10",
        "UTF-8, \uFEFF, 13 10",
        "UTF-16LE, \uFEFF, 13 10",
        "UTF-16BE, \uFEFF, 10",
        "ISO-8859-1, '', 13"
    })
    void aFileIsReadAsItsEditorSavedIt(String encoding, String mark, String lineEnd) throws IOException {
        String end = lineEnd.replace("13", "\r").replace("10", "\n").replace(" ", "");
        String space = encoding.startsWith("UTF") ? "\u00a0" : " ";
        String text = mark + "#include <color>" + end + "// héllo" + end + "const" + space + "ANSWER = 5;" + end;
        Path part = Files.write(folder.resolve("part.wgsl"), text.getBytes(Charset.forName(encoding)));
        ShaderSource source = ShaderSource.load(save("main.wgsl", "#include \"part.wgsl\"\n" + KERNEL));
        assertThat(answer(source)).isEqualTo(5);

        Files.write(part, text.replace("5", "oops").getBytes(Charset.forName(encoding)));
        assertThat(refusal(source))
                .hasMessageStartingWith(part + ":3:16: ")
                .hasMessageEndingWith("\nconst ANSWER = oops;\n               ^^^^");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            `fn f() -> f32 { return §missing; }`                  ~ missing
            `fn f() { var a = 1; let b = a > 0 && g(§1.5); } fn g(a: i32) -> bool { return true; }` ~ i32
            `fn f() { let a = §; }`                               ~ expected
            `fn f() { printf(§"x"); }`                            ~ as in debugPrintf(
            `fn f() {§`                                           ~ ends too early
            `const A = 1§`                                        ~ ends too early
            `§/* never closed`                                    ~ comment
            `  §#include "gone.wgsl"`                             ~ gone.wgsl: no such file
            `§#include "main.wgsl"`                               ~ include cycle
            `§#include "."`                                       ~ cannot read
            `§#include <time>`                                    ~ there are <color>, <fresnel>
            `§#include other.wgsl`                                ~ expected #include "
            `§#define A 1`                                        ~ there is only #include
            """)
    void aMistakeInAnIncludeHasThatFilesPlace(String marked, String words) throws IOException {
        Path part = save("part.wgsl", "#include <noise>\nconst ANSWER = 1;\n" + marked.replace("§", "") + "\n");
        ShaderException refusal = refusal(ShaderSource.load(save("main.wgsl", "\n#include \"part.wgsl\"\n" + KERNEL)));
        assertThat(refusal).hasMessageStartingWith(part + ":3:" + (marked.indexOf('§') + 1) + ": ");
        assertThat(refusal.reason()).contains(words);
        assertThat(List.of(refusal.file(), refusal.line())).containsExactly(part.toString(), 3);
    }

    @Test
    void aTextKeepsItsPlacesWhenItIsJoinedToAnother() throws IOException {
        Path part = save("part.wgsl", "#include <noise>\n/* a\nb */ #include <color>\nconst ANSWER = FIRST;");
        String text = ShaderSource.load(part).text();
        String again = ShaderSource.wgsl(text).append("").text();
        for (String joined : List.of(text, again)) {
            assertThat(answer(ShaderSource.wgsl(joined + KERNEL + "const FIRST = 4;")))
                    .isEqualTo(4);
            assertThat(refusal(ShaderSource.wgsl(KERNEL + joined))).hasMessageStartingWith(part + ":4:16: ");
        }
        String mine = "const FIRST = oops;";
        assertThat(refusal(ShaderSource.wgsl(text + KERNEL + mine))).hasMessageStartingWith("shader:3:15: ");
        assertThat(refusal(ShaderSource.wgsl(KERNEL + text + "#include <shapes>\n" + mine)))
                .hasMessageStartingWith("shader:4:15: ");
    }

    @Test
    void aReasonNamesItsOtherLinesInTheirOwnFiles() throws IOException {
        Path wait = save("wait.wgsl", "\nfn wait() { workgroupBarrier(); }");
        Path main = save("main.wgsl", """
                #include "wait.wgsl"
                @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {
                    if i > 0 { wait(); }
                }""");
        assertThat(refusal(ShaderSource.load(main)))
                .hasMessageStartingWith(wait + ":2:")
                .hasMessageContaining("`if` on line 3 of " + main);
        save("main.wgsl", "\n\nfn wait() {}\n#include \"wait.wgsl\"");
        assertThat(refusal(ShaderSource.load(main)))
                .hasMessageStartingWith(wait + ":2:4: ")
                .hasMessageContaining("on line 3 of " + main);
    }

    @Test
    void aPipelinesMistakeAndAnAppendedOneArePlacedToo() throws IOException {
        Path part = save("part.wgsl", "\n@compute @workgroup_size(16000) fn main() {}");
        Path main = save("main.wgsl", "#include <noise>\n#include \"part.wgsl\"");
        assertThat(refusal(ShaderSource.load(main))).hasMessageStartingWith(part + ":2:");
        assertThat(refusal(ShaderSource.load(main).append("").append("\nconst A = B;")))
                .hasMessageStartingWith("<appended 2>:2:11: ");
    }

    @Test
    void anIncludedFileMayBeginWithItsOwnDirectives() throws IOException {
        save("part.wgsl", "/* a */ diagnostic(off, derivative_uniformity); /* b\n*/ const ANSWER = 4;");
        assertThat(answer(ShaderSource.load(save("main.wgsl", "/*\n*/" + KERNEL + "#include \"part.wgsl\""))))
                .isEqualTo(4);
    }

    @Test
    void aStringIncludesOnlyTheLibrarysFiles() {
        assertThat(answer(ShaderSource.wgsl("#include <noise>\nconst ANSWER = HASH_SINE;" + KERNEL)))
                .isEqualTo(1);
        assertThat(refusal(ShaderSource.wgsl("\n#include \"a.wgsl\"").label("mine")))
                .hasMessageStartingWith("mine:2:1: ")
                .hasMessageContaining("ShaderSource.load");
    }

    @Test
    void whatIsNoShaderFileIsRefusedByName() throws IOException {
        Path missing = folder.resolve("missing.wgsl");
        assertThat(refusal(ShaderSource.load(missing)))
                .hasMessage("cannot read " + missing + ": no such file or folder; check the path");
        assertThat(refusal(ShaderSource.load(save("a.wgsl", "a\0b"))))
                .hasMessageContaining("a.wgsl is not a text file");
        assertThat(refusal(ShaderSource.load(save("b.wgsl", " ".repeat(5 << 20)))))
                .hasMessageContaining("4 MiB");
        assertThat(refusal(ShaderSource.load(Gpu.class, "none.wgsl")))
                .hasMessageStartingWith("there is no /dev/swell/webgpu/none.wgsl");
        assertThatThrownBy(() -> ShaderSource.glsl(ShaderStage.COMPUTE, "").append(""))
                .isInstanceOf(ValidationException.class);
    }

    @Test
    void aResourceIsFoundInAJarOrAFolderOnEitherPathThoughItsModuleOpensNothing() throws Exception {
        Path classes = folder.resolve("classes");
        Path jar = folder.resolve("my app.jar");
        run(
                "javac",
                "-d",
                classes,
                save("module-info.java", "module app {}"),
                save("A.java", "package app; class A {}"));
        save("classes/app/main.wgsl", "#include \"../parts/./a b.wgsl\"\n#include \"/parts/a b.wgsl\"\n" + KERNEL);
        Files.write(save("classes/parts/a b.wgsl", ""), "\uFEFFconst ANSWER = 8;".getBytes(UTF_8));
        run("jar", "cf", jar, "-C", classes, ".");
        for (Path place : List.of(classes, jar)) {
            ModuleLayer boot = ModuleLayer.boot();
            ModuleLayer layer = boot.defineModulesWithOneLoader(
                    boot.configuration().resolve(ModuleFinder.of(place), ModuleFinder.of(), Set.of("app")), null);
            try (var classPath = new URLClassLoader(new URL[] {place.toUri().toURL()}, null)) {
                for (ClassLoader loader : List.of(classPath, layer.findLoader("app"))) {
                    Class<?> owner = loader.loadClass("app.A");
                    assertThat(answer(ShaderSource.load(owner, "main.wgsl"))).isEqualTo(8);
                    assertThat(refusal(ShaderSource.load(owner, "../../none.wgsl")))
                            .hasMessageEndingWith(loader.equals(classPath) ? "on the class path" : "in module app");
                }
            }
        }
    }

    private static void run(String tool, Object... arguments) {
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }
}
