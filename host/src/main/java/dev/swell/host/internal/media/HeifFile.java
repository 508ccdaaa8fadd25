package dev.swell.host.internal.media;

import dev.swell.host.internal.files.OnExit;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * A HEIC or AVIF photo, which a program of the system's turns into a PNG. Those leave some things out in silence, so the
 * header is searched for what the photo needs.
 */
record HeifFile(Path file, String header) {
    static final String INSTALL = "install libheif, with 'sudo apt install libheif-examples' or 'brew install libheif'"
            + ", or ffmpeg 9 for photos with no transparency";

    private static final int MAX_HEADER_BYTES = 1 << 20;
    private static final int SRGB_CURVE = 13;

    /** As in a film, television's curves and an unknown one stand for sRGB's. */
    private static final List<Integer> SHOWN_AS_SRGB = List.of(1, 2, 6, 14, 15);

    private static final Pattern SIGNATURE = Pattern.compile("(?s).{4}ftyp(.{4}){0,12}(hei[cx]|mif1|avi[fs])");
    private static final Pattern SIZE = Pattern.compile("(?s)ispe\\x00{4}(.{8})");
    private static final Pattern COLORS = Pattern.compile("(?s)colr(?:prof|rICC|nclx\\x00(.)\\x00(.))");
    private static final Pattern TRANSPARENCY = Pattern.compile("auxiliary:alpha|auxid:1");

    /** HEVC, tiles, turns, mirroring and cropping, which ffmpeg learned between its versions 6 and 9. */
    private static final Pattern NEEDS_NEW_FFMPEG = Pattern.compile("hvcC|grid|irot[^\\x00]|imir|clap");

    /** The programs are looked for once, at the first such photo. */
    private static final class Installed {
        static final Optional<String> LIBHEIF = List.of("heif-dec", "heif-convert").stream()
                .filter(program -> greeting(program, "--help").isPresent())
                .findFirst();
        static final Optional<String> FFMPEG = greeting("ffmpeg", "-version");
    }

    static boolean hasHeifName(Path file) {
        return FilenameUtils.isExtension(file.toString().toLowerCase(Locale.ROOT), "heic", "heif", "hif", "avif");
    }

    /** Returns nothing if the file's contents are of another kind. */
    static Optional<HeifFile> open(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_HEADER_BYTES);
            String start = new String(bytes, StandardCharsets.ISO_8859_1);
            int meta = start.indexOf("meta") - Integer.BYTES;
            if (meta < 0 || !SIGNATURE.matcher(start).lookingAt()) {
                return Optional.empty();
            }
            long end = meta + Integer.toUnsignedLong(ByteBuffer.wrap(bytes).getInt(meta));
            return Optional.of(new HeifFile(file, start.substring(meta, (int) Math.min(end, bytes.length))));
        }
    }

    /** Tells whether a file is such a photo, and no program here can decode it. */
    static boolean lacksDecoder(Path file) {
        try {
            return hasHeifName(file)
                    && open(file).filter(photo -> photo.command("").isEmpty()).isPresent();
        } catch (IOException _) {
            return false; // Whoever reads it will say what is wrong.
        }
    }

    private static Optional<String> greeting(String... command) {
        try (InputStream said =
                new ProcessBuilder(command).redirectErrorStream(true).start().getInputStream()) {
            return Optional.of(new String(said.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private Optional<List<String>> command(String png) {
        String photo = file.toAbsolutePath().toString();
        return Installed.LIBHEIF
                .map(program -> List.of(program, photo, png))
                .or(() -> Installed.FFMPEG
                        .filter(_ -> !TRANSPARENCY.matcher(header).find())
                        .filter(greeting -> !greeting.matches("(?s)ffmpeg version n?[3-8]\\..*")
                                || !NEEDS_NEW_FFMPEG.matcher(header).find())
                        .map(_ -> List.of(
                                "ffmpeg",
                                "-nostdin",
                                "-xerror",
                                "-f",
                                "mov",
                                "-i",
                                "file:" + photo,
                                "-frames:v",
                                "1",
                                "-sws_flags",
                                "accurate_rnd+full_chroma_int",
                                "-update",
                                "1",
                                "file:" + png)));
    }

    /** Returns the photo the right way up. Its turns are in the header, and EXIF only repeats them. */
    BufferedImage decode(boolean colors) throws IOException {
        for (Matcher size = SIZE.matcher(header); size.find(); ) {
            ByteBuffer sides = ByteBuffer.wrap(size.group(1).getBytes(StandardCharsets.ISO_8859_1));
            ImageFile.checkSize(sides.getInt(), sides.getInt());
        }
        OnExit.Held<Path> scratch =
                OnExit.acquire(() -> Files.createTempDirectory("swell"), PathUtils::deleteDirectory);
        try (OnExit _ = scratch.cleanup()) {
            BufferedImage stored = ImageFile.decode(convert(scratch.value()), false);
            return colors ? inSrgb(stored) : stored;
        }
    }

    /** The header has an ICC profile or the codes of ITU-T H.273. Neither is sure to reach the PNG. */
    private BufferedImage inSrgb(BufferedImage stored) {
        Matcher tag = COLORS.matcher(header);
        if (!tag.find()) {
            return stored;
        }
        if (tag.group(1) == null) {
            try {
                Srgb.reinterpret(
                        stored,
                        ICC_Profile.getInstance(header.substring(tag.end()).getBytes(StandardCharsets.ISO_8859_1)));
            } catch (IllegalArgumentException _) {
                // As in a browser, a broken profile does not hide a sound picture.
            }
            return stored;
        }
        int curve = tag.group(2).charAt(0);
        return ColorEncoding.ofCodes(tag.group(1).charAt(0), SHOWN_AS_SRGB.contains(curve) ? SRGB_CURVE : curve)
                .map(encoding -> Srgb.convert(stored, encoding))
                .orElse(stored);
    }

    private Path convert(Path folder) throws IOException {
        Path png = folder.resolve("photo.png");
        List<String> command = command(png.toString())
                .orElseThrow(() -> new IOException("it is HEIC or AVIF, with no decoder here; " + INSTALL));
        Process decoder = new ProcessBuilder(command)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        // libheif numbers the pictures of a file that has several.
        Path first =
                decoder.onExit().join().exitValue() == 0 && !Files.exists(png) ? folder.resolve("photo-1.png") : png;
        if (decoder.exitValue() != 0 || !Files.exists(first)) {
            throw new IOException(
                    "it is damaged or cut short, or " + command.getFirst()
                            + " lacks its codec, as libheif does without the packages libheif-plugin-libde265 and libheif-plugin-dav1d");
        }
        return first;
    }
}
