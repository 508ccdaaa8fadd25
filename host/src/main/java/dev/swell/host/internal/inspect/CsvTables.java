package dev.swell.host.internal.inspect;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.PendingFile;
import dev.swell.webgpu.Texture;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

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
            try (CSVPrinter table = new CSVPrinter(Files.newBufferedWriter(pending.partial()), FORMAT)) {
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

    private static void write(Sheet sheet, Subject subject, CSVPrinter table) throws IOException {
        int channels = sheet.channels();
        int first = Math.max(subject.channel(), 0);
        int end = subject.channel() == Look.COLORS ? subject.channels() : first + 1;
        List<String> header = new ArrayList<>(sheet.hasDepth() ? List.of("x", "y", "z") : List.of("x", "y"));
        header.addAll(List.of("r", "g", "b", "a").subList(first, end));
        table.printRecord(header);
        for (int z = 0; z < sheet.layers(); z++) {
            float[] values = sheet.region(z).readFloats();
            for (int texel = 0; texel < values.length / channels; texel++) {
                table.print(texel % sheet.layerWidth());
                table.print(texel / sheet.layerWidth());
                if (sheet.hasDepth()) {
                    table.print(z);
                }
                for (int channel = first; channel < end; channel++) {
                    table.print(values[texel * channels + channel]);
                }
                table.println();
            }
        }
    }

    private static void write(Fields fields, String name, CSVPrinter table) throws IOException {
        MemorySegment bytes = MemorySegment.ofArray(fields.buffer().readBytes());
        if (!fields.isArray() || fields.fieldsPerElement() > MOST_FIELDS_IN_A_ROW) {
            table.printRecord("field", "value");
            for (int index = 0, count = fields.count(); index < count; index++) {
                for (Fields.Field scalar : fields.field(index).scalars()) {
                    table.printRecord(name + scalar.path(), scalar.read(bytes, 0));
                }
            }
            return;
        }
        List<Fields.Field> columns = new ArrayList<>();
        for (int index = 0; index < fields.fieldsPerElement(); index++) {
            columns.addAll(fields.field(index).scalars());
        }
        table.print("index");
        for (Fields.Field column : columns) {
            String inElement = column.path().replaceFirst("^\\[0]\\.?", "");
            table.print(inElement.isEmpty() ? "value" : inElement);
        }
        table.println();
        for (int element = 0; element < fields.elements(); element++) {
            table.print(element);
            for (Fields.Field column : columns) {
                table.print(column.read(bytes, element * fields.layout().stride()));
            }
            table.println();
        }
    }
}
