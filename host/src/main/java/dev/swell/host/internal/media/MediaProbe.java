package dev.swell.host.internal.media;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What ffprobe says of a film or of music, under ffprobe's names. Times are in seconds, and 0 where none is told.
 *
 * @param version ffprobe's own
 * @param packets those of every stream, if they were asked for
 * @param brokeOff whether the file ended in the middle of something
 */
record MediaProbe(
        Path file, String version, Container container, List<Track> tracks, List<Packet> packets, boolean brokeOff) {
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .create();
    private static final String PACKETS = " -show_entries packet=stream_index,pts_time,dts_time,duration_time,flags";
    private static final Pattern BREAKING_OFF = Pattern.compile("Packet corrupt|partial file|ended prematurely");

    record Container(String formatName, double duration) {}

    /** One stream of pictures or of sound. */
    record Track(
            int index,
            @Nullable String codecType,
            Disposition disposition,
            String timeBase,
            String avgFrameRate,
            double startTime,
            double duration,
            long nbFrames,
            int hasBFrames,
            int channels,
            int width,
            int height,
            @Nullable String sampleAspectRatio,
            @Nullable String fieldOrder,
            @Nullable String colorSpace,
            @Nullable String colorTransfer,
            @Nullable String colorPrimaries,
            @Nullable List<SideData> sideDataList) {}

    record Disposition(int attachedPic) {}

    record SideData(double rotation) {}

    /** A frame as it is stored, or a short run of sound. AVI tells only when it is decoded, not when it is shown. */
    record Packet(int streamIndex, @Nullable Double ptsTime, double dtsTime, double durationTime, String flags) {
        /** Tells whether an edit list has cut it out. */
        boolean isDiscarded() {
            return flags.contains("D");
        }
    }

    private record Program(String version) {}

    private record Answer(
            Program programVersion,
            @Nullable Container format,
            @Nullable List<Track> streams,
            @Nullable List<Packet> packets) {}

    /** Listing the packets reads the whole file, but decodes none of it. */
    static MediaProbe of(Path file, boolean listPackets) {
        if (!Files.exists(file)) {
            throw Failures.of("read", file, new NoSuchFileException(file.toString()));
        }
        Process probe = start(
                "ffprobe -v warning -of json=compact=1 -show_program_version -show_format -show_streams"
                        + (listPackets ? PACKETS : ""),
                file,
                "");
        CompletableFuture<Boolean> brokeOff = CompletableFuture.supplyAsync(
                () -> probe.errorReader()
                                .lines()
                                .filter(BREAKING_OFF.asPredicate())
                                .count()
                        > 0,
                Thread::startVirtualThread);
        try (Reader in = probe.inputReader(StandardCharsets.UTF_8)) {
            Answer answer = GSON.fromJson(in, Answer.class);
            if (answer == null) {
                throw new IOException("no answer");
            }
            return new MediaProbe(
                    file,
                    answer.programVersion().version(),
                    Objects.requireNonNullElse(answer.format(), new Container("", 0)),
                    Objects.requireNonNullElse(answer.streams(), List.of()),
                    Objects.requireNonNullElse(answer.packets(), List.of()),
                    brokeOff.join());
        } catch (IOException | JsonParseException e) {
            throw new SwellException(
                    "cannot read " + file + ": ffprobe failed on it; try 'ffprobe FILE' to see why", e);
        }
    }

    /** Returns the first track of "video" or of "audio". A cover picture is not one. */
    Optional<Track> first(String kind) {
        return tracks.stream()
                .filter(track ->
                        kind.equals(track.codecType()) && track.disposition().attachedPic() == 0)
                .findFirst();
    }

    Track require(String kind) {
        return first(kind).orElseThrow(() -> unreadable(file, kind));
    }

    List<Packet> packetsOf(Track track) {
        return packets.stream()
                .filter(packet -> packet.streamIndex() == track.index())
                .toList();
    }

    /** Returns the value of {@code 30000/1001} or {@code 4:3}, or 0 for one that is missing or unknown. */
    static double ratio(@Nullable String text) {
        String[] terms = String.valueOf(text).split("[/:]", -1);
        return String.valueOf(text).matches("\\d+[/:][1-9]\\d*")
                ? Double.parseDouble(terms[0]) / Double.parseDouble(terms[1])
                : 0;
    }

    static SwellException unreadable(Path file, String kind) {
        return new SwellException(
                "cannot read " + file + ": ffmpeg finds no " + kind + " in it, or it is damaged or cut short");
    }

    /** Starts one of ffmpeg's programs on a file, with the options before it and those after. */
    static Process start(String before, Path file, String after) {
        // A playlist could otherwise name an address. The prefix keeps a colon in the path from naming a protocol.
        List<String> command = new ArrayList<>(List.of((before + " -protocol_whitelist file -i").split(" ")));
        command.add("file:" + file);
        if (!after.isEmpty()) {
            command.addAll(List.of(after.split(" ")));
        }
        try {
            return new ProcessBuilder(command).start();
        } catch (IOException e) {
            throw new SwellException(
                    "playing " + file + " needs ffmpeg and ffprobe on the PATH. Install them with "
                            + Failures.INSTALL_FFMPEG,
                    e);
        }
    }
}
