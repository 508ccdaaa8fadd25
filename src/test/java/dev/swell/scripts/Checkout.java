package dev.swell.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;

/** A copy of the scripts, on a machine with no conda, and a loopback server with a zip laid out like upstream's. */
final class Checkout implements AutoCloseable {
    static final String LIBRARY = "the library's bytes";

    final Path root;
    final Path home;
    final AtomicInteger downloads = new AtomicInteger();
    final CompletableFuture<Void> asked = new CompletableFuture<>();

    /** The server answers once this is complete. */
    volatile CompletableFuture<Void> gate = CompletableFuture.completedFuture(null);

    volatile byte[] served = zip(LIBRARY);

    private final HttpServer server;

    Checkout(Path folder) throws IOException {
        root = folder.resolve("my checkout");
        home = Files.createDirectory(folder.resolve("my home"));
        FileUtils.copyDirectory(new File("../scripts"), root.resolve("scripts").toFile());
        Path digests = root.resolve("scripts/lib/wgpu-native.sha256");
        Files.writeString(
                digests, Files.readString(digests).replaceAll("\\p{XDigit}{64}", DigestUtils.sha256Hex(served)));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                downloads.incrementAndGet();
                asked.complete(null);
                gate.join();
                exchange.sendResponseHeaders(200, served.length);
                exchange.getResponseBody().write(served);
            }
        });
        server.start();
    }

    static byte[] zip(String library) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : List.of("lib/libwgpu_native.so", "lib/libwgpu_native.a", "include/webgpu/wgpu.h")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(library.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    Path library() {
        return home.resolve(".cache/swell/wgpu-native-27.0.4.0/lib/libwgpu_native.so");
    }

    /** Returns a shell that sets up as each script does, and then runs these commands. */
    ProcessBuilder after(String commands) {
        String setUp = "set -euo pipefail; . \"$0\"; conda_client() { false; }; ";
        ProcessBuilder bash = new ProcessBuilder("bash", "-c", setUp + commands, root + "/scripts/lib/setup.sh");
        bash.environment().keySet().retainAll(List.of("PATH"));
        bash.environment().put("HOME", home.toString());
        bash.environment().put("JAVA_HOME", System.getProperty("java.home"));
        bash.environment()
                .put(
                        "SWELL_WGPU_MIRROR",
                        "http://127.0.0.1:" + server.getAddress().getPort());
        return bash;
    }

    @Override
    public void close() {
        gate.complete(null);
        server.stop(0);
    }
}
