package dev.swell.host;

import dev.swell.host.internal.Media;
import dev.swell.host.internal.MediaFolder;
import dev.swell.host.internal.files.FileVersion;
import dev.swell.host.internal.media.Images;
import dev.swell.host.internal.media.Pixels;
import dev.swell.host.internal.media.Srgb;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Limit;
import java.awt.image.BufferedImage;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An image as RGBA bytes that fit a device's textures. */
final class Texels {
    private static final int REMEMBERED = 8;

    /** The latest few, so that saving a shader does not decode its photos again. */
    private static final SequencedMap<List<Object>, SoftReference<Pixels>> RECENT = new LinkedHashMap<>();

    private Texels() {}

    static Pixels of(ImageSource source, boolean premultiply, Gpu gpu) {
        return switch (source) {
            case ImageSource.InMemory(BufferedImage image) -> fitted(image, premultiply, gpu);
            case ImageSource.InFile(Path file) ->
                remembered(
                        List.of(FileVersion.of(file), premultiply),
                        gpu,
                        () -> fitted(Images.read(file), premultiply, gpu));
            case ImageSource.Generated(int width, int height) ->
                remembered(source, gpu, () -> generated(width, height, gpu));
            case ImageSource.Live _ -> throw new IllegalArgumentException("a live image is never on the CPU");
            // The first face's file says nothing of changes to the other five.
            case ImageSource.OfSite(Media media, Path file)
            when file != null && media.kind() == Media.Kind.CUBE -> ofSite(media, file, gpu);
            case ImageSource.OfSite(Media media, Path file) ->
                remembered(
                        List.of(media.file(), media.kind(), file == null ? maker(media) : FileVersion.of(file)),
                        gpu,
                        () -> ofSite(media, file, gpu));
            case ImageSource.None _ -> new Pixels(1, 1, 1, new byte[4]);
        };
    }

    /** Returns the texels as 16-bit floats, with the colours decoded from sRGB to linear light. */
    static short[] linearHalves(byte[] rgba) {
        short[] light = new short[256];
        for (int level = 0; level < light.length; level++) {
            light[level] = Float.floatToFloat16((float) Srgb.toLight(level / 255.0));
        }
        short[] halves = new short[rgba.length];
        for (int i = 0; i < halves.length; i++) {
            int level = Byte.toUnsignedInt(rgba[i]);
            halves[i] = i % 4 == 3 ? Float.floatToFloat16(level / 255f) : light[level];
        }
        return halves;
    }

    /** Each reading of a shader makes its stand-ins anew, but from the same place in the code. */
    private static Class<?> maker(Media media) {
        return ((Media.Still) media.standIn()).pixels().getClass();
    }

    private static Pixels ofSite(Media media, @Nullable Path file, Gpu gpu) {
        Pixels pixels = file == null
                ? ((Media.Still) media.standIn()).pixels().get()
                : MediaFolder.read(file, media.kind(), (int) gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D));
        return media.kind() == Media.Kind.RED_TABLE
                ? Pixels.of(pixels.width(), pixels.height(), 1, (x, y) -> (pixels.at(x, y) & 0xff000000) | 0xff)
                : pixels;
    }

    private static Pixels fitted(BufferedImage image, boolean premultiply, Gpu gpu) {

        return Images.toPixels(image, (int) gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D), premultiply);
    }

    private static Pixels generated(int width, int height, Gpu gpu) {
        try (Renderer renderer = new Renderer(gpu, Effect.load(Texels.class, "/dev/swell/wgsl/host/picture.wgsl"))) {
            return new Pixels(width, height, 1, renderer.pixels(Frame.of(width, height)));
        }
    }

    private static Pixels remembered(Object version, Gpu gpu, Supplier<Pixels> maker) {
        List<Object> key = List.of(version, gpu.adapter().toString());
        Pixels texels;
        synchronized (RECENT) {
            SoftReference<Pixels> kept = RECENT.get(key);
            texels = kept == null ? null : kept.get();
        }
        if (texels == null) {
            texels = maker.get();
        }
        synchronized (RECENT) {
            RECENT.putLast(key, new SoftReference<>(texels));
            if (RECENT.size() > REMEMBERED) {
                RECENT.pollFirstEntry();
            }
        }
        return texels;
    }
}
