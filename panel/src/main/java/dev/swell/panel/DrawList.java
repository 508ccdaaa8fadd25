package dev.swell.panel;

import static org.lwjgl.nuklear.Nuklear.nk_draw_text;
import static org.lwjgl.nuklear.Nuklear.nk_fill_rect;
import static org.lwjgl.nuklear.Nuklear.nk_stroke_line;
import static org.lwjgl.nuklear.Nuklear.nk_window_get_canvas;

import dev.swell.panel.Fonts.Face;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkUserFont;

/** Shapes and text in Nuklear's current window. It takes points, and snaps them to pixels. */
final class DrawList {
    private final NkContext context;
    private final Fonts fonts;
    private final float scale;

    // Nuklear copies its arguments, so one of each serves every call.
    private final NkRect rect = NkRect.create();
    private final NkColor color = NkColor.create();
    private final NkColor clear = NkColor.create();

    DrawList(NkContext context, Fonts fonts, float scale) {
        this.context = context;
        this.fonts = fonts;
        this.scale = scale;
    }

    void fill(Box box, float radius, int rgba) {
        if (box.width() > 0 && box.height() > 0) {
            rect(box);
            float rounding = Math.min(pixels(radius), Math.min(rect.w(), rect.h()) / 2);
            nk_fill_rect(commands(), rect, rounding, color(rgba));
        }
    }

    /** Draws a line through points given as x, y, x, y and so on. */
    void stroke(int rgba, float... points) {
        for (int i = 2; i < points.length; i += 2) {
            nk_stroke_line(
                    commands(),
                    points[i - 2] * scale,
                    points[i - 1] * scale,
                    points[i] * scale,
                    points[i + 1] * scale,
                    Math.max(1, pixels(1)),
                    color(rgba));
        }
    }

    /** Draws one line of text from the box's left, cut with an ellipsis if it is too long. */
    void text(Box box, Face face, int rgba, String text) {
        if (text.isEmpty() || box.width() <= 0) {
            return;
        }
        int fits = fit(face, text, box.width());
        String shown =
                fits == text.length() ? text : text.substring(0, fit(face, text, box.width() - width(face, "…"))) + "…";
        NkUserFont font = fonts.handle(face);
        rect(box)
                .y(Math.round((box.y() + box.height() / 2) * scale - font.height() / 2))
                .h(font.height());
        nk_draw_text(commands(), rect.w(rect.w() + font.height()), shown, font, clear, color(rgba));
    }

    void textAtRight(Box box, Face face, int rgba, String text) {
        text(box.right(Math.min(box.width(), width(face, text) + 1)), face, rgba, text);
    }

    float width(Face face, String text) {
        return fonts.width(face, text) / scale;
    }

    /** Breaks a text into so many lines at most, at spaces where it can. */
    List<String> wrap(Face face, String text, float width, int most) {
        List<String> lines = new ArrayList<>();
        for (String line : text.replace('\t', ' ').lines().limit(most).toList()) {
            String rest = line;
            while (lines.size() < most) {
                int fits = Math.max(1, fit(face, rest, width));
                if (fits >= rest.length() || lines.size() == most - 1) {
                    lines.add(rest);
                    break;
                }
                int space = rest.lastIndexOf(' ', fits);
                lines.add(rest.substring(0, space > 0 ? space : fits));
                rest = rest.substring(space > 0 ? space + 1 : fits);
            }
        }
        return lines;
    }

    /** Counts the leading characters that fit in a width. */
    private int fit(Face face, String text, float width) {
        int end = 0;
        for (float used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += width(face, Character.toString(text.codePointAt(end)));
            if (used > width) {
                break;
            }
        }
        return end;
    }

    private NkCommandBuffer commands() {
        return Objects.requireNonNull(nk_window_get_canvas(context));
    }

    float pixels(float points) {
        return Math.round(points * scale);
    }

    NkRect rect(Box box) {
        float x = pixels(box.x());
        float y = pixels(box.y());
        return rect.set(x, y, pixels(box.x() + box.width()) - x, pixels(box.y() + box.height()) - y);
    }

    NkColor color(int rgba) {
        return color.set((byte) (rgba >> 24), (byte) (rgba >> 16), (byte) (rgba >> 8), (byte) rgba);
    }
}
