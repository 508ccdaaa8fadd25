package dev.swell.effects.sea;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.testing.Child;
import dev.swell.webgpu.Gpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Mesa 22 compiles some loops over a uniform count again for each frame, and keeps 7 MB of every attempt. */
class SystemMesaTest {
    private static final int FRAMES = 20;

    /** Prints the KiB by which the process grows in some frames. */
    public static final class Program {
        private Program() {}

        public static void main(String[] arguments) throws IOException {
            try (Gpu gpu = Renderer.openGpu("");
                    Renderer renderer = new Renderer(gpu, Sea.effect())) {
                var _ = renderer.pixels(Frame.of(16, 9));
                long before = residentKib();
                for (int i = 1; i <= FRAMES; i++) {
                    var _ = renderer.pixels(Frame.of(16, 9).at(0.1 * i));
                }
                System.out.print(residentKib() - before);
            }
        }

        private static long residentKib() throws IOException {
            String status = Files.readString(Path.of("/proc/self/status"));
            return Long.parseLong(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
        }
    }

    @Test
    void theSeaDrawsOnTheDistributionsLavapipeWithoutGrowing() throws IOException {
        Child.Result result = Child.run(Child.onSystemLavapipe(Child.java(Program.class)));
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(Long.parseLong(result.out())).isLessThan(FRAMES * 2000);
    }
}
