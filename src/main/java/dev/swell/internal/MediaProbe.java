package dev.swell.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.swell.SwellException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What ffprobe says of a file's first stream of video or of sound.
 *
 * @param rate frames a second as a fraction such as {@code 30000/1001}, or {@code 0/0} if there is none
 * @param seconds its length, or 0 if the file does not tell
 */
record MediaProbe(String rate, double seconds) {
    /** The kind is "video" or "audio". */
    static MediaProbe of(Path file, String kind) {
        if (!Files.exists(file)) {
            throw Failures.of("read", file, new NoSuchFileException(file.toString()));
        }
        Process probe = start(
                "ffprobe -of json -show_entries stream=avg_frame_rate,duration:format=duration -select_streams "
                        + kind.charAt(0) + ":0",
                file,
                "");
        try (InputStream in = probe.getInputStream()) {
            JsonElement answer = JsonParser.parseString(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            if (!(answer instanceof JsonObject facts
                    && facts.get("streams") instanceof JsonArray streams
                    && !streams.isEmpty())) {
                throw unreadable(file, kind);
            }
            JsonObject stream = streams.get(0).getAsJsonObject();
            JsonElement seconds = (stream.has("duration") ? stream : facts.getAsJsonObject("format")).get("duration");
            return new MediaProbe(
                    stream.get("avg_frame_rate").getAsString(), seconds == null ? 0 : seconds.getAsDouble());
        } catch (IOException e) {
            throw Failures.of("read", file, e);
        }
    }

    static SwellException unreadable(Path file, String kind) {
        return new SwellException("cannot read " + file + ": ffmpeg finds no " + kind + " in it, or it is damaged");
    }

    /** Starts one of ffmpeg's programs on a file, with the options before it and those after. */
    static Process start(String before, Path file, String after) {
        // A playlist could otherwise name an address. The prefix keeps a colon in the path from naming a protocol.
        List<String> command = new ArrayList<>(List.of((before + " -v quiet -protocol_whitelist file -i").split(" ")));
        command.add("file:" + file);
        if (!after.isEmpty()) {
            command.addAll(List.of(after.split(" ")));
        }
        try {
            return new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new SwellException(
                    "playing " + file + " needs ffmpeg and ffprobe on the PATH. Install them with "
                            + Failures.INSTALL_FFMPEG,
                    e);
        }
    }
}
