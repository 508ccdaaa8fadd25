package dev.swell.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;

/** The name of this machine's processor, which Java does not tell. */
final class CpuModel {
    private static final String UNKNOWN = "Unknown";
    private static final String WINDOWS_KEY = "HKLM\\HARDWARE\\DESCRIPTION\\System\\CentralProcessor\\0";

    /** The line of /proc/cpuinfo, of sysctl or of reg. */
    private static final Pattern NAME = Pattern.compile(
            "^(?:model name\\h*:|Model\\h*:|machdep.cpu.brand_string:|\\h*ProcessorNameString\\h+REG_SZ)\\h*(\\S.*)$",
            Pattern.MULTILINE);

    private CpuModel() {}

    static String name() {
        try {
            if (SystemUtils.IS_OS_WINDOWS) {
                return in(outputOf("reg", "query", WINDOWS_KEY, "/v", "ProcessorNameString"));
            }
            return in(
                    SystemUtils.IS_OS_MAC
                            ? outputOf("/usr/sbin/sysctl", "machdep.cpu.brand_string")
                            : Files.readString(Path.of("/proc/cpuinfo")));
        } catch (IOException _) {
            return UNKNOWN;
        }
    }

    static String in(String listing) {
        Matcher name = NAME.matcher(listing);
        return name.find() ? name.group(1).strip() : UNKNOWN;
    }

    private static String outputOf(String... command) throws IOException {
        try (var output = new ProcessBuilder(command).start().getInputStream()) {
            return new String(output.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
