package dev.swell.effects.ripple;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Pictures;
import dev.swell.testing.Reference;
import dev.swell.testing.TestGpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The frames that the three.js page draws. */
class ReferenceFramesTest {
    record Case(
            String name,
            String image,
            int width,
            int height,
            double time,
            List<double[]> ripples,
            Map<String, String> png) {}

    @ParameterizedTest
    @CsvSource({
        "srgb,RENDER,direct",
        "srgb,COMPUTE,direct",
        "literal,RENDER,direct",
        "literal,COMPUTE,direct",
        "srgb,RENDER,auto",
        "srgb,RENDER,grid",
        "literal,COMPUTE,fft"
    })
    void matchesEveryCase(String color, PipelineKind pipeline, String method) throws IOException {
        Path folder = Reference.file("ripple-frames");
        Case[] cases = new Gson().fromJson(Files.readString(folder.resolve("cases.json")), Case[].class);
        assertThat(cases).hasSize(14);
        Effect effect = Effects.load("ripple")
                .with("color", color)
                .with("method", method)
                .withPipeline(pipeline);
        Arrays.stream(cases).collect(Collectors.groupingBy(Case::image)).forEach((image, group) -> {
            try (Renderer renderer = new Renderer(TestGpu.get(), effect.withImages(folder.resolve(image)))) {
                for (Case each : group) {
                    Input input = new Input(each.ripples().stream()
                            .map(row -> new Ripple(row[0], row[1], row[2], row[3]))
                            .toList());
                    Pictures.Difference difference = Pictures.compare(
                            renderer.image(Frame.of(each.width(), each.height())
                                    .at(each.time())
                                    .withInput(input)),
                            Pictures.read(folder.resolve(each.png().get(color))));
                    if (method.equals("grid") || method.equals("fft")) {
                        assertThat(difference.psnr()).as(each.name()).isGreaterThanOrEqualTo(55);
                    } else {
                        assertThat(difference.max()).as(each.name()).isLessThanOrEqualTo(3);
                    }
                    assertThat(difference.mean()).as(each.name()).isLessThanOrEqualTo(0.1);
                }
            }
        });
    }
}
