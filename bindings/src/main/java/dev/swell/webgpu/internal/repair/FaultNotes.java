package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.debug.Words;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Type;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * Writes the functions in which checks note their faults, and the one that reports them as an invocation ends.
 *
 * <p>Some drivers inline every call, and take minutes over a write to a buffer in each of a thousand checks. So a check
 * only sets private variables: its own bit, so that no fault is missed, and its values in a slot, if that is still empty.
 * A small shader has a slot for each check. In a larger one checks share them, since each takes registers. A check has
 * no {@code if}, which drivers compile more slowly than {@code select}.
 */
final class FaultNotes {
    /** Stands for the bits of a result that is finite on this driver, and a NaN on others. */
    static final long NAN_ELSEWHERE = 0xffffffffL;

    private static final int MOST_SLOTS = 32;
    private static final int FEWEST_SLOTS = 3;

    /** The slots times the checks, between those limits. */
    private static final int SLOT_BUDGET = 2048;

    /** A matrix and a vector. */
    private static final int MOST_WORDS = 20;

    /** One check: a function that takes the values in question, notes a fault in them, and passes a result on. */
    final class Check {
        private record Shown(String label, Type type) {}

        private final String name = edits.fresh("check");
        private final Node node;
        private final List<Object> arguments = new ArrayList<>();
        private final List<String> parameters = new ArrayList<>();
        private final Map<String, Shown> shown = new LinkedHashMap<>();
        private final List<String> words = new ArrayList<>();
        private final List<String> conditions = new ArrayList<>();
        private String statements = "";
        private String resultType = "";
        private String result = "";
        private boolean likely = true;
        private int site;

        private Check(Node node) {
            this.node = node;
        }

        /** Adds an argument, and returns its name inside the function. */
        String take(Object code, Type type) {
            arguments.add(code);
            String parameter = "a" + parameters.size();
            parameters.add(parameter + ": " + type);
            return parameter;
        }

        /** Has the message give a value, if there is room. */
        void show(String label, Type type, String value) {
            List<String> more = Words.of(type, value);
            if (words.size() + more.size() <= MOST_WORDS && shown.putIfAbsent(label, new Shown(label, type)) == null) {
                words.addAll(more);
            }
        }

        /** Has the message give a value of the user's, unless it is a constant and so plain to see. */
        void show(Node operand, Type type, String value) {
            String label = sites.quote(operand.bare());
            if (operand.phase() != Node.Phase.CONSTANT && !label.matches("[-\\d.E]+u?")) {
                show(label, type, value);
            }
        }

        /** Adds a statement that comes before the conditions. */
        void first(String statement) {
            statements += statement + " ";
        }

        /** Adds a condition of the fault. All of them must hold. */
        void when(String condition) {
            conditions.add(condition);
        }

        /** Marks a fault that few shaders have, so that the others get first pick of the slots. */
        void unlikely() {
            likely = false;
        }

        /**
         * Ends the check, and returns the call of it.
         *
         * @param headline what is wrong, with {@code %s} for the expression, and {@code %2$s} for what {@code odd} is
         * @param odd if not empty, the bits of a number that is not finite
         */
        Object call(String kind, String headline, String odd, Type type, String value) {
            resultType = type.toString();
            result = value;
            if (!odd.isEmpty()) {
                words.addFirst(odd);
            }
            String quote = "`" + sites.quote(node) + "`";
            List<Shown> values = List.copyOf(shown.values());
            site = sites.add(kind, node, wording(headline, quote, !odd.isEmpty(), values));
            checks.add(this);
            return List.of(name, "(", Edits.commas(arguments), ")");
        }

        /** It is static so that a site does not keep the shader's syntax tree. */
        private static Function<IntBuffer, String> wording(
                String headline, String quote, boolean hasOdd, List<Shown> values) {
            return words -> {
                if (!words.hasRemaining()) {
                    return headline.formatted(quote, "a NaN or an infinity")
                            + (values.isEmpty() ? "" : " (mend the other faults to see its values)");
                }
                int odd = hasOdd ? words.get() : 0;
                String made = Float.isNaN(Float.intBitsToFloat(odd)) ? "a NaN" : "an infinity";
                var text = new StringJoiner(", ", ": ", "").setEmptyValue("");
                values.forEach(each -> text.add(each.label() + " = " + Words.read(each.type(), words)));
                return headline.formatted(quote, odd == (int) NAN_ELSEWHERE ? "a NaN on some GPUs" : made) + text;
            };
        }
    }

