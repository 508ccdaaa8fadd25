package dev.swell.panel;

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
import static org.lwjgl.nuklear.Nuklear.nk_end;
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
import static org.lwjgl.nuklear.Nuklear.nk_style_item_color;
import static org.lwjgl.nuklear.Nuklear.nk_widget;

import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.PointerButton;
import dev.swell.panel.Fonts.Face;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkColorf;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.nuklear.NkStyleScrollbar;
import org.lwjgl.nuklear.NkStyleWindow;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Nuklear's input and layout at one display scale, in points. */
final class Ui implements AutoCloseable {
    static final float SCROLLBAR = 6;

    /** A line of a scrolling list. */
    record Slot(Box box, boolean hovered) {}

    final float scale;
    private final NkAllocator allocator = NkAllocator.create()
            .alloc((_, _, size) -> MemoryUtil.nmemAlloc(size))
            .mfree((_, memory) -> MemoryUtil.nmemFree(memory));
    private final NkContext context = NkContext.create();
    private final Fonts fonts;
    private final Painter painter;
    final DrawList drawList;
    private final NkRect rect = NkRect.create();

    Ui(Gpu gpu, TextureFormat format, float scale) {
        this.scale = scale;
        fonts = new Fonts(gpu, allocator, scale);
        painter = new Painter(gpu, format, fonts, allocator);
        drawList = new DrawList(context, fonts, scale);
        nk_init(context, allocator, fonts.handle(Face.BODY));

        NkStyleWindow window = context.style().window();
        nk_style_item_color(drawList.color(0), window.fixed_background());
        List.of(window.padding(), window.group_padding(), window.spacing()).forEach(gap -> gap.set(0, 0));
        window.scrollbar_size().set(drawList.pixels(SCROLLBAR / 2), 0);
        NkStyleScrollbar bar = context.style().scrollv().rounding_cursor(drawList.pixels(1));
        List.of(bar.normal(), bar.hover(), bar.active()).forEach(item -> nk_style_item_color(drawList.color(0), item));
        nk_style_item_color(drawList.color(Theme.RULE), bar.cursor_normal());
        List.of(bar.cursor_hover(), bar.cursor_active())
                .forEach(item -> nk_style_item_color(drawList.color(Theme.ACCENT), item));
    }

    /** Lays everything out afresh, after one pointer event or none. */
    void pass(Box area, @Nullable CanvasEvent event, Runnable contents) {
        nk_clear(context);
        nk_input_begin(context);
        switch (event) {
            case CanvasEvent.PointerMove e -> point(e.x(), e.y());
            case CanvasEvent.PointerLeave _ -> point(-1, -1);
            case CanvasEvent.PointerDown e -> button(e.x(), e.y(), e.button(), true);
            case CanvasEvent.PointerUp e -> button(e.x(), e.y(), e.button(), false);
            case CanvasEvent.Wheel e -> {
                point(e.x(), e.y());
                context.input().mouse().scroll_delta().set(0, (float) e.dy());
            }
            case null, default -> {}
        }
        nk_input_end(context);
        if (nk_begin(context, "panel", drawList.rect(area), NK_WINDOW_NO_SCROLLBAR)) {
            nk_layout_space_begin(
                    context, NK_STATIC, 0, Integer.MAX_VALUE); // Any number of lists, each at its own place.
            contents.run();
            nk_layout_space_end(context);
        }
        nk_end(context);
    }

    private void point(double x, double y) {
        nk_input_motion(context, (int) x, (int) y);
    }

    private void button(double x, double y, PointerButton button, boolean down) {
        point(x, y);
        nk_input_button(context, code(button), (int) x, (int) y, down);
    }

    /** The others do nothing here, like the middle one. */
    private static int code(PointerButton button) {
        return switch (button) {
            case LEFT -> NK_BUTTON_LEFT;
            case RIGHT -> NK_BUTTON_RIGHT;
            default -> NK_BUTTON_MIDDLE;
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

    boolean wasPressed(PointerButton button) {
        return nk_input_is_mouse_pressed(context.input(), code(button));
    }

    boolean isDown(PointerButton button) {
        return nk_input_is_mouse_down(context.input(), code(button));
    }

    /** Lays out rows in a box, which scrolls if they overflow it. Each name keeps its own place. */
    void list(String name, Box box, boolean scrolls, Runnable rows) {
        nk_layout_space_push(context, drawList.rect(box));
        if (nk_group_begin(context, name, scrolls ? 0 : NK_WINDOW_NO_SCROLLBAR)) {
            if (!scrolls) {
                nk_group_set_scroll(context, name, 0, 0);
            }
            rows.run();
            nk_group_end(context);
        }
    }

    /** Takes the list's next row, which is empty if it is scrolled out of sight. */
    Optional<Slot> slot(float width, float height) {
        nk_layout_row_static(context, drawList.pixels(height), (int) drawList.pixels(width), 1);
        int state = nk_widget(rect, context);
        Box box = new Box(rect.x() / scale, rect.y() / scale, rect.w() / scale, rect.h() / scale);
        return state == NK_WIDGET_INVALID ? Optional.empty() : Optional.of(new Slot(box, state == NK_WIDGET_VALID));
    }

    /** Takes the list's next row for a colour picker, and returns the colour as the user leaves it. */
    int pickColor(float width, float height, int rgb) {
        nk_layout_row_static(context, drawList.pixels(height), (int) drawList.pixels(width), 1);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            NkColorf picked = nk_color_cf(drawList.color(rgb << Byte.SIZE | 0xff), NkColorf.malloc(stack));
            return nk_color_pick(context, picked, NK_RGB)
                    ? Math.round(picked.r() * 255) << 16
                            | Math.round(picked.g() * 255) << 8
                            | Math.round(picked.b() * 255)
                    : rgb;
        }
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
