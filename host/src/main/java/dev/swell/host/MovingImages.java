package dev.swell.host;

import dev.swell.host.internal.FrameState;
import dev.swell.host.internal.Media;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.media.Pixels;
import dev.swell.host.internal.media.SoundAnalyser;
import dev.swell.host.internal.media.SoundFile;
import dev.swell.host.internal.media.VideoFile;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a texture up to date for each slot whose image changes with time: a film, music or a site's keyboard. */
final class MovingImages implements AutoCloseable {
    private record Feed(
            Function<FrameState, Pixels> frames,
            DoubleUnaryOperator playhead,
            Optional<Path> audibleFilm,
            Runnable end) {}

    private static final class Playing {
        final ImageSource source;
        final Feed feed;

        @Nullable
        Texture texture;

        byte[] uploaded = new byte[0];

        Playing(ImageSource source, Feed feed) {
            this.source = source;
            this.feed = feed;
        }

        void close() {
            feed.end().run();
            if (texture != null) {
                texture.close();
            }
        }
    }

    private final Gpu gpu;
    private final Map<Resource.Image, Playing> slots = new HashMap<>();

    MovingImages(Gpu gpu) {
        this.gpu = gpu;
    }

    static boolean moves(ImageSource source) {
        return source instanceof ImageSource.InFile(Path file)
                ? VideoFile.hasVideoName(file)
                : source instanceof ImageSource.OfSite(Media media, var _) && media.standIn() instanceof Media.Moving;
    }

    /** Returns a slot's texture, with the frame of a source that {@link #moves}. */
    Texture show(Resource.Image slot, ImageSource source, FrameState state) {
        Playing playing = playing(slot, source);
        Pixels frame = playing.feed.frames().apply(state);
        Texture texture = playing.texture;
        if (texture == null) {
            TextureFormat format = slot.colors().linear ? TextureFormat.RGBA8_UNORM_SRGB : TextureFormat.RGBA8_UNORM;
            texture = gpu.createTexture(new TextureDescriptor(frame.width(), frame.height(), format)
                    .mipmaps()
                    .label("moving image"));
            playing.texture = texture;
        }
        if (!Arrays.equals(playing.uploaded, frame.rgba())) {
            texture.write(frame.rgba());
            texture.generateMipmaps();
            playing.uploaded = frame.rgba();
        }
        return texture;
    }

    /** Returns the seconds that a source which {@link #moves} has reached. */
    double playhead(Resource.Image slot, ImageSource source, double time) {
        return playing(slot, source).feed.playhead().applyAsDouble(time);
    }

    /** Returns the film in the first of these slots that is playing one with sound. */
    Optional<Path> audibleFilm(List<Resource> resources) {
        return resources.stream()
                .flatMap(resource -> Stream.ofNullable(slots.get(resource)))
                .flatMap(playing -> playing.feed.audibleFilm().stream())
                .findFirst();
    }

    /** Ends whatever a slot was playing. */
    void stop(Resource.Image slot) {
        Playing last = slots.remove(slot);
        if (last != null) {
            last.close();
        }
    }

    private Playing playing(Resource.Image slot, ImageSource source) {
        Playing playing = slots.get(slot);
        if (playing == null || !playing.source.equals(source)) {
            stop(slot);
            playing = new Playing(source, open(source));
            slots.put(slot, playing);
        }
        return playing;
    }

    private Feed open(ImageSource source) {
        return switch (source) {
            case ImageSource.InFile(Path file) -> film(file);
            case ImageSource.OfSite(Media media, Path file)
            when file != null ->
                media.kind() == Media.Kind.MUSIC ? music(new SoundAnalyser(SoundFile.read(file))) : film(file);
            case ImageSource.OfSite(Media(var _, var _, Media.Moving made), var _) ->
                new Feed(made.frames().get(), time -> time, Optional.empty(), () -> {});
            default -> throw new IllegalArgumentException(source + " does not move");
        };
    }

    private Feed film(Path file) {
        VideoFile film = new VideoFile(file, (int) gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D));
        return new Feed(
                state -> film.at(state.time()),
                film::playhead,
                Optional.of(file).filter(_ -> film.hasSound()),
                film::close);
    }

    private static Feed music(SoundAnalyser sound) {
        return new Feed(state -> sound.at(state.time()), sound::playhead, Optional.empty(), () -> {});
    }

    @Override
    public void close() {
        slots.values().forEach(Playing::close);
    }
}
