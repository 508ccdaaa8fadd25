package dev.swell.host.internal.media;

import static dev.swell.host.internal.access.HostAccess.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.SwellException;
import dev.swell.effects.Effects;
import dev.swell.testing.Child;
import dev.swell.testing.Ffmpeg;
import dev.swell.testing.Pictures;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Films and photos as phones, browsers and recorders save them, read with each set of programs that a system may have. */
class SavedMediaTest {
    private static final String RED = "color=0xC83C28:d=0.1:s=";
    private static final String FROM_SRGB = ",format=gbrp,zscale=tin=iec61966-2-1:pin=bt709:min=gbr:rin=pc:r=tv";
    private static final String X264 = "-c:v libx264 -preset veryfast -qp 1 -pix_fmt yuv420p ";

    /** Three seconds at ten frames a second, each eight levels lighter than the last. */
    private static final String COUNTER = "nullsrc=s=32x32:r=10:d=3,format=gray,geq=lum=8*N,format=yuv420p";

    /**
     * The programs that it holds for, a file, and what it gives: the words of a message, or numbers. Those are the width,
     * height and top left colour, or the grey at each of the times that follow the name.
     */
    private static final String CASES = """
            old new  | hlg.mov                      | 32 16 200 60 40
            old new  | pq.mov                       | 32 16 200 60 40
            old new  | glare.mov                    | 32 16 250 250 250
            old new  | p3.mov                       | 32 16 200 60 40
            old new  | untagged-hd.mp4              | 1280 16 200 60 40
            old new  | full-range.mp4               | 32 16 200 60 40
            old new  | turned-anamorphic.mp4        | 16 64 0 0 255
            old new  | interlaced.mp4               | 32 32 0 0 0
            old new  | variable-rate.mp4 .1 .5 2.95 2 | 8 40 232 72
            old new  | no-duration.webm 6.5 2.9 3   | 40 232 0
            old new  | long-sound.mkv 4 5.15        | 232 8
            old new  | late.mkv .1 2.5              | 8 200
            old new  | edited.mp4 0 .4              | 120 152
            old new  | reordered.avi 2 2.1 .1       | 160 168 8
            old      | thirtieths.mkv .06667 .1     | 16 24
            old      | whole.ogv 1                  | 80
            old new  | cut.mp4                      | cut short
            old new  | cut-between-frames.mp4       | cut short
            old new  | cut.webm                     | cut short
            old      | cut.avi                      | cut short
            old      | cut.ogv                      | cut short
            old new  | unfilled.mp4 2.9             | cut short
            heif new | photos/a.heic                | 64 64 200 60 40
            heif old new | photos/p3.avif           | 64 64 200 60 40
            heif new | tiled-turned-linear.avif     | 64 128 229 133 110
            old      | tiled-turned-linear.avif     | apt install libheif
            heif new | cut.heic                     | cut short
            old      | photos/a.heic                | apt install libheif
            old      | photos                       | passed over 1 HEIC or AVIF photo in photos
            heif new | photos                       | 2
            """;

    @TempDir
    static Path folder;

    private static final Map<String, String> READ = new HashMap<>();

    record Case(String programs, String file, String expected) {}

    static List<Case> cases() {
        return CASES.lines()
                .map(line -> line.split(" *\\| *", -1))
                .flatMap(
                        cells -> Stream.of(cells[0].split(" ")).map(programs -> new Case(programs, cells[1], cells[2])))
                .filter(each -> !each.programs().equals("new")
                        || System.getenv("SWELL_NEW_FFMPEG") != null
                        || System.getenv("CI") != null)
                .toList();
    }

    private static Path make(String name, String source, String options) {
        return Ffmpeg.make(folder.resolve(name), source, options.split(" "));
    }

    private static void run(String command) {
        Child.Result result = Child.run(new ProcessBuilder(command.split(" ")).directory(folder.toFile()));
        assertThat(result.status()).as(result.err()).isZero();
    }

