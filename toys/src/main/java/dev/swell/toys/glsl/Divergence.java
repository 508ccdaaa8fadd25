package dev.swell.toys.glsl;

import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the loops of a translation that neighbouring pixels may go round a different number of times. It makes a graph
 * of what sways what, among variables, results and blocks, and follows that from the pixel's position.
 */
final class Divergence {
    private static final Pattern NAME = Pattern.compile("\\b([vpfg]\\d+|t\\d\\w*|i[A-Z]\\w+|swell_\\w+)\\b");
    private static final Pattern LOCAL = Pattern.compile("[vp]\\d+");
    private static final Pattern DECLARATION = Pattern.compile("(?!return )\\S+ v\\d+( = .*)?;");
    private static final Pattern OUTPUT = Pattern.compile("inout \\S+ (p\\d+)");
    private static final Pattern CALL = Pattern.compile("(?:\\w+ = )?(f\\d+)\\((.*)\\);");
    private static final Pattern OF_PIXEL = Pattern.compile("swell_(position|ray)");
    private static final Pattern OF_FRAME = Pattern.compile("[ti]\\w+|swell_\\w+");

    private enum Kind {
        BRANCH,
        SWITCH,
        LOOP
    }

    /** As a node, it stands for whether its lines run, and how often. */
    private static final class Block {
        final Kind kind;
        final int first;
        int last;

        /** Stands for whether a pixel gets to the block at all. */
        final Object arrival = new Object();

        Block(Kind kind, int first) {
            this.kind = kind;
            this.first = first;
        }
    }

    private record Assignment(String variable, List<Block> inside) {}

    /** The node for whether a function is called. */
    private record Called(String function) {}

    private final Map<Object, Set<Object>> sways = new HashMap<>();
    private final Map<String, Integer> firstMention = new HashMap<>();
    private final Map<String, Integer> lastMention = new HashMap<>();
    private final Set<String> outputs = new HashSet<>();
    private final List<Assignment> assignments = new ArrayList<>();
    private final List<Block> loops = new ArrayList<>();

    /** Innermost first. */
    private final Deque<Block> open = new ArrayDeque<>();

    private String function = "";

    /** The node for whether the function has been called and has not returned yet. */
    private Object running = "";

    private int line;

    private Divergence() {}

    /**
     * Returns the numbers of the lines in loops that pixels leave at different turns, and in loops that only some
     * pixels enter and whose count is not a constant.
     */
    static BitSet linesInVaryingLoops(List<Line> lines) {
        Divergence graph = new Divergence();
        for (; graph.line < lines.size(); graph.line++) {
            graph.read(lines.get(graph.line).text());
        }
        graph.assignments.forEach(graph::linkToItsBlocks);
        Set<Object> byPixel = graph.swayedBy(OF_PIXEL.asMatchPredicate());
        Set<Object> byFrame = graph.swayedBy(OF_FRAME.asMatchPredicate());
        BitSet varying = new BitSet();
        for (Block loop : graph.loops) {
            if (byPixel.contains(loop) || (byFrame.contains(loop) && byPixel.contains(loop.arrival))) {
                varying.set(loop.first, loop.last);
            }
        }
        return varying;
    }

    private void read(String text) {
        Matcher header = Routine.HEADER.matcher(text);
        if (header.matches()) {
            function = header.group(1);
            running = new Called(function);
            names(text);
            OUTPUT.matcher(text).results().forEach(found -> outputs.add(qualified(found.group(1))));
        } else if (!function.isEmpty() && !DECLARATION.matcher(text).matches()) {
            statement(text, names(text));
        }
    }

    private void statement(String text, List<String> names) {
        switch (text.split("[ ;]", 2)[0]) {
            case "if" -> {
                enter(Kind.BRANCH, names);
                if (text.endsWith("{ break; }")) {
                    leave(block -> block.kind == Kind.LOOP);
                    close();
                }
            }
            case "switch" -> enter(Kind.SWITCH, names);
            case "while" -> loops.add(enter(Kind.LOOP, names));
            case "break" -> leave(block -> block.kind != Kind.BRANCH);
            case "continue" -> leave(block -> block.kind == Kind.LOOP);
            case "return" -> {
                leave(_ -> false);
                link(names, function);
                link(open, function);
                running = arrival(new Object());
            }
            case "}", "default:" -> {
                if (text.endsWith("}") && !open.isEmpty()) {
                    close();
                }
            }
            default -> {
                if (text.contains(" = ")) {
                    link(names, names.getFirst());
                    assignments.add(new Assignment(names.getFirst(), List.copyOf(open)));
                }
                Matcher call = CALL.matcher(text);
                if (call.matches()) {
                    call(call.group(1), call.group(2));
                }
            }
        }
    }

    private Block enter(Kind kind, List<String> tested) {
        Block block = new Block(kind, line);
        link(tested, block);
        arrival(block.arrival);
        open.push(block);
        return block;
    }

    private void close() {
        open.pop().last = line;
    }

    /** Makes a node stand for whether a pixel gets to this line. */
    private Object arrival(Object node) {
        link(List.of(running), node);
        link(open, node);
        return node;
    }

    /** Follows a jump out to its target. Whatever decides it sways the loops and switches that it leaves. */
    private void leave(Predicate<Block> target) {
        List<Block> passed = new ArrayList<>();
        for (Block block : open) {
            if (block.kind != Kind.BRANCH) {
                link(passed, block);
                passed.clear();
            }
            if (target.test(block)) {
                return;
            }
            passed.add(block);
        }
    }

    private void call(String callee, String arguments) {
        arrival(new Called(callee));
        int position = 0;
        int start = 0;
        int depth = 0;
        for (int end = 0; end <= arguments.length(); end++) {
            char letter = end < arguments.length() ? arguments.charAt(end) : ',';
            depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
            if (letter == ',' && depth == 0) {
                String parameter = callee + ".p" + position++;
                List<String> given = names(arguments.substring(start, end));
                link(given, parameter);
                if (outputs.contains(parameter)) {
                    link(List.of(parameter), given.getFirst());
                }
                start = end + 1;
            }
        }
    }

    /** A block does not sway a variable that lives wholly inside it, such as the counter of a loop there. */
    private void linkToItsBlocks(Assignment assignment) {
        String variable = assignment.variable();
        link(
                assignment.inside().stream()
                        .filter(block -> firstMention.getOrDefault(variable, 0) < block.first
                                || lastMention.getOrDefault(variable, 0) > block.last)
                        .toList(),
                variable);
    }

    private List<String> names(String text) {
        List<String> names = NAME.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(this::qualified)
                .toList();
        for (String name : names) {
            firstMention.putIfAbsent(name, line);
            lastMention.put(name, line);
        }
        return names;
    }

    private String qualified(String name) {
        return LOCAL.matcher(name).matches() ? function + "." + name : name;
    }

    private void link(Collection<?> causes, Object effect) {
        causes.forEach(
                cause -> sways.computeIfAbsent(cause, _ -> new HashSet<>()).add(effect));
    }

    private Set<Object> swayedBy(Predicate<String> source) {
        Set<Object> reached = new HashSet<>();
        Deque<Object> waiting =
                new ArrayDeque<>(firstMention.keySet().stream().filter(source).toList());
        while (!waiting.isEmpty()) {
            sways.getOrDefault(waiting.pop(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(waiting::push);
        }
        return reached;
    }
}
