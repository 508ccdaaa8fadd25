package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.host.internal.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** The kinds of file that can be written. */
enum Format {
    PNG("png"),
    JPEG("jpg jpeg"),
    GIF("gif"),
    MP4("mp4"),
    WEBM("webm");

    private final String extensions;

    Format(String extensions) {
        this.extensions = extensions;
    }

    static Format of(Path file) {
        String extension = FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
        List<String> known = new ArrayList<>();
        for (Format format : values()) {
            known.addAll(List.of(format.extensions.split(" ")));
            if (known.contains(extension)) {
                return format;
            }
        }
        throw new SwellException("cannot tell what to write to " + file + ": "
                + (extension.isEmpty()
                        ? "add an extension, one of " + String.join(", ", known)
                        : Names.unknown("extension", extension, known)));
    }

    boolean isVideo() {
        return this != PNG && this != JPEG;
    }
}
