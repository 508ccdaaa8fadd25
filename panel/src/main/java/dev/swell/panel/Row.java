package dev.swell.panel;

import java.util.List;

/** What one call adds to the card. */
sealed interface Row permits Row.Text, Row.Key, Row.Graph, Control {
    record Text(String text) implements Row {}

    record Key(String key, String purpose) implements Row {}

    record Graph(List<Double> values, double leastTop) implements Row {}
}
