package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.wgsl.Lexer.Token;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parses declarations and statements. */
final class Parser {
    private static final Set<String> ASSIGNMENTS =
            Set.of("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=");

    private final Tokens tokens;
    private final ExpressionParser expressions;

    Parser(Tokens tokens) {
        this.tokens = tokens;
        expressions = new ExpressionParser(tokens);
    }

    Node module() {
        List<Node> declarations = new ArrayList<>();
        while (!tokens.at(Lexer.Kind.END)) {
            if (!tokens.accept(";")) {
                declarations.add(declaration(expressions.attributes()));
            }
        }
        int length = tokens.peek().end();
        return new Node(Kind.MODULE, "", 0, 0, length, List.of(), declarations);
    }

    private Node declaration(List<Node> attributes) {
        Token first = tokens.peek();
        return switch (first.text()) {
            case "enable", "requires", "diagnostic" -> directive(tokens.next(), attributes);
            case "var", "const", "override" -> variable(attributes, true);
            case "const_assert" -> simple(Kind.CONST_ASSERT, tokens.next(), attributes, expressions.expression());
            case "fn" -> function(tokens.next().start(), attributes);
            case "struct" -> {
                tokens.next();
                Token name = tokens.name();
                yield tokens.node(Kind.STRUCT, name, first.start(), attributes, typedNames(Kind.FIELD, "{", "}"));
            }
            case "alias" -> {
                tokens.next();
                Token name = tokens.name();
                tokens.expect("=");
                Node type = expressions.type();
                tokens.expect(";");
                yield tokens.node(Kind.ALIAS, name, first.start(), attributes, List.of(type));
            }
            default -> throw tokens.expected("`fn`, `var`, `const`, `override`, `struct` or `alias`");
        };
    }

    private Node directive(Token keyword, List<Node> attributes) {
        boolean bracketed = keyword.text().equals("diagnostic");
        if (bracketed) {
            tokens.expect("(");
        }
        List<Node> words = expressions.list(new ArrayList<>(), bracketed ? ")" : ";");
        if (bracketed) {
            tokens.expect(";");
        }
        return tokens.node(Kind.DIRECTIVE, keyword, keyword.start(), attributes, words);
    }

    private Node function(int start, List<Node> attributes) {
        Token name = tokens.name();
        List<Node> parts = typedNames(Kind.PARAMETER, "(", ")");
        boolean returns = tokens.accept("->");
        List<Node> resultAttributes = returns ? expressions.attributes() : List.of();
        Node type = returns ? expressions.type() : tokens.none();
        parts.add(tokens.node(Kind.RESULT, name, type.start, resultAttributes, List.of(type)));
        parts.add(block());
        return tokens.node(Kind.FUNCTION, name, start, attributes, parts);
    }

    private List<Node> typedNames(Kind kind, String opening, String closing) {
        List<Node> items = new ArrayList<>();
        tokens.expect(opening);
        while (!tokens.accept(closing)) {
            List<Node> attributes = expressions.attributes();
            Token name = tokens.name();
            tokens.expect(":");
            items.add(tokens.node(kind, name, name.start(), attributes, List.of(expressions.type())));
            if (!tokens.at(closing) && !tokens.accept(",")) {
                throw tokens.expected("`,` or `" + closing + "`");
            }
        }
        return items;
    }

    private Node variable(List<Node> attributes, boolean semicolon) {
        Node keyword = expressions.templated(tokens.next());
        Kind kind = switch (keyword.text) {
            case "var" -> Kind.VAR;
            case "let" -> Kind.LET;
            case "const" -> Kind.CONST;
            default -> Kind.OVERRIDE;
        };
        Token name = tokens.name();
        Node type = tokens.accept(":") ? expressions.type() : tokens.none();
        if ((kind == Kind.LET || kind == Kind.CONST) && !tokens.at("=")) {
            throw tokens.expected("`=`");
        }
        Node value = tokens.accept("=") ? expressions.expression() : tokens.none();
        if (semicolon) {
            tokens.expect(";");
        }
        return tokens.node(kind, name, keyword.start, attributes, List.of(keyword, type, value));
    }

    private Node block() {
        return block(expressions.attributes(), false);
    }

    private Node block(List<Node> attributes, boolean ofCases) {
        tokens.enter();
        Token opening = tokens.expect("{");
        List<Node> items = new ArrayList<>();
        while (!tokens.accept("}")) {
            if (tokens.at(Lexer.Kind.END) || tokens.at("fn") || tokens.at("struct")) {
                throw tokens.expected("`}`");
            } else if (!tokens.accept(";")) {
                items.add(ofCases ? switchCase() : statement(expressions.attributes()));
            }
        }
        return tokens.leave(tokens.node(Kind.BLOCK, opening, opening.start(), attributes, items));
    }

