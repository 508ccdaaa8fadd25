package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Lexer.Token;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The parsers' place in the tokens, and the maker of their nodes. */
final class Tokens {
    private static final Set<String> KEYWORDS =
            Set.of(("alias break case const const_assert continue continuing default"
                            + " diagnostic discard else enable false fn for if let loop override requires return struct switch"
                            + " true var while")
                    .split(" ", 0));

    /** Every node made, by kind, each after those inside it. */
    final Map<Node.Kind, List<Node>> made = new EnumMap<>(Node.Kind.class);

    private final List<Token> tokens;
    private int index;
    private int nesting;

    Tokens(String text) {
        tokens = Lexer.tokens(text);
        for (Node.Kind kind : Node.Kind.values()) {
            made.put(kind, new ArrayList<>());
        }
    }

    Token peek() {
        return tokens.get(index);
    }

    Token next() {
        return tokens.get(peek().kind() == Lexer.Kind.END ? index : index++);
    }

    boolean at(String text) {
        return peek().text().equals(text);
    }

    boolean at(Lexer.Kind kind) {
        return peek().kind() == kind;
    }

    boolean accept(String text) {
        boolean found = at(text);
        index += found ? 1 : 0;
        return found;
    }

    Token expect(String text) {
        if (!at(text)) {
            throw expected(text.isEmpty() ? "an operator or a comma" : "`" + text + "`");
        }
        return next();
    }

    boolean atName() {
        // wgpu takes any word as the name of a diagnostic rule.
        boolean rule = index >= 4 && tokens.get(index - 4).text().equals("diagnostic");
        return at(Lexer.Kind.WORD) && (rule || !KEYWORDS.contains(peek().text()));
    }

    Token name() {
        if (!atName()) {
            throw expected("a name");
        }
        return next();
    }

    SourceException expected(String what) {
        Token token = peek();
        String found = at(Lexer.Kind.END) ? "the end of the text" : "`" + token.text() + "`";
        if (at(Lexer.Kind.SYMBOL)
                && (token.text().charAt(0) < ' ' || token.text().charAt(0) > '~')) {
            found = "the character U+%04X".formatted(token.text().codePointAt(0));
        }
        if (at("\"") || at("'")) {
            found += "; the only string in WGSL is the format, as in debugPrintf(\"x = %f\", x)";
        }
        return new SourceException(token.start(), token.end(), "expected " + what + ", found " + found);
    }

    void enter() {
        if (++nesting > Wgsl.MAX_NESTING) {
            throw new SourceException(
                    peek().start(), peek().end(), "this is nested deeper than the limit of " + Wgsl.MAX_NESTING);
        }
    }

    /** Undoes {@link #enter}, and passes on what was parsed inside. */
    Node leave(Node node) {
        nesting--;
        return node;
    }

    /** Makes a node from {@code start} to the last token taken. */
    Node node(Node.Kind kind, Token text, int start, List<Node> attributes, List<Node> children) {
        int from = attributes.isEmpty() ? start : attributes.getFirst().start;
        int end = Math.max(from, index == 0 ? 0 : tokens.get(index - 1).end());
        var node = new Node(kind, text.text(), text.start(), from, end, attributes, children);
        List<Node> alike = made.get(kind);
        if (alike != null) {
            alike.add(node);
        }
        return node;
    }

    Node node(Node.Kind kind, Token text, int start, Node... children) {
        return node(kind, text, start, List.of(), List.of(children));
    }

    /** Marks the place of a part that is left out, just after the last token taken. */
    Node none() {
        int place = index == 0 ? 0 : tokens.get(index - 1).end();
        return new Node(Node.Kind.NONE, "", place, place, place, List.of(), List.of());
    }
}
