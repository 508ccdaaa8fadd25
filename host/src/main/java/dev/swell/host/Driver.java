package dev.swell.host;

/**
 * The Java side of an effect: what is worked out once a frame and not for each pixel.
 *
 * <p>A driver's time never runs backward and it sees each event once, in order. To draw an earlier frame the renderer
 * makes a new one. It may keep state, then, as long as the picture does not depend on how often it was updated.
 */
@FunctionalInterface
public interface Driver {
    /** Prepares the frame that the stage describes. */
    void update(Stage stage);
}
