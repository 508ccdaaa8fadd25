package dev.swell.host.internal;

import dev.swell.host.settings.Settings;
import java.util.List;

/** A size or a count as a shader declares it, which may depend on its parameters. */
public interface Sizing {
    /** Works it out for some settings. */
    Extent with(Settings settings);

    /** Tells whether it has a third side that can be more than 1. */
    boolean hasDepth();

    /** Returns the names of the parameters that it depends on. */
    default List<String> parameters() {
        return List.of();
    }
}
