package dev.swell.examples.water;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.water.Waves;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IslandTest {
    private static Color at(BufferedImage picture, double x, double y) {
        return new Color(picture.getRGB((int) (x * picture.getWidth()), (int) (y * picture.getHeight())));
    }

    @Test
    void itDrawsAGreenIslandInABlueSea(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("island.png");
        System.setProperty("swell.canvas.output", file.toString());
        try {
            Island.main(new String[0]);
        } finally {
            System.clearProperty("swell.canvas.output");
        }
        BufferedImage picture = ImageIO.read(file.toFile());
        assertThat(at(picture, 0.27, 0.38)).matches(land -> land.getGreen() > land.getBlue() + 10);
        assertThat(at(picture, 0.1, 0.9)).matches(sea -> sea.getBlue() > sea.getRed() + 30);
        assertThat(at(picture, 0.7, 0.1)).matches(sky -> sky.getBlue() > 180);
    }

    @Test
    void aCrateIsSavedBesideTheBoatAndLostInTheSurf() {
        var terrain = new Terrain();
        var voyage = new Voyage(terrain.bed);
        voyage.crates.get(0).position().set(voyage.sloop.body.position()).add(2, 0, 0);
        voyage.crates.get(1).position().set(-10, 0, 35);
        for (int i = 0; i < 3; i++) {
            voyage.step(voyage.autopilot(), 1.0 / 30);
        }
        assertThat(voyage.saved).isOne();
        assertThat(voyage.lost).isOne();
    }

    @Test
    void theSloopBeatsToAMarkThatIsDeadUpwindWithLittleLeeway() {
        var waves = new Waves(Voyage.Weather.BREEZE.sea());
        var sloop = new Sloop();
        sloop.launch(waves, 0, 0, 0);
        var mark = new Vector3d(-45, 0, 0);
        double step = 1.0 / 30;
        Vector3d position = sloop.body.position();
        // For each tack, the metres made ahead and to the side while beating.
        var made = new Vector3d[] {new Vector3d(), new Vector3d()};
        int steps = 0;
        for (; position.distance(mark) > 5 && steps < 2000; steps++) {
            sloop.step(waves, sloop.helmFor(mark, waves.state(), (_, _) -> false), steps * step, step);
            double offWind = Math.toDegrees(Math.IEEEremainder(sloop.heading() + Math.PI / 2, Math.TAU));
            if (Math.abs(offWind) > 40 && Math.abs(offWind) < 70) {
                made[offWind > 0 ? 0 : 1].fma(step, new Vector3d(sloop.body.velocity()).rotateY(-sloop.heading()));
            }
        }
        assertThat(position.distance(mark)).isLessThanOrEqualTo(5);
        for (Vector3d tack : made) {
            double leeway = Math.toDegrees(Math.atan2(Math.abs(tack.x), tack.z));
            if (Boolean.getBoolean("swell.figures")) {
                System.out.printf("leeway %.1f degrees over %.0f m, of %.0f s in all%n", leeway, tack.z, steps * step);
            }
            assertThat(tack.z).isGreaterThan(15);
            assertThat(leeway).isLessThan(10);
        }
    }
}
