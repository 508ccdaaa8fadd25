package dev.swell.effects;

import dev.swell.host.Driver;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.TestGpu;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Reads numbers out of a built-in effect: its own shader and driver run, with a test's function as the picture. */
public final class Probe implements AutoCloseable {
    /** A pixel carries the top 24 bits of one float, so NaN arrives as NaN and others are good to 1 part in 30,000. */
    private static final String PICTURE = """
            #param channel: i32 = 0 in 0..3
            fn pixel(p: vec2f) -> vec4f {
                return unpack4x8unorm(bitcast<u32>(probe(p)[params.channel])).wzyx;
            }
            """;

    /** The four numbers at a pixel's centre. */
    public record Sample(double x, double y, double a, double b, double c, double d) {
        public double pixelsFrom(double otherX, double otherY) {
            return Math.hypot(x - otherX, y - otherY);
        }
    }

    private final Renderer renderer;

    /** Takes WGSL that defines {@code fn probe(p: vec2f) -> vec4f}. */
    public Probe(Path folder, String effect, Supplier<Driver> driver, String wgsl) {
        Effect probed =
                new EditedEffect(folder, effect).withPixel(PICTURE + wgsl).load();
        renderer = new Renderer(TestGpu.get(), Script.onOpenSea(probed).withDriver(driver));
    }

    public List<Sample> read(Frame frame, List<? extends InputEvent> events) {
        List<double[]> channels =
                IntStream.range(0, 4).mapToObj(i -> channel(i, frame, events)).toList();
        return IntStream.range(0, frame.width() * frame.height())
                .mapToObj(i -> new Sample(
                        i % frame.width() + 0.5,
                        Math.floorDiv(i, frame.width()) + 0.5,
                        channels.get(0)[i],
                        channels.get(1)[i],
                        channels.get(2)[i],
                        channels.get(3)[i]))
                .toList();
    }

    /** Returns one of the four numbers for each pixel, row by row. */
    public double[] channel(int channel, Frame frame, List<? extends InputEvent> events) {
        List<InputEvent> all = new ArrayList<>(events);
        all.add(Script.set("channel", channel));
        ByteBuffer pixels = ByteBuffer.wrap(renderer.pixels(frame.withInput(new Input(all))));
        return IntStream.range(0, frame.width() * frame.height())
                .mapToDouble(i -> Float.intBitsToFloat(pixels.getInt(4 * i) & ~0xff))
                .toArray();
    }

    /** Returns the pixel whose first number is least. */
    public Sample least(Frame frame, List<? extends InputEvent> events) {
        return read(frame, events).stream()
                .min(Comparator.comparingDouble(Sample::a))
                .orElseThrow();
    }

    @Override
    public void close() {
        renderer.close();
    }
}
