package dev.swell.toys;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.swell.SwellException;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Numbers;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the JSON that shader sites export. */
public final class JsonFiles {
    /** JSON has one kind of number, so 257.0 is 257, as a name too. */
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .registerTypeAdapter(String.class, new TextAdapter().nullSafe())
            .create();

    private static final Pattern PLACE = Pattern.compile(" at line \\d+ column \\d+| at path \\S{1,100}");

    private JsonFiles() {}

    private static final class TextAdapter extends TypeAdapter<String> {
        @Override
        public String read(JsonReader in) throws IOException {
            return switch (in.peek()) {
                case NUMBER -> Numbers.format(in.nextDouble());
                case BOOLEAN -> Boolean.toString(in.nextBoolean());
                default -> in.nextString();
            };
        }

        @Override
        public void write(JsonWriter out, String text) throws IOException {
            out.value(text);
        }
    }

    public static boolean hasJsonName(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".json");
    }

    public static JsonElement read(ShaderFile file) {
        try {
            String text = file.read();
            if (text.isBlank()) {
                throw new SwellException(file.name() + " is empty; save or copy it again");
            }
            return GSON.fromJson(text, JsonElement.class);
        } catch (FileException e) {
            throw LineErrors.of(e);
        } catch (JsonParseException e) {
            throw new SwellException(
                    file.name() + " is not JSON, or is damaged or cut short" + place(e) + "; save or copy it again", e);
        }
    }

    /** Returns a part of a file as a record, in which any member may be null. */
    public static <T extends Record> T as(Class<T> type, JsonElement part, ShaderFile file) {
        try {
            return GSON.fromJson(part, type);
        } catch (JsonParseException | IllegalArgumentException e) {
            throw new SwellException(file.name() + " has a value of the wrong kind" + place(e), e);
        }
    }

    /** Returns a list's items that are not null, and none for no list. */
    public static <T> List<T> present(@Nullable List<@Nullable T> items) {
        return items == null
                ? List.of()
                : items.stream().<T>flatMap(Stream::ofNullable).toList();
    }

    /** Returns someone's words as a short text that can do nothing in a comment or a terminal. */
    public static String plain(@Nullable String words) {
        String text = Objects.requireNonNullElse(words, "")
                .replaceAll("[\\p{C}\\p{Z}\\\\*]+", " ")
                .strip();
        return text.substring(0, Math.min(text.length(), 100));
    }

    /** Returns a shader's name and its author's. */
    public static String credit(@Nullable String name, @Nullable String author) {
        return plain(name) + (author == null ? "" : ", by " + plain(author));
    }

    private static String place(RuntimeException failure) {
        return PLACE.matcher(String.valueOf(failure.getMessage()))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
    }
}
