package dev.swell.host.internal.media;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.MediaProbe.Packet;
import dev.swell.host.internal.media.MediaProbe.Track;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * When a film's frames show, and where it starts and ends. This comes from the packets, since a header's rate is only
 * an average and its length may be missing. Times are in seconds, on the file's own clock.
 */
final class FilmTiming {
    /** Sound that outlasts the pictures by less is an encoder's padding, which would make each loop stutter. */
    private static final double PADDING_SECONDS = 0.25;

    /** Matroska rounds times to milliseconds and QuickTime to 1/600 s. A longer tick is a whole frame, and exact. */
    private static final double COARSEST_ROUNDING_SECONDS = 0.002;

    /** Times are told to a microsecond. */
    static final double PRECISION_SECONDS = 2e-6;

    private static final double USUAL_FRAME_SECONDS = 1 / 30.0;

    private static final int LARGEST_OGG_PAGE_BYTES = 65_307;
    private static final Pattern OGG_END = Pattern.compile("OggS\\x00[\\x04-\\x07]");

    private final double[] frames;
    final double start;

    /** Returns the time from the start of the pictures or the sound, whichever is first, to the end of both. */
    final double length;

    /** Returns the moment at which the sound ends, which is before all others if there is none. */
    final double soundEnd;

    private final double rounding;

    /** Returns how late ffmpeg stamps frames that the file gives no time to show at, as it waits to put them in order. */
    final double decoderLag;

    /** @throws SwellException if the film has no frames, or is cut short */
    FilmTiming(MediaProbe probe) {
        Track video = probe.require("video");
        List<Packet> stored = probe.packetsOf(video);
        boolean timed = stored.stream().allMatch(packet -> packet.ptsTime() != null);
        List<Packet> shown =
                stored.stream().filter(packet -> !packet.isDiscarded()).toList();
        frames = shown.stream()
                .mapToDouble(packet -> time(packet, timed))
                .sorted()
                .toArray();
        if (frames.length == 0) {
            throw MediaProbe.unreadable(probe.file(), "video");
        }
        decoderLag = timed ? 0 : frames[Math.min(video.hasBFrames(), frames.length - 1)] - frames[0];
        double tick = MediaProbe.ratio(video.timeBase());
        rounding = PRECISION_SECONDS + (tick > COARSEST_ROUNDING_SECONDS ? 0 : 0.75 * tick);

        Packet last = shown.stream()
                .max(Comparator.comparingDouble(packet -> time(packet, timed)))
                .orElseThrow();
        double end = time(last, timed) + (last.durationTime() > 0 ? last.durationTime() : meanFrameSeconds());
        // Of a cut AVI, ffprobe scales the duration down to what is left. Its count of frames is one of ticks.
        double statedEnd = video.startTime()
                + (probe.container().formatName().equals("avi") ? (double) video.nbFrames() * tick : video.duration());
        if (probe.brokeOff()
                || lacksLastOggPage(probe)
                || (stored.size() < video.nbFrames() && end < statedEnd - meanFrameSeconds() - tick)) {
            throw cutShort(probe.file());
        }
        // A length that was rounded would add up, loop after loop.
        double steadyEnd = frames[0] + frames.length / MediaProbe.ratio(video.avgFrameRate());
        end = Math.max(end, video.nbFrames() > 0 ? statedEnd : 0);
        end = Math.abs(end - steadyEnd) < COARSEST_ROUNDING_SECONDS ? steadyEnd : end;

        List<Packet> sound = probe.first("audio").map(probe::packetsOf).orElse(List.of()).stream()
                .filter(packet -> !packet.isDiscarded())
                .toList();
        double soundStart = sound.isEmpty() ? frames[0] : time(sound.getFirst(), true);
        soundEnd = sound.isEmpty()
                ? Double.NEGATIVE_INFINITY
                : time(sound.getLast(), true) + sound.getLast().durationTime();
        start = soundStart < frames[0] - PADDING_SECONDS ? soundStart : frames[0];
        length = (soundEnd > end + PADDING_SECONDS ? soundEnd : end) - start;
    }

    private static double time(Packet packet, boolean timed) {
        return timed ? Objects.requireNonNullElse(packet.ptsTime(), packet.dtsTime()) : packet.dtsTime();
    }

    /** Ogg states no length, so ffprobe cannot tell. Its last page is flagged as the end, in its sixth byte. */
    private static boolean lacksLastOggPage(MediaProbe probe) {
        if (!probe.container().formatName().equals("ogg")) {
            return false;
        }
        try (InputStream in = Files.newInputStream(probe.file())) {
            in.skipNBytes(Math.max(0, Files.size(probe.file()) - LARGEST_OGG_PAGE_BYTES));
            return !OGG_END.matcher(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1))
                    .find();
        } catch (IOException e) {
            throw Failures.of("read", probe.file(), e);
        }
    }

    private double meanFrameSeconds() {
        double span = frames[frames.length - 1] - frames[0];
        return span > 0 ? span / (frames.length - 1) : USUAL_FRAME_SECONDS;
    }

    static SwellException cutShort(Path file) {
        return new SwellException("cannot read " + file + ": it is cut short or damaged; copy it again, or keep"
                + " what is left with 'ffmpeg -i FILM -c copy NEW'");
    }

    /** Returns the moment that is reached at a time, as the film loops. A frame whose time was rounded up is due. */
    double momentAt(double time) {
        return start + (time + rounding) % length;
    }

    /** Returns the number of the frame that shows at a moment. The first shows from the start. */
    int frameAt(double moment) {
        int found = Arrays.binarySearch(frames, moment);
        return Math.max(0, found < 0 ? -found - 2 : found);
    }

    double timeOf(int frame) {
        return frames[frame];
    }
}
