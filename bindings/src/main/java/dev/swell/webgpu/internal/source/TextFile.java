package dev.swell.webgpu.internal.source;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads text as editors save it. */
public final class TextFile {
    private TextFile() {}

    /** Reads UTF-8, or the UTF-16 that a byte order mark names, and refuses a file over the limit. */
    public static String read(Path file, int maxMebibytes) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), maxMebibytes);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    static String read(InputStream in, String name, int maxMebibytes) throws IOException {
        int limit = maxMebibytes << 20;
        byte[] bytes = in.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw new FileException(name + " is larger than the limit of " + maxMebibytes + " MiB", null);
        }
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
        String text = new String(bytes, mark == 0xfeff || mark == 0xfffe ? UTF_16 : UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new FileException(name + " is not a text file; if it should be, save it as UTF-8", null);
        }
        return withoutByteOrderMark(text);
    }

    /** Some editors begin a file with one, and {@code Files.readString} keeps it. */
    public static String withoutByteOrderMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    static FileException unreadable(Object file, IOException cause) {
        return new FileException("cannot read " + file + ": " + reason(cause), cause);
    }

    /** Words the JDK's exception for people, without the file's name. */
    public static String reason(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "no such file or folder; check the path";
            case AccessDeniedException _ -> "permission denied";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> String.valueOf(failure.getMessage());
        };
    }
}
