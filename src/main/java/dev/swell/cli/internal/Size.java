package dev.swell.cli.internal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** The value of {@code --size}. */
public record Size(int width, int height) {
    private static final Pattern SIZE = Pattern.compile("\\s*0*([1-9]\\d{0,7})\\s*[xX×]\\s*0*([1-9]\\d{0,7})\\s*");

    public static Size parse(String text) {
        Matcher sides = SIZE.matcher(text);
        if (!sides.matches()) {
            throw new TypeConversionException(
                    "'" + text + "' is not a size; give a width and a height of 1 or more, as in 1280x720");
        }
        return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }
}
