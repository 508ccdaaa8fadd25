package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.cli.internal.Size;
import dev.swell.export.Clip;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** Seeded properties of the parsers for sizes and frame ranges. */
class OptionPropertiesTest {
    private final Random random = new Random(6);

    @CommandLine.Command
    static final class Holder {
        @CommandLine.Mixin
        ClipOptions options;
    }

    private final Holder holder = new Holder();
    private final CommandLine parser = new CommandLine(holder);

    private Clip clip(String... arguments) {
        parser.parseArgs(arguments);
        return holder.options.clip(true);
    }

    private String junk(String alphabet) {
        return random.ints(random.nextInt(9), 0, alphabet.length())
                .mapToObj(i -> alphabet.substring(i, i + 1))
                .collect(Collectors.joining());
    }

    @Test
    void aSizeIsReadAsWrittenOrRefused() {
        for (int i = 0; i < 2000; i++) {
            Size size = new Size(1 + random.nextInt(99_999), 1 + random.nextInt(99_999));
            assertThat(Size.parse(
                            junk(" ") + size.width() + junk(" ") + "xX×".charAt(i % 3) + junk("0") + size.height()))
                    .isEqualTo(size);
            String text = junk("0019xx-., ٣e");
            try {
                Size read = Size.parse(text);
                assertThat(text.replace(" ", "").replaceAll("(^|x)0+", "$1"))
                        .isEqualTo(read.width() + "x" + read.height());
            } catch (CommandLine.TypeConversionException e) {
                assertThat(e).hasMessageContaining("'" + text + "'");
            }
        }
    }

    @Test
    void aRangeHasTheFramesItNamesOrIsRefused() {
        for (int i = 0; i < 2000; i++) {
            int first = random.nextInt(Clip.MAX_FRAMES / 2);
            int count = 1 + random.nextInt(Clip.MAX_FRAMES / 2);
            assertThat(clip(
                                    "--frames=" + junk("0").replace("000", "") + first + junk(" ") + ".."
                                            + (first + count - 1),
                                    "--fps=" + (1 + i % 240))
                            .count())
                    .isEqualTo(count);
            String text = junk("0199...- ,");
            try {
                int read = clip("--frames=" + text).count();
                String[] ends = text.replace(" ", "").split("\\.\\.", -1);
                assertThat(read).isEqualTo(Integer.parseInt(ends[ends.length - 1]) - Integer.parseInt(ends[0]) + 1);
            } catch (CommandLine.ParameterException e) {
                assertThat(e).hasMessageContaining("frame");
            }
        }
    }

    @Test
    void aDurationOfSoManyFramesHasThatMany() {
        for (int i = 0; i < 2000; i++) {
            int frames = 1 + random.nextInt(100_000);
            int rate = 1000 * (1 + random.nextInt(240));
            assertThat(clip("--fps=" + rate + "/1001", "--duration=" + frames * 1001.0 / rate)
                            .count())
                    .isEqualTo(frames);
        }
    }
}
