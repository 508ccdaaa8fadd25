package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.ffi.WGPUInstanceExtras;
import dev.swell.webgpu.internal.interop.Dxc;
import dev.swell.webgpu.internal.interop.Structs;
import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.GpuTest;
import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Limits as drivers give them, and stand-ins for AMD's Vulkan driver and for Direct3D's compiler. */
@EnabledOnOs(OS.LINUX)
class OtherDriversTest extends GpuTest {
    /** A Vulkan layer that gives the five limits of a shader stage as all ones, from byte 364 of the properties. */
    private static final String UNLIMITED_LAYER = """
            #include <string.h>
            typedef void *(*Find)(void *, const char *);
            typedef struct Link { struct Link *next; Find find; } Link;
            typedef struct Info { int type; struct Info *next; int function; Link *link; } Info;
            static Find below;
            static void (*properties_below)(void *, char *);
            static void properties(void *adapter, char *out) {
                properties_below(adapter, out);
                memset(out + 364, 0xff, 5 * 4);
            }
            static int create(Info *info, void *allocator, void **instance) {
                Info *loader = info->next;
                while (loader->type != 47 || loader->function != 0) loader = loader->next;
                below = loader->link->find;
                loader->link = loader->link->next;
                int result = ((int (*)(Info *, void *, void **)) below(0, "vkCreateInstance"))(info, allocator, instance);
                properties_below = below(*instance, "vkGetPhysicalDeviceProperties");
                return result;
            }
            void *vkGetInstanceProcAddr(void *instance, const char *name) {
                if (!strcmp(name, "vkCreateInstance")) return create;
                if (!strcmp(name, "vkGetPhysicalDeviceProperties")) return properties;
                return below ? below(instance, name) : 0;
            }
            """;

    private static final int ELF_MACHINE_OFFSET = 18;
    private static final int MANY_BUFFERS = 12;

    @TempDir
    Path folder;

    private Path compile(String source, Path library) throws IOException {
        Files.createDirectories(library.getParent());
        Path file = Files.writeString(folder.resolve("source.c"), source);
        Child.run(List.of("cc", "-shared", "-fPIC", "-o", library.toString(), file.toString()))
                .succeeded();
        return library;
    }

    @Test
    void noLimitReadsAsZeroAndThoseThatWgpuLeavesOutAreTrue() {
        for (Limit limit : Limit.values()) {
            assertThat(gpu.limit(limit))
                    .as("%s", limit)
                    .isPositive()
                    .isEqualTo(gpu.adapter().limit(limit));
        }
        long most = gpu.limit(Limit.MAX_INTER_STAGE_SHADER_VARIABLES);
        passVectors(most);
        assertRefused(() -> passVectors(most + 1), "inter-stage");
        Gpu.open(new GpuOptions().limit(Limit.MAX_BIND_GROUPS_PLUS_VERTEX_BUFFERS, 24))
                .close();
    }

    private void passVectors(long count) {
        String members = repeat((int) count, "@location(#) v#: vec4f,");
        gpu.createRenderPipeline(
                "struct Out { @builtin(position) at: vec4f," + members + """
                }
                @vertex fn place() -> Out { return Out(); }
                @fragment fn shade(in: Out) -> @location(0) vec4f { return in.v0; }""", TextureFormat.RGBA8_UNORM);
    }

    private static String repeat(int count, String text) {
        return IntStream.range(0, count)
                .mapToObj(i -> text.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
    }

    @Test
    void aDriverWithNoLimitsGivesMoreThanTheDefaults() throws IOException {
        Path layer = compile(UNLIMITED_LAYER, folder.resolve("unlimited.so"));
        Files.writeString(folder.resolve("unlimited.json"), """
                {"file_format_version": "1.0.0", "layer": {"name": "VK_LAYER_SWELL_unlimited", "type": "GLOBAL",
                 "library_path": "LIBRARY", "api_version": "1.3.0", "implementation_version": "1", "description": ""}}
                """.replace("LIBRARY", layer.toString()));
        Map<String, String> environment =
                Map.of("VK_LAYER_PATH", folder.toString(), "VK_INSTANCE_LAYERS", "VK_LAYER_SWELL_unlimited");
        // A DXC that serves no adapter is given to the real wgpu, and must cost the other backends nothing.
        String withDxc = "-Djava.library.path=" + dxcIn("dxc", "DxcCreateInstance");
        assertThat(Child.run(Child.mainOf(OtherDriversTest.class, withDxc), environment)
                        .succeeded())
                .contains("VULKAN has " + Integer.MAX_VALUE + " storage buffers");
    }

    public static void main(String[] args) {
        try (Gpu gpu = Gpu.open()) {
            System.out.println(gpu.adapter().backend() + " has " + gpu.limit(Limit.MAX_STORAGE_BUFFERS_PER_SHADER_STAGE)
                    + " storage buffers");
            gpu.createComputePipeline(repeat(MANY_BUFFERS, "@group(0) @binding(#) var<storage, read_write> b#: u32;")
                    + "@compute @workgroup_size(1) fn main() {" + repeat(MANY_BUFFERS, "b# = 1;") + "}");
        }
    }

    private Path dxcIn(String name, String function) throws IOException {
        Path compiler = compile("void " + function + "(void) {}", folder.resolve(name + "/dxcompiler.dll"));
        return Files.copy(compiler, compiler.resolveSibling("dxil.dll")).getParent();
    }

    @Test
    void theFirstDxcThatIsWholeAndLoadsIsChosen() throws IOException {
        Path good = dxcIn("good one", "DxcCreateInstance");
        Path unsigned = dxcIn("unsigned", "DxcCreateInstance");
        Files.delete(unsigned.resolve("dxil.dll"));
        Path impostor = dxcIn("impostor", "other");
        Path foreign = dxcIn("for another processor", "DxcCreateInstance");
        byte[] library = Files.readAllBytes(foreign.resolve("dxcompiler.dll"));
        library[ELF_MACHINE_OFFSET]++;
        Files.write(foreign.resolve("dxcompiler.dll"), library);
        Path relative = Path.of("").toAbsolutePath().relativize(good);
        String useless = String.join(File.pathSeparator, "", "" + relative, "" + unsigned, "" + impostor, "" + foreign);
        assertThat(Dxc.find(useless)).isEmpty();

        try (Arena arena = Arena.ofConfined()) {
            MemorySegment extras = WGPUInstanceExtras.allocate(arena);
            Dxc.find(useless + File.pathSeparator + good).orElseThrow().write(arena, extras);
            assertThat(WGPUInstanceExtras.dx12ShaderCompiler(extras)).isEqualTo(2);
            assertThat(WGPUInstanceExtras.dxcMaxShaderModel(extras)).isEqualTo(2);
            assertThat(Structs.string(WGPUInstanceExtras.dxcPath(extras))).isEqualTo(good + "/dxcompiler.dll");
        }
    }
}
