package dev.swell.water;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Limit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A sea on the GPU. {@link #draw} adds it to a raster scene. For shading of your own, call {@link #update} and use
 * {@link #wgsl} with {@link #bindings}. Both record into your encoder, and neither submits it.
 *
 * <p>A frame depends only on its time, the waves, the sky and what {@link #wakes} has been told, and not on the frames
 * before it. Time may run backward.
 *
 * <p>Any thread may call it, and all see the same settings. But it has one set of maps, so once a thread has recorded a
 * frame, another's is refused until that one has been submitted.
 *
 * {@snippet :
 * Water water = new Water(gpu, new Waves(SeaState.beaufort(5)));
 * gpu.submit(commands -> {
 *     drawMyScene(commands, color, depth);
 *     water.draw(commands, new Scene(view, projection, color, depth), seconds);
 * });
 * }
 */
public final class Water implements AutoCloseable {
    /** How finely the water is drawn. Each level has the same waves, down to those of about 14 cm. */
    public enum Quality {
        /** Maps of 128 texels a side and the least work for a pixel, for a weak GPU or a CPU that stands in for one. */
        LOW(128, 32, 1, 6),
        /** Maps of 256 texels, for a GPU that shares the CPU's memory. */
        MEDIUM(256, 64, 4, 12),
        /** Maps of 512 texels, the sharpest distance and the finest reflections. */
        HIGH(512, 96, 8, 28);

        final int side;

        /** The cells from the middle of a ring of the mesh to its edge. */
        final int halfRing;

        final int anisotropy;

        /** The most steps of a pixel's search for what it mirrors. */
        final int mirrorSteps;

        Quality(int side, int halfRing, int anisotropy, int mirrorSteps) {
            this.side = side;
            this.halfRing = halfRing;
            this.anisotropy = anisotropy;
            this.mirrorSteps = mirrorSteps;
        }

        private boolean fits(Gpu gpu) {
            long bytes = Math.min(gpu.limit(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE), gpu.limit(Limit.MAX_BUFFER_SIZE));
            return side <= gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D) && DropKernels.spectraBytes(side) <= bytes;
        }
    }

    private record Update(WaterFrame frame, Matrix3dc toPixel, double eyeY, WaterUniform uniform) {}

    private static final System.Logger LOG = System.getLogger("dev.swell.water");
    private static final double LATEST = 1e12;

    private final Gpu gpu;
    private final Quality quality;
    private final WaterMaps maps;
    private final Wakes wakes;
    private volatile Waves waves;
    private volatile Sky sky = Sky.daylight(0.6, 0.5, 0.4);
    private volatile Vector3fc deep = new Vector3f(0.003f, 0.03f, 0.05f);
    private volatile Vector3fc absorption = new Vector3f(0.4f, 0.075f, 0.055f);
    private volatile List<Lamp> lamps = List.of();
    private @Nullable SceneRenderer renderer;

    /** The update that was recorded ahead of a scene's {@link #draw}, while the maps still hold it. */
    private volatile @Nullable Update ahead;

    /** The thread that recorded the last frame, and how many of its frames have not been submitted. */
    private @Nullable Thread recorder;

    private final AtomicInteger unsent = new AtomicInteger();

    /** Makes water of the quality that suits the kind of adapter. */
    public Water(Gpu gpu, Waves waves) {
        this(
                gpu,
                waves,
                switch (gpu.adapter().type()) {
                    case DISCRETE_GPU -> Quality.HIGH;
                    case CPU -> Quality.LOW;
                    default -> Quality.MEDIUM;
                });
    }

    /**
     * Makes water of a quality. A device whose limits are too small gets a lower one, which {@link #quality} tells, and
     * a warning goes to the {@link System.Logger} {@code dev.swell.water}.
     */
    public Water(Gpu gpu, Waves waves, Quality wanted) {
        this.gpu = gpu;
        this.waves = Objects.requireNonNull(waves, "waves");
        Quality fitting = wanted == Quality.HIGH && !wanted.fits(gpu) ? Quality.MEDIUM : wanted;
        quality = fitting.fits(gpu) ? fitting : Quality.LOW;
        if (quality != wanted) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "the limits of %s are too small for water of %s quality, so it is %s"
                            .formatted(gpu.adapter().name(), wanted, quality));
        }
        maps = new WaterMaps(gpu, quality);
        wakes = new Wakes(maps);
    }

    /**
     * {@return WGSL to put before your own shader} It declares the {@link #bindings} in a group, and the functions
     * that give the water's shape and light. All its names start with {@code water}, in some case.
     */
    public static String wgsl(int group) {
        return wgsl(group, true);
    }

    /** {@return the same for waves that never have a {@link Seabed}} It compiles sooner, and shows only the open sea. */
    public static String openSeaWgsl(int group) {
        return wgsl(group, false);
    }

    private static String wgsl(int group, boolean coast) {
        Numbers.within("the group", group, 0, 7, "");
        return Shaders.load("water")
                .append(Shaders.declarations(group, true, coast))
                .text();
    }

    /**
     * {@return what {@link #wgsl} declares, by name} They stay the same objects until this is closed or
     * given waves over another seabed. Bind them with
     * {@code water.bindings().forEach(pass::bind)}.
     */
    public Map<String, BindingResource> bindings() {
        synchronized (wakes) {
            return maps.bindings(waves.cache.seabed);
        }
    }

    /** {@return the quality in use} */
    public Quality quality() {
        return quality;
    }

    /** {@return the waves that are drawn} */
    public Waves waves() {
        return waves;
    }

    /** Draws other waves from now on. For a smooth change, give it {@code waves().toward(...)}. */
    public void setWaves(Waves waves) {
        this.waves = Objects.requireNonNull(waves, "waves");
    }

    /** {@return the sky} It starts as a fair afternoon. */
    public Sky sky() {
        return sky;
    }

    /** Sets the sky. */
    public void setSky(Sky sky) {
        this.sky = Objects.requireNonNull(sky, "sky");
    }

    /** {@return the lamps} There are none at first. */
    public List<Lamp> lamps() {
        return lamps;
    }

    /**
     * Sets the lamps that light the water, at most 32. The first scene that is drawn with any compiles their code, so
     * give them from the start. One whose light is zero costs nothing in a frame.
     */
    public void setLamps(List<Lamp> lamps) {
        Numbers.within("the count of lamps", lamps.size(), 0, Lighting.MOST_LAMPS, "");
        this.lamps = List.copyOf(lamps);
    }

    /**
     * Sets the water's colour, in linear red, green and blue.
     *
     * @param deep the share of the daylight that deep water sends back up; at first (0.003, 0.03, 0.05)
     * @param absorption what is lost in a metre, as an exponent; at first (0.4, 0.075, 0.055)
     */
    public void setColor(Vector3fc deep, Vector3fc absorption) {
        for (int i = 0; i < 3; i++) {
            Numbers.within("each part of deep", deep.get(i), 0, 1, "");
            Numbers.within("each part of absorption", absorption.get(i), 0, 100, "");
        }
        synchronized (wakes) {
            this.deep = new Vector3f(deep);
            this.absorption = new Vector3f(absorption);
        }
    }

    /** {@return the share of the daylight that deep water sends back up} */
    public Vector3f deepColor() {
        return new Vector3f(deep);
    }

    /** {@return what light loses in a metre, as an exponent} */
    public Vector3f absorption() {
        return new Vector3f(absorption);
    }

    /** {@return the drops, the rain and the hulls on this water} */
    public Wakes wakes() {
        return wakes;
    }

    /**
     * Records the work that brings the {@link #bindings} up to a time. Shaders then measure x and z from an origin. Keep
     * it near the eye, and their numbers stay small anywhere on the sea. Drops are finest around it too.
     */
    public void update(CommandEncoder commands, double seconds, double originX, double originZ) {
        var origin = new Vector3d(Numbers.finite("originX", originX), 0, Numbers.finite("originZ", originZ));
        synchronized (wakes) {
            record(commands, begin(commands, seconds, origin), origin, _ -> true);
        }
    }

    /**
     * Records the same work for a scene that is yet to be drawn, so that your own things can use the {@link #bindings}.
     * The origin is under the eye. A {@link #draw} of that view at that time then does not repeat it, so tell the
     * {@link #wakes} all that they should show first.
     */
    public void update(CommandEncoder commands, Scene scene, double seconds) {
        SceneCamera camera = new SceneCamera(scene);
        synchronized (wakes) {
            WaterFrame frame = begin(commands, seconds, camera.eye);
            ahead = new Update(frame, camera.toPixel, camera.eye.y(), record(commands, frame, camera));
            commands.ifDropped(() -> ahead = null);
        }
    }

    /**
     * Records the work that adds the water to a scene whose opaque things have been drawn. It writes depth too, and fills
     * the background with the sky unless that is a cube map. It includes an {@link #update}, whose origin is the eye.
     */
    public void draw(CommandEncoder commands, Scene scene, double seconds) {
        SceneCamera camera = new SceneCamera(scene);
        synchronized (wakes) {
            WaterFrame frame = begin(commands, seconds, camera.eye);
            Update done = ahead;
            ahead = null;
            WaterUniform uniform =
                    done != null && done.equals(new Update(frame, camera.toPixel, camera.eye.y(), done.uniform))
                            ? done.uniform
                            : record(commands, frame, camera);
            if (renderer == null) {
                renderer = new SceneRenderer(gpu, quality, maps::bindings);
            }
            renderer.record(commands, scene, camera, frame, uniform);
        }
    }

    /** The caller holds the lock of the wakes, which guards all that a frame reads and changes. */
    private WaterFrame begin(CommandEncoder commands, double seconds, Vector3dc origin) {
        requireTime(seconds);
        if (unsent.get() > 0 && !Thread.currentThread().equals(recorder)) {
            throw new IllegalStateException("another thread that shares this water has recorded a frame that it has not"
                    + " yet submitted; take turns, or give each thread a water of its own");
        }
        commands.whenEnded(unsent::decrementAndGet);
        recorder = Thread.currentThread();
        unsent.incrementAndGet();
        return new WaterFrame(quality, waves, wakes, sky, lamps, deep, absorption, seconds, origin.x(), origin.z());
    }

    private WaterUniform record(CommandEncoder commands, WaterFrame frame, SceneCamera camera) {
        Vector3dc eye = camera.eye;
        return record(
                commands,
                frame,
                camera.ahead(DropField.REACH * wakes.drops().size / 2),
                wake -> camera.sees(wake.x() - eye.x(), wake.z() - eye.z(), wake.size() / 2, wake.highest()));
    }

    private WaterUniform record(
            CommandEncoder commands, WaterFrame frame, Vector3dc focus, Predicate<HullWake> inView) {
        ahead = null;
        wakes.lookAt(focus.x(), focus.z());
        return maps.record(commands, frame, inView);
    }

    static double requireTime(double seconds) {
        return Numbers.within("the time", seconds, -LATEST, LATEST, "s");
    }

    /** Frees its GPU objects. Commands already recorded still run. */
    @Override
    public void close() {
        synchronized (wakes) {
            ahead = null;
            if (renderer != null) {
                renderer.close();
            }
            maps.close();
        }
    }
}
