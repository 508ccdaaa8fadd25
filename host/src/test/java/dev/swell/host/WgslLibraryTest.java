package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the library's functions to values that are known in closed form. */
class WgslLibraryTest {
    private static final String HELPERS = """
            #include <camera>
            #include <color>
            #include <fresnel>
            #include <keys>
            #include <random>
            #include <shapes>
            #include <time>
            #include <waves>
            fn near(a: f32, b: f32) -> bool { return abs(a - b) < 2e-3; }
            // The means of x, of y squared and of z times the next seed's z.
            fn moments() -> vec3f {
                var sum = vec3f(0);
                for (var i = 0u; i < 10000; i++) {
                    let r = random(vec2u(i % 100, i / 100));
                    sum += vec3f(r.x, r.y * r.y, r.z * random(vec2u(i % 100 + 1, i / 100)).z);
                }
                return sum / 10000;
            }
            fn wave_range() -> vec2f {
                var range = vec2f(9, -9);
                for (var x = 0.0; x < 500; x += 0.5) {
                    let height = wave_height(vec3f(x, 0, 0.3 * x), 1, 5);
                    range = vec2f(min(range.x, height), max(range.y, height));
                }
                return range;
            }
            """;

    private static final String FACTS = """
            near(sphere_distance(vec3f(0, 3, 4), 2), 3)
            near(box_distance(vec3f(4, -5, 0), vec3f(1)), 5)
            near(box_distance(vec3f(0.75, 0, 0), vec3f(1)), -0.25)
            near(capsule_distance(vec3f(3, 6, 0), vec3f(0), vec3f(0, 2, 0), 1), 4)
            near(torus_distance(vec3f(0, 4, 5), 2, 1), 4)
            near(smooth_union(1, 1, 2), 0.5) && near(smooth_union(1, 5, 2), 1)
            near(sphere_hit(vec3f(0, 0, -5), vec3f(0, 0, 1), 2).range, 3)
            sphere_hit(vec3f(0, 0, 5), vec3f(0, 0, 1), 2).range == MISS
            near(box_hit(vec3f(0, 5, 0), vec3f(0, -1, 0), vec3f(1)).range, 4)
            near(box_hit(vec3f(0, 5, 0), vec3f(0, -1, 0), vec3f(1)).normal.y, 1)
            near(fresnel(vec3f(0, 1, 0), vec3f(0, -1, 0), 0.02), 0.02)
            near(fresnel(vec3f(0, 1, 0), vec3f(1, 0, 0), 0.02), 1)
            near(to_linear(vec3f(0.5)).x, 0.214) && near(to_srgb(vec3f(0.214)).x, 0.5)
            near(camera_ray(camera_orbit(vec3f(0), radians(30), 0, 2, 1), frame.size / 2).y, -0.5)
            near(camera_orbit(vec3f(0), radians(30), 0, 2, 1).eye.y, 1)
            near(time_wrapped(7), 1.01) && near(time_angle(4), radians(0.9))
            near(noise_slope(vec2f(3.3, 1.7)).y, (value_noise(vec2f(3.3, 1.71)) - value_noise(vec2f(3.3, 1.69))) * 50)
            near(fractal_noise(vec2f(3.3, 1.7), 1), value_noise(vec2f(3.3, 1.7)))
            distance(moments(), vec3f(1.0 / 2, 1.0 / 3, 1.0 / 4)) < 0.015
            wave_range().x > -0.5 && wave_range().x < 0 && wave_range().y > 0.25 && wave_range().y <= 0.5
            key_down(KEY_Q) && !key_down(KEY_P) && !key_down(999)
            key_down(188) && !key_down(60) && !key_down(209) && !key_down(188 + 256)
            """;

    @Test
    void eachFactHolds(@TempDir Path folder) {
        List<String> facts = new ArrayList<>(FACTS.lines().toList());
        // A name for a later key could clash with one that a shader has declared for itself.
        for (Key key : EnumSet.range(Key.ENTER, Key.Z)) {
            facts.add("KEY_" + key + " == " + key.code());
        }
        Effect effect = TestGpu.effect(
                folder,
                HELPERS + "fn pixel(p: vec2f) -> vec4f { var facts = array((" + String.join("), (", facts)
                        + ")); return vec4f(f32(facts[i32(p.x)])); }");
        BufferedImage picture = TestGpu.draw(
                effect,
                Frame.of(facts.size(), 1)
                        .at(1_000_000.01)
                        .withInput(new Input(
                                List.of(new InputEvent.KeyDown(0, Key.Q), new InputEvent.KeyDown(0, Key.COMMA)))));
        assertThat(IntStream.range(0, facts.size())
                        .filter(x -> Pictures.rgb(picture, x, 0)[0] != 255)
                        .mapToObj(facts::get))
                .isEmpty();
    }
}
