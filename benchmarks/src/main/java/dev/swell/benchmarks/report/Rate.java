package dev.swell.benchmarks.report;

import java.util.List;

/** An amount of something, such as "FLOP", "B" or "keys", in a time. */
record Rate(double amount, String unit, double millis) {
    private static final List<String> PREFIXES = List.of("", "k", "M", "G", "T", "P");

    double perSecond() {
        return amount / millis * 1000;
    }

    /** Returns the number and its unit, as in "61.2" and "TFLOP/s". Bytes stop at GB/s, as data sheets do. */
    List<String> parts() {
        int most = unit.equals("B") ? PREFIXES.indexOf("G") : PREFIXES.size() - 1;
        int thousands = Math.clamp((long) Math.floor(Math.log10(perSecond()) / 3), 0, most);
        boolean word = unit.matches("[a-z]+") && thousands > 0;
        return List.of(
                Table.number(perSecond() / Math.pow(1000, thousands)),
                PREFIXES.get(thousands) + (word ? " " : "") + unit + "/s");
    }

    @Override
    public String toString() {
        return String.join(" ", parts());
    }
}
