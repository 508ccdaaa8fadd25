package natives;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** What Swell needs of one build of wgpu-native: the library and, for the tests and the generator, the headers. */
record Parts(String library, Map<String, byte[]> files) {
    static final List<String> HEADERS = List.of("webgpu.h", "wgpu.h");

    /** The layouts of upstream's zips, of conda, and of conda on Windows. */
    private static final List<String> FOLDERS =
            List.of("lib", "include", "include/webgpu", "Library/bin", "Library/include");

    static Parts inFolder(Path home, String library) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : names(library)) {
            for (String folder : FOLDERS) {
                Path file = home.resolve(folder).resolve(name);
                if (Files.isRegularFile(file)) {
                    files.put(name, Files.readAllBytes(file));
                }
            }
        }
        if (!files.containsKey(library)) {
            throw new IOException(home + " has no lib/" + library);
        }
        return new Parts(library, files);
    }

    /** Reads as a stream, which checks each entry against its CRC. */
    static Parts inZip(InputStream bytes, String library) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (var zip = new ZipInputStream(bytes)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String name = entry.getName().replaceFirst(".*[/\\\\]", "");
                if (names(library).contains(name)) {
                    files.put(name, zip.readAllBytes());
                }
            }
        }
        if (!files.keySet().containsAll(names(library))) {
            throw new IOException("the zip lacks one of " + names(library));
        }
        return new Parts(library, files);
    }

    private static List<String> names(String library) {
        return Stream.concat(Stream.of(library), HEADERS.stream()).toList();
    }

    void writeZip(Path file) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.setLevel(0); // Every build reads it.
            for (var entry : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
    }

    /** Writes those of these files that are here. */
    void write(List<String> names, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (String name : names) {
            byte[] content = files.get(name);
            if (content != null) {
                Files.write(folder.resolve(name), content);
            }
        }
    }
}
