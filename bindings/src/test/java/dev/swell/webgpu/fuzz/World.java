package dev.swell.webgpu.fuzz;

import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuObject;
import dev.swell.webgpu.GpuOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** Two devices, one with features and one without, and the objects that all fuzzing threads share. */
final class World implements AutoCloseable {
    private static final int KEPT_OF_A_KIND = 40;

    final List<Gpu> devices = new CopyOnWriteArrayList<>(List.of(open(0), open(1)));
    private final Map<Class<?>, List<GpuObject>> pools = new HashMap<>();

    /** Thrown when a step needs a kind of object that does not exist yet. */
    static final class NothingToPick extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static Gpu open(int index) {
        return index == 0 ? Gpu.open(new GpuOptions().optionalFeatures(Feature.values())) : Gpu.open();
    }

    void reopen(int index) {
        devices.set(index, open(index)).close();
    }

    /** Keeps an object, and closes a random other one if there are enough. */
    <T extends GpuObject> T keep(Dice dice, T object) {
        GpuObject dropped = null;
        synchronized (pools) {
            List<GpuObject> pool = pools.computeIfAbsent(object.getClass(), kind -> new ArrayList<>());
            if (pool.size() < KEPT_OF_A_KIND) {
                pool.add(object);
            } else {
                dropped = pool.set(dice.below(pool.size()), object);
            }
        }
        if (dropped != null) {
            dropped.close();
        }
        return object;
    }

    /** Returns an open object of {@code gpu} that fits or, if the dice are wild, any object of the kind. */
    <T extends GpuObject> T pick(Dice dice, Gpu gpu, Class<T> kind, Predicate<T> fits) {
        List<T> all;
        synchronized (pools) {
            all = pools.getOrDefault(kind, List.of()).stream().map(kind::cast).toList();
        }
        List<T> choices = dice.wild()
                ? all
                : all.stream()
                        .filter(one -> one.gpu().equals(gpu) && !one.isClosed() && fits.test(one))
                        .toList();
        if (choices.isEmpty()) {
            throw new NothingToPick();
        }
        return choices.get(dice.below(choices.size()));
    }

    @Override
    public void close() {
        devices.forEach(Gpu::close);
    }
}
