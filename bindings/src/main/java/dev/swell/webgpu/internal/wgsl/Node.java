package dev.swell.webgpu.internal.wgsl;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of WGSL's syntax, with its place in the text and what the {@link Resolver} found it to mean. */
public final class Node {
    /** Each comment gives the node's {@link #text}, then its children. A part that is left out is {@link #NONE}. */
    public enum Kind {
        /** Directives and declarations. */
        MODULE,
        /** {@code enable}, {@code requires} or {@code diagnostic}; its words. */
        DIRECTIVE,
        /** The name; arguments. */
        ATTRIBUTE,
        /** The name; parameters, a result, a block. */
        FUNCTION,
        /** The name; a type. */
        PARAMETER,
        /** A type, or none. */
        RESULT,
        /** The name; fields. */
        STRUCT,
        /** The name; a type. */
        FIELD,
        /** The name; a type. */
        ALIAS,
        /** The name; the keyword with its template list, a type, a value. So too the next three. */
        VAR,
        LET,
        CONST,
        OVERRIDE,
        /** A condition. */
        CONST_ASSERT,
        /** Statements, or the cases of a switch. */
        BLOCK,
        /** The operator, such as {@code =} or {@code +=}; a target, a value. */
        ASSIGN,
        /** {@code ++} or {@code --}; a target. */
        INCREMENT,
        /** A call. */
        CALL_STATEMENT,
        /** A condition, a block, and the block or {@code if} after {@code else}. */
        IF,
        /** A value, a block of cases. */
        SWITCH,
        /** Selectors, among which {@code default} is a name; a block. */
        CASE,
        /** A block, which may end with a continuing statement. */
        LOOP,
        /** A block. */
        CONTINUING,
        /** A statement, a condition, a statement, a block. */
        FOR,
        /** A condition, a block. */
        WHILE,
        /** A condition. */
        BREAK_IF,
        /** A value. */
        RETURN,
        BREAK,
        CONTINUE,
        DISCARD,
        /** The number, {@code true} or {@code false}. */
        LITERAL,
        /** The format of a {@code debugPrintf}, with its quotes. */
        STRING,
        /** The name of a value, a type or a function; its template list. */
        NAME,
        /** The callee's name; that name as a node, then the arguments. */
        CALL,
        /** The operator; an operand. */
        UNARY,
        /** The operator; two operands. */
        BINARY,
        /** The member or the swizzle; what it is taken from. */
        MEMBER,
        /** What is indexed, and the index. */
        INDEX,
        /** An expression in round brackets. */
        GROUP,
        NONE
    }

    /** When an expression's value is known, from earliest to latest. */
    public enum Phase {
        CONSTANT,
        OVERRIDE,
        RUNTIME
    }

    public final Kind kind;
    public final String text;

    /** Where {@link #text} stands, for names and operators. */
    public final int textStart;

    /** The node's extent, attributes included. */
    public final int start;

    public final int end;
    public final List<Node> attributes;

    /** In the order of the text. */
    public final List<Node> children;

    private Node parent = this;

    Type type = Type.Unknown.TYPE;
    Phase phase = Phase.RUNTIME;
    String space = "";

    @Nullable
    Node declaration;

    Node(Kind kind, String text, int textStart, int start, int end, List<Node> attributes, List<Node> children) {
        this.kind = kind;
        this.text = text;
        this.textStart = textStart;
        this.start = start;
        this.end = end;
        this.attributes = attributes;
        this.children = children;
        for (int i = 0; i < attributes.size(); i++) {
            attributes.get(i).parent = this;
        }
        for (int i = 0; i < children.size(); i++) {
            children.get(i).parent = this;
        }
    }

    /** Returns the node that holds this one. The module holds itself. */
    public Node parent() {
        return parent;
    }

    /** Returns the type of a value or a declaration, the type that a name names, or a function's result. */
    public Type type() {
        return type;
    }

    public Phase phase() {
        return phase;
    }

    /** Returns the address space of a variable or of a reference into one, and otherwise nothing. */
    public String space() {
        return space;
    }

    /** Returns what a name or a call refers to, or null if the shader does not declare it. */
    public @Nullable Node declaration() {
        return declaration;
    }

    /** Returns the function or other declaration of the module that this is part of. */
    public Node global() {
        return parent().is(Kind.MODULE) ? this : parent().global();
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean is(Kind other, String otherText) {
        return kind == other && text.equals(otherText);
    }

    /** Tells whether this calls a built-in function or constructor, and not one that the shader declares. */
    public boolean callsBuiltIn(String name) {
        return is(Kind.CALL, name) && declaration == null;
    }

    /** Tells whether this call makes a value of the type that it names. */
    public boolean isConstructor() {
        return is(Kind.CALL) && (declaration == null ? TypeNames.isType(text) : !declaration.is(Kind.FUNCTION));
    }

    public boolean isEntryPoint() {
        return has("vertex") || has("fragment") || has("compute");
    }

    /** Returns the address space that this expression reads, or nothing if it is only narrowed, pointed at or assigned. */
    public String loadedSpace() {
        boolean loaded = switch (parent.kind) {
            case GROUP -> false;
            case MEMBER -> parent.space.isEmpty();
            case INDEX, ASSIGN, INCREMENT -> !equals(parent.child(0));
            default -> !parent.is(Kind.UNARY, "&");
        };
        if (is(Kind.MEMBER) && space.isEmpty() && last().type instanceof Type.Pointer swizzled) {
            return parent.is(Kind.ASSIGN) && !loaded ? "" : swizzled.space();
        }
        return loaded ? space : "";
    }

    public Node child(int index) {
        return children.get(index);
    }

    public Node last() {
        return children.getLast();
    }

    /** Returns a call's arguments. */
    public List<Node> arguments() {
        return children.subList(1, children.size());
    }

    /** Returns a function's parameters. */
    public List<Node> parameters() {
        return children.subList(0, children.size() - 2);
    }

    /** Returns a function's result. */
    public Node result() {
        return children.get(children.size() - 2);
    }

    /** Returns this expression without the brackets around it. */
    public Node bare() {
        Node inner = this;
        while (inner.is(Kind.GROUP)) {
            inner = inner.last();
        }
        return inner;
    }

    public @Nullable Node attribute(String name) {
        for (Node attribute : attributes) {
            if (attribute.text.equals(name)) {
                return attribute;
            }
        }
        return null;
    }

    public boolean has(String attribute) {
        return attribute(attribute) != null;
    }

    /** Returns the word in this declaration's {@code @builtin}, or nothing. */
    public String builtIn() {
        Node attribute = attribute("builtin");
        return attribute == null || attribute.children.isEmpty() ? "" : attribute.child(0).text;
    }
}
