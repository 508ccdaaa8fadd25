package dev.swell.window.internal.recording;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import dev.swell.SwellException;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.input.Ripple;
import dev.swell.host.internal.text.Names;
import dev.swell.host.internal.text.Numbers;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a {@link Recording}, one at a time. */
final class RecordingParser {
    private static final int MAX_LINE = 65_536;
    private static final Pattern FIELD = Pattern.compile("\\s*+(\"(?:[^\"\\\\]++|\\\\.)*+\"|[^\\s\"]++)(?:\\s++|$)");

    private final Path folder;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final List<Path> images = new ArrayList<>();
    private final List<InputEvent> events = new ArrayList<>();
    private final Set<String> given = new HashSet<>();
    private final Deque<String> fields = new ArrayDeque<>();
    private @Nullable String effect;
    private int width;
    private int height;
    private double startTime;
    private double latest = -Input.MAX_TIME;
    private boolean signed;
    private boolean ended;

    RecordingParser(Path folder) {
        this.folder = folder;
    }

    boolean hasVersion() {
        return signed;
    }

    /** Returns the opening lines' values, if the two that have no default were among them. */
    Optional<Recording.Start> start() {
        return effect == null || width == 0
                ? Optional.empty()
                : Optional.of(new Recording.Start(effect, width, height, startTime, settings, images));
    }

    List<InputEvent> events() {
        return events;
    }

    double end() {
        return Math.max(startTime, latest);
    }

    /** Takes a stripped line that is neither blank nor a comment. */
    void take(String line) {
        if (!signed && !line.startsWith(Recording.SIGNATURE)) {
            throw new SwellException("this is not a recording, which starts with '" + Recording.SIGNATURE + " "
                    + Recording.VERSION + "'. Make one with 'swell run EFFECT --record FILE'");
        }
        if (ended) {
            throw new SwellException("nothing may follow the line that ends the recording");
        }
        split(line);
        String first = next("a keyword");
        if (!signed) {
            takeVersion();
        } else if (Character.isLetter(line.charAt(0))) {
            takeHeader(first);
        } else {
            takeEvent(Numbers.parse("the time", first));
        }
        if (!fields.isEmpty()) {
            throw new SwellException("'" + fields.getFirst() + "' is one value too many; quote text with spaces");
        }
    }

    private void split(String line) {
        if (line.length() > MAX_LINE) {
            throw new SwellException("the line is longer than the limit of " + MAX_LINE + " characters");
        }
        Matcher field = FIELD.matcher(line);
        for (int at = 0; at < line.length(); at = field.end()) {
            if (!field.region(at, line.length()).lookingAt()) {
                throw new SwellException("a quotation mark is out of place");
            }
            fields.add(field.group(1).startsWith("\"") ? unquote(field.group(1)) : field.group(1));
        }
    }

    private static String unquote(String quoted) {
        try (JsonReader json = new JsonReader(new StringReader(quoted))) {
            json.setStrictness(Strictness.STRICT);
            return json.nextString();
        } catch (IOException e) {
            throw new SwellException(quoted + " is not a JSON string; write a backslash as \\\\", e);
        }
    }

    private void takeVersion() {
        int version = count("the version");
        if (version > Recording.VERSION) {
            throw new SwellException("this recording is of version " + version + ", and this Swell reads up to "
                    + Recording.VERSION + "; use a newer Swell");
        }
        signed = true;
    }

    private void takeHeader(String keyword) {
        if (!events.isEmpty()) {
            throw new SwellException("expected an event's time, not '" + keyword + "'");
        }
        switch (keyword) {
            case "effect", "shader" -> {
                once("the effect");
                effect = keyword.equals("shader") ? path().toString() : next("the effect's name");
                if (keyword.equals("effect")
                        && !Recording.EFFECT_NAME.matcher(effect).matches()) {
                    throw new SwellException("'effect' names a built-in effect; a file needs 'shader'");
                }
            }
            case "size" -> {
                once("the size");
                width = count("the width");
                height = count("the height");
            }
            case "start" -> {
                once("the start");
                startTime = Numbers.within("the start", number("the start"), 0, Input.MAX_TIME);
            }
            case "set" -> settings.put(once(next("a parameter")), next("its value"));
            case "image" -> images.add(path());
            default ->
                throw new SwellException(Names.unknown(
                        "keyword", keyword, List.of("effect", "shader", "size", "start", "set", "image")));
        }
    }

    private void takeEvent(double time) {
        latest = Numbers.within("the time, which never runs backward,", time, latest, Input.MAX_TIME);
        String kind = next("the kind of event");
        if (kind.equals("end")) {
            ended = true;
            return;
        }
        InputEvent event = switch (kind) {
            case "move" -> new InputEvent.Move(time, number("x"), number("y"));
            case "press" -> new InputEvent.Press(time, number("x"), number("y"), button());
            case "release" -> new InputEvent.Release(time, number("x"), number("y"), button());
            case "wheel" -> new InputEvent.Wheel(time, number("the notches"));
            case "keydown" -> new InputEvent.KeyDown(time, oneOf("key", Key.values()));
            case "keyup" -> new InputEvent.KeyUp(time, oneOf("key", Key.values()));
            case "set" -> new InputEvent.Change(time, next("a parameter"), next("its value"));
            case "open" -> new InputEvent.Open(time, path());
            case "resize" -> new InputEvent.Resize(time, count("the width"), count("the height"));
            case "clock" -> new InputEvent.Clock(time, date());
            case "ripple" -> new Ripple(number("x"), number("y"), time, number("the amplitude"));
            default -> throw new SwellException("unknown event '" + kind + "'");
        };
        new Input().add(event); // Checks the ranges while the line's number is known.
        events.add(event);
    }

    private String once(String what) {
        if (!given.add(what)) {
            throw new SwellException(what + " is given twice");
        }
        return what;
    }

    private String next(String what) {
        if (fields.isEmpty()) {
            throw new SwellException(what + " is missing");
        }
        return fields.removeFirst();
    }

    private double number(String what) {
        return Numbers.parse(what, next(what));
    }

    private int count(String what) {
        String digits = next(what);
        if (!digits.matches("[1-9]\\d{0,8}")) {
            throw new SwellException(what + " must be a whole number from 1, not '" + digits + "'");
        }
        return Integer.parseInt(digits);
    }

    private Path path() {
        return folder.resolve(next("a path")).normalize();
    }

    private Button button() {
        return oneOf("button", Button.values());
    }

    private <E extends Enum<E>> E oneOf(String what, E[] values) {
        String word = next("the " + what);
        return Arrays.stream(values)
                .filter(value -> value.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new SwellException(Names.unknown(
                        what, word, Arrays.stream(values).map(Recorder::word).toList())));
    }

    private LocalDateTime date() {
        String text = next("the date");
        try {
            LocalDateTime date = LocalDateTime.parse(text);
            Numbers.within("the year", date.getYear(), 0, 9999);
            return date;
        } catch (DateTimeParseException e) {
            throw new SwellException("the date must be like 2030-01-31T12:00:00, not '" + text + "'", e);
        }
    }
}
