package dev.swell.host.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RippleFileTest {
    private static final List<Ripple> TWO = List.of(new Ripple(0.25, 0.5, -1.5, 0.95), new Ripple(1, 0, 1200, 2));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,y,birth,amplitude\n0.25,0.5,-1.5,0.95\n1,0,1200,2",
                "\ufeffsep=;\r\nX;Y;Birth;Amplitude\r\n0,25;0,5;-1,5;0,95\r\n1;0;1200;2\r\n;;;\r\n",
                "Drops, take 2\r\rx\ty\tbirth\tamplitude\t\r.25\t.5\t\u22121.5\t9.5E-01\t\r\r1\t0\t1.2e3\t+2\t",
                "\"x\", \"y\", \"birth\", \"amplitude\"\n\"0,25\", \"0,5\", \"-1,5\", \"0,95\"\n 1 , 0 , 1200\u00a0, 2",
                ",amplitude,note,birth,y,x\n0,0.95,\"two\nlines, one cell\",-1.5,0.5,0.25\n1,2,,1200,0,1"
            })
    void readsWhatSpreadsheetsSave(String text) throws IOException {
        assertThat(read(text)).isEqualTo(TWO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x,y,birth,amplitude/0,0,0,1//0,abc,0,1  | line 4: y must be a finite number such as 0.5, not 'abc'
            x,y,birth,amplitude/0,0,NaN,1           | line 2: birth must be a finite number such as 0.5, not 'NaN'
            x,y,birth,amplitude/640,0,0,1           | line 2: x must be from 0 to 1, not 640
            x,y,birth,amplitude/0,0,0               | line 2: amplitude is missing
            x,y,birth,amplitude/0,5,0,5,0,1         | line 2: '1' is under no heading
            x,y,birth,amplitude/0,0,"0,1            | line 2: a quotation mark
            x,y,birth,amplitude/0.5,0,"1,200",1     | line 2: '1,200' and '0.5' on line 2 cannot both
            x,y,birth,amplitude/0,0,"1,200",1       | line 2: '1,200' could be a decimal or
            x;y;birth;amplitude/0;0;1.200;1         | line 2: '1.200' could be a decimal or
            x,y,time,amplitude/0,0,0,1              | line 1: the header has no column 'birth'
            x,y,birth,amplitude,x                   | more than one column 'x'
            0.5,0.5,0,1                             | has no header
            """)
    void namesTheLineAndTheValue(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining(message);
    }

    @Test
    void everyRowCountsUpToTheLimit() throws IOException {
        String header = "x,y,birth,amplitude\n";
        assertThat(read(header)).isEmpty();
        assertThat(read(header + "0,0,0,1\n".repeat(Ripple.MAX_ALIVE))).hasSize(Ripple.MAX_ALIVE);
        assertThatThrownBy(() -> read(header + "0,0,0,1\n".repeat(Ripple.MAX_ALIVE + 1)))
                .hasMessageContaining("limit of 1048576");
    }

    @Test
    void anyWayOfSavingReadsBackExactly() throws IOException {
        Random random = new Random(6);
        for (int round = 0; round < 200; round++) {
            List<Ripple> ripples = Stream.generate(() -> new Ripple(
                            random.nextDouble(),
                            random.nextDouble(),
                            random.nextGaussian(0, 1e4),
                            random.nextDouble(100)))
                    .limit(random.nextInt(5))
                    .toList();
            String delimiter = pick(random, ",", ";", "\t");
            char mark = random.nextBoolean() ? ',' : '.';
            String quote = delimiter.equals(",") && mark == ',' ? "\"" : pick(random, "\"", "", " ");
            String end = pick(random, "\n", "\r\n", "\r", "\n\n");
            List<List<Object>> rows = new ArrayList<>(List.of(List.of("x", "y", "birth", "amplitude")));
            ripples.forEach(ripple -> rows.add(List.of(ripple.x(), ripple.y(), ripple.birth(), ripple.amplitude())));
            List<Integer> order = new ArrayList<>(List.of(0, 1, 2, 3));
            Collections.shuffle(order, random);
            String text = rows.stream()
                    .map(row -> order.stream()
                            .map(column -> quote + row.get(column).toString().replace('.', mark) + quote)
                            .collect(Collectors.joining(delimiter)))
                    .collect(Collectors.joining(end));
            Charset charset = Charset.forName(pick(random, "UTF-8", "UTF-16LE", "UTF-16BE"));
            assertThat(RippleFile.read(Files.writeString(folder.resolve("r.csv"), "\ufeff" + text, charset)))
                    .as(text)
                    .isEqualTo(ripples);
        }
    }

    @Test
    void damageGivesARefusalOrAtMostTheRowsThereWere() throws IOException {
        Random random = new Random(7);
        for (int round = 0; round < 500; round++) {
            StringBuilder text = new StringBuilder("x,y,birth,amplitude\n0.25,0.5,-1.5,0.95\n1,0,1200,2\n");
            text.insert(random.nextInt(text.length()), pick(random, ",", ";", "\"", "\n", ".", "e", "-", " ", "é"));
            try {
                assertThat(read(text.toString())).as("%s", text).hasSize(2).containsAnyElementsOf(TWO);
            } catch (SwellException e) {
                assertThat(e).hasMessageContaining("r.csv");
            }
        }
    }

    private static String pick(Random random, String... options) {
        return options[random.nextInt(options.length)];
    }

    private List<Ripple> read(String text) throws IOException {
        return RippleFile.read(Files.writeString(folder.resolve("r.csv"), text));
    }
}
