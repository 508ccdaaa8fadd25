package dev.swell.window.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.canvas.CanvasEvent;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.inspect.Fields;
import dev.swell.host.internal.inspect.Look;
import dev.swell.host.internal.inspect.Sheet;
import dev.swell.host.internal.inspect.Subject;
import dev.swell.host.internal.inspect.Summary;
import dev.swell.host.internal.inspect.Texel;
import dev.swell.host.internal.inspect.TextureViewer;
import dev.swell.panel.Panel;
import dev.swell.webgpu.DebugMessage;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.ValidationException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows the picture, a texture or a buffer in the window, with the numbers and the printed lines under the pointer. */
final class Inspector implements AutoCloseable {
    static final String TAB = "Inspect";

    private final Map<Subject, TexturePage> texturePages = new HashMap<>();
    private final Map<Subject, BufferPage> bufferPages = new HashMap<>();
    private final PrintedLines printed = new PrintedLines();
    private Subject subject = Subject.PICTURE;
    private List<Map.Entry<String, String>> rows = List.of();
    private @Nullable TextureViewer viewer;
    private boolean on;

    // Where the pointer last was over the picture, in pixels.
    private int pointerX = -1;
    private int pointerY = -1;

    /** What the wheel has turned that has not yet come to a whole notch. */
    private double wheel;

    private boolean outOfDate;

    boolean isOn() {
        return on;
    }

    void toggle() {
        on = !on;
        rows = List.of();
    }

    /** Follows the pointer, and tells whether it has taken the event from the effect. */
    boolean handle(CanvasEvent event) {
        if (event instanceof CanvasEvent.PointerMove move) {
            pointerX = (int) Math.floor(move.x());
            pointerY = (int) Math.floor(move.y());
            outOfDate = true;
        } else if (event instanceof CanvasEvent.Wheel turn && on && subject.kind() == Subject.Kind.BUFFER) {
            wheel -= turn.dy();
            bufferPage().scroll((int) wheel);
            wheel %= 1;
            outOfDate = true;
            return true;
        }
        return false;
    }

    /** Tells whether a frame would show something new, even of a paused effect. */
    boolean wantsFrame() {
        return on && outOfDate;
    }

    void addControls(Panel panel, Effect effect) {
        panel.tab(TAB);
        List<Subject> all = Subject.all(effect);
        subject = panel.choice("show", all.contains(subject) ? subject : Subject.PICTURE, all);
        panel.resetTo(Subject.PICTURE);
        if (subject.kind() == Subject.Kind.BUFFER) {
            bufferPage().addControls(panel);
        } else {
            page(subject).addControls(panel);
        }
        for (Shortcut key : List.of(Shortcut.PAUSE, Shortcut.STEP, Shortcut.INSPECT)) {
            panel.key(key.label(), key == Shortcut.INSPECT ? "close the inspector" : key.purpose());
        }
        outOfDate = false;
    }

    private TexturePage page(Subject shown) {
        return texturePages.computeIfAbsent(shown, TexturePage::new);
    }

    private BufferPage bufferPage() {
        return bufferPages.computeIfAbsent(subject, _ -> new BufferPage());
    }

    /** Draws a frame, and shows what has been chosen of it on a target. A buffer is listed over the picture. */
    Submission draw(Renderer renderer, Frame frame, Texture target) {
        // A save may have changed the effect since the choice was made.
        subject = Subject.all(renderer.effect()).contains(subject) ? subject : Subject.PICTURE;
        boolean lists = subject.kind() == Subject.Kind.BUFFER;
        Optional<Texel> listened = lists
                ? Optional.of(new Texel(bufferPage().firstElement(), 0, 0))
                : page(subject).texelUnder(pointerX, pointerY, target);
        Texel at = listened.orElse(new Texel(-1, -1, 0));
        List<DebugMessage> lines =
                target.gpu().debugger().linesAt(at.x(), at.y(), () -> HOST.drawUnrounded(renderer, frame));
        printed.take(renderer.effect(), subject, at, frame.step(), lines);
        try {
            if (lists) {
                boolean first = bufferPage().isNew();
                rows = HOST.withBuffer(
                        renderer,
                        subject.name(),
                        (buffer, layout) -> bufferPage().read(subject.name(), new Fields(buffer, layout)));
                outOfDate |= first;
                return drawPlain(renderer, target);
            }
            return drawPage(subject.lastDrawn(renderer), listened, target);
        } catch (SwellException | ValidationException e) {
            // A driver has skipped its passes, or the adapter cannot copy it. The effect itself is sound.
            rows = List.of(Map.entry(subject.name(), ""), Map.entry(String.valueOf(e.getMessage()), ""));
            return drawPlain(renderer, target);
        }
    }

    private Submission drawPage(Texture texture, Optional<Texel> listened, Texture target) {
        TexturePage page = page(subject);
        boolean first = page.isNew();
        Sheet sheet = page.show(texture);
        Optional<Texel> pointed = page.texelUnder(pointerX, pointerY, target);
        Summary summary = viewer(target).summarise(sheet, page.range().look().channel());
        Look before = page.range().look();
        page.range().follow(summary);
        rows = page.rows(sheet, pointed, summary);
        // The controls and the pixel to listen to were chosen before this frame.
        outOfDate |= first || !pointed.equals(listened) || !page.range().look().equals(before);
        return viewer(target).draw(sheet, page.range().look(), pointed, summary.firstNan(), target);
    }

    private Submission drawPlain(Renderer renderer, Texture target) {
        return viewer(target)
                .draw(
                        Sheet.of(HOST.unroundedPicture(renderer), 0, false),
                        new Look(Look.COLORS, 0, 1),
                        Optional.empty(),
                        Optional.empty(),
                        target);
    }

    private TextureViewer viewer(Texture target) {
        if (viewer == null) {
            viewer = new TextureViewer(target.gpu());
        }
        return viewer;
    }

    /** Returns the lines of its table: a heading, the numbers, and what has been printed. */
    List<Map.Entry<String, String>> figures(String when) {
        List<Map.Entry<String, String>> all = new ArrayList<>(rows);
        if (!all.isEmpty()) {
            all.add(1, Map.entry("time", when));
            all.addAll(printed.rows());
        }
        return all;
    }

    @Override
    public void close() {
        if (viewer != null) {
            viewer.close();
        }
    }
}
