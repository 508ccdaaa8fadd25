package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.canvas.Canvas;
import dev.swell.cli.internal.Subcommand;
import dev.swell.cli.internal.TopCommand;
import dev.swell.host.Renderer;
import dev.swell.webgpu.AdapterInfo;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Limit;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "info", description = "Describe this machine's adapters, or say why it has none.")
final class InfoCommand extends Subcommand implements Runnable {

    @Override
    public void run() {
        show("swell", TopCommand.version());
        show("java", Runtime.version() + " (" + System.getProperty("java.vendor") + ")");
        show("system", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        show("display", Canvas.hasDisplay() ? "yes" : "none: neither DISPLAY nor WAYLAND_DISPLAY is set");
        show("wgpu", Gpu.nativeVersion());
        DriverSearch.selection().ifPresent(files -> show("drivers", files));
        List<AdapterInfo> adapters = Gpu.adapters();
        if (adapters.isEmpty()) {
            throw new SwellException("no adapter was found: " + DriverSearch.diagnose());
        }
        for (AdapterInfo adapter : adapters) {
            show("adapter", adapter.toString());
            show(
                    "",
                    "textures up to %s pixels a side; %s GPU timestamps"
                            .formatted(
                                    adapter.limit(Limit.MAX_TEXTURE_DIMENSION_2D),
                                    adapter.features().contains(Feature.TIMESTAMP_QUERY) ? "has" : "no"));
        }
        try (Gpu gpu = Renderer.openGpu("")) {
            show("in use", gpu.adapter().name());
            if (DriverSearch.fellBackOnOpenGl(gpu.adapter())) {
                show("", "this is OpenGL, the last resort: " + DriverSearch.diagnose());
            }
            if (gpu.adapter().type() == AdapterType.CPU) {
                show("", "this is software, and slow. If there is a GPU here, install its Vulkan driver");
            }
        }
    }

    private void show(String name, String value) {
        out().printf("%-8s %s%n", name, value);
    }
}
