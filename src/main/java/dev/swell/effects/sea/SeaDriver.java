package dev.swell.effects.sea;

import dev.swell.host.Driver;
import dev.swell.host.Stage;
import org.jspecify.annotations.Nullable;

/** Makes the sea's world at the first frame, when there is water and there are settings, and then runs it. */
final class SeaDriver implements Driver {
    private @Nullable SeaWorld world;

    @Override
    public void update(Stage stage) {
        if (world == null) {
            world = new SeaWorld(stage);
        }
        world.update(stage);
    }
}