    private static void cut(String whole, String name, double share) throws IOException {
        byte[] bytes = Files.readAllBytes(folder.resolve(whole));
        Files.write(folder.resolve(name), Arrays.copyOf(bytes, (int) (bytes.length * share)));
    }

    private static void makeColors() {
        String hdr = "-c:v libx264 -qp 1 -pix_fmt yuv420p10le -colorspace bt2020nc -color_primaries bt2020 -color_trc ";
        String wide = ":p=bt2020:m=bt2020nc:npl=";
        make(
                "hlg.mov",
                RED + "32x16" + FROM_SRGB + ":t=arib-std-b67" + wide + "203,format=yuv420p10le",
                hdr + "arib-std-b67");
        make("pq.mov", RED + "32x16" + FROM_SRGB + ":t=smpte2084" + wide + "203,format=yuv420p10le", hdr + "smpte2084");
        make(
                "glare.mov",
                "color=white:d=0.1:s=32x16" + FROM_SRGB + ":t=smpte2084" + wide + "1000,format=yuv420p10le",
                hdr + "smpte2084");
        String p3 = FROM_SRGB + ":t=iec61966-2-1:p=smpte432:m=bt709,format=yuv420p";
        String p3Tags = "-colorspace bt709 -color_primaries smpte432 -color_trc iec61966-2-1";
        make("p3.mov", RED + "32x16" + p3, X264 + p3Tags);
        make("photos/p3.avif", RED + "64x64" + p3, "-frames:v 1 -cpu-used 8 -crf 0 " + p3Tags);
        make(
                "untagged-hd.mp4",
                RED + "1280x16,format=rgb24,scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=unknown",
                X264);
        make("full-range.mp4", RED + "32x16,format=rgb24", X264 + "-pix_fmt yuvj420p");
        make("anamorphic.mp4", RED + "32x16,drawbox=16:0:16:16:blue:fill,setsar=2", X264);
        run("ffmpeg -i anamorphic.mp4 -c copy -metadata:s:v rotate=90 turned-anamorphic.mp4");
        // Fields of black and of white in turn. Odd rows are of the second field, which is not shown.
        make(
                "interlaced.mp4",
                "nullsrc=s=32x32:r=10:d=1,format=gray,geq=lum='if(mod(Y,2),255-20*N,20*N)',setfield=tff",
                X264 + "-flags +ildct -top 1");
    }

    private static void makeTimings() throws IOException {
        make("count.mp4", COUNTER, X264 + "-g 10 -movflags +faststart");
        make("variable-rate.mp4", COUNTER + ",select='lt(n,10)+eq(n,29)'", X264 + "-vsync vfr");
        run(
                "ffmpeg -i count.mp4 -f lavfi -i sine=d=5 -c:v copy long-sound.mkv"
                        + " -map 0 -c copy -output_ts_offset 5 late.mkv -map 0 -b:v 500k -c:v libvpx -live 1 no-duration.webm"
                        + " -map 0 -q:v 1 -bf 2 reordered.avi -map 0 -q:v 10 whole.ogv -map 0 -vf setpts=PTS/3 -r 30 -c:v ffv1 thirtieths.mkv");
        run("ffmpeg -ss 1.5 -i count.mp4 -c copy edited.mp4");
        cut("count.mp4", "cut.mp4", 0.9);
        cut("no-duration.webm", "cut.webm", 0.9);
        cut("reordered.avi", "cut.avi", 0.85);
        cut("whole.ogv", "cut.ogv", 0.9);
        int frame = Integer.parseInt(Child.run(new ProcessBuilder(
                        "ffprobe", "-show_entries", "packet=pos", "-of", "csv=p=0", folder + "/count.mp4"))
                .out()
                .lines()
                .toList()
                .get(20));
        byte[] whole = Files.readAllBytes(folder.resolve("count.mp4"));
        Files.write(folder.resolve("cut-between-frames.mp4"), Arrays.copyOf(whole, frame));
        Arrays.fill(whole, frame, whole.length, (byte) 0);
        Files.write(folder.resolve("unfilled.mp4"), whole);
    }

