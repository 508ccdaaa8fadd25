package dev.swell.examples.canvas;

import dev.swell.webgpu.Gpu;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** The triangle as a Swing component. It needs the library, and no canvas. */
@SuppressWarnings("serial")
public final class TriangleInSwing extends JComponent {
    private final OffscreenTriangle triangle = new OffscreenTriangle(Gpu.open());

    private TriangleInSwing() {}

    @Override
    protected void paintComponent(Graphics graphics) {
        double scale = ((Graphics2D) graphics).getTransform().getScaleX();
        int width = (int) Math.ceil(getWidth() * scale);
        int height = (int) Math.ceil(getHeight() * scale);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, triangle.draw(width, height));
        graphics.drawImage(image, 0, 0, getWidth(), getHeight(), null);
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame window = new JFrame("Triangle in Swing");
            window.add(new TriangleInSwing());
            window.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
            window.setSize(512, 384);
            window.setVisible(true);
        });
    }
}
