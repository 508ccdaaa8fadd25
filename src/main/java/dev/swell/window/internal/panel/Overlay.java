package dev.swell.window.internal.panel;

import dev.swell.host.input.InputEvent;
import dev.swell.webgpu.Texture;
import dev.swell.window.internal.panel.Fonts.Face;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The panel and the messages, over the picture. It holds nothing native until it first has something to show. */
public final class Overlay implements AutoCloseable {
    private static final float MAX_NOTICE_WIDTH = 640;
    private static final float MAX_ERROR_WIDTH = 1000;
    private static final int MOST_NOTICE_LINES = 6;
    private static final int MOST_ERROR_LINES = 16;

    /** Past this the glyphs would outgrow their texture. */
    private static final float MAX_SCALE = 4;

    private final Panel panel;
    private final Deque<InputEvent> pointer = new ArrayDeque<>();
    private boolean showsPanel;
    private @Nullable Ui ui;
    private Box area = new Box(0, 0, 0, 0);

    /** Makes an overlay that reports a parameter's name and new value when the user changes it. */
    public Overlay(boolean showsPanel, BiConsumer<String, String> change) {
        this.showsPanel = showsPanel;
        panel = new Panel(change);
    }

    /** Shows or hides the panel. */
    public void togglePanel() {
        showsPanel = !showsPanel;
    }

    /** Shows the panel's keys, or its settings if the keys are in sight. */
    public void toggleKeys() {
        panel.showKeys(!showsPanel || !panel.showsKeys());
        showsPanel = true;
    }

    /** Tells whether the panel lies at a position, given as shares of the window's sides. */
    public boolean covers(double x, double y) {
        return showsPanel && panel.bounds().contains((float) x * area.width(), (float) y * area.height());
    }

    /** Queues a pointer event for {@link #react}. Its time does not matter. */
    public void offer(InputEvent event) {
        if (event instanceof InputEvent.Move && pointer.peekLast() instanceof InputEvent.Move) {
            pointer.removeLast();
        }
        pointer.add(event);
    }

    /** Works the controls with the queued events, one at a time, so that a slow frame loses no click. */
    public void react(Supplier<OverlayContent> view) {
        Ui current = ui;
        while (current != null && !pointer.isEmpty()) {
            current.pass(area, pointer.removeFirst(), () -> layOut(current, view.get()));
        }
        pointer.clear();
    }

    /** Draws over a texture, whose format must be the same each time. */
    public void draw(Texture target, float displayScale, OverlayContent view) {
        if (!showsPanel
                && view.passes().isEmpty()
                && view.notice().isEmpty()
                && view.error().isEmpty()) {
            return;
        }
        float scale = Math.clamp(displayScale, 1, MAX_SCALE);
        if (ui == null || ui.scale() != scale) {
            close();
            ui = new Ui(target.gpu(), target.format(), scale);
        }
        Ui current = ui;
        area = new Box(0, 0, target.width() / scale, target.height() / scale);
        current.pass(area, null, () -> layOut(current, view));
        current.paint(target);
    }

    private void layOut(Ui current, OverlayContent view) {
        if (showsPanel) {
            panel.layOut(current, area, view);
        }
        // Messages keep clear of the panel, unless that leaves them less room than it has.
        float edge = showsPanel ? panel.bounds().x() + panel.bounds().width() : 0;
        Box free = area.right(area.width() > 2 * edge ? area.width() - edge : area.width())
                .inset(Theme.MARGIN, Theme.MARGIN);
        int lines = Math.clamp((int) (free.height() / Theme.LINE) - 1, 1, MOST_ERROR_LINES);
        DrawList drawList = current.drawList();
        TableCard.draw(drawList, free, view.passes());
        float width = Math.min(free.width(), MAX_ERROR_WIDTH);
        int columns = (int) ((width - 2 * Theme.PADDING) / drawList.width(Face.CODE, "m")) - 1;
        Card error = new Card(drawList, Face.CODE, Excerpt.narrow(view.error(), columns), width, lines);
        float bottom = free.y() + free.height() - error.height();
        error.draw(free.x(), bottom, Theme.ERROR_GLASS, Theme.ERROR_TEXT);

        Card notice = new Card(
                drawList, Face.BODY, view.notice(), Math.min(free.width(), MAX_NOTICE_WIDTH), MOST_NOTICE_LINES);
        notice.draw(
                Math.max(free.x(), (area.width() - notice.width()) / 2),
                bottom - notice.height() - Theme.MARGIN,
                Theme.GLASS,
                Theme.TEXT);
    }

    @Override
    public void close() {
        if (ui != null) {
            ui.close();
            ui = null;
        }
    }
}
