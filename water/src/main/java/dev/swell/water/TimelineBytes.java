package dev.swell.water;

import dev.swell.water.Timeline.Change;
import dev.swell.water.Transition.Part;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A timeline as bytes, in big-endian order: a tag, the seabed's fingerprint, the seed and depth, the origin, the changes, and a checksum. */
final class TimelineBytes {
    /** "Wav", and the format's version. */
    private static final int TAG = 0x57617601;

    /** No item of the format is longer. */
    private static final int ITEM_BYTES = 96;

    private TimelineBytes() {}

    static byte[] write(Timeline timeline, @Nullable Seabed seabed) {
        Transition origin = timeline.origin;
        List<Change> changes = timeline.changes();
        var out = ByteBuffer.allocate(ITEM_BYTES * (2 + origin.parts().size() + changes.size()));
        out.putInt(TAG)
                .putInt(seabed == null ? 0 : seabed.fingerprint)
                .putLong(origin.target().seed())
                .putDouble(origin.target().depth());
        out.putInt(origin.parts().size());
        for (Part part : origin.parts()) {
            put(out, part.state())
                    .putFloat(part.unjoined())
                    .putFloat(part.share())
                    .putFloat(part.heading());
        }
        put(out, origin.target()).putDouble(origin.start()).putDouble(origin.end());
        for (Change change : changes) {
            put(out, change.state()).putDouble(change.start()).putDouble(change.end());
            out.putDouble(change.lastStart()).putDouble(change.lastEnd()).putLong(change.tellings());
        }
        out.putInt(checksum(out.array(), out.position()));
        return Arrays.copyOf(out.array(), out.position());
    }

    static Timeline read(byte[] bytes, @Nullable Seabed seabed) {
        var in = ByteBuffer.wrap(bytes);
        int length = bytes.length - Integer.BYTES;
        if (length < Integer.BYTES || in.getInt() != TAG) {
            throw new IllegalArgumentException("these bytes are not from Waves.toBytes of this version of Swell");
        }
        if (in.getInt(length) != checksum(bytes, length)) {
            throw new IllegalArgumentException("the bytes of these waves are cut short, padded or damaged");
        }
        in.limit(length);
        int fingerprint = in.getInt();
        if (fingerprint != (seabed == null ? 0 : seabed.fingerprint)) {
            throw new IllegalArgumentException("these bytes are of waves over "
                    + (fingerprint == 0 ? "no seabed" : seabed == null ? "a seabed; give it too" : "another seabed"));
        }
        SeaState sea = SeaState.wind(0).seed(in.getLong()).depth(in.getDouble());
        List<Part> parts = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            parts.add(new Part(state(in, sea), in.getFloat(), in.getFloat(), in.getFloat()));
        }
        var timeline = new Timeline(new Transition(List.copyOf(parts), state(in, sea), in.getDouble(), in.getDouble()));
        while (in.hasRemaining()) {
            timeline = timeline.put(new Change(
                    state(in, sea), in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble(), in.getLong()));
        }
        return timeline;
    }

    private static ByteBuffer put(ByteBuffer out, SeaState state) {
        return out.putDouble(state.windSpeed())
                .putDouble(state.fetch())
                .putDouble(state.direction())
                .putDouble(state.swellHeight())
                .putDouble(state.swellPeriod())
                .putDouble(state.swellDirection())
                .putDouble(state.choppiness());
    }

    private static SeaState state(ByteBuffer in, SeaState sea) {
        return sea.windSpeed(in.getDouble())
                .fetch(in.getDouble())
                .direction(in.getDouble())
                .swell(in.getDouble(), in.getDouble(), in.getDouble())
                .choppiness(in.getDouble());
    }

    private static int checksum(byte[] bytes, int length) {
        var crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
