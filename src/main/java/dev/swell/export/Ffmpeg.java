package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.host.Frame;
import dev.swell.internal.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The command lines for an installed ffmpeg. */
final class Ffmpeg {
    /** GIF counts delays in hundredths of a second, and browsers slow down any below two. */
    static final double MAX_GIF_FPS = 50;

    /** A palette for each frame keeps gradients smooth, and the film need not be held in memory. */
    private static final String GIF = "-filter_complex split[a][b];[a]palettegen=stats_mode=single[p];"
            + "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4 -loop 0 -f gif";

    /** Left alone, ffmpeg converts by BT.601 and says nothing, and players then assume BT.709. */
    private static final String COLOR =
            "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp"
                    + " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv ";

    private static final String MP4 = "-c:v libx264 -crf 17 -movflags +faststart -f mp4";
    private static final String WEBM = "-c:v libvpx-vp9 -crf 22 -b:v 0 -row-mt 1 -cpu-used 4 -f webm";

    private Ffmpeg() {}

    /** H.264 can halve the resolution of colour, as most players need, only where both sides are even. */
    static boolean needsFullColor(Format format, Frame size) {
        return format == Format.MP4 && (size.width() % 2 != 0 || size.height() % 2 != 0);
    }

    /** Starts an encoder that takes raw RGBA frames on its standard input. */
    static Process start(Format format, Frame size, double fps, Path file) {
        String planes = needsFullColor(format, size) ? "-pix_fmt yuv444p " : "-pix_fmt yuv420p ";
        String input = "-v error -xerror -y -f rawvideo -pixel_format rgb0 -video_size " + size.width() + "x"
                + size.height() + " -framerate " + Numbers.format(fps) + " -i pipe:0 ";
        String output = format == Format.GIF ? GIF : COLOR + planes + (format == Format.MP4 ? MP4 : WEBM);
        List<String> arguments = new ArrayList<>(List.of((input + output).split(" ")));
        // The prefix keeps a colon in the path from naming a protocol.
        arguments.add("file:" + file);
        return launch(arguments);
    }

    static void requireInstalled() {
        launch(List.of("-version")).destroyForcibly();
    }

    @SuppressWarnings("OrphanedFormatString") // the message shows how to name a sequence
    private static Process launch(List<String> arguments) {
        try {
            return new ProcessBuilder(Stream.concat(Stream.of("ffmpeg"), arguments.stream())
                            .toList())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new SwellException(
                    "GIF, MP4 and WebM need ffmpeg on the PATH. Install it with 'sudo apt install ffmpeg',"
                            + " 'brew install ffmpeg' or 'winget install ffmpeg', or write pictures, as in -o frames/%04d.png",
                    e);
        }
    }
}
