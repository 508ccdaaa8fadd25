package dev.swell.host.internal.media;

import static dev.swell.host.internal.media.SoundFile.RATE;

import java.nio.ShortBuffer;
import java.util.Map;
import java.util.TreeMap;

/**
 * Shows looping sound as Shadertoy does: a row of 512 frequencies up to 11 kHz, then a row of 512 samples. The numbers
 * are those of Web Audio's AnalyserNode with its defaults, asked 60 times a second.
 */
public final class SoundAnalyser {
    private static final int WIDTH = 512;
    private static final int WINDOW = 2048;
    private static final int STEP = RATE / 60;
    private static final double SMOOTHING = 0.8;
    private static final double QUIETEST_DECIBELS = -100;
    private static final double LOUDEST_DECIBELS = -30;

    /** The smoothing is summed over this many steps, so that a time needs no history. Older ones weigh under -70 dB. */
    private static final int REMEMBERED = 40;

    private final ShortBuffer samples;
    private final TreeMap<Long, double[]> spectra = new TreeMap<>();

    public SoundAnalyser(ShortBuffer samples) {
        this.samples = samples;
    }

    /** Returns the seconds from the sound's start that it has reached at a time. */
    public double playhead(double time) {
        return time % ((double) samples.capacity() / RATE);
    }

    public Pixels at(double time) {
        long step = (long) Math.floor(time * RATE / STEP + 1e-6);
        spectra.keySet().removeIf(known -> known > step || known <= step - REMEMBERED);
        for (long earlier = Math.max(0, step - REMEMBERED + 1); earlier <= step; earlier++) {
            spectra.computeIfAbsent(earlier, this::spectrum);
        }
        double[] smooth = new double[WIDTH];
        for (Map.Entry<Long, double[]> spectrum : spectra.entrySet()) {
            for (int bin = 0; bin < WIDTH; bin++) {
                smooth[bin] = SMOOTHING * smooth[bin] + (1 - SMOOTHING) * spectrum.getValue()[bin];
            }
        }
        return Pixels.of(WIDTH, 2, 1, (x, row) -> {
            double level = row == 0
                    ? 255 * (20 * Math.log10(smooth[x]) - QUIETEST_DECIBELS) / (LOUDEST_DECIBELS - QUIETEST_DECIBELS)
                    : 128 * (1 + sample(step, x));
            return ((int) Math.clamp(level, 0, 255) << 24) | 0xff;
        });
    }

    /** Returns a sample of the window that ends at a step. There is silence before the start. */
    private double sample(long step, int index) {
        long at = step * STEP - WINDOW + index;
        return at < 0 ? 0 : samples.get((int) (at % samples.capacity())) / 32768.0;
    }

    /** Returns the magnitudes of a Blackman window's Fourier transform. */
    private double[] spectrum(long step) {
        double[] real = new double[WINDOW];
        double[] imaginary = new double[WINDOW];
        for (int i = 0; i < WINDOW; i++) {
            double turn = Math.TAU * i / WINDOW;
            real[Integer.reverse(i) >>> Integer.numberOfLeadingZeros(WINDOW - 1)] =
                    sample(step, i) * (0.42 - 0.5 * Math.cos(turn) + 0.08 * Math.cos(2 * turn));
        }
        for (int half = 1; half < WINDOW; half *= 2) {
            for (int k = 0; k < half; k++) {
                double cos = Math.cos(Math.PI * k / half);
                double sin = -Math.sin(Math.PI * k / half);
                for (int a = k, b = k + half; b < WINDOW; a += 2 * half, b += 2 * half) {
                    double x = real[b] * cos - imaginary[b] * sin;
                    double y = real[b] * sin + imaginary[b] * cos;
                    real[b] = real[a] - x;
                    imaginary[b] = imaginary[a] - y;
                    real[a] += x;
                    imaginary[a] += y;
                }
            }
        }
        double[] magnitudes = new double[WIDTH];
        for (int bin = 0; bin < WIDTH; bin++) {
            magnitudes[bin] = Math.hypot(real[bin], imaginary[bin]) / WINDOW;
        }
        return magnitudes;
    }
}
