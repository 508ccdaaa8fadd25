package dev.swell.host.internal.inspect;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.PendingFile;
import dev.swell.webgpu.Texture;
import java.io.IOException;
import java.io.Writer;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** Writes the numbers in a texture or a buffer as CSV, each with as many digits as read back the same. */
public final class CsvTables {
    /** An array whose elements have more fields than this is written a number to a row. */
    private static final int MOST_FIELDS_IN_A_ROW = 64;

    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

    private CsvTables() {}

    /** Draws a frame, and writes what a subject then holds. A file that is not whole takes no other's place. */
    public static void write(Renderer renderer, Frame frame, Subject subject, Path file) {
        try (PendingFile pending = new PendingFile(file)) {
            Texture texture = subject.draw(renderer, frame);
            try (Writer table = Files.newBufferedWriter(pending.partial())) {
                if (subject.kind() == Subject.Kind.BUFFER) {
                    write(HOST.withBuffer(renderer, subject.name(), Fields::new), subject.name(), table);
                } else {
                    write(Sheet.of(texture, 0, false), subject, table);
                }
            }
            pending.commit();
        } catch (IOException e) {
            throw Failures.of("write", file, e);
        }
    }

    private static void write(Sheet sheet, Subject subject, Writer table) throws IOException {
        int channels = sheet.channels();
        int first = Math.max(subject.channel(), 0);
        int end = subject.channel() == Look.COLORS ? subject.channels() : first + 1;
        List<String> header = new ArrayList<>(sheet.hasDepth() ? List.of("x", "y", "z") : List.of("x", "y"));
        header.addAll(List.of("r", "g", "b", "a").subList(first, end));
        FORMAT.printRecord(table, header.toArray());
        for (int z = 0; z < sheet.layers(); z++) {
            float[] values = sheet.region(z).readFloats();
            for (int texel = 0; texel < values.length / channels; texel++) {
                FORMAT.print(texel % sheet.layerWidth(), table, true);
                FORMAT.print(texel / sheet.layerWidth(), table, false);
                if (sheet.hasDepth()) {
                    FORMAT.print(z, table, false);
                }
                for (int channel = first; channel < end; channel++) {
                    FORMAT.print(values[texel * channels + channel], table, false);
                }
                FORMAT.println(table);
            }
        }
    }

    private static void write(Fields fields, String name, Writer table) throws IOException {
        MemorySegment bytes = MemorySegment.ofArray(fields.buffer().readBytes());
        if (!fields.isArray() || fields.fieldsPerElement() > MOST_FIELDS_IN_A_ROW) {
            FORMAT.printRecord(table, "field", "value");
            for (int index = 0, count = fields.count(); index < count; index++) {
                for (Fields.Field scalar : fields.field(index).scalars()) {
                    FORMAT.printRecord(table, name + scalar.path(), scalar.read(bytes, 0));
                }
            }
            return;
        }
        List<Fields.Field> columns = new ArrayList<>();
        for (int index = 0; index < fields.fieldsPerElement(); index++) {
            columns.addAll(fields.field(index).scalars());
        }
        FORMAT.print("index", table, true);
        for (Fields.Field column : columns) {
            String inElement = column.path().replaceFirst("^\\[0]\\.?", "");
            FORMAT.print(inElement.isEmpty() ? "value" : inElement, table, false);
        }
        FORMAT.println(table);
        for (int element = 0; element < fields.elements(); element++) {
            FORMAT.print(element, table, true);
            for (Fields.Field column : columns) {
                FORMAT.print(column.read(bytes, element * fields.layout().stride()), table, false);
            }
            FORMAT.println(table);
        }
    }
}
