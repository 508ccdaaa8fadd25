package dev.swell.host.internal;

import dev.swell.SwellException;
import dev.swell.internal.Numbers;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out the {@link Layout} of types that a shader declares. */
final class Layouts {
    private static final int MAX_NESTING = 32;
    private static final Pattern NUMERIC = Pattern.compile(
            "(?:vec(?<size>[234])|mat(?<columns>[234])x(?<rows>[234])|atomic)?" + "(?:<?(?<scalar>[fiu])(?:32)?,?>?)");

    private final Outline outline;
    private final Map<String, Layout> structs = new HashMap<>();

    Layouts(Outline outline) {
        this.outline = outline;
    }

    Layout of(String type) {
        try {
            Layout layout = of(Outline.tokens(type), 0);
            Numbers.within("the bytes in " + type, (double) layout.size(), 4, Integer.MAX_VALUE);
            return layout;
        } catch (ArithmeticException e) {
            throw new SwellException(type + " is too large for any buffer", e);
        }
    }

    private Layout of(List<String> type, int nesting) {
        if (nesting > MAX_NESTING) {
            throw new SwellException("a type contains itself, or is nested too deeply");
        }
        String name = String.join("", type);
        if (name.startsWith("array<") && type.size() > 3 && type.getLast().equals(">")) {
            List<List<String>> parts = Constants.split(type.subList(2, type.size() - 1));
            int length = parts.size() > 1 ? Constants.size(outline, parts.get(1)) : 0;
            return new Layout.Array(sized(parts.getFirst(), nesting), length);
        }
        Optional<Outline.Declaration> alias = outline.find("alias", name);
        if (alias.isPresent()) {
            return of(alias.get().after("="), nesting + 1);
        }
        Optional<Outline.Declaration> struct = outline.find("struct", name);
        if (struct.isPresent()) {
            Layout layout = structs.get(name);
            if (layout == null) {
                layout = struct(struct.get(), nesting);
                structs.put(name, layout);
            }
            return layout;
        }
        Matcher numeric = NUMERIC.matcher(name);
        if (!numeric.matches()) {
            throw new SwellException("'" + name + "' cannot be in a buffer: use f32, i32, u32, their atomics, vectors"
                    + " and matrices, and arrays and declared structs of those");
        }
        String rows = Objects.requireNonNullElse(numeric.group("size"), Objects.toString(numeric.group("rows"), "1"));
        return new Layout.Numeric(
                !numeric.group("scalar").equals("f"),
                Integer.parseInt(Objects.toString(numeric.group("columns"), "1")),
                Integer.parseInt(rows));
    }

    private Layout sized(List<String> type, int nesting) {
        Layout layout = of(type, nesting + 1);
        if (layout.isOpen()) {
            throw new SwellException(String.join("", type) + " is inside another type, so it needs a length");
        }
        return layout;
    }

    private Layout struct(Outline.Declaration struct, int nesting) {
        Map<String, Layout.Member> members = new LinkedHashMap<>();
        long end = 0;
        int alignment = 4;
        for (List<String> member : Constants.split(struct.after("{"))) {
            if (member.size() < 3 || !member.get(1).equals(":")) {
                throw new SwellException(
                        "each member of " + struct.name() + " must be 'name: type,' with no attribute");
            }
            Layout layout = sized(member.subList(2, member.size()), nesting);
            long offset = Layout.roundUp(end, layout.alignment());
            members.put(member.getFirst(), new Layout.Member(offset, layout));
            end = Math.addExact(offset, layout.size());
            alignment = Math.max(alignment, layout.alignment());
        }
        return new Layout.Struct(members, Layout.roundUp(end, alignment), alignment);
    }
}
