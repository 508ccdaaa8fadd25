package dev.swell.window.internal.panel;

import static org.lwjgl.nuklear.Nuklear.NK_BUTTON_LEFT;
import static org.lwjgl.nuklear.Nuklear.NK_BUTTON_MIDDLE;
import static org.lwjgl.nuklear.Nuklear.NK_BUTTON_RIGHT;
import static org.lwjgl.nuklear.Nuklear.NK_RGB;
import static org.lwjgl.nuklear.Nuklear.NK_STATIC;
import static org.lwjgl.nuklear.Nuklear.NK_WIDGET_INVALID;
import static org.lwjgl.nuklear.Nuklear.NK_WIDGET_VALID;
import static org.lwjgl.nuklear.Nuklear.NK_WINDOW_NO_SCROLLBAR;
import static org.lwjgl.nuklear.Nuklear.nk_begin;
import static org.lwjgl.nuklear.Nuklear.nk_clear;
import static org.lwjgl.nuklear.Nuklear.nk_color_cf;
import static org.lwjgl.nuklear.Nuklear.nk_color_pick;
import static org.lwjgl.nuklear.Nuklear.nk_draw_text;
import static org.lwjgl.nuklear.Nuklear.nk_end;
import static org.lwjgl.nuklear.Nuklear.nk_fill_rect;
import static org.lwjgl.nuklear.Nuklear.nk_free;
import static org.lwjgl.nuklear.Nuklear.nk_group_begin;
import static org.lwjgl.nuklear.Nuklear.nk_group_end;
import static org.lwjgl.nuklear.Nuklear.nk_group_set_scroll;
import static org.lwjgl.nuklear.Nuklear.nk_init;
import static org.lwjgl.nuklear.Nuklear.nk_input_begin;
import static org.lwjgl.nuklear.Nuklear.nk_input_button;
import static org.lwjgl.nuklear.Nuklear.nk_input_end;
import static org.lwjgl.nuklear.Nuklear.nk_input_is_mouse_down;
import static org.lwjgl.nuklear.Nuklear.nk_input_is_mouse_pressed;
import static org.lwjgl.nuklear.Nuklear.nk_input_motion;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_static;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_begin;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_end;
import static org.lwjgl.nuklear.Nuklear.nk_layout_space_push;
import static org.lwjgl.nuklear.Nuklear.nk_stroke_line;
import static org.lwjgl.nuklear.Nuklear.nk_style_item_color;
import static org.lwjgl.nuklear.Nuklear.nk_widget;
import static org.lwjgl.nuklear.Nuklear.nk_window_get_canvas;

import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.window.internal.panel.Fonts.Face;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkColorf;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkStyleScrollbar;
import org.lwjgl.nuklear.NkStyleWindow;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.nuklear.NkVec2;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Nuklear's input, layout and canvas at one display scale. It takes points, and snaps them to pixels. */
final class Ui implements AutoCloseable {
    static final float SCROLLBAR = 6;

    /** A line of a scrolling list. */
    record Row(Box box, boolean hovered) {}

    private final float scale;
    private final NkAllocator allocator = NkAllocator.create()
            .alloc((_, _, size) -> MemoryUtil.nmemAlloc(size))
            .mfree((_, memory) -> MemoryUtil.nmemFree(memory));
    private final NkContext context = NkContext.create();
    private final Fonts fonts;
    private final Painter painter;

    // Nuklear copies its arguments, so one of each serves every call.
    private final NkRect rect = NkRect.create();
    private final NkColor color = NkColor.create();
    private final NkColor clear = NkColor.create();

    Ui(Gpu gpu, TextureFormat format, float scale) {
        this.scale = scale;
        fonts = new Fonts(gpu, allocator, scale);
        painter = new Painter(gpu, format, fonts, allocator);
        nk_init(context, allocator, fonts.handle(Face.BODY));

        NkStyleWindow window = context.style().window();
        nk_style_item_color(clear, window.fixed_background());
        List.of(window.padding(), window.group_padding(), window.spacing()).forEach(gap -> gap.set(0, 0));
        window.scrollbar_size().set(pixels(SCROLLBAR / 2), 0);
        NkStyleScrollbar bar = context.style().scrollv().rounding_cursor(pixels(1));
        List.of(bar.normal(), bar.hover(), bar.active()).forEach(item -> nk_style_item_color(clear, item));
        nk_style_item_color(color(Theme.RULE), bar.cursor_normal());
        List.of(bar.cursor_hover(), bar.cursor_active())
                .forEach(item -> nk_style_item_color(color(Theme.ACCENT), item));
    }

    float scale() {
        return scale;
    }

    /** Lays everything out afresh, after one pointer event or none. Its position is a share of the area. */
    void pass(Box area, @Nullable InputEvent event, Runnable contents) {
        nk_clear(context);
        nk_input_begin(context);
        switch (event) {
            case InputEvent.Move e -> point(area, e.x(), e.y());
            case InputEvent.Press e -> button(area, e.x(), e.y(), e.button(), true);
            case InputEvent.Release e -> button(area, e.x(), e.y(), e.button(), false);
            case InputEvent.Wheel e -> context.input().mouse().scroll_delta().set(0, (float) e.notches());
            case null, default -> {}
        }
        nk_input_end(context);
        if (nk_begin(context, "overlay", rect(area), NK_WINDOW_NO_SCROLLBAR)) {
            contents.run();
        }
        nk_end(context);
    }

