package dev.swell.examples.host;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.webgpu.Gpu;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleFunction;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;

/** An effect as a Swing component. It draws on a thread of its own, so a slow frame never holds up the interface. */
@SuppressWarnings("serial")
public final class InSwing extends JComponent {
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    private final Effect effect;

    /** What the user has done, waiting to be given the time of the next frame. */
    private final Queue<DoubleFunction<InputEvent>> pending = new ConcurrentLinkedQueue<>();

    private volatile BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    private InSwing(Effect effect) {
        this.effect = effect;
        setPreferredSize(new Dimension(480, 270));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent click) {
                double x = (double) click.getX() / getWidth();
                double up = 1 - (double) click.getY() / getHeight();
                pending.add(time -> new Ripple(x, up, time, 1));
            }
        });
    }

    /** Draws until the component's window is disposed of. */
    private void play() {
        Input input = new Input();
        try (Gpu gpu = Renderer.openGpu();
                Renderer renderer = new Renderer(gpu, effect)) {
            renderer.setLive();
            for (long start = System.nanoTime(); isDisplayable(); ) {
                long now = System.nanoTime();
                double time = (now - start) / 1e9;
                while (!pending.isEmpty()) {
                    input.add(pending.remove().apply(time));
                }
                Frame frame = Frame.of(Math.max(1, getWidth()), Math.max(1, getHeight()));
                picture = renderer.image(frame.at(time).withInput(input));
                repaint();
                LockSupport.parkNanos(now + FRAME_NANOS - System.nanoTime());
            }
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.drawImage(picture, 0, 0, getWidth(), getHeight(), null);
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            InSwing view = new InSwing(Effect.load(InSwing.class, "rings.wgsl").with("tint", "#ff8000"));
            JSlider spacing = new JSlider(10, 80, 30);
            spacing.addChangeListener(_ -> {
                String value = String.valueOf(spacing.getValue());
                view.pending.add(time -> new InputEvent.Change(time, "spacing", value));
            });
            JFrame window = new JFrame("Swell in Swing");
            window.add(view);
            window.add(spacing, BorderLayout.SOUTH);
            window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            window.pack();
            window.setVisible(true);
            new Thread(view::play, "effect").start();
        });
    }
}
