package dev.swell.host.internal.media;

import dev.swell.SwellException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;
import javax.imageio.IIOException;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataFormatImpl;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;

/** Refuses by name the rare kinds of TIFF sample that the decoder fails on, or misreads without a word. */
final class TiffSamples {
    private TiffSamples() {}

    static BufferedImage decode(ImageReader reader) throws IOException {
        IIOMetadataNode facts = (IIOMetadataNode)
                reader.getImageMetadata(0).getAsTree(IIOMetadataFormatImpl.standardMetadataFormatName);
        String[] depths = value(facts, "BitsPerSample", "1").split(" ", -1);
        int bits = Integer.parseInt(depths[0]);
        String format = value(facts, "SampleFormat", "");
        boolean signed = format.equals("SignedIntegral");
        boolean inverted = depths.length == 1 && value(facts, "BlackIsZero", "").equals("FALSE");
        boolean little = ((ImageInputStream) reader.getInput()).getByteOrder().equals(ByteOrder.LITTLE_ENDIAN);
        SwellException refusal =
                new SwellException("Swell does not read TIFFs of these %s%s-bit samples; save it with 8 or 16"
                        .formatted(signed ? "signed " : "", bits));
        if (signed
                || (bits > 32 && !format.equals("Real"))
                || (inverted && bits < 16 && Integer.bitCount(bits) > 1)
                || (little && (bits == 24 || (bits == 4 && depths.length == 3)))) {
            throw refusal;
        }
        if (bits != 8 && bits != 16 && bits != 32) {
            try {
                var _ = reader.getRawImageType(0);
            } catch (IIOException | IllegalArgumentException _) {
                throw refusal;
            }
        }
        return reader.read(0);
    }

    private static String value(IIOMetadataNode facts, String name, String otherwise) {
        return facts.getElementsByTagName(name).item(0) instanceof IIOMetadataNode fact
                ? fact.getAttribute("value")
                : otherwise;
    }
}
