package dev.swell.webgpu;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.Headers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each C function is called by the safe API, or is listed here with the reason why not. */
class CoverageTest {
    private static final String STUB = "wgpu-native has only a stub, which aborts";

    private static final Map<String, String> NOT_CALLED = Map.ofEntries(
            entry("\\w+SetLabel", STUB + "; labels go in descriptors"),
            entry("GetProcAddress|InstanceWaitAny|\\w+WGSLLanguageFeature\\w*", STUB),
            entry("BufferGetMapState", STUB + "; GpuBuffer.mapping tells"),
            entry("DeviceCreate\\w+PipelineAsync", STUB + "; any thread may create a pipeline"),
            entry("DeviceGetAdapterInfo", STUB + "; Gpu.adapter tells"),
            entry("DeviceGetLostFuture", STUB + "; a loss is a DeviceLostException"),
            entry("ShaderModuleGetCompilationInfo", STUB + "; ShaderException tells"),
            entry("RenderBundleEncoder(\\w+DebugGroup|InsertDebugMarker)", "they do nothing"),
            entry("GetInstanceCapabilities", "it describes only wgpuInstanceWaitAny"),
            entry("(?!Adapter|Device)\\w+AddRef", "each handle has one owner, in Java"),
            entry("(Buffer|Texture|QuerySet)Get(?!\\w*Map)\\w+", "Java keeps what the descriptor said"),
            entry("(Adapter|Device)HasFeature", "the whole list is read once"),
            entry("Device(Push|Pop)ErrorScope", "every call throws its own error; all threads would share the scopes"),
            entry("DeviceDestroy", "later submits would abort; closing releases the device"),
            entry("QuerySetDestroy", "the release that must follow it aborts"),
            entry("SurfaceUnconfigure", "closing the surface does it"),
            entry("DeviceCreateShaderModuleSpirV", "no device can get its feature; SPIR-V goes the validated way"),
            entry("InstanceRequestAdapter", "the adapters are enumerated, so that each refusal has a reason"),
            entry("InstanceProcessEvents", "each device is polled under its own lock"),
            entry("QueueSubmit", "wgpuQueueSubmitForIndex does the same and returns an index to wait for"),
            entry(
                    "RenderPassEncoderMultiDraw\\w*IndirectCount",
                    "a wgpu extension, outside WebGPU, left to raw calls"));

    @Test
    void everyFunctionIsCalledOrHasAReason() throws IOException {
        String library = safeSources();
        assertThat(functions()).hasSize(212).allSatisfy(name -> {
            boolean called = Pattern.compile("(::|\")wgpu" + name + "\\b|wgpu" + name + "\\(")
                    .matcher(library)
                    .find();
            assertThat(NOT_CALLED.keySet().stream().filter(name::matches))
                    .as("the reasons for not calling wgpu%s", name)
                    .hasSize(called ? 0 : 1);
        });
    }

    @Test
    void everyReasonIsAboutSomeFunction() throws IOException {
        List<String> functions = functions();
        assertThat(NOT_CALLED.keySet()).allMatch(pattern -> functions.stream().anyMatch(name -> name.matches(pattern)));
    }

    private static List<String> functions() throws IOException {
        return Headers.find("\\bwgpu(\\w+)\\(");
    }

    private static String safeSources() throws IOException {
        var text = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }
}
