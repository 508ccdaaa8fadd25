package dev.swell.water;

import dev.swell.webgpu.GpuObject;
import java.util.ArrayList;
import java.util.List;

/** GPU objects that are closed together. */
final class ObjectScope implements AutoCloseable {
    private final List<GpuObject> objects = new ArrayList<>();

    synchronized <T extends GpuObject> T add(T object) {
        objects.add(object);
        return object;
    }

    @Override
    public synchronized void close() {
        objects.reversed().forEach(GpuObject::close);
        objects.clear();
    }
}
