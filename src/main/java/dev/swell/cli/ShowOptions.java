package dev.swell.cli;

import dev.swell.SwellException;
import dev.swell.export.Export;
import dev.swell.host.Effect;
import dev.swell.host.Renderer;
import dev.swell.host.internal.inspect.Sheet;
import dev.swell.host.internal.inspect.Subject;
import dev.swell.host.internal.inspect.Summary;
import dev.swell.host.internal.inspect.TextureViewer;
import dev.swell.host.internal.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that ask for a texture or a buffer in place of the picture. Their mistakes are those of usage. */
final class ShowOptions {
    private static final int DIGITS = 5;

    @Option(
            names = "--show",
            paramLabel = "NAME",
            description = "Write this texture, one channel of it as in flow.a, or pixel, with NaNs marked."
                    + " To a .csv, write its numbers or a buffer's.")
    private @Nullable String name;

    @Option(
            names = "--range",
            paramLabel = "LOW..HIGH",
            description = "What --show makes black and white. Default: 0..1.")
    private @Nullable String range;

    /** Tells whether the output is a table of numbers. */
    boolean wantsTable(Path output) {
        boolean table = FilenameUtils.getExtension(output.toString()).equalsIgnoreCase("csv");
        if (name == null && (table || range != null)) {
            throw new SwellException(
                    (table ? "a .csv" : "--range") + " is for a texture or a buffer; name one with --show");
        }
        if (table && range != null) {
            throw new SwellException("a .csv has the numbers as they are; leave out --range");
        }
        return table;
    }

    Optional<Subject> subject(Effect effect) {
        return Optional.ofNullable(name).map(given -> Subject.named(effect, given));
    }

    /** Says in a line what a texture holds after the last frame, from which to choose a range. */
    static String summary(Subject subject, Renderer renderer) {
        Sheet sheet = Sheet.of(subject.lastDrawn(renderer), 0, false);
        try (TextureViewer viewer = new TextureViewer(sheet.texture().gpu())) {
            Summary found = viewer.summarise(sheet, subject.channel());
            List<String> parts = new ArrayList<>(List.of(subject.name() + ": " + sheet.describe()));
            if (!Float.isNaN(found.least())) {
                parts.add("from " + Numbers.brief(found.least(), DIGITS) + " to "
                        + Numbers.brief(found.greatest(), DIGITS));
            }
            found.firstNan()
                    .ifPresent(first -> parts.add(found.nans() + " NaN, the first at (" + sheet.describe(first) + ")"));
            if (found.infinities() > 0) {
                parts.add(found.infinities() + " infinite");
            }
            return String.join("; ", parts);
        }
    }

    /** Returns an export of what is to be shown. */
    Export applyTo(Export export) {
        if (name == null) {
            return export;
        }
        String[] ends = (range == null ? "0..1" : range).split("\\.\\.", 2);
        if (ends.length != 2) {
            throw new SwellException("--range takes two numbers, as in -1..1, not '" + range + "'");
        }
        return export.showing(name, Numbers.parse("--range's start", ends[0]), Numbers.parse("--range's end", ends[1]));
    }
}
