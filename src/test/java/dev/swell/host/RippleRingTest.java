package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.input.Button;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class RippleRingTest {
    private static final Settings NONE = Settings.defaults(List.of());

    private final RippleRing ring = new RippleRing();

    private void accept(InputEvent event) {
        ring.accept(event, _ -> NONE);
    }

    private int uploaded(double time) {
        AtomicInteger bytes = new AtomicInteger();
        ring.select(time, 10, NONE);
        ring.upload(time, (_, data) -> bytes.addAndGet(data.remaining()));
        return bytes.get() / RippleRing.BYTES_PER_RIPPLE;
    }

    @Test
    void aClickIsStrongAndADragIsWeakAndThrottled() {
        accept(new InputEvent.Move(0, 0.1, 0.1));
        accept(new InputEvent.Press(1, 0.25, 0.25, Button.LEFT));
        for (int millis = 10; millis <= 110; millis += 10) {
            accept(new InputEvent.Move(1 + millis / 1000.0, 0.5, 0.5));
        }
        accept(new InputEvent.Move(1.5, 1.2, 0.5));
        accept(new InputEvent.Release(2, 0.5, 0.5, Button.LEFT));
        accept(new InputEvent.Move(3, 0.5, 0.5));
        accept(new InputEvent.Press(3, 0.5, 0.5, Button.RIGHT));
        assertThat(ring.select(3, 10, NONE))
                .containsExactly(
                        new Ripple(0.25, 0.75, 1, 0.95),
                        new Ripple(0.5, 0.5, 1.01, 0.34),
                        new Ripple(0.5, 0.5, 1.06, 0.34),
                        new Ripple(0.5, 0.5, 1.11, 0.34));
    }

    @Test
    void onlyNewRipplesAreUploaded() {
        Ripple.spread(1000, 3).forEach(this::accept);
        assertThat(uploaded(3)).isEqualTo(1000);
        assertThat(uploaded(3.1)).isZero();
        accept(new Ripple(0, 0, 3.15, 1));
        assertThat(uploaded(3.2)).isEqualTo(1);
    }

    /** Replays the uploads into a copy of the GPU's ring, through wrap-arounds, epochs and changing limits. */
    @Test
    void theGpuAlwaysHoldsTheNewestLiveRipples() {
        Random random = new Random(3);
        ByteBuffer gpu = Plan.allocate(Ripple.MAX_ALIVE * RippleRing.BYTES_PER_RIPPLE);
        Settings declared = Settings.defaults(List.of(Parameter.declare("ripple_capacity: i32 = 1 in 1..65536", "")));
        List<Ripple> all = new ArrayList<>();
        double now = 0;
        for (int frame = 0; frame < 60; frame++) {
            for (int i = random.nextInt(9000); i > 0; i--) {
                now += random.nextDouble() / 1000;
                all.add(new Ripple(random.nextDouble(), 0.5, now, 1));
                accept(all.getLast());
            }
            double time = now;
            int capacity = List.of(1, 12, 5000, Ripple.MAX_ALIVE).get(random.nextInt(4));
            double lifetime = 50 * random.nextDouble();
            List<Ripple> expected = all.subList(Math.max(0, all.size() - capacity), all.size()).stream()
                    .filter(ripple -> time - ripple.birth() <= lifetime)
                    .toList();
            assertThat(ring.select(time, lifetime, declared.with("ripple_capacity", "" + capacity))
                            .equals(expected))
                    .isTrue();
            ring.upload(time, (offset, bytes) -> gpu.put((int) offset, bytes, 0, bytes.remaining()));
            double worst = 0;
            for (int i = 0; i < expected.size(); i++) {
                int at = (ring.firstSlot() + i) % Ripple.MAX_ALIVE * RippleRing.BYTES_PER_RIPPLE;
                double age = RippleRing.clock(time) - gpu.getFloat(at + 8);
                worst = Math.max(
                        worst, Math.abs(gpu.getFloat(at) - expected.get(i).x()));
                worst = Math.max(worst, Math.abs(age - (time - expected.get(i).birth())));
            }
            assertThat(worst).isLessThan(1e-5);
        }
    }
}
