package dev.swell.examples.canvas;

import dev.swell.webgpu.Gpu;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/** The triangle in a JavaFX scene, drawn anew at each pulse. It needs the library, and no canvas. */
public final class TriangleInJavaFx extends AnimationTimer {
    private final OffscreenTriangle triangle = new OffscreenTriangle(Gpu.open());
    private final Stage stage = new Stage();
    private final ImageView view = new ImageView();
    private WritableImage image = new WritableImage(1, 1);

    private TriangleInJavaFx() {
        Scene scene = new Scene(new Group(view), 512, 384, Color.BLACK);
        view.fitWidthProperty().bind(scene.widthProperty());
        view.fitHeightProperty().bind(scene.heightProperty());
        stage.setTitle("Triangle in JavaFX");
        stage.setScene(scene);
        stage.show();
    }

    @Override
    public void handle(long nanos) {
        int width = (int) Math.max(1, view.getFitWidth() * stage.getOutputScaleX());
        int height = (int) Math.max(1, view.getFitHeight() * stage.getOutputScaleY());
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
            view.setImage(image);
        }
        int[] pixels = triangle.draw(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
    }

    public static void main(String[] args) {
        Platform.startup(() -> new TriangleInJavaFx().start());
    }
}