    @BeforeAll
    static void makeAndRead() throws IOException {
        Files.createDirectory(folder.resolve("photos"));
        makeColors();
        makeTimings();
        Pictures.write(Pictures.solid(64, 64, 0xC83C28), folder.resolve("a.png"));
        run("heif-enc -q 95 a.png -o photos/a.heic");
        Pictures.write(Pictures.solid(128, 64, 0xC83C28), folder.resolve("b.png"));
        Files.write(
                folder.resolve("linear.icc"),
                ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData());
        run("avifenc -s 10 --grid 2x1 --irot 1 --icc linear.icc b.png tiled-turned-linear.avif");
        cut("photos/a.heic", "cut.heic", 0.97);
        for (var group :
                cases().stream().collect(Collectors.groupingBy(Case::programs)).entrySet()) {
            ProcessBuilder reader = Child.java(
                    SavedMediaTest.class,
                    group.getValue().stream().map(Case::file).toArray(String[]::new));
            reader.environment().put("PATH", pathWithOnly(group.getKey()));
            Child.Result result = Child.run(reader.directory(folder.toFile()));
            List<String> lines = new ArrayList<>(result.out().lines().toList());
            assertThat(lines).as(result.err()).hasSameSizeAs(group.getValue());
            group.getValue().forEach(each -> READ.put(each.toString(), lines.removeFirst()));
        }
    }

    private static String pathWithOnly(String programs) throws IOException {
        Path bin = Files.createDirectory(folder.resolve(programs));
        for (String name : programs.equals("heif") ? List.of("heif-convert") : List.of("ffmpeg", "ffprobe")) {
            String path = System.getenv(programs.equals("new") ? "SWELL_NEW_FFMPEG" : "PATH");
            assertThat(path).as("where %s is", name).isNotNull();
            Path program = Stream.of(path.split(":"))
                    .map(place -> Path.of(place, name))
                    .filter(Files::exists)
                    .findFirst()
                    .orElseThrow();
            Files.writeString(bin.resolve(name), "#!/bin/sh\nexec '" + program + "' \"$@\"")
                    .toFile()
                    .setExecutable(true);
        }
        return bin.toString();
    }

    /** Prints a line for each file. */
    public static void main(String[] files) {
        for (String file : files) {
            try {
                System.out.println(read(file.split(" ", -1)));
            } catch (SwellException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    private static String read(String[] words) {
        Path file = Path.of(words[0]);
        if (Files.isDirectory(file)) {
            var ripple = Effects.load("ripple").withImages(file);
            return HOST.imageFiles(ripple).size() + String.join("", ripple.notes());
        }
        if (words.length == 1) {
            BufferedImage image = Images.read(file);
            int[] rgb = Pictures.rgb(image, 4, 5);
            return "%s %s %s %s %s".formatted(image.getWidth(), image.getHeight(), rgb[0], rgb[1], rgb[2]);
        }
        try (VideoFile film = new VideoFile(file, 4096)) {
            return Stream.of(words)
                    .skip(1)
                    .map(time ->
                            String.valueOf(film.at(Double.parseDouble(time)).at(4, 4) >>> 24))
                    .collect(Collectors.joining(" "));
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachShowsAsInAPlayerOrIsRefused(Case each) {
        String read = String.valueOf(READ.get(each.toString()));
        if (!each.expected().matches("[\\d ]+")) {
            assertThat(read).contains(each.expected());
            return;
        }
        assertThat(read).matches("[\\d ]+");
        assertThat(numbers(read))
                .containsExactly(numbers(each.expected()), within(each.file().equals("photos") ? 0 : 3.0));
    }

    private static double[] numbers(String text) {
        return Stream.of(text.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }
}
