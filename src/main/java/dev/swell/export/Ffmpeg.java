package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.host.Frame;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.FilmSound;
import dev.swell.host.internal.text.Numbers;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the installed ffmpeg is to encode a film: its arguments, but for the files.
 *
 * @param sound empty for a format that holds none
 */
record Ffmpeg(String pictures, String sound) {
    /** GIF counts delays in hundredths of a second, and browsers slow down any below two. */
    static final double MAX_GIF_FPS = 50;

    /** A palette for each frame keeps gradients smooth, and the film need not be held in memory. */
    private static final String GIF = "-filter_complex split[a][b];[a]palettegen=stats_mode=single[p];"
            + "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4 -loop 0 -f gif";

    /**
     * Left alone, ffmpeg converts by BT.601 and says nothing, and players then assume BT.709. Old versions take the tags
     * from the options, and new ones from the frames.
     */
    private static final String COLOR =
            "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp"
                    + ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
                    + " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv ";

    private static final String X264 = "-c:v libx264 -crf 17";

    /** It has no constant quality, so it gets a narrow range of quantisers and more bits than they will use. */
    private static final String OPEN_H264 = "-c:v libopenh264 -qmin 16 -qmax 18 -b:v 200M";

    private static final String MP4 = " -movflags +faststart -f mp4";
    private static final String WEBM = " -f webm";
    private static final String VP9 = "-c:v libvpx-vp9 -crf 22 -b:v 0 -row-mt 1 -cpu-used 4";
    private static final String AAC = "-c:a aac -b:a 192k";

    /** With no codec named, ffmpeg takes the best that it has for WebM: Opus, or else Vorbis. */
    private static final String OPUS_OR_VORBIS = "-b:a 160k";

    /**
     * Asks ffmpeg which encoders it was built with, and chooses among them.
     *
     * @throws SwellException if it is missing, or has none that will do
     */
    static Ffmpeg choose(Format format, Frame size, double fps) {
        Set<String> encoders = encoders();
        String input = "-v error -xerror -y -f rawvideo -pixel_format rgb0 -video_size " + size.width() + "x"
                + size.height() + " -framerate " + Numbers.format(fps) + " -i pipe:0 ";
        if (format == Format.GIF) {
            return new Ffmpeg(input + GIF, "");
        }
        boolean fullColor = needsFullColor(format, size);
        String planes = fullColor ? "-pix_fmt yuv444p " : "-pix_fmt yuv420p ";
        return format == Format.MP4
                ? new Ffmpeg(input + COLOR + planes + h264(encoders, fullColor), AAC + MP4)
                : new Ffmpeg(input + COLOR + planes + vp9(encoders), OPUS_OR_VORBIS + WEBM);
    }

    private static String h264(Set<String> encoders, boolean fullColor) {
        if (encoders.contains("libx264")) {
            return X264 + MP4;
        }
        if (!encoders.contains("libopenh264")) {
            throw lacks("libx264", "an MP4", "write a .webm, a .gif or pictures");
        }
        if (fullColor) {
            throw lacks("libx264", "an MP4 with an odd side", "choose an even size");
        }
        return OPEN_H264 + MP4;
    }

    private static String vp9(Set<String> encoders) {
        if (!encoders.contains("libvpx-vp9")) {
            throw lacks("libvpx", "a WebM", "write an .mp4, a .gif or pictures");
        }
        return VP9 + WEBM;
    }

    private static SwellException lacks(String library, String film, String otherwise) {
        return new SwellException("the ffmpeg on the PATH was built without " + library + ", which " + film
                + " needs; install a full build, or " + otherwise);
    }

    /** H.264 can halve the resolution of colour, as most players need, only where both sides are even. */
    static boolean needsFullColor(Format format, Frame size) {
        return format == Format.MP4 && (size.width() % 2 != 0 || size.height() % 2 != 0);
    }

    private static Set<String> encoders() {
        Process ffmpeg = launch(List.of("-v", "error", "-encoders"), Redirect.PIPE);
        try (BufferedReader listing = ffmpeg.inputReader();
                BufferedReader complaints = ffmpeg.errorReader()) {
            ffmpeg.getOutputStream().close();
            Set<String> names = listing.lines()
                    .map(line -> line.replaceFirst("^ V\\S+ (\\S+).*", "$1"))
                    .collect(Collectors.toSet());
            String said = complaints.lines().findFirst().orElse("it says nothing");
            if (ffmpeg.onExit().join().exitValue() != 0) {
                throw new IOException(said);
            }
            return names;
        } catch (IOException e) {
            throw new SwellException("the ffmpeg on the PATH does not run (" + e.getMessage() + "); reinstall it", e);
        }
    }

    /** Starts an encoder that takes raw RGBA frames on its standard input. */
    Process encode(Path file) {
        return launch(endingWith(pictures, file), Redirect.DISCARD);
    }

    boolean takesSound() {
        return !sound.isEmpty();
    }

    /** Starts to copy a silent film, with the {@link Soundtrack} that comes on its standard input. */
    Process addSound(Path silent, Path file) {
        List<String> words = endingWith("-v error -xerror -y -i", silent);
        words.addAll(endingWith("-f s16le -ac 2 -ar " + FilmSound.RATE + " -i pipe:0 -c:v copy " + sound, file));
        return launch(words, Redirect.DISCARD);
    }

    private static List<String> endingWith(String arguments, Path file) {
        List<String> words = new ArrayList<>(List.of(arguments.split(" ")));
        // The prefix keeps a colon in the path from naming a protocol.
        words.add("file:" + file);
        return words;
    }

    @SuppressWarnings("OrphanedFormatString") // the message shows how to name a sequence
    private static Process launch(List<String> arguments, Redirect output) {
        try {
            return new ProcessBuilder(Stream.concat(Stream.of("ffmpeg"), arguments.stream())
                            .toList())
                    .redirectOutput(output)
                    .start();
        } catch (IOException e) {
            throw new SwellException(
                    "GIF, MP4 and WebM need ffmpeg on the PATH. Install it with " + Failures.INSTALL_FFMPEG
                            + ", or write pictures, as in -o frames/%04d.png",
                    e);
        }
    }
}
