package dev.swell.webgpu;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The override constants and workgroup sizes that valid WGSL declares. wgpu ignores an unknown override and does not
 * check a workgroup size that an override sets, so the library does both.
 */
final class WgslOutline {
    private static final Pattern OVERRIDE = Pattern.compile(
            "(?:@\\s*id\\s*\\(([^)]*)\\)\\s*)?\\boverride\\s+(\\w+)[^=;]*(?:=([^;]*))?;",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern WORKGROUP_SIZE = Pattern.compile(
            "@\\s*workgroup_size\\s*\\(([^{;]*?)\\)\\s*(?:@\\s*compute\\s+)?fn\\s+(\\w+)",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern INTEGER = Pattern.compile("\\s*(\\d{1,10})[iu]?\\s*,?\\s*");

    /** {@code key} is what wgpu knows the override by: its id if it has one, or else its name. */
    private record Constant(String key, OptionalLong initial) {}

    private final Map<String, Constant> overrides = new LinkedHashMap<>();
    private final Map<String, List<String>> workgroupSizes = new HashMap<>();

    /** Whether some id is an expression, so that any number might be an override's key. */
    private boolean computedIds;

    WgslOutline(String source) {
        if (!source.contains("override")) {
            return;
        }
        String code = withoutComments(source);
        for (Matcher found = OVERRIDE.matcher(code); found.find(); ) {
            OptionalLong id = integer(found.group(1));
            computedIds |= found.group(1) != null && id.isEmpty();
            String key = id.isPresent() ? Long.toString(id.getAsLong()) : found.group(2);
            overrides.put(found.group(2), new Constant(key, integer(found.group(3))));
        }
        for (Matcher found = WORKGROUP_SIZE.matcher(code); found.find(); ) {
            workgroupSizes.put(found.group(2), List.of(found.group(1).strip().split("\\s*,\\s*", 0)));
        }
    }

    Set<String> overrideNames() {
        return overrides.keySet();
    }

    /** Returns wgpu's key for an override that is given by name or by id. */
    Optional<String> key(String nameOrId) {
        Constant named = overrides.get(nameOrId);
        if (named != null) {
            return Optional.of(named.key());
        }
        boolean known =
                overrides.values().stream().anyMatch(constant -> constant.key().equals(nameOrId));
        return known || (computedIds && integer(nameOrId).isPresent()) ? Optional.of(nameOrId) : Optional.empty();
    }

    /** Returns an entry point's workgroup size. An axis that is not a plain number or override counts as 1. */
    List<Long> workgroupSize(@Nullable String entryPoint, Map<String, Double> valuesByKey) {
        List<String> axes = entryPoint == null && workgroupSizes.size() == 1
                ? workgroupSizes.values().iterator().next()
                : workgroupSizes.getOrDefault(entryPoint, List.of());
        return axes.stream()
                .limit(3)
                .map(axis -> {
                    Constant constant = overrides.get(axis);
                    if (constant == null) {
                        return integer(axis).orElse(1);
                    }
                    Double given = valuesByKey.get(constant.key());
                    return given != null
                            ? given.longValue()
                            : constant.initial().orElse(1);
                })
                .toList();
    }

    private static OptionalLong integer(@Nullable String text) {
        Matcher number = INTEGER.matcher(text == null ? "" : text);
        return number.matches() ? OptionalLong.of(Long.parseLong(number.group(1))) : OptionalLong.empty();
    }

    /** WGSL has no string literals, and its block comments nest. */
    private static String withoutComments(String source) {
        var code = new StringBuilder(source.length());
        int depth = 0;
        int i = 0;
        while (i < source.length()) {
            if (source.startsWith("/*", i)) {
                depth++;
                i += 2;
            } else if (depth > 0 && source.startsWith("*/", i)) {
                depth--;
                i += 2;
                code.append(' ');
            } else if (depth > 0) {
                i++;
            } else if (source.startsWith("//", i)) {
                while (i < source.length() && source.charAt(i) != '\n' && source.charAt(i) != '\r') {
                    i++;
                }
            } else {
                code.append(source.charAt(i++));
            }
        }
        return code.toString();
    }
}
