package dev.swell.panel;

import static java.util.Objects.requireNonNull;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasFrame;
import dev.swell.panel.Control.Kind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Text and controls over a canvas's picture. In each frame, say what the panel holds, and then {@link #draw} it.
 *
 * {@snippet :
 * try (Panel panel = new Panel(canvas)) {
 *     canvas.onEvent(panel::handle);
 *     canvas.run(frame -> {
 *         speed = panel.slider("speed", speed, 0, 10);
 *         drawScene(frame, speed);
 *         panel.draw(frame);
 *     });
 * }
 * }
 *
 * <p>The values are yours. A control returns the one that you give it, unless the user has changed it since the last
 * frame. It is known from frame to frame by its label, and among those of one label by its order.
 *
 * <p>Make a panel on the canvas's thread. Any thread may then use it, but only one at a time.
 */
public final class Panel implements AutoCloseable {
    /** Past this the glyphs would outgrow their texture. */
    private static final float MAX_SCALE = 4;

    private final Canvas canvas;
    private final MainCard card = new MainCard();
    private final PointerOwner pointer = new PointerOwner(this::covers);
    private Content next = new Content();
    private Content shown = new Content();
    private double displayScale;
    private Box area = new Box(0, 0, 0, 0);
    private boolean visible = true;
    private boolean closed;

    /** Nothing native is made until there is something to show. */
    private @Nullable Ui ui;

    /** Makes an empty panel. Give it the canvas's events with {@link #handle}, and close it before the canvas. */
    public Panel(Canvas canvas) {
        this.canvas = canvas;
        displayScale = canvas.displayScale();
    }

    /**
     * Works the controls with an event, at once, so that a slow frame loses no click. Give it every event.
     *
     * @return whether the panel has taken the event, which the rest of the program should then pass over. It takes the
     *     pointer's while it {@linkplain #hasPointer has the pointer}. None of its controls takes a key
     */
    public synchronized boolean handle(CanvasEvent event) {
        if (event instanceof CanvasEvent.Resize resize) {
            displayScale = resize.displayScale();
        }
        boolean had = pointer.isPanel();
        boolean taken = pointer.follow(event);
        if (taken) {
            react(event);
        }
        if (had && !pointer.isPanel()) {
            react(new CanvasEvent.PointerLeave());
        }
        return taken;
    }

    private void react(CanvasEvent event) {
        Ui current = ui;
        if (current != null) {
            current.pass(area, event, () -> layOutCard(current));
            canvas.requestFrame();
        }
    }

    /** {@return whether the pointer is over the panel, or in a drag that began on it} */
    public boolean hasPointer() {
        return pointer.isPanel();
    }

    private boolean covers(double x, double y) {
        return ui != null && hasCard() && card.bounds().contains((float) x / ui.scale, (float) y / ui.scale);
    }

    /** Heads the panel with a name, and at its right a status, which may be empty. */
    public void title(String name, String status) {
        next.title = requireNonNull(name);
        next.status = requireNonNull(status);
    }

    /** Adds a text, wrapped to the panel's width. It is cut after 40 lines. */
    public void text(String text) {
        next.add(new Row.Text(requireNonNull(text)));
    }

    /** Adds a line of help: the name of a key, and what it does. */
    public void key(String key, String purpose) {
        next.add(new Row.Key(requireNonNull(key), requireNonNull(purpose)));
    }

    /**
     * Adds a bar for each of the last values that fit, such as frame times.
     *
     * @param leastTop what the graph's top stands for, unless a bar needs more
     */
    public void graph(List<Double> values, double leastTop) {
        next.add(new Row.Graph(List.copyOf(values), leastTop));
    }

    /**
     * Adds a slider, and returns its value. A positive range whose ends are 100 times apart is laid out by ratio.
     *
     * @throws IllegalArgumentException if the range is empty or not finite
     */
    public double slider(String label, double value, double min, double max) {
        return (Double) exchange(ranged(Kind.SLIDER, label, value, min, max), value);
    }

    /** Adds a {@linkplain #slider(String, double, double, double) slider} of whole numbers, and returns its value. */
    public int slider(String label, int value, int min, int max) {
        return (Integer) exchange(ranged(Kind.WHOLE_SLIDER, label, value, min, max), value);
    }

    private Control ranged(Kind kind, String label, Object value, double min, double max) {
        if (!(min <= max && Double.isFinite(max - min))) {
            throw new IllegalArgumentException("the slider '" + label + "' cannot go from " + min + " to " + max);
        }
        Control control = control(kind, label, value);
        control.min = min;
        control.max = max;
        return control;
    }

    /** Adds a switch, and returns whether it is on. */
    public boolean toggle(String label, boolean on) {
        return (Boolean) exchange(control(Kind.TOGGLE, label, on), on);
    }

