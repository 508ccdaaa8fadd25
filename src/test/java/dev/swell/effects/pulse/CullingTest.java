package dev.swell.effects.pulse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.effects.EditedEffect;
import dev.swell.effects.Script;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CullingTest {
    @Test
    void everyViewIsAsItIsWithNoStoneCulled(@TempDir Path folder) {
        Effect unculled = new EditedEffect(folder, "pulse")
                .withPixel("""
                        fn every_stone() -> StoneSet { return (1u << stones.count) - 1; }
                        fn pixel(p: vec2f) -> vec4f { return own_pixel(p); }
                        """)
                .replace("shading.wgsl", "tile_at(p)", "Tile(every_stone(), every_stone())")
                .replace("shading.wgsl", "voxel_at(point)", "Voxel(every_stone(), every_stone())")
                .replace("shading.wgsl", "stones_along(start, ray)", "every_stone()")
                .load()
                .withDriver(PulseDriver::new);
        SplittableRandom random = new SplittableRandom(1);
        try (Renderer plain = new Renderer(TestGpu.get(), unculled)) {
            for (int view = 0; view < 16; view++) {
                Script script = Script.NONE
                        .with("yaw", random.nextDouble(-180, 180))
                        .with("pitch", view % 2 == 0 ? random.nextDouble(2, 12) : random.nextDouble(12, 85))
                        .with("range", view % 4 < 2 ? 9 : random.nextDouble(9, 50));
                Frame frame = Frame.of(random.nextInt(40, 320), random.nextInt(40, 240))
                        .at(3)
                        .withInput(new Input(script.events()));
                assertThat(Pictures.compare(script.draw("pulse", frame), plain.image(frame))
                                .max())
                        .as("%s", script)
                        .isLessThanOrEqualTo(1);
            }
        }
    }
}
