package dev.swell.host.internal;

import dev.swell.host.internal.text.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The top-level declarations of WGSL text and which of them mention which. It checks nothing: text that is wrong
 * gives a rough outline, and the compiler then has the better message.
 */
final class Outline {
    private static final Pattern TOKEN = Pattern.compile("\\d[\\w.]*|[\\p{L}_][\\p{L}\\p{N}_]*|\\S");
    private static final Set<String> KEYWORDS = Set.of("fn", "struct", "const", "override", "alias", "var");

    /** A declaration, from its first attribute on; {@code start} is its offset in the text. */
    record Declaration(String keyword, String name, List<String> tokens, int start, Line line) {
        /** Returns the tokens between the brackets of the first attribute of this name, if there is one. */
        List<String> attribute(String attribute) {
            int at = Collections.indexOfSubList(tokens, List.of("@", attribute, "("));
            if (at < 0) {
                return List.of();
            }
            int end = at + 3;
            for (int depth = 1; end < tokens.size(); end++) {
                depth += tokens.get(end).equals("(") ? 1 : tokens.get(end).equals(")") ? -1 : 0;
                if (depth == 0) {
                    break;
                }
            }
            return tokens.subList(at + 3, end);
        }

        boolean isEntry(String stage) {
            return Collections.indexOfSubList(tokens, List.of("@", stage)) >= 0;
        }

        /** Returns what follows the first such token, less the token that closes the declaration. */
        List<String> after(String token) {
            return tokens.subList(Math.min(tokens.indexOf(token) + 1, tokens.size() - 1), tokens.size() - 1);
        }
    }

    private final Map<String, Declaration> declarations = new LinkedHashMap<>();
    private final Map<Declaration, Line> redeclared = new LinkedHashMap<>();

    Outline(List<Line> lines) {
        String text = Comments.blank(Line.join(lines));
        List<String> tokens = new ArrayList<>();
        int depth = 0;
        int start = 0;
        int line = 0;
        int counted = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            String word = token.group();
            // These cannot stand inside braces, so one was left open.
            if (depth > 0 && (word.equals("fn") || word.equals("struct"))) {
                declare(tokens, start, lines.get(line));
                depth = 0;
            }
            if (tokens.isEmpty()) {
                start = token.start();
                for (; counted < start; counted++) {
                    line += text.charAt(counted) == '\n' ? 1 : 0;
                }
            }
            tokens.add(word);
            depth = Math.max(0, depth + (word.equals("{") ? 1 : word.equals("}") ? -1 : 0));
            if (depth == 0 && (word.equals("}") || word.equals(";"))) {
                declare(tokens, start, lines.get(line));
            }
        }
        declare(tokens, start, lines.get(line));
    }

    static List<String> tokens(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }

    private void declare(List<String> tokens, int start, Line line) {
        int at = tokens.indexOf("fn");
        for (int i = 0; at < 0 && i < tokens.size(); i++) {
            at = KEYWORDS.contains(tokens.get(i)) ? i : -1;
        }
        if (at >= 0 && at + 1 < tokens.size()) {
            int name = tokens.get(at + 1).equals("<") ? tokens.indexOf(">") + 1 : at + 1;
            String named = tokens.get(Math.min(name, tokens.size() - 1));
            Declaration earlier = declarations.putIfAbsent(
                    named, new Declaration(tokens.get(at), named, List.copyOf(tokens), start, line));
            if (earlier != null) {
                redeclared.putIfAbsent(earlier, line);
            }
        }
        tokens.clear();
    }

    Collection<Declaration> declarations() {
        return declarations.values();
    }

    /** Returns the declarations whose names are declared again, and where. */
    Map<Declaration, Line> redeclared() {
        return redeclared;
    }

    Optional<Declaration> find(String keyword, String name) {
        return Optional.ofNullable(declarations.get(name))
                .filter(found -> found.keyword().equals(keyword));
    }

    /** Returns every name that a declaration mentions, itself or through others. Members' names do not count. */
    Set<String> reach(String name) {
        Set<String> reached = new HashSet<>(Set.of(name));
        Deque<String> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            Declaration declaration = declarations.get(waiting.pop());
            String previous = "";
            for (String token : declaration == null ? List.<String>of() : declaration.tokens()) {
                if (!previous.equals(".") && reached.add(token)) {
                    waiting.push(token);
                }
                previous = token;
            }
        }
        return reached;
    }
}
