package dev.swell.window.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
    private static final String HEADER = "swell-input 1\neffect ripple\nsize 64 48\n";
    private static final Recording.Start START = new Recording.Start("ripple", 64, 48, 0, Map.of(), List.of());

    private Path folder;
    private Path file;

    @BeforeEach
    void locate(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        file = folder.resolve("take.txt");
    }

    /** The fixture is frozen: every release must read it, as it stands, to these values. */
    private static String versionOne() throws IOException {
        try (InputStream in = RecordingTest.class.getResourceAsStream("recording-v1.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private void assertIsVersionOne(Recording recording) {
        assertThat(recording.start())
                .isEqualTo(new Recording.Start(
                        folder.resolve("shaders/my pond.wgsl").toString(),
                        640,
                        360,
                        0.5,
                        Map.of("speed", "0.75", "tint", "#9bf0e2"),
                        List.of(folder.resolve("a.png"), folder.resolveSibling("café \"1\".jpg"))));
        assertThat(recording.events())
                .containsExactly(
                        new Ripple(0.25, 0.75, -1.5, 0.95),
                        new InputEvent.Resize(0.5, 640, 360),
                        new InputEvent.Clock(0.5, LocalDateTime.of(2026, 12, 25, 16, 58, 15, 625_519_904)),
                        new InputEvent.Move(0.61667, 0.1 + 0.2, 1e-4),
                        new InputEvent.Press(1, 0.5, 0.25, Button.LEFT),
                        new InputEvent.Release(1.25, -0.125, 1.5, Button.LEFT),
                        new InputEvent.Press(1.25, 0, 1, Button.RIGHT),
                        new InputEvent.Release(1.25, 0, 1, Button.MIDDLE),
                        new InputEvent.Wheel(1.5, -2),
                        new InputEvent.KeyDown(2, Key.W),
                        new InputEvent.KeyUp(2.5, Key.SPACE),
                        new InputEvent.Change(3, "speed", "1.25"),
                        new InputEvent.Open(3.5, folder.resolve("photos/b c.png")));
        assertThat(recording.end()).isEqualTo(4.25);
        assertThat(recording.isCutShort()).isFalse();
    }

    private Recording read(String text) throws IOException {
        return Recording.read(Files.writeString(file, text));
    }

    @Test
    void readsVersionOneHoweverAnEditorSavedIt() throws IOException {
        String text = versionOne();
        assertIsVersionOne(read(text));
        assertIsVersionOne(read("\uFEFF" + text.replace("\n", "\r\n")));
        assertIsVersionOne(
                read(text.replace("\n", " \t\n\n").replace("0 ", "0\t ").strip()));
        assertIsVersionOne(Recording.read(Files.writeString(file, "\uFEFF" + text, StandardCharsets.UTF_16LE)));
    }

    @Test
    void versionOneKnowsExactlyTheseKeysAndButtons() {
        // A new or renamed one needs a new version, or an older Swell would take a newer file for a damaged one.
        assertThat(Stream.<Enum<?>>concat(EnumSet.range(Key.ENTER, Key.Z).stream(), Arrays.stream(Button.values()))
                        .map(Recorder::word)
                        .collect(Collectors.joining(" ")))
                .isEqualTo("enter shift control space left up right down a b c d e f g h i j k l m n o p q r s t u v w"
                        + " x y z left right middle");
    }

    @Test
    void onlyALaterKeyMakesAFileOfVersionTwo(@TempDir Path own) throws IOException {
        assertThat(Key.values()).as("a further key needs a version 3").hasSize(90);
        for (Key key : List.of(Key.Z, Key.BACKSPACE)) {
            Path take = own.resolve(key + ".txt");
            List<InputEvent> events = List.of(new InputEvent.KeyDown(1, key), new InputEvent.KeyUp(2, Key.A));
            try (Recorder recorder = new Recorder(take)) {
                recorder.begin(new Recording.Start("sea", 1, 1, 0, Map.of(), List.of()));
                events.forEach(recorder::add);
            }
            assertThat(Files.readString(take)).startsWith(key == Key.Z ? "swell-input 1\n" : "swell-input 2\n");
            assertThat(Recording.read(take).events()).containsExactlyElementsOf(events);
        }
    }

    @Test
    void aFileCutAnywhereGivesWholeEventsOrAMessage() throws IOException {
        String text = versionOne();
        List<InputEvent> all = read(text).events();
        int firstEvent = text.indexOf("-1.5 ripple");
        for (int length = 0; length < text.length() - 1; length++) {
            String cut = text.substring(0, length);
            try {
                Recording recording = read(cut);
                int whole = (int)
                        cut.chars().skip(firstEvent).filter(c -> c == '\n').count();
                assertThat(recording.events()).isEqualTo(all.subList(0, whole));
                assertThat(recording.isCutShort()).as(cut).isEqualTo(!cut.endsWith("\n"));
            } catch (SwellException e) {
                assertThat(length).as(e.getMessage()).isLessThanOrEqualTo(text.indexOf("start"));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1 move 0.5                 | y is missing
                    1 move 0,5 0,5             | x must be a finite number
                    1 move NaN 0               | x must be a finite number
                    1 move 1e9 0               | the pointer's x must be from
                    1 move 0 0 0               | one value too many
                    1 jump                     | unknown event 'jump'
                    1 keydown spcae            | did you mean 'space'
                    1 ripple 2 0 1             | x must be from 0 to 1
                    1 resize 0 5               | the width must be a whole number
                    1 clock yesterday          | the date must be like
                    1 open "a.png              | a quotation mark is out of place
                    1 open "C:\\pictures"      | is not a JSON string
                    1 open "a\\u0000"          | Nul character
                    1e10 wheel 1               | never runs backward
                    size 5 5                   | the size is given twice
                    shader a.wgsl              | the effect is given twice
                    imgae a.png                | did you mean 'image'
                    """)
    void refusesABadLineByItsNumber(String line, String cause) {
        assertThatThrownBy(() -> read(HEADER + line + "\n"))
                .isInstanceOf(SwellException.class)
                .hasMessageStartingWith(file + ":4: ")
                .hasMessageContaining(cause);
    }

    @Test
    void refusesWhatIsNoRecordingOfThisVersion() {
        assertThatThrownBy(() -> read("swell-input 3 \"with news\"\n??\n"))
                .hasMessageContainingAll("version 3", "newer Swell");
        assertThatThrownBy(() -> read("x,y,birth,amplitude\n")).hasMessageContaining("not a recording");
        assertThatThrownBy(() -> read("")).hasMessageContaining("not a whole recording");
        assertThatThrownBy(() -> read(HEADER + "2 wheel 1\n1 wheel 1\n")).hasMessageContainingAll(":5:", "backward");
        assertThatThrownBy(() -> read(HEADER + "2 end\n" + HEADER))
                .hasMessageContainingAll(":5:", "nothing may follow");
        assertThatThrownBy(() -> read(HEADER + "1 open " + "a".repeat(70_000) + "\n"))
                .hasMessageContaining("longer than");
        assertThatThrownBy(() -> read(HEADER + " ".repeat(32 << 20))).hasMessageContaining("limit of 32 MiB");
    }

    @Test
    void whatIsWrittenReadsBackExactly() {
        Random random = new Random(5);
        for (int round = 0; round < 60; round++) {
            Recording.Start start = new Recording.Start(
                    random.nextBoolean() ? "sea" : path(random).toString(),
                    1 + random.nextInt(9999),
                    1 + random.nextInt(9999),
                    random.nextDouble(),
                    Map.of("a", text(random), "b_2", ""),
                    List.of(path(random), path(random)));
            List<InputEvent> events = new ArrayList<>();
            double time = -random.nextDouble();
            try (Recorder recorder = new Recorder(file)) {
                recorder.begin(start);
                for (int i = 0; i < 50; i++) {
                    time += Math.scalb(random.nextDouble(), random.nextInt(-60, 20));
                    events.add(event(random, time));
                    recorder.add(events.getLast());
                }
                recorder.reach(time + 2);
            }
            Recording recording = Recording.read(file);
            assertThat(recording.start()).isEqualTo(start);
            assertThat(recording.events()).isEqualTo(events);
            assertThat(recording.end()).isEqualTo(time + 2);
        }
    }

    @Test
    void damageGivesAMessageOrEventsThatATimelineTakes() throws IOException {
        Random random = new Random(6);
        String text = versionOne();
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            StringBuilder damaged = new StringBuilder(text);
            int at = random.nextInt(text.length());
            damaged.replace(
                    at,
                    at + random.nextInt(3),
                    random.nextBoolean() ? text(random) : "e-9 .".substring(random.nextInt(5)));
            try {
                Recording recording = read(damaged.toString());
                assertThatCode(() -> recording.events().forEach(new Input()::add))
                        .doesNotThrowAnyException();
            } catch (SwellException e) {
                assertThat(e).hasMessageStartingWith(file.toString());
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 1499);
    }

    @Test
    void anOlderFileLastsUntilTheNewOneIsWhole() throws IOException {
        Files.writeString(file, "swell-input 1");
        Path killed = Files.writeString(folder.resolve("take.txt.part"), "left by a process that was killed");
        new Recorder(file).close();
        assertThat(file).hasContent("swell-input 1");
        try (Recorder recorder = new Recorder(file)) {
            recorder.begin(START);
            recorder.add(new InputEvent.Wheel(1, 1));
            assertThat(file).hasContent("swell-input 1");
            assertThat(Recording.read(folder.resolve("take.txt-2.part")).events())
                    .hasSize(1);
        }
        assertThat(file).hasContent(HEADER + "start 0.0\n1.0 wheel 1.0\n1.0 end\n");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactlyInAnyOrder(file, killed);
        }
        assertThatThrownBy(() -> new Recorder(folder)).hasMessageContaining("not a writable file");
        assertThatThrownBy(() -> new Recorder(folder.resolve("none/take.txt"))).hasMessageContaining("no such file");
    }

    @Test
    void aRecordingEndsAtTheLimitAndStaysReadable() {
        Recorder recorder = new Recorder(file);
        recorder.begin(START);
        InputEvent large = new InputEvent.Change(1, "a", "x".repeat(60_000));
        assertThatThrownBy(() -> IntStream.range(0, 600).forEach(_ -> recorder.add(large)))
                .hasMessageContaining("limit of 32 MiB");
        assertThat(Recording.read(file).events()).hasSize((32 << 20) / 60_011);
    }

    private InputEvent event(Random random, double time) {
        double x = Math.scalb(random.nextDouble(), -random.nextInt(40));
        double y = random.nextDouble();
        Button button = List.of(Button.values()).get(random.nextInt(3));
        Key key = List.of(Key.values()).get(random.nextInt(Key.values().length));
        return switch (random.nextInt(11)) {
            case 0 -> new InputEvent.Move(time, -x, y);
            case 1 -> new InputEvent.Press(time, x, y, button);
            case 2 -> new InputEvent.Release(time, x, -0.0, button);
            case 3 -> new InputEvent.Wheel(time, x - y);
            case 4 -> new InputEvent.KeyDown(time, key);
            case 5 -> new InputEvent.KeyUp(time, key);
            case 6 -> new InputEvent.Change(time, "speed", text(random));
            case 7 -> new InputEvent.Open(time, path(random));
            case 8 -> new InputEvent.Resize(time, 1 + random.nextInt(9999), 1);
            case 9 ->
                new InputEvent.Clock(time, LocalDateTime.of(2030, 1, 1, 0, 0).plusNanos(random.nextLong(1L << 50)));
            default -> new Ripple(x, y, time, 100 * random.nextDouble());
        };
    }

    private Path path(Random random) {
        // ASCII, which a path can hold in any locale.
        return (random.nextBoolean() ? folder : folder.getParent())
                .resolve("-" + text(random).replaceAll("\\P{ASCII}", "_"));
    }

    private static String text(Random random) {
        int[] alphabet = "a1 \t\n\r\"'\\#=.é水\u2028🌊".codePoints().toArray();
        return new String(
                random.ints(6, 0, alphabet.length).map(i -> alphabet[i]).toArray(), 0, random.nextInt(7));
    }
}
