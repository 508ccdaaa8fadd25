package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.Numbers;
import dev.swell.host.settings.Settings;
import dev.swell.water.SeaState;
import dev.swell.water.Sky;
import dev.swell.water.Water;
import dev.swell.water.Waves;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.Gpu;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The water of an effect that includes {@code <water>}. It outlives each playback, and is made when first needed. */
final class EffectWater implements AutoCloseable {
    /** What a shader's parameters say of the water, or else the defaults. */
    private record Asked(double wind, double sun, double clouds) {
        static Asked by(Settings settings) {
            return new Asked(
                    number(settings, "water_wind", 7, 0, 40),
                    number(settings, "water_sun", 20, -90, 90),
                    number(settings, "water_clouds", 0.4, 0, 1));
        }

        private static double number(Settings settings, String name, double otherwise, double least, double most) {
            return settings.has(name) ? Numbers.within(name, settings.number(name), least, most) : otherwise;
        }
    }

    private static final double SUN_BEARING = -0.35;

    private final Gpu gpu;
    private final boolean included;
    private @Nullable Water water;
    private @Nullable Asked applied;
    private @Nullable List<Vector3fc> firstColor;
    private double originX;
    private double originZ;

    EffectWater(Gpu gpu, Program program) {
        this.gpu = gpu;
        included = program.resources().contains(Resource.OfWater.UNIFORM);
    }

    boolean isIncluded() {
        return included;
    }

    /** Undoes all that a driver has done, for the next to start from. */
    void startOver() {
        applied = null;
        originX = 0;
        originZ = 0;
    }

    /** Returns the water, as the parameters had it when they last changed and the driver has left it since. */
    Water get(Settings settings) {
        if (!included) {
            throw new SwellException("only an effect that has '#include <water>' has water");
        }
        Asked asked = Asked.by(settings);
        if (water == null || !asked.equals(applied)) {
            apply(asked);
        }
        return Objects.requireNonNull(water);
    }

    private void apply(Asked asked) {
        // The wind blows toward -z, so that waves come at a camera that looks along +z.
        SeaState state = SeaState.wind(asked.wind).direction(Math.PI);
        if (water == null) {
            water = new Water(gpu, new Waves(state));
            firstColor = List.of(water.deepColor(), water.absorption());
        } else if (!water.waves().state().equals(state) || applied == null) {
            water.setWaves(new Waves(state));
        }
        if (applied == null) {
            water.wakes().reset();
            water.setLamps(List.of());
            water.setColor(Objects.requireNonNull(firstColor).getFirst(), firstColor.getLast());
        }
        water.setSky(Sky.daylight(Math.toRadians(asked.sun), SUN_BEARING, asked.clouds));
        applied = asked;
    }

    void setOrigin(double x, double z) {
        originX = x;
        originZ = z;
    }

    /** Returns what must run before any pass of a frame. */
    List<Job> jobs(Settings settings, double time) {
        if (!included) {
            return List.of();
        }
        Water ready = get(settings);
        if (ready.waves().seabed().isPresent()
                && !(settings.has("water_coast") && settings.number("water_coast") != 0)) {
            throw new SwellException("the waves have a seabed, so the effect needs '#param water_coast: bool = true'");
        }
        return List.of(new Job.Copy(commands -> ready.update(commands, time, originX, originZ)));
    }

    BindingResource binding(Resource.OfWater resource, Settings settings) {
        return Objects.requireNonNull(get(settings).bindings().get(resource.variable));
    }

    @Override
    public void close() {
        if (water != null) {
            water.close();
        }
    }
}