    private void point(Box area, double x, double y) {
        nk_input_motion(context, (int) (x * area.width() * scale), (int) (y * area.height() * scale));
    }

    private void button(Box area, double x, double y, Button button, boolean down) {
        point(area, x, y);
        NkVec2 at = context.input().mouse().pos();
        nk_input_button(context, code(button), (int) at.x(), (int) at.y(), down);
    }

    private static int code(Button button) {
        return switch (button) {
            case LEFT -> NK_BUTTON_LEFT;
            case RIGHT -> NK_BUTTON_RIGHT;
            case MIDDLE -> NK_BUTTON_MIDDLE;
        };
    }

    void paint(Texture target) {
        painter.paint(context, target);
    }

    float pointerX() {
        return context.input().mouse().pos().x() / scale;
    }

    float pointerY() {
        return context.input().mouse().pos().y() / scale;
    }

    boolean isOver(Box box) {
        return box.contains(pointerX(), pointerY());
    }

    boolean wasPressed(Button button) {
        return nk_input_is_mouse_pressed(context.input(), code(button));
    }

    boolean isDown(Button button) {
        return nk_input_is_mouse_down(context.input(), code(button));
    }

    /** Lays out rows in a box, which scrolls if they overflow it. Each name keeps its own place. */
    void list(String name, Box box, boolean scrolls, Runnable rows) {
        nk_layout_space_begin(context, NK_STATIC, 0, 1);
        nk_layout_space_push(context, rect(box));
        if (nk_group_begin(context, name, scrolls ? 0 : NK_WINDOW_NO_SCROLLBAR)) {
            if (!scrolls) {
                nk_group_set_scroll(context, name, 0, 0);
            }
            rows.run();
            nk_group_end(context);
        }
        nk_layout_space_end(context);
    }

    /** Takes the list's next row, which is empty if it is scrolled out of sight. */
    Optional<Row> row(float width, float height) {
        nk_layout_row_static(context, pixels(height), (int) pixels(width), 1);
        int state = nk_widget(rect, context);
        Box box = new Box(rect.x() / scale, rect.y() / scale, rect.w() / scale, rect.h() / scale);
        return state == NK_WIDGET_INVALID ? Optional.empty() : Optional.of(new Row(box, state == NK_WIDGET_VALID));
    }

    /** Takes the list's next row for a colour picker, and returns the colour as the user leaves it. */
    int pickColor(float width, float height, int rgb) {
        nk_layout_row_static(context, pixels(height), (int) pixels(width), 1);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkColorf picked = nk_color_cf(color(rgb << Byte.SIZE | 0xff), NkColorf.malloc(stack));
            return nk_color_pick(context, picked, NK_RGB)
                    ? Math.round(picked.r() * 255) << 16
                            | Math.round(picked.g() * 255) << 8
                            | Math.round(picked.b() * 255)
                    : rgb;
        }
    }

    void fill(Box box, float radius, int rgba) {
        if (box.width() > 0 && box.height() > 0) {
            rect(box);
            float rounding = Math.min(pixels(radius), Math.min(rect.w(), rect.h()) / 2);
            nk_fill_rect(canvas(), rect, rounding, color(rgba));
        }
    }

    /** Draws a line through points given as x, y, x, y and so on. */
    void stroke(int rgba, float... points) {
        for (int i = 2; i < points.length; i += 2) {
            nk_stroke_line(
                    canvas(),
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
        int fits = fit(face, text, box.width());
        String shown =
                fits == text.length() ? text : text.substring(0, fit(face, text, box.width() - width(face, "…"))) + "…";
        NkUserFont font = fonts.handle(face);
        rect(box)
                .y(Math.round((box.y() + box.height() / 2) * scale - font.height() / 2))
                .h(font.height());
        nk_draw_text(canvas(), rect.w(rect.w() + font.height()), shown, font, clear, color(rgba));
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

    private NkCommandBuffer canvas() {
        return Objects.requireNonNull(nk_window_get_canvas(context));
    }

    private float pixels(float points) {
        return Math.round(points * scale);
    }

    private NkRect rect(Box box) {
        float x = pixels(box.x());
        float y = pixels(box.y());
        return rect.set(x, y, pixels(box.x() + box.width()) - x, pixels(box.y() + box.height()) - y);
    }

    private NkColor color(int rgba) {
        return color.set((byte) (rgba >> 24), (byte) (rgba >> 16), (byte) (rgba >> 8), (byte) rgba);
    }

    @Override
    public void close() {
        nk_free(context);
        painter.close();
        fonts.close();
        Objects.requireNonNull(allocator.alloc()).free();
        Objects.requireNonNull(allocator.mfree()).free();
    }
}
