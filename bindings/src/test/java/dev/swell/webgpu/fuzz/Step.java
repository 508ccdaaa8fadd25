package dev.swell.webgpu.fuzz;

import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuObject;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.QueryType;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureAspect;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureRegion;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.ValidationException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What one thread's steps share: its dice, the device in use, and the tally of outcomes. */
final class Step {
    static final TextureFormat COLOR = TextureFormat.RGBA8_UNORM;
    static final TextureFormat DEPTH = TextureFormat.DEPTH24_PLUS_STENCIL8;
    static final int SIDE = 8;

    final World world;
    final Dice dice;
    final Map<String, long[]> tally = new TreeMap<>();
    Gpu gpu;
    long calls;

    Step(World world, long seed) {
        this.world = world;
        dice = new Dice(seed);
        gpu = world.devices.getFirst();
    }

    /** Makes one counted call. A refusal is sometimes passed on, so that enclosing lambdas are left by exceptions. */
    void call(String name, Runnable call) {
        int outcome = 0;
        try {
            call.run();
        } catch (World.NothingToPick e) {
            return;
        } catch (ValidationException e) {
            outcome = 1;
            if (dice.oneIn(8)) {
                count(name, outcome);
                throw e;
            }
        }
        count(name, outcome);
    }

    private void count(String name, int outcome) {
        calls++;
        tally.computeIfAbsent(name, unused -> new long[2])[outcome]++;
    }

    <T extends GpuObject> T keep(T object) {
        return world.keep(dice, object);
    }

    <T extends GpuObject> T pick(Class<T> kind, Predicate<T> fits) {
        return world.pick(dice, gpu, kind, fits);
    }

    <T extends GpuObject> T labelled(Class<T> kind, String label) {
        return pick(kind, one -> one.label().equals(label));
    }

    GpuBuffer buffer(BufferUsage usage) {
        return pick(GpuBuffer.class, buffer -> buffer.usage().contains(usage) && buffer.size() >= 256);
    }

    /** Never a buffer of indirect arguments: arbitrary bytes there would be billions of valid, slow draws. */
    GpuBuffer writable(BufferUsage usage) {
        GpuBuffer buffer = buffer(usage);
        if (buffer.usage().contains(BufferUsage.INDIRECT)) {
            throw new World.NothingToPick();
        }
        return buffer;
    }

    QuerySet queries(QueryType type) {
        return pick(QuerySet.class, set -> set.type() == type);
    }

    TextureView view(TextureFormat format, int samples) {
        Predicate<Texture> fits = texture ->
                texture.label().equals("target") && texture.format() == format && texture.sampleCount() == samples;
        return dice.wild()
                ? pick(TextureView.class, view -> true)
                : pick(Texture.class, fits).view();
    }

    TextureRegion region(Texture texture) {
        TextureRegion region = texture.region();
        if (dice.oneIn(3)) {
            region = region.mipLevel(dice.number(dice.below(texture.mipLevelCount())));
        } else if (dice.oneIn(3)) {
            region = region.rectangle(dice.number(0), dice.number(0), dice.number(4), dice.number(4));
        }
        if (dice.oneIn(3)) {
            region = region.layers(dice.number(dice.below(texture.depthOrArrayLayers())), dice.number(1));
        }
        return region.aspect(
                dice.constant(texture.format().hasStencil() ? TextureAspect.STENCIL_ONLY : TextureAspect.ALL));
    }
}
