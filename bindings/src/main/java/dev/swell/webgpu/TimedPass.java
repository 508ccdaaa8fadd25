package dev.swell.webgpu;

import dev.swell.webgpu.internal.texels.FormatFacts;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is noted of a pass as it is recorded, to go with its two timestamps. */
final class TimedPass {
    private static final int MOST_NAMED_PIPELINES = 3;

    /** What a texel is taken to hold where the driver chooses, as it does for {@code DEPTH24_PLUS}. */
    private static final int OPAQUE_TEXEL_BYTES = 4;

    final PassTimes.Kind kind;
    private final Set<Pipeline> pipelines = new LinkedHashSet<>();
    private final Set<Texture> bound = new HashSet<>();
    private long bytes;

    @Nullable
    String label;

    /** Whether its submit failed, which leaves an earlier frame's values in its queries. */
    boolean dropped;

    TimedPass(PassTimes.Kind kind, @Nullable String label) {
        this.kind = kind;
        this.label = label;
    }

    /** Returns the size of one layer of a view's first level. */
    static long bytesOf(TextureView view) {
        return bytesOf(view.texture(), (long) view.width() * view.height());
    }

    static long bytesOf(Texture texture, long texels) {
        FormatFacts facts = FormatFacts.of(texture.format());
        int blockBytes = facts.bytesPerBlock() > 0 ? facts.bytesPerBlock() : OPAQUE_TEXEL_BYTES;
        return texels * texture.sampleCount() * blockBytes / ((long) facts.blockWidth() * facts.blockHeight());
    }

    void moves(long count) {
        bytes += count;
    }

    /** Notes the textures of a bind group or a bundle. */
    void binds(GpuObject group) {
        for (GpuObject memory : group.reached) {
            if (memory instanceof Texture texture && bound.add(texture)) {
                moves(bytesOf(texture, (long) texture.width() * texture.height() * texture.depthOrArrayLayers()));
            }
        }
    }

    void runs(Pipeline pipeline) {
        pipelines.add(pipeline);
    }

    boolean ranShaders() {
        return !pipelines.isEmpty();
    }

    long bytes() {
        return bytes;
    }

    String name() {
        if (label != null) {
            return label;
        }
        List<String> names = pipelines.stream().map(Pipeline::label).distinct().toList();
        if (names.isEmpty()) {
            return kind.name().toLowerCase(Locale.ROOT) + " pass";
        }
        return names.size() <= MOST_NAMED_PIPELINES
                ? String.join(", ", names)
                : names.getFirst() + " and " + (names.size() - 1) + " more";
    }
}
