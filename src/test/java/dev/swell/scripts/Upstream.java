package dev.swell.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/** A loopback server with zips laid out like upstream's. Each file in a zip holds the name of its platform. */
final class Upstream implements AutoCloseable {
    final Map<String, byte[]> zips = new ConcurrentHashMap<>();
    final List<String> downloads = new CopyOnWriteArrayList<>();

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    /** Puts this server's address and digests in place of the real ones. */
    Upstream(Checkout checkout) throws IOException {
        Path digests = checkout.root.resolve("scripts/lib/wgpu-native.sha256");
        var list = new StringBuilder();
        for (String line : Files.readAllLines(digests)) {
            String name = line.substring(line.lastIndexOf(' ') + 1);
            zips.put(name, zip(name.replaceAll("wgpu-|-release.zip", "")));
            list.append(DigestUtils.sha256Hex(zips.get(name)) + "  " + name + "\n");
        }
        Files.writeString(digests, list);

        Path release = checkout.root.resolve("scripts/natives/Release.java");
        String site = "https://github.com/gfx-rs/wgpu-native/releases/download";
        assertThat(release).content().containsOnlyOnce(site);
        Files.writeString(release, Files.readString(release).replace(site, address()));

        server.createContext("/", exchange -> {
            try (exchange) {
                String path = exchange.getRequestURI().getPath();
                downloads.add(path);
                byte[] zip = zips.get(path.substring(path.lastIndexOf('/') + 1));
                exchange.sendResponseHeaders(zip == null ? 404 : 200, 0);
                exchange.getResponseBody().write(zip == null ? new byte[0] : zip);
            }
        });
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    static byte[] zip(String platform) throws IOException {
        String library = platform.startsWith("windows")
                ? "wgpu_native.dll"
                : platform.startsWith("macos") ? "libwgpu_native.dylib" : "libwgpu_native.so";
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : List.of(
                    "lib/" + library, "lib/libwgpu_native.a", "include/webgpu/wgpu.h", "include/webgpu/webgpu.h")) {
                ZipEntry entry = new ZipEntry(name);
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(platform.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