    /** Adds a choice among options, each shown as its {@code toString}, and returns the chosen one. */
    public <T> T choice(String label, T chosen, List<? extends T> options) {
        Control control = control(Kind.CHOICE, label, chosen);
        control.options = List.copyOf(options);
        int index = options.indexOf(exchange(control, chosen));
        return index < 0 ? chosen : options.get(index);
    }

    /** Adds a colour, as 0xRRGGBB in sRGB, and returns it. The top byte is left as it is. */
    public int color(String label, int rgb) {
        return (Integer) exchange(control(Kind.COLOR, label, rgb), rgb);
    }

    private Control control(Kind kind, String label, Object value) {
        return next.add(kind, requireNonNull(label), requireNonNull(value), shown);
    }

    private Object exchange(Control control, Object value) {
        if (control.isEdited()) {
            canvas.requestFrame(); // for what the program makes of the change
        }
        return control.exchange(value);
    }

    /** Gives the control just added a text that shows while the pointer is over it. */
    public void hint(String text) {
        next.lastControl().hint = requireNonNull(text);
    }

    /**
     * Gives the control just added the value that a right click brings back, in place of its first one.
     *
     * @throws IllegalArgumentException if the control cannot have that value
     */
    public void resetTo(Object value) {
        Control control = next.lastControl();
        Object usual = control.id.kind() == Kind.SLIDER && value instanceof Number n ? (Object) n.doubleValue() : value;
        if (!control.allows(usual)) {
            throw new IllegalArgumentException("'" + control.id.label() + "' cannot be reset to " + value);
        }
        control.usual = usual;
    }

    /**
     * Starts a tab, which holds what is added up to the next one. What comes before the first tab stays in sight above
     * them all. Add every tab's controls in every frame, whichever is shown.
     */
    public void tab(String name) {
        next.startTab(requireNonNull(name));
    }

    /** {@return the name of the tab in front} It is empty if the last frame had none. */
    public String shownTab() {
        return card.tab(shown);
    }

    /** Brings a tab to the front. While there is none of that name, the first is there. */
    public void showTab(String name) {
        card.showTab(requireNonNull(name));
        canvas.requestFrame();
    }

    /** {@return whether the title, the text and the controls are drawn} They are at first. */
    public boolean isVisible() {
        return visible;
    }

    /** Shows or hides the title, the text and the controls. The figures, the notice and the error stay. */
    public synchronized void setVisible(boolean visible) {
        this.visible = visible;
        if (!visible) {
            handle(new CanvasEvent.PointerLeave());
        }
        canvas.requestFrame();
    }

    /** Adds a line to a table at the top right. The first line heads the others. */
    public void figure(String label, String value) {
        next.figures.add(Map.entry(label, value));
    }

    /** Shows a message of up to 6 lines at the bottom. An empty one shows nothing. */
    public void notice(String text) {
        next.notice = requireNonNull(text);
    }

    /**
     * Shows an error of up to 16 lines at the bottom, in red and in a font for code. With none, the panel shows the
     * canvas's {@link Canvas#shaderError}.
     */
    public void error(String text) {
        next.error = requireNonNull(text);
    }

    /** Draws over the frame all that was added since the last call, and submits that. Call it after your own passes. */
    public synchronized void draw(CanvasFrame frame) {
        if (closed) {
            throw new IllegalStateException("the panel is closed");
        }
        next.error = next.error.isEmpty() ? canvas.shaderError() : next.error;
        shown = next;
        next = new Content();
        if (!hasCard() && !shown.hasMessages()) {
            return;
        }
        float scale = Math.clamp((float) displayScale, 1, MAX_SCALE);
        if (ui == null || ui.scale != scale) {
            release();
            ui = new Ui(frame.texture().gpu(), frame.texture().format(), scale);
        }
        Ui current = ui;
        area = new Box(0, 0, frame.width() / scale, frame.height() / scale);
        current.pass(area, null, () -> {
            layOutCard(current);
            float edge = hasCard() ? card.bounds().x() + card.bounds().width() : 0;
            MessageCards.draw(current.drawList, area, edge, shown, box -> pointer.isIn(box, scale));
        });
        current.paint(frame.texture());
    }

    private boolean hasCard() {
        return visible && shown.hasCard();
    }

    private void layOutCard(Ui current) {
        if (hasCard()) {
            card.layOut(current, area, shown);
        }
    }

    private void release() {
        if (ui != null) {
            ui.close();
            ui = null;
        }
    }

    /** Frees the fonts and the GPU's objects. The panel then takes no event. Closing again does nothing. */
    @Override
    public synchronized void close() {
        closed = true;
        release();
    }
}
