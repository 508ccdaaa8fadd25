package dev.swell.host.internal.media;

import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.w3c.dom.NodeList;

/** Applies the chunks of a PNG that Java's decoder parses and then passes over, in the way that Chromium does. */
final class PngChunks {
    private static final int MAX_PROFILE_BYTES = 16 << 20;

    /** The chunks hold their numbers as whole multiples of this. */
    private static final double UNIT = 1e-5;

    private final IIOMetadataNode chunks;

    PngChunks(ImageReader reader) throws IOException {
        chunks = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
    }

    /** Returns the decoded pixels in sRGB. For {@code colors}, the first of cICP, iCCP, sRGB and gAMA with cHRM decides. */
    BufferedImage apply(BufferedImage decoded, boolean colors) {
        clearShallowGrey(decoded);
        if (!colors) {
            return Srgb.convert(decoded);
        }
        Optional<ColorEncoding> coded = codePoints();
        if (coded.isPresent()) {
            return Srgb.convert(decoded, coded.get());
        }
        Optional<ICC_Profile> profile = profile();
        if (profile.isPresent()) {
            BufferedImage image = Srgb.convert(decoded);
            Srgb.reinterpret(image, profile.get());
            return image;
        }
        return gamma().map(encoding -> Srgb.convert(decoded, encoding)).orElseGet(() -> Srgb.convert(decoded));
    }

    /** Java widens a grey of under 8 bits before it compares it with the transparent one, which it does not widen. */
    private void clearShallowGrey(BufferedImage decoded) {
        int bits = number(chunk("IHDR").orElseThrow(), "bitDepth");
        chunk("tRNS_Grayscale").filter(_ -> bits < Byte.SIZE).ifPresent(key -> {
            int clear = number(key, "gray") * 0xff / ((1 << bits) - 1);
            int[] row = new int[decoded.getWidth()];
            for (int y = 0; y < decoded.getHeight(); y++) {
                decoded.getRaster().getSamples(0, y, row.length, 1, 0, row);
                for (int x = 0; x < row.length; x++) {
                    row[x] = row[x] == clear ? 0 : 0xff;
                }
                decoded.getRaster().setSamples(0, y, row.length, 1, 1, row);
            }
        });
    }

    /** The chunk's bytes are the primaries, the transfer curve, a matrix that must be 0, and 1 for the full range. */
    private Optional<ColorEncoding> codePoints() {
        return all("UnknownChunk")
                .filter(chunk -> chunk.getAttribute("type").equals("cICP"))
                .map(chunk -> (byte[]) chunk.getUserObject())
                .filter(codes -> codes.length == 4 && codes[2] == 0 && codes[3] == 1)
                .findFirst()
                .flatMap(codes -> ColorEncoding.ofCodes(codes[0] & 0xff, codes[1] & 0xff));
    }

    private Optional<ICC_Profile> profile() {
        return chunk("iCCP").flatMap(chunk -> {
            try (InputStream in = new InflaterInputStream(new ByteArrayInputStream((byte[]) chunk.getUserObject()))) {
                return Optional.of(ICC_Profile.getInstance(in.readNBytes(MAX_PROFILE_BYTES)));
            } catch (IOException | IllegalArgumentException _) {
                // As in a browser, a broken profile does not hide a sound picture.
                return Optional.empty();
            }
        });
    }

    private Optional<ColorEncoding> gamma() {
        double gamma = chunk("gAMA").map(chunk -> number(chunk, "value") * UNIT).orElse(0.0);
        if (gamma <= 0 || chunk("sRGB").isPresent()) {
            return Optional.empty();
        }
        Optional<IIOMetadataNode> primaries = chunk("cHRM");
        if (primaries.isEmpty()) {
            // Many programs write a gamma of about 1/2.2 when they mean sRGB.
            return Math.abs(gamma * 2.2 - 1) <= 0.05 ? Optional.empty() : Optional.of(ColorEncoding.power(1 / gamma));
        }
        double[] xy = Stream.of("whitePoint", "red", "green", "blue")
                .flatMap(color -> Stream.of(color + "X", color + "Y"))
                .mapToDouble(name -> number(primaries.get(), name) * UNIT)
                .toArray();
        return Optional.of(ColorEncoding.power(1 / gamma).withPrimaries(xy))
                .filter(encoding -> Double.isFinite(encoding.toSrgb().determinant()));
    }

    private Optional<IIOMetadataNode> chunk(String name) {
        return all(name).findFirst();
    }

    private Stream<IIOMetadataNode> all(String name) {
        NodeList found = chunks.getElementsByTagName(name);
        return IntStream.range(0, found.getLength()).mapToObj(i -> (IIOMetadataNode) found.item(i));
    }

    private static int number(IIOMetadataNode chunk, String attribute) {
        return Integer.parseInt(chunk.getAttribute(attribute));
    }
}
