package dev.swell.webgpu.internal.debug;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The buffer of {@code u32} that all shaders of a device report to: its layout, the WGSL that writes it, and its reading.
 * It starts as zeros. Lines and faults are appended as {@link Entry entries}, each kind to an area of its own.
 *
 * <p>Threads come in no fixed order, so where there is no room for all, the earliest comers would differ from run to
 * run. Instead each thread has a rank, and an entry is also appended if its rank is among the best so far. The best of
 * all are therefore always there, and few others are.
 */
public final class Log {
    /** Up to so many lines are all shown. */
    public static final int MOST_LINES = 1000;

    /** How many of any more are shown. A line's number within its thread has 7 bits of its rank. */
    public static final int LINES_OF_A_FLOOD = 100;

    /** How many sites a device can have at once. */
    public static final int MOST_SITES = 1 << 18;

    /** The head, which is read first: whether a pixel is chosen and its x and y, then the counts that follow. */
    public static final int CHOSEN = 0;

    /** The lines that were printed, in two words. */
    public static final int PRINTED = 4;

    public static final int LINE_WORDS = 6;
    public static final int FAULT_WORDS = 7;
    public static final int HEAD_SIZE = 8;

    /** The best ranks of lines: 128 rows, each of which keeps its best 8 in order. */
    private static final int RANKS = HEAD_SIZE;

    /** For each site, how many invocations met its fault, and the best rank among them. */
    public static final int COUNTS = RANKS + 128 * 8;

    public static final int FAULTS = COUNTS + 2 * MOST_SITES;
    public static final int LINES = FAULTS + (1 << 18);
    public static final int SIZE = LINES + (1 << 20);

    private static final int ENTRY_HEAD = 7;

    /**
     * What {@code $} begins the names of. The entry point sets {@code $_id}. {@code $_line} and {@code $_fault} return
     * where an entry's values go, or 0 if it is not kept.
     */
    private static final String WGSL = """
            struct $_Dispatch { first_site: u32, number: u32, quiet: u32, spare: u32 }
            @group(GROUP) @binding(0) var<storage, read_write> $_log: array<atomic<u32>>;
            @group(GROUP) @binding(1) var<uniform> $_dispatch: $_Dispatch;
            var<private> $_id: vec3u;
            var<private> $_printed: u32;

            fn $_place() -> u32 { return ($_id.x + ($_id.y << 13u) + ($_id.z << 20u)) & 0x1ffffffu; }
            fn $_put(at: u32, word: u32) { atomicStore(&$_log[at], word); }

            fn $_append(cursor: u32, start: u32, end: u32, site: u32, size: u32) -> u32 {
                if atomicLoad(&$_log[cursor]) > end - start { return 0u; }
                let at = start + atomicAdd(&$_log[cursor], %8$du + size);
                if at + %8$du + size > end { return 0u; }
                $_put(at, %8$du + size);
                $_put(at + 1u, $_dispatch.first_site + site);
                $_put(at + 2u, $_dispatch.number);
                $_put(at + 3u, $_printed);
                $_put(at + 4u, $_id.x);
                $_put(at + 5u, $_id.y);
                $_put(at + 6u, $_id.z);
                return at + %8$du;
            }

            fn $_line(site: u32, size: u32) -> u32 {
                if $_dispatch.quiet != 0u { return 0u; }
                if atomicLoad(&$_log[%1$d]) != 0u {
                    if (atomicLoad(&$_log[%1$d + 1]) != $_id.x) | (atomicLoad(&$_log[%1$d + 2]) != $_id.y) { return 0u; }
                }
                $_printed += 1u;
                let earlier = atomicAdd(&$_log[%2$d], 1u);
                if earlier == 0xffffffffu { atomicAdd(&$_log[%2$d + 1], 1u); }
                var kept = earlier < %12$du;
                let mixed = ($_id.x * 0x9e3779b1u) ^ ($_id.y * 0x85ebca77u) ^ ($_id.z * 0xc2b2ae3du)
                    ^ ($_printed * 0x27d4eb2fu) ^ ($_dispatch.number * 0x165667b1u);
                let row = %5$du + (((mixed ^ (mixed >> 15u)) * 0x2c1b3c6du) >> 25u) * 8u;
                var rank = ~(($_place() << 7u) | $_printed);
                if ($_printed < 128u) & (atomicLoad(&$_log[row + 7u]) < rank) {
                    for (var i = 0u; i < 8u; i++) {
                        let held = atomicMax(&$_log[row + i], rank);
                        kept |= held < rank;
                        rank = min(held, rank);
                    }
                }
                if !kept { return 0u; }
                return $_append(%3$du, %9$du, %10$du, site, size);
            }

            fn $_fault(site: u32, size: u32) -> u32 {
                if $_dispatch.quiet != 0u { return 0u; }
                let counts = %6$du + 2u * ($_dispatch.first_site + site);
                atomicAdd(&$_log[counts], 1u);
                let rank = (min(size, 1u) << 31u) | (0x2000000u - $_place());
                let best = atomicMax(&$_log[counts + 1u], rank);
                let needed = (best == 0u) | ((best >> 31u) < (rank >> 31u));
                if (best >= rank) | (!needed & (atomicLoad(&$_log[%4$d]) > %11$du)) { return 0u; }
                return $_append(%4$du, %7$du, %9$du, site, size);
            }""".formatted(
                    CHOSEN,
                    PRINTED,
                    LINE_WORDS,
                    FAULT_WORDS,
                    RANKS,
                    COUNTS,
                    FAULTS,
                    ENTRY_HEAD,
                    LINES,
                    SIZE,
                    (LINES - FAULTS) / 2,
                    MOST_LINES);

    /**
     * What one invocation wrote at one site.
     *
     * @param dispatch the number of its draw or dispatch, which may wrap
     * @param printed how many lines that invocation had printed
     */
    public record Entry(int site, int dispatch, int printed, int x, int y, int z, IntBuffer values) {
        public static final Comparator<Entry> BY_DISPATCH = (a, b) -> a.dispatch - b.dispatch;

        /** As a picture is read, and then as each invocation went. */
        public static final Comparator<Entry> IN_ORDER = BY_DISPATCH
                .thenComparingInt(Entry::z)
                .thenComparingInt(Entry::y)
                .thenComparingInt(Entry::x)
                .thenComparingInt(Entry::printed)
                .thenComparingInt(Entry::site)
                .thenComparing(Entry::values);

        /** As the shaders rank them. It is the same order in a picture of up to 8192 by 4096. */
        public static final Comparator<Entry> BY_RANK = BY_DISPATCH
                .thenComparingInt(entry -> (entry.x + (entry.y << 13) + (entry.z << 20)) & 0x1ffffff)
                .thenComparingInt(Entry::printed)
                .thenComparing(IN_ORDER);
    }

    private Log() {}

    /** Returns the declarations for a shader that has the log in this group. */
    public static String wgsl(int group) {
        return WGSL.replace("GROUP", Integer.toString(group));
    }

    /** Reads the used part of an area. Zeros follow the last entry that fitted. */
    public static List<Entry> entries(int[] area) {
        List<Entry> entries = new ArrayList<>();
        for (int at = 0; at < area.length && area[at] != 0; at += area[at]) {
            IntBuffer values =
                    IntBuffer.wrap(area, at + ENTRY_HEAD, area[at] - ENTRY_HEAD).slice();
            entries.add(new Entry(
                    area[at + 1], area[at + 2], area[at + 3], area[at + 4], area[at + 5], area[at + 6], values));
        }
        return entries;
    }
}
