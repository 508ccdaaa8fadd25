package dev.swell.water;

import dev.swell.webgpu.Texture;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleBinaryOperator;

/** The wakes' fields after they have been read back, as {@code water_wake} samples them. */
final class WakeHeights implements DoubleBinaryOperator {
    private static final int HEIGHT_CHANNEL = 2;

    private final List<WakeFields.Field> fields;
    private final int side;
    private final short[] halves;

    private WakeHeights(List<WakeFields.Field> fields, int side, short[] halves) {
        this.fields = fields;
        this.side = side;
        this.halves = halves;
    }

    static CompletableFuture<DoubleBinaryOperator> read(Texture maps, List<WakeFields.Field> fields) {
        if (fields.isEmpty()) {
            return CompletableFuture.completedFuture((_, _) -> 0);
        }
        int side = maps.width();
        int layers = fields.getLast().layer() + 1 - WakeFields.FIRST_LAYER;
        var halves = new short[4 * side * side * layers];
        return maps.region()
                .layers(WakeFields.FIRST_LAYER, layers)
                .readAsync(MemorySegment.ofArray(halves))
                .thenApply(_ -> new WakeHeights(fields, side, halves));
    }

    @Override
    public double applyAsDouble(double x, double z) {
        Numbers.finite("x", x);
        Numbers.finite("z", z);
        double sum = 0;
        for (WakeFields.Field field : fields) {
            if (Math.max(Math.abs(x - field.x()), Math.abs(z - field.z())) < field.halfSide()) {
                sum += heightAt(
                        field.layer() - WakeFields.FIRST_LAYER,
                        field.column() + (x - field.x()) / field.cell(),
                        field.row() + (z - field.z()) / field.cell());
            }
        }
        return sum;
    }

    private double heightAt(int layer, double u, double v) {
        double sum = 0;
        for (int row = (int) Math.floor(v) - 1; row <= v + 2; row++) {
            for (int column = (int) Math.floor(u) - 1; column <= u + 2; column++) {
                int texel = (layer * side + Math.floorMod(row, side)) * side + Math.floorMod(column, side);
                sum += spline(u - column) * spline(v - row) * Float.float16ToFloat(halves[4 * texel + HEIGHT_CHANNEL]);
            }
        }
        return sum;
    }

    private static double spline(double offset) {
        double t = Math.abs(offset);
        return t < 1 ? 2.0 / 3 + t * t * (t / 2 - 1) : Math.pow(2 - t, 3) / 6;
    }
}
