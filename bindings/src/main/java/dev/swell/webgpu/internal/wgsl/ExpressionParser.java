package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Lexer.Token;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import java.util.ArrayList;
import java.util.List;

/** Parses expressions, and types and attributes, which are made of them. */
final class ExpressionParser {
    private final Tokens tokens;

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    Node expression() {
        return binary(1);
    }

    Node type() {
        if (!tokens.atName()) {
            throw tokens.expected("a type");
        }
        Node type = templated(tokens.next());
        if (tokens.at("<") && TypeNames.takesTemplate(type.text)) {
            throw new SourceException(tokens.peek().start(), tokens.peek().end(), "expected a `>` to close this `<`");
        }
        return type;
    }

    /** Parses the template list, if any, after a word that has been taken. */
    Node templated(Token word) {
        List<Node> arguments = List.of();
        if (tokens.at(Lexer.Kind.TEMPLATE_START)) {
            tokens.next();
            arguments = list(new ArrayList<>(), ">");
        }
        return tokens.node(Kind.NAME, word, word.start(), List.of(), arguments);
    }

    List<Node> attributes() {
        List<Node> attributes = tokens.at("@") ? new ArrayList<>() : List.of();
        while (tokens.at("@")) {
            int start = tokens.next().start();
            Token name = tokens.at(Lexer.Kind.WORD) ? tokens.next() : tokens.name();
            List<Node> arguments = tokens.accept("(") ? list(new ArrayList<>(), ")") : List.of();
            attributes.add(tokens.node(Kind.ATTRIBUTE, name, start, List.of(), arguments));
        }
        return attributes;
    }

    /** Adds expressions with commas between them, and takes the token that ends them. */
    List<Node> list(List<Node> items, String closing) {
        while (!tokens.at(closing)) {
            items.add(expression());
            if (!tokens.accept(",")) {
                break;
            }
        }
        tokens.expect(closing);
        return items;
    }

    private Node binary(int lowest) {
        Node left = unary();
        for (int level = precedence(); level >= lowest; level = precedence()) {
            Token operator = tokens.next();
            left = tokens.node(Kind.BINARY, operator, left.start, left, binary(level + 1));
        }
        return left;
    }

    /** Where the specification wants brackets, wgpu takes C's order. */
    private int precedence() {
        return switch (tokens.at(Lexer.Kind.SYMBOL) ? tokens.peek().text() : "") {
            case "||" -> 1;
            case "&&" -> 2;
            case "|" -> 3;
            case "^" -> 4;
            case "&" -> 5;
            case "==", "!=" -> 6;
            case "<", ">", "<=", ">=" -> 7;
            case "<<", ">>" -> 8;
            case "+", "-" -> 9;
            case "*", "/", "%" -> 10;
            default -> 0;
        };
    }

    Node unary() {
        tokens.enter();
        Token first = tokens.peek();
        if (first.text().length() == 1 && "-!~*&".contains(first.text())) {
            tokens.next();
            return tokens.leave(tokens.node(Kind.UNARY, first, first.start(), unary()));
        }
        Node value = primary();
        while (tokens.at(".") || tokens.at("[")) {
            Token mark = tokens.next();
            value = mark.text().equals(".")
                    ? tokens.node(Kind.MEMBER, tokens.name(), value.start, value)
                    : tokens.node(Kind.INDEX, mark, value.start, value, closedBy("]"));
        }
        return tokens.leave(value);
    }

    private Node primary() {
        Token first = tokens.peek();
        if (tokens.at(Lexer.Kind.NUMBER) || tokens.at("true") || tokens.at("false")) {
            return tokens.node(Kind.LITERAL, tokens.next(), first.start());
        }
        if (tokens.at(Lexer.Kind.STRING)) {
            return tokens.node(Kind.STRING, tokens.next(), first.start());
        }
        if (tokens.accept("(")) {
            return tokens.node(Kind.GROUP, first, first.start(), closedBy(")"));
        }
        if (!tokens.atName()) {
            throw tokens.expected("expression");
        }
        Node name = templated(tokens.next());
        return tokens.accept("(")
                ? tokens.node(Kind.CALL, first, first.start(), List.of(), list(new ArrayList<>(List.of(name)), ")"))
                : name;
    }

    private Node closedBy(String bracket) {
        Node inner = expression();
        tokens.expect(bracket);
        return inner;
    }
}
