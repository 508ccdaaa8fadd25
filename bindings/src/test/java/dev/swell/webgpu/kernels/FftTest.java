package dev.swell.webgpu.kernels;

import static dev.swell.webgpu.kernels.Models.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.support.GpuTest;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class FftTest extends GpuTest {
    /** The error's length over the signal's. Rounding to a float alone gives 2.5e-8. */
    private static final double TOLERANCE = 4e-7;

    /** Transforms the points at {@code first}, {@code first + stride} and so on, from the definition. */
    private static void transform(double[] points, int first, int stride, int length) {
        double[] cos = new double[length];
        double[] sin = new double[length];
        Arrays.setAll(cos, i -> Math.cos(-2 * Math.PI * i / length));
        Arrays.setAll(sin, i -> Math.sin(-2 * Math.PI * i / length));
        double[] sums = new double[2 * length];
        for (int k = 0; k < length; k++) {
            for (int j = 0; j < length; j++) {
                int at = 2 * (first + j * stride);
                int turn = j * k & (length - 1);
                sums[2 * k] += points[at] * cos[turn] - points[at + 1] * sin[turn];
                sums[2 * k + 1] += points[at] * sin[turn] + points[at + 1] * cos[turn];
            }
        }
        for (int k = 0; k < length; k++) {
            System.arraycopy(sums, 2 * k, points, 2 * (first + k * stride), 2);
        }
    }

    private static double error(float[] actual, double scale, double[] expected, int floats) {
        double wrong = 0;
        double all = 0;
        for (int i = 0; i < floats; i++) {
            wrong += Math.pow(actual[i] * scale - expected[i], 2);
            all += expected[i] * expected[i];
        }
        return Math.sqrt(wrong / all);
    }

    private static void check(Gpu device, int width, int height, int count) {
        int points = width * height;
        int floats = 2 * points * count;
        var random = new SplittableRandom(31L * width + height);
        var signals = new float[floats + 2];
        var before = new double[signals.length];
        for (int i = 0; i < signals.length; i++) {
            signals[i] = random.nextFloat(-1, 1);
            before[i] = signals[i];
        }
        double[] expected = before.clone();
        for (int row = 0; row < height * count; row++) {
            transform(expected, row * width, 1, width);
        }
        for (int column = 0; column < width * count; column++) {
            transform(expected, column / width * points + column % width, width, height);
        }
        try (var fft = new Fft(device, width, height);
                GpuBuffer buffer = device.createBuffer(signals)) {
            run(device, pass -> fft.forward(pass, buffer, count));
            assertThat(error(buffer.readFloats(), 1, expected, floats))
                    .as("%dx%d forward", width, height)
                    .isLessThan(TOLERANCE);
            run(device, pass -> fft.inverse(pass, buffer, count));
            float[] back = buffer.readFloats();
            assertThat(error(back, 1.0 / points, before, floats))
                    .as("%dx%d there and back", width, height)
                    .isLessThan(TOLERANCE);
            assertThat(back).endsWith(signals[floats], signals[floats + 1]);
        }
    }

    @Test
    void aFindingNamesTheLineOfTheKernelsOwnFile() {
        try (Gpu checked = Gpu.open(new GpuOptions().debug(true));
                var fft = new Fft(checked, 4, 1)) {
            checked.debugger().onMessage(_ -> {});
            GpuBuffer huge = checked.createBuffer(new float[] {3e38f, 0, 3e38f, 0, 3e38f, 0, 3e38f, 0});
            checked.submit(commands -> commands.computePass(pass -> fft.forward(pass, huge, 1)));
            assertThat(checked.debugger().findings()).isNotEmpty().allSatisfy(finding -> {
                assertThat(finding.file()).isEqualTo("/dev/swell/webgpu/kernels/fft.wgsl");
                String file = ShaderFile.InJar.of(Fft.class, finding.file()).read();
                assertThat(file.lines().toList().get(finding.line() - 1))
                        .contains(finding.text().replaceFirst("`(.*?)`.*", "$1"));
            });
        }
    }

    @Test
    void rowsOfOneTwoAndThreeStagesAgreeWithTheDefinition() {
        for (int length : new int[] {1, 2, 128, 1024}) {
            check(gpu, length, 1, length < 256 ? 131 : 3);
        }
    }

    @Test
    void soDoTwoDimensions() {
        check(gpu, 256, 256, 1);
        check(gpu, 8, 32, 5);
        check(gpu, 2, 4096, 1);
    }

    @Test
    void direct3dsKernelsAgreeWithTheUsualOnes() {
        for (int[] size : new int[][] {{512, 512}, {256, 1}}) {
            var random = new SplittableRandom(size[0]);
            var signals = new float[3 * 2 * size[0] * size[1]];
            for (int i = 0; i < signals.length; i++) {
                signals[i] = random.nextFloat(-1, 1);
            }
            try (var usual = new Fft(gpu, size[0], size[1], false);
                    var direct3d = new Fft(gpu, size[0], size[1], true);
                    GpuBuffer first = gpu.createBuffer(signals);
                    GpuBuffer second = gpu.createBuffer(signals)) {
                run(gpu, pass -> usual.inverse(pass, first, 3));
                run(gpu, pass -> direct3d.inverse(pass, second, 3));
                float[] result = first.readFloats();
                var expected = new double[result.length];
                Arrays.setAll(expected, i -> result[i]);
                assertThat(error(second.readFloats(), 1, expected, expected.length))
                        .as("%dx%d", size[0], size[1])
                        .isLessThan(TOLERANCE);
            }
        }
    }

    @Test
    void aBatchMayBeLargerThanABindingAndASignalMayNot() {
        try (Gpu small = Gpu.open(new GpuOptions()
                .limit(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE, 40_000)
                .limit(Limit.MAX_COMPUTE_WORKGROUP_STORAGE_SIZE, 16_384))) {
            check(small, 256, 1, 37);
            check(small, 4096, 1, 3);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new Fft(small, 128, 64))
                    .withMessageContainingAll("128x64", "maxStorageBufferBindingSize");
        }
    }

    @Test
    void cascadesInOneSubmitEachGiveTheirWaveAndCreateNothingOnceSteady() {
        var fft = new Fft(gpu, 8, 32);
        GpuBuffer[] cascades = {gpu.createBuffer(8 * 32 * 8), gpu.createBuffer(8 * 32 * 8)};
        long created = 0;
        for (int frame = 0; frame < 8; frame++) {
            created = frame == 4 ? gpu.objectsCreated() : created;
            for (int i = 0; i < 2; i++) {
                var spectrum = new float[8 * 32 * 2];
                spectrum[2 * (3 * 8 + i + 1)] = 1; // Three waves down, and one or two across.
                cascades[i].write(0, spectrum);
            }
            run(gpu, pass -> Arrays.stream(cascades).forEach(cascade -> fft.inverse(pass, cascade, 1)));
            for (int i = 0; i < 2; i++) {
                double phase = 2 * Math.PI * ((i + 1) * 5 / 8.0 + 3 * 7 / 32.0);
                assertThat(cascades[i].readFloats()[2 * (7 * 8 + 5) + 1])
                        .isCloseTo((float) Math.sin(phase), within(1e-6f));
            }
        }
        assertThat(gpu.objectsCreated()).isEqualTo(created);
    }

    @Test
    void mistakesAreRefusedByName() {
        for (int length : new int[] {0, -4, 100, 1 << 23, Integer.MIN_VALUE}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new Fft(gpu, length))
                    .withMessageContainingAll("power of two", "is " + length);
        }
        var fft = new Fft(gpu, 4);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run(gpu, pass -> fft.forward(pass, gpu.createBuffer(new float[20]), 3)))
                .withMessageContaining("holds 2 signals of 4 complex points");
    }
}
