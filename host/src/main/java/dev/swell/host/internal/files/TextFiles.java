package dev.swell.host.internal.files;

import dev.swell.SwellException;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.TextFile;
import java.nio.file.Path;

/** Reads the text files that users give Swell. */
public final class TextFiles {
    private TextFiles() {}

    /** Reads UTF-8, or the encoding that a byte order mark names, and refuses a file over the limit. */
    public static String read(Path file, int maxMebibytes) {
        try {
            return TextFile.read(file, maxMebibytes);
        } catch (FileException e) {
            throw new SwellException(e.reason(), e);
        }
    }
}
