package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.SwellException;
import dev.swell.host.internal.wgsl.EffectLibrary;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.water.Lamp;
import dev.swell.water.SeaState;
import dev.swell.water.Seabed;
import dev.swell.water.Water;
import dev.swell.water.Waves;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaterIncludeTest {
    @TempDir
    Path folder;

    private Effect effect(String wgsl) throws IOException {
        return Effect.load(Files.writeString(folder.resolve("a.wgsl"), wgsl));
    }

    @Test
    void theManualsShaderDrawsASeaUnderASkyWithNoDriver() throws IOException {
        String wgsl = Files.readString(Path.of("../docs/water.md")).replaceAll("(?s).*```wgsl\n(.*?)```.*", "$1");
        BufferedImage picture = TestGpu.draw(effect(wgsl), Frame.of(32, 18).at(2));
        int[] sky = Pictures.rgb(picture, 28, 4);
        int[] sea = Pictures.rgb(picture, 28, 16);
        assertThat(sky[1]).isGreaterThan(sea[1] + 30);
        assertThat(sea[2]).isGreaterThan(sea[0] + 10);
    }

    @Test
    void theManualsNightHasALampOnlyWhileADriverGivesIt() throws IOException {
        String wgsl = Files.readString(Path.of("../docs/lighting.md")).replaceAll("(?s).*```wgsl\n(.*?)```.*", "$1");
        Effect night = effect(wgsl).withDriver(() -> stage -> {
            if (stage.frame().time() > 8) {
                stage.water().setLamps(List.of(Lamp.at(0, 3, 0, new Vector3f(200, 0, 0))));
            }
        });
        try (Renderer renderer = new Renderer(TestGpu.get(), night)) {
            int[] lit = Pictures.rgb(renderer.image(Frame.of(33, 19).at(9)), 16, 8);
            assertThat(lit[0]).isGreaterThan(lit[2] + 30);
            BufferedImage dark = renderer.image(Frame.of(33, 19).at(5));
            assertThat(Pictures.rgb(dark, 16, 8)[0]).isLessThan(Pictures.rgb(dark, 16, 8)[2]);
            assertThat(Pictures.rgb(dark, 1, 1)[2]).isBetween(20, 110);
        }
    }

    @Test
    void aDriverSetsTheWavesAndTheOriginAndANewDriverStartsAfresh() throws IOException {
        var waves = new Waves(SeaState.wind(9).seed(3));
        Effect heights = effect("""
                #include <water>
                fn pixel(p: vec2f) -> vec4f { return vec4f(0.5 + water_height(4 * floor(p)) / 4); }
                """).withDriver(() -> stage -> {
            stage.water().setWaves(waves);
            stage.setWaterOrigin(1e5, 0);
            if (stage.frame().time() > 8) {
                stage.water().wakes().drop(1e5, 0, 2, 3, 4.6);
            }
        });
        try (Renderer renderer = new Renderer(TestGpu.get(), heights)) {
            var _ = renderer.image(Frame.of(8, 1).at(9));
            BufferedImage picture = renderer.image(Frame.of(8, 1).at(5));
            for (int x = 0; x < 8; x++) {
                assertThat(4 * (Pictures.rgb(picture, x, 0)[0] / 255.0 - 0.5))
                        .isCloseTo(waves.height(1e5 + 4 * x, 0, 5), within(0.04));
            }
        }
    }

    @Test
    void theWatersLinesKeepTheirOwnFilesAndNumbers() throws IOException {
        Path file = Files.writeString(folder.resolve("coast.wgsl"), "#include <water>");
        List<Line> lines = EffectLibrary.gather(new ShaderFile.OnDisk(file), _ -> {}).lines().stream()
                .filter(line -> line.text().startsWith("fn "))
                .toList();
        Map<String, List<String>> files = new HashMap<>();
        for (Line line : lines) {
            List<String> written = files.computeIfAbsent(
                    line.file(),
                    name -> new ShaderFile.InJar(Water.class, name)
                            .read()
                            .lines()
                            .toList());
            assertThat(written.get(line.number() - 1)).isEqualTo(line.text());
        }
        assertThat(files).containsKeys("/dev/swell/water/maps.wgsl", "/dev/swell/water/surf_foam.wgsl");
        assertThatThrownBy(() -> effect("fn water_height() {}\n#include <water>"))
                .hasMessageContaining(":1:1: <water> declares 'water_height' too");
    }

    @Test
    void waterThatIsMissingOrOutOfRangeIsExplained() throws IOException {
        String black = "fn pixel(p: vec2f) -> vec4f { return vec4f(0); }";
        Effect dry = effect(black).withDriver(() -> Stage::water);
        assertThatThrownBy(() -> TestGpu.draw(dry, Frame.of(1, 1)))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining("#include <water>");
        Effect wild = effect("#include <water>\n#param water_wind: f32 = 90 in 0..99\n" + black);
        assertThatThrownBy(() -> TestGpu.draw(wild, Frame.of(1, 1)))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining("wind must be from 0 to 40");
        var overBed = new Waves(SeaState.wind(5), Seabed.of(new float[] {-1, -1, 1, 1}, 2, 0, 0, 9));
        Effect open = effect("#include <water>\n" + black)
                .withDriver(() -> stage -> stage.water().setWaves(overBed));
        assertThatThrownBy(() -> TestGpu.draw(open, Frame.of(1, 1)))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining("#param water_coast");
    }
}