    private Node switchCase() {
        Token first = tokens.peek();
        if (!tokens.accept("case") && !tokens.at("default")) {
            throw tokens.expected("`case`, `default` or `}`");
        }
        List<Node> parts = new ArrayList<>();
        do {
            parts.add(tokens.at("default") ? expressions.templated(tokens.next()) : expressions.expression());
        } while (tokens.accept(",") && !tokens.at(":") && !tokens.at("{") && !tokens.at("@"));
        tokens.accept(":");
        parts.add(block());
        return tokens.node(Kind.CASE, first, first.start(), List.of(), parts);
    }

    private Node statement(List<Node> attributes) {
        return switch (tokens.peek().text()) {
            case "{" -> block(attributes, false);
            case "if" -> conditional(attributes);
            case "for" -> forLoop(attributes);
            case "loop" -> compound(Kind.LOOP, tokens.next(), attributes, block());
            case "continuing" -> compound(Kind.CONTINUING, tokens.next(), attributes, block());
            case "while" -> compound(Kind.WHILE, tokens.next(), attributes, expressions.expression(), block());
            case "switch" ->
                compound(
                        Kind.SWITCH,
                        tokens.next(),
                        attributes,
                        expressions.expression(),
                        block(expressions.attributes(), true));
            case "return" ->
                simple(
                        Kind.RETURN,
                        tokens.next(),
                        attributes,
                        tokens.at(";") ? tokens.none() : expressions.expression());
            case "break" -> {
                Token keyword = tokens.next();
                yield tokens.accept("if")
                        ? simple(Kind.BREAK_IF, keyword, attributes, expressions.expression())
                        : simple(Kind.BREAK, keyword, attributes);
            }
            case "continue" -> simple(Kind.CONTINUE, tokens.next(), attributes);
            case "discard" -> simple(Kind.DISCARD, tokens.next(), attributes);
            case "const_assert" -> simple(Kind.CONST_ASSERT, tokens.next(), attributes, expressions.expression());
            default -> action(attributes, true);
        };
    }

    private Node compound(Kind kind, Token keyword, List<Node> attributes, Node... parts) {
        return tokens.node(kind, keyword, keyword.start(), attributes, List.of(parts));
    }

    private Node simple(Kind kind, Token keyword, List<Node> attributes, Node... parts) {
        tokens.expect(";");
        return compound(kind, keyword, attributes, parts);
    }

    private Node conditional(List<Node> attributes) {
        Token keyword = tokens.next();
        Node condition = expressions.expression();
        Node then = block();
        Node otherwise = !tokens.accept("else") ? tokens.none() : tokens.at("if") ? conditional(List.of()) : block();
        return compound(Kind.IF, keyword, attributes, condition, then, otherwise);
    }

    private Node forLoop(List<Node> attributes) {
        Token keyword = tokens.next();
        tokens.expect("(");
        Node first = tokens.at(";") ? tokens.none() : action(List.of(), false);
        tokens.expect(";");
        Node condition = tokens.at(";") ? tokens.none() : expressions.expression();
        tokens.expect(";");
        Node step = tokens.at(")") ? tokens.none() : action(List.of(), false);
        tokens.expect(")");
        return compound(Kind.FOR, keyword, attributes, first, condition, step, block());
    }

    /** Parses a statement that can stand in a for loop's header, where it has no semicolon of its own. */
    private Node action(List<Node> attributes, boolean semicolon) {
        if (tokens.at("var") || tokens.at("let") || tokens.at("const")) {
            return variable(attributes, semicolon);
        }
        Token operator = tokens.peek();
        List<Node> parts = new ArrayList<>(List.of(expressions.unary()));
        Kind kind = Kind.CALL_STATEMENT;
        if (ASSIGNMENTS.contains(tokens.peek().text())) {
            kind = Kind.ASSIGN;
            operator = tokens.next();
            parts.add(expressions.expression());
        } else if (tokens.at("+") || tokens.at("-")) {
            kind = Kind.INCREMENT;
            Token sign = tokens.next();
            operator = new Token(
                    sign.kind(),
                    sign.text().repeat(2),
                    sign.start(),
                    tokens.expect(sign.text()).end());
        } else if (!parts.getFirst().is(Kind.CALL)) {
            throw tokens.expected("an assignment or a call");
        }
        if (semicolon) {
            tokens.expect(";");
        }
        return tokens.node(kind, operator, parts.getFirst().start, attributes, parts);
    }
}
