package natives;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;

/** Upstream's zips of the pinned version, each held to the digest in a list. */
record Release(Path digests, Optional<String> mirror) {
    /** NativeLibrary refuses any other. */
    static final String VERSION = "27.0.4.0";

    private static final String SITE = "https://github.com/gfx-rs/wgpu-native/releases/download/v" + VERSION;
    private static final int PATIENCE_MILLIS = 30_000;
    private static final int MAX_BYTES = 256 << 20;

    String digest(Platform platform) throws IOException {
        return Files.readAllLines(digests).stream()
                .filter(line -> line.endsWith(" " + platform.zip()))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .findFirst()
                .orElseThrow(() -> new IOException(digests + " does not list " + platform.zip()));
    }

    Parts download(Platform platform) throws IOException {
        String address = mirror.orElse(SITE).replaceFirst("/*$", "/") + platform.zip();
        System.out.println("downloading " + address);
        byte[] zip;
        try (InputStream in = open(address)) {
            zip = in.readNBytes(MAX_BYTES);
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException(
                    "could not download " + address + " (" + e + "). Check the network, or save " + SITE + "/"
                            + platform.zip() + " in a folder and set SWELL_WGPU_MIRROR to that folder",
                    e);
        }
        String actual = sha256(zip);
        if (!actual.equals(digest(platform))) {
            throw new IOException(address + " has SHA-256 " + actual + ", not " + digest(platform)
                    + ", so it was not unpacked. Try again, or set SWELL_WGPU_MIRROR to another copy");
        }
        return Parts.inZip(new ByteArrayInputStream(zip), platform.library());
    }

    private InputStream open(String address) throws IOException {
        if (!address.matches("(?i)(https?|file):.*")) {
            return Files.newInputStream(Path.of(address));
        }
        if (mirror.isEmpty()) {
            useProxy();
        }
        URLConnection connection = URI.create(address).toURL().openConnection();
        connection.setConnectTimeout(PATIENCE_MILLIS);
        connection.setReadTimeout(PATIENCE_MILLIS);
        return connection.getInputStream();
    }

    /** Left alone, Java heeds neither the desktop's proxy nor the shell's. */
    private static void useProxy() {
        System.setProperty("java.net.useSystemProxies", "true");
        FetchWgpu.variable("https_proxy")
                .or(() -> FetchWgpu.variable("HTTPS_PROXY"))
                .map(proxy -> URI.create(proxy.contains("://") ? proxy : "http://" + proxy))
                .filter(proxy -> proxy.getHost() != null)
                .ifPresent(proxy -> {
                    System.setProperty("https.proxyHost", proxy.getHost());
                    System.setProperty("https.proxyPort", String.valueOf(proxy.getPort() < 0 ? 80 : proxy.getPort()));
                });
    }

    private static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JDK has it", e);
        }
    }
}