    private final Edits edits;
    private final Sites sites;
    private final String log;
    private final List<Check> checks = new ArrayList<>();

    FaultNotes(Edits edits, Sites sites, String log) {
        this.edits = edits;
        this.sites = sites;
        this.log = log;
    }

    /** Starts a check whose findings are at a node. */
    Check at(Node node) {
        return new Check(node);
    }

    /** Adds all the code to the module, and returns the statement that reports. */
    String finish(Node entry) {
        if (checks.isEmpty()) {
            return "";
        }
        int firstSite = checks.getFirst().site;
        var widths =
                new int[Math.min(checks.size(), Math.clamp(SLOT_BUDGET / checks.size(), FEWEST_SLOTS, MOST_SLOTS))];
        List<Check> inTurn = checks.stream()
                .sorted(Comparator.comparing(check -> !check.likely))
                .toList();
        for (int i = 0; i < inTurn.size(); i++) {
            Check check = inTurn.get(i);
            int slot = i % widths.length;
            widths[slot] = Math.max(widths[slot], check.words.size());
            edits.append(check.node, function(check, check.site - firstSite, log + "_slot" + slot));
        }
        var variables = new StringBuilder();
        List<String> masks = new ArrayList<>();
        List<String> slots = new ArrayList<>();
        for (int i = 0; i < Math.ceilDiv(checks.size(), Integer.SIZE); i++) {
            masks.add(declare(variables, log + "_mask" + i));
        }
        for (int slot = 0; slot < widths.length; slot++) {
            slots.add(declare(variables, log + "_slot" + slot));
            slots.add(widths[slot] + "u");
            for (int word = 0; word < widths[slot]; word++) {
                slots.add(declare(variables, log + "_slot" + slot + "_" + word));
            }
        }
        edits.append(entry, variables, report(masks, slots, firstSite));
        return " " + log + "_report(); ";
    }

    private static String declare(StringBuilder variables, String name) {
        variables.append("var<private> ").append(name).append(": u32;\n");
        return name;
    }

    private String function(Check check, int number, String slot) {
        String mask = log + "_mask" + number / Integer.SIZE;
        long bit = 1L << (number % Integer.SIZE);
        String store = " %s = select(%1$s, %s, first_fault);";
        var stores = new StringBuilder(store.formatted(slot, (number + 1) + "u"));
        for (int word = 0; word < check.words.size(); word++) {
            stores.append(store.formatted(slot + "_" + word, check.words.get(word)));
        }
        String note = "let fault = (%s); %s |= select(0u, %su, fault); let first_fault = fault & (%s == 0u);%s"
                .formatted(String.join(") & (", check.conditions), mask, bit, slot, stores);
        return "fn %s(%s) -> %s { %s%s return %s; }"
                .formatted(
                        check.name,
                        String.join(", ", check.parameters),
                        check.resultType,
                        check.statements,
                        note,
                        check.result);
    }

    /** In the array of slots, each has the number of its check from 1, its width, and so many words. */
    private String report(List<String> masks, List<String> slots, int firstSite) {
        return """
                fn $_report() {
                    if (%s) == 0u { return; }
                    var masks = array(%s);
                    var slots = array(%s);
                    for (var word = 0u; word < %su; word++) {
                        for (var bits = masks[word]; bits != 0u; bits &= bits - 1u) {
                            let check = 32u * word + firstTrailingBit(bits);
                            var start = 0u;
                            var size = 0u;
                            for (var i = 0u; i < %su; i += 2u + slots[i + 1u]) {
                                if slots[i] == check + 1u { start = i + 2u; size = slots[i + 1u]; }
                            }
                            let at = $_fault(%su + check, size);
                            for (var i = 0u; (i < size) & (at != 0u); i++) { $_put(at + i, slots[start + i]); }
                        }
                    }
                }""".replace("$", log).formatted(
                String.join(" | ", masks),
                String.join(", ", masks),
                String.join(", ", slots),
                masks.size(),
                slots.size(),
                firstSite);
    }
}
