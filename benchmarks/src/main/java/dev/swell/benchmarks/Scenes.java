package dev.swell.benchmarks;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import java.nio.file.Path;
import java.util.Objects;

/** What the benchmarks draw, by the names that result files know them by. */
final class Scenes {
    static final String ORIGINAL = "original";
    static final String DIRECT = "ripple method=direct";

    /** Ends the name of a scene whose ripples are born and die, as with {@code swell bench --rain}. */
    static final String RAIN = " --rain";

    private Scenes() {}

    /** Returns where the original ocean is expected. It is someone else's work, and so not in the project. */
    static Path originalFile() {
        return Path.of(Objects.toString(System.getenv("SWELL_REFERENCE"), "../shared/reference"), "ocean.wgsl");
    }

    /** Loads "original", or a built-in effect followed by any settings, as in "ocean noise=classic". */
    static Effect load(String scene) {
        if (scene.equals(ORIGINAL)) {
            return Effect.load(originalFile());
        }
        String[] words = scene.replace(RAIN, "").split("[ =]", -1);
        Effect effect = Effects.load(words[0]);
        if (words[0].equals("sea")) {
            // In result files that name means the open sea.
            effect = effect.with("preset", "golden");
        }
        for (int i = 1; i < words.length; i += 2) {
            effect = effect.with(words[i], words[i + 1]);
        }
        return effect;
    }
}
