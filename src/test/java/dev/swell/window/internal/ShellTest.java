package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void aShellReadsBackEveryWordAsItWas() {
        List<String> words = List.of("--set", "tint=#00ff00", "#x", "it's \"a\" $HOME `b` \\", "~", "*", "a;b", "");
        String quoted = words.stream().map(word -> Shell.quote(word, false)).collect(Collectors.joining(" "));
        assertThat(quoted).startsWith("--set ");
        assertThat(Child.run(new ProcessBuilder("sh", "-c", "printf '%s\\n' " + quoted))
                        .out()
                        .lines())
                .containsExactlyElementsOf(words);
    }

    @Test
    void powerShellDoublesEveryKindOfSingleQuote() {
        assertThat(Shell.quote("it's ‘so’", true)).isEqualTo("'it''s ‘‘so’’'");
    }
}
