package dev.swell.host.internal.ripples;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Settings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class LiveRipplesTest {
    private final Input input = new Input();
    private Settings settings = PARAMETERS.defaults(List.of());
    private final LiveRipples ripples = new LiveRipples(input, _ -> settings);
    private final RippleUploads uploads = new RippleUploads(ripples);

    private List<Ripple> select(double time, double lifetime) {
        ripples.advance(time);
        return ripples.select(lifetime);
    }

    private int uploaded(double time) {
        AtomicInteger bytes = new AtomicInteger();
        select(time, 10);
        uploads.reserve();
        uploads.upload((_, data) -> bytes.addAndGet(data.remaining()));
        return bytes.get() / RippleUploads.BYTES_PER_RIPPLE;
    }

    @Test
    void pastTheLimitTheOldestMakeWayAndTheRestKeepTheirNumbers() {
        int count = Ripple.MAX_ALIVE * 5 / 4;
        for (int number = 0; number < count; number++) {
            input.add(new Ripple(0.5, 0.5, number * 1e-6, 1));
        }
        List<Ripple> live = select(2, 10);
        assertThat(live.size()).isEqualTo(Ripple.MAX_ALIVE);
        assertThat(ripples.firstNumber()).isEqualTo(count - Ripple.MAX_ALIVE);
        assertThat(live.getFirst().birth()).isEqualTo((count - Ripple.MAX_ALIVE) * 1e-6);
    }

    @Test
    void theTimelineIsReadOnlyWhenAskedAndThenMissesNothing() {
        LiveRipples unasked = new LiveRipples(input, _ -> {
            throw new AssertionError("the click was looked at");
        });
        input.add(new InputEvent.Press(1, 0.5, 0.5, Button.LEFT));
        unasked.advance(2);
        ripples.advance(2);
        ripples.advance(3);
        assertThat(ripples.live()).containsExactly(new Ripple(0.5, 0.5, 1, 0.95));
    }

    @Test
    void theBufferGrowsWithTheLiveRipplesAndNotWithThoseBorn() {
        for (int second = 0; second < 50; second++) {
            Ripple.spread(100, 2.0 * second).forEach(input::add);
            select(2.0 * second, 2);
            assertThat(uploads.reserve()).isEqualTo(256 * RippleUploads.BYTES_PER_RIPPLE);
        }
        Ripple.spread(3000, 100).forEach(input::add);
        select(100, 2);
        assertThat(uploads.reserve()).isEqualTo(4096 * RippleUploads.BYTES_PER_RIPPLE);
    }

    @Test
    void aClickIsStrongAndADragIsWeakAndThrottled() {
        input.add(new InputEvent.Move(0, 0.1, 0.1));
        input.add(new InputEvent.Press(1, 0.25, 0.25, Button.LEFT));
        for (int millis = 10; millis <= 110; millis += 10) {
            input.add(new InputEvent.Move(1 + millis / 1000.0, 0.5, 0.5));
        }
        input.add(new InputEvent.Move(1.5, 1.2, 0.5));
        input.add(new InputEvent.Release(2, 0.5, 0.5, Button.LEFT));
        input.add(new InputEvent.Move(3, 0.5, 0.5));
        input.add(new InputEvent.Press(3, 0.5, 0.5, Button.RIGHT));
        assertThat(select(3, 10))
                .containsExactly(
                        new Ripple(0.25, 0.75, 1, 0.95),
                        new Ripple(0.5, 0.5, 1.01, 0.34),
                        new Ripple(0.5, 0.5, 1.06, 0.34),
                        new Ripple(0.5, 0.5, 1.11, 0.34));
    }

    @Test
    void onlyNewRipplesAreUploaded() {
        Ripple.spread(1000, 3).forEach(input::add);
        assertThat(uploaded(3)).isEqualTo(1000);
        assertThat(uploaded(3.1)).isZero();
        input.add(new Ripple(0, 0, 3.15, 1));
        assertThat(uploaded(3.2)).isEqualTo(1);
    }

    /** Replays the uploads into a copy of the GPU's ring, through growth, wrap-arounds, epochs and changing limits. */
    @Test
    void theGpuAlwaysHoldsTheNewestLiveRipples() {
        Random random = new Random(3);
        ByteBuffer held = ByteBuffer.allocate(0);
        settings = PARAMETERS.defaults(List.of(PARAMETERS.declare("ripple_capacity: i32 = 1 in 1..65536", "")));
        List<Ripple> all = new ArrayList<>();
        double now = 0;
        for (int frame = 0; frame < 60; frame++) {
            for (int i = random.nextInt(9000); i > 0; i--) {
                now += random.nextDouble() / 1000;
                all.add(new Ripple(random.nextDouble(), 0.5, now, 1));
                input.add(all.getLast());
            }
            double time = now;
            int capacity = List.of(1, 12, 5000, 65_536).get(random.nextInt(4));
            double lifetime = 50 * random.nextDouble();
            List<Ripple> expected = all.subList(Math.max(0, all.size() - capacity), all.size()).stream()
                    .filter(ripple -> time - ripple.birth() <= lifetime)
                    .toList();
            settings = settings.with("ripple_capacity", "" + capacity);
            assertThat(select(time, lifetime).equals(expected)).isTrue();
            int size = (int) uploads.reserve();
            ByteBuffer gpu =
                    size == held.capacity() ? held : ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
            held = gpu;
            uploads.upload((offset, bytes) -> gpu.put(offset.intValue(), bytes, 0, bytes.remaining()));
            double worst = 0;
            for (int i = 0; i < expected.size(); i++) {
                int at = (int) ((ripples.firstNumber() + i) * RippleUploads.BYTES_PER_RIPPLE % size);
                double age = RippleUploads.clock(time) - gpu.getFloat(at + 8);
                worst = Math.max(
                        worst, Math.abs(gpu.getFloat(at) - expected.get(i).x()));
                worst = Math.max(worst, Math.abs(age - (time - expected.get(i).birth())));
            }
            assertThat(worst).isLessThan(1e-5);
        }
    }
}
