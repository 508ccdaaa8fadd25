package dev.swell.host.internal.files;

import dev.swell.SwellException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the text files that users give Swell. */
public final class TextFiles {
    private TextFiles() {}

    /** Reads UTF-8, or the encoding that a byte order mark names, and refuses a file over the limit. */
    public static String read(Path file, int maxMebibytes) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), maxMebibytes);
        } catch (IOException e) {
            throw Failures.of("read", file, e);
        }
    }

    /** Does the same for a stream, which it closes. */
    public static String read(InputStream stream, String name, int maxMebibytes) throws IOException {
        int limit = maxMebibytes << 20;
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(stream)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new SwellException(name + " is larger than the limit of " + maxMebibytes + " MiB");
            }
            String text = new String(bytes, Charsets.toCharset(in.getBOMCharsetName(), StandardCharsets.UTF_8));
            if (text.indexOf('\0') >= 0) {
                throw new SwellException(name + " is not a text file; if it should be, save it as UTF-8");
            }
            return text;
        }
    }
}
