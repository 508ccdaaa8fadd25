package dev.swell.window.internal;

import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_DROP_FILE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_PushEvent;

import dev.swell.cli.Main;
import dev.swell.webgpu.Gpu;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lwjgl.sdl.SDL_DropEvent;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.MemoryUtil;

/** The swell command, with a thread that takes orders on standard input for what xdotool cannot do. */
public final class Puppet {
    private static final Pattern JVM_POOLS = Pattern.compile("C[12] Compiler|ForkJoinPool|VirtualThread|GC Thread|G1 ");

    private Puppet() {}

    public static void main(String[] arguments) {
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Thread.ofPlatform().daemon().start(() -> orders.lines().forEach(Puppet::obey));
        Main.main(arguments);
    }

    private static void obey(String order) {
        String[] words = order.split(" ", -1);
        SDL_Event event = SDL_Event.create();
        switch (words[0]) {
            case "quit" -> event.type(SDL_EVENT_QUIT);
            case "drop" -> {
                event.type(SDL_EVENT_DROP_FILE);
                long name = MemoryUtil.memAddress(MemoryUtil.memUTF8(order.substring("drop ".length())));
                MemoryUtil.memPutAddress(event.address() + SDL_DropEvent.DATA, name);
            }
            case "touch", "lift" ->
                event.tfinger()
                        .type(words[0].equals("touch") ? SDL_EVENT_FINGER_DOWN : SDL_EVENT_FINGER_UP)
                        .fingerID(Long.parseLong(words[1]))
                        .x(Float.parseFloat(words[2]))
                        .y(Float.parseFloat(words[3]));
            default -> {
                System.out.println(usage());
                return;
            }
        }
        SDL_PushEvent(event);
    }

    /** Leaves out the JVM's own bounded pools, which grow and shrink with the machine's load. */
    private static int threads() throws IOException {
        int count = 0;
        try (DirectoryStream<Path> tasks = Files.newDirectoryStream(Path.of("/proc/self/task"))) {
            for (Path task : tasks) {
                try {
                    count += JVM_POOLS
                                    .matcher(Files.readString(task.resolve("comm")))
                                    .lookingAt()
                            ? 0
                            : 1;
                } catch (IOException _) {
                    // It has just ended.
                }
            }
        }
        return count;
    }

    /** GPU handles, open files, threads, live heap and resident memory, the last two in KiB. */
    private static String usage() {
        System.gc();
        try (Stream<Path> files = Files.list(Path.of("/proc/self/fd"))) {
            String status = Files.readString(Path.of("/proc/self/status"));
            return String.join(
                    " ",
                    String.valueOf(Gpu.liveHandles().values().stream().reduce(0L, Long::sum)),
                    String.valueOf(files.count()),
                    String.valueOf(threads()),
                    String.valueOf(ManagementFactory.getMemoryMXBean()
                                    .getHeapMemoryUsage()
                                    .getUsed()
                            >> 10),
                    status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
