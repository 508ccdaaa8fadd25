package dev.swell.host.internal.media;

import dev.swell.host.internal.media.MediaProbe.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix3dc;

/**
 * The ffmpeg filters that make a film's frames look as they do in a player: whole, with square pixels, in sRGB. Colour
 * is converted by filters that every build has, since the libraries behind zscale and libplacebo are optional.
 */
final class FilmFilters {
    /** The light of white paper in an HDR film, in cd/m2, by ITU-R BT.2408. */
    private static final double PAPER_WHITE = 203;

    /** HDR light is kept up to this share of paper white. All that is brighter is eased into the rest of the range. */
    private static final double KNEE = 0.6;

    /** HDR light passes between filters in 16 bits, which reach to this many times paper white. */
    private static final double HEADROOM = 16;

    /** Reinhard's curve above the knee, where it joins with no bend. */
    private static final String TONE_MAP =
            "st(0,ld(0)*%s);st(1,max(ld(0)-%2$s,0));min(ld(0),%2$s)+ld(1)/(1+ld(1)/(1-%2$s))".formatted(HEADROOM, KNEE);

    /** Players take an untagged film for standard definition only if it is within these sides. */
    private static final int SD_WIDTH = 1279;

    private static final int SD_HEIGHT = 576;

    /** The wide gamuts, with their codes in ITU-T H.273. Television's are too near to sRGB's for players to mind. */
    private static final Map<String, Integer> WIDE_PRIMARIES = Map.of("bt2020", 9, "smpte431", 11, "smpte432", 12);

    /** Each takes the signal in {@code ld(0)} to cd/m2, by ITU-R BT.2100. HLG's is for a display of 1,000. */
    private static final Map<String, String> HDR_CURVES = Map.of(
            "smpte2084",
            "st(0,pow(ld(0),1/78.84375));10000*pow(max(ld(0)-0.8359375,0)/(18.8515625-18.6875*ld(0)),1/0.1593017578)",
            "arib-std-b67",
            "1000*pow(if(lt(ld(0),0.5),ld(0)*ld(0)/3,(exp((ld(0)-0.55991073)/0.17883277)+0.28466892)/12),1.2)");

    private static final String FROM_SRGB = "if(lt(ld(0),0.04045),ld(0)/12.92,pow((ld(0)+0.055)/1.055,2.4))";
    private static final String TO_SRGB = "if(lt(ld(0),0.0031308),ld(0)*12.92,1.055*pow(ld(0),1/2.4)-0.055)";

    private final Track video;
    final int width;
    final int height;

    /** Frames are scaled down if a side is longer than the limit. */
    FilmFilters(Track video, int maxSide) {
        this.video = video;
        double pixelShape = MediaProbe.ratio(video.sampleAspectRatio());
        double across = video.width() * (pixelShape > 0 ? pixelShape : 1);
        double scale = Math.min(1, maxSide / Math.max(across, video.height()));
        int wide = Math.max(1, (int) Math.round(across * scale));
        int high = Math.max(1, (int) Math.round(video.height() * scale));
        // ffmpeg has turned each frame upright before these filters get it.
        boolean sideways = video.sideDataList() != null
                && video.sideDataList().stream().anyMatch(side -> Math.round(Math.abs(side.rotation())) % 180 == 90);
        width = sideways ? high : wide;
        height = sideways ? wide : high;
    }

    /** Returns the filter that comes first, since it looks at the frames on either side. */
    String deinterlace() {
        return String.valueOf(video.fieldOrder()).matches("[tb]{2}") ? "bwdif=mode=send_frame" : "null";
    }

    /** Returns the filters that give opaque RGBA of one size, even if the film's changes on the way. */
    String toRgba() {
        boolean highDefinition = video.width() > SD_WIDTH || video.height() > SD_HEIGHT;
        List<String> filters = new ArrayList<>();
        filters.add("scale=" + width + ":" + height + ":flags=bicubic+accurate_rnd+full_chroma_int"
                + (video.colorSpace() == null && highDefinition ? ":in_color_matrix=bt709" : ""));
        String hdr = HDR_CURVES.get(String.valueOf(video.colorTransfer()));
        Integer primaries =
                WIDE_PRIMARIES.get(Objects.requireNonNullElse(video.colorPrimaries(), hdr == null ? "" : "bt2020"));
        if (hdr != null || primaries != null) {
            filters.add("format=gbrp16le");
            filters.add(curve(hdr == null ? FROM_SRGB : "min(1,(" + hdr + ")/" + PAPER_WHITE * HEADROOM + ")"));
            if (primaries != null) {
                filters.add(mixer(ColorEncoding.of(Srgb::toLight)
                        .withCodedPrimaries(primaries)
                        .toSrgb()));
            }
            filters.add(curve(hdr == null ? TO_SRGB : "st(0," + TONE_MAP + ");" + TO_SRGB));
        }
        filters.add("format=rgb24,format=rgba");
        return String.join(",", filters);
    }

    private static String curve(String expression) {
        return "lutrgb=r=%1$s:g=%1$s:b=%1$s".formatted("'st(0,val/maxval);round(maxval*(" + expression + "))'");
    }

    private static String mixer(Matrix3dc matrix) {
        List<String> weights = new ArrayList<>();
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                weights.add("%s%s=%s".formatted("rgb".charAt(row), "rgb".charAt(column), matrix.get(column, row)));
            }
        }
        return "colorchannelmixer=" + String.join(":", weights);
    }
}
