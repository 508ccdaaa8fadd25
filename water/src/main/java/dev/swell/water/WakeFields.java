package dev.swell.water;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.Predicate;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The fields of drops and of hulls that one frame has, and where each lies on the sea and in the maps. */
final class WakeFields {
    /**
     * A square of water.
     *
     * @param x its middle
     * @param column where that middle is in its layer, in texels from the first one's centre
     */
    record Field(double x, double z, double halfSide, double cell, int layer, double column, double row) {}

    /** The struct {@code WaterWakes}. */
    record Uniform(Vector2dc middle, Vector2dc halfSize, Vector2dc focus, int plainest, List<FieldUniform> fields) {}

    record FieldUniform(Vector2dc middle, Vector2dc offset, double halfSide, double density, double level, int layer) {}

    static final int FIRST_LAYER = (int) Shaders.MAPS.constant("WATER_WAKES");
    static final int MOST_FIELDS = (int) Shaders.MAPS.constant("WATER_WAKE_FIELDS");
    static final int MOST_HULLS = MOST_FIELDS - DropField.LEVELS;

    /** The wakes of so many hulls are shaded by a spline. Among the wind's waves, the others do not need one. */
    private static final int PLAINEST_HULLS = 2;

    private static final int WIDEST_HULL_GRID = 256;
    private static final Vector2dc ZERO = new Vector2d();
    private static final FieldUniform UNUSED = new FieldUniform(ZERO, ZERO, 0, 0, 0, 0);

    final NavigableMap<Long, Slice> fallen;
    final List<DropField> drops;
    final List<HullWake> hulls;

    /** Those of the drops, and then those of the hulls. */
    final List<Field> all = new ArrayList<>();

    private final WaterFrame frame;

    WakeFields(WaterFrame frame, Predicate<HullWake> inView) {
        this.frame = frame;
        Wakes wakes = frame.wakes();
        int side = frame.quality().side;
        fallen = DropField.fallen(wakes.drops(), frame.seconds());
        drops = DropField.all(wakes, fallen, frame.seconds());
        hulls = plainest(frame, inView);
        for (DropField field : drops) {
            all.add(new Field(
                    wakes.focusX(),
                    wakes.focusZ(),
                    DropField.REACH * field.size(),
                    field.size() / side,
                    FIRST_LAYER + all.size(),
                    side * Numbers.fract(wakes.focusX() / field.size()),
                    side * Numbers.fract(wakes.focusZ() / field.size())));
        }
        int grid = hullGrid(side);
        int across = side / grid;
        for (int i = 0; i < hulls.size(); i++) {
            HullWake wake = hulls.get(i);
            int row = i / across;
            all.add(new Field(
                    wake.x(),
                    wake.z(),
                    wake.size() / 2,
                    wake.size() / grid,
                    FIRST_LAYER + drops.size() + row / across,
                    grid * (i % across + 0.5),
                    grid * (row % across + 0.5)));
        }
    }

    /** Returns the wakes that there is room for: those in view first, and of them the ones that look largest. */
    private static List<HullWake> plainest(WaterFrame frame, Predicate<HullWake> inView) {
        List<HullWake> all = new ArrayList<>();
        int grid = hullGrid(frame.quality().side);
        for (Track track : frame.wakes().tracks()) {
            for (List<Track.Pose> passage : track.passages(frame.seconds())) {
                HullWake.of(
                                track,
                                passage,
                                frame.seconds(),
                                grid,
                                frame.waves().state().depth())
                        .ifPresent(all::add);
            }
        }
        all.sort(Comparator.comparing((HullWake wake) -> !inView.test(wake))
                .thenComparingDouble(wake -> wake.remoteness(frame.originX(), frame.originZ())));
        return all.subList(0, Math.min(all.size(), MOST_HULLS));
    }

    /** Returns the cells along the side of a hull's field, in maps of a side. Several may share a layer. */
    static int hullGrid(int side) {
        return Math.min(side, WIDEST_HULL_GRID);
    }

    static int mostLayers(int side) {
        int across = side / hullGrid(side);
        return FIRST_LAYER + DropField.LEVELS + Math.ceilDiv(MOST_HULLS, across * across);
    }

    /** Returns how many layers of the maps this frame uses. */
    int layers() {
        return all.isEmpty() ? FIRST_LAYER : all.getLast().layer + 1;
    }

    /** Returns the metres by which the wakes may raise or lower the water. */
    double highest() {
        return Math.max(
                drops.stream().mapToDouble(DropField::highest).max().orElse(0),
                hulls.stream().mapToDouble(HullWake::highest).max().orElse(0));
    }

    Uniform uniform() {
        List<FieldUniform> fields = new ArrayList<>(Collections.nCopies(MOST_FIELDS, UNUSED));
        if (all.isEmpty()) {
            return new Uniform(ZERO, ZERO, ZERO, 0, fields);
        }
        int side = frame.quality().side;
        var bounds = new Bounds();
        for (int i = 0; i < all.size(); i++) {
            Field field = all.get(i);
            bounds.add(field.x, field.z, field.halfSide);
            fields.set(
                    i,
                    new FieldUniform(
                            fromOrigin(field.x, field.z),
                            new Vector2d(field.column + 0.5, field.row + 0.5).div(side),
                            field.halfSide,
                            1 / (side * field.cell),
                            -Math.log(field.cell) / Math.log(2),
                            field.layer));
        }
        return new Uniform(
                fromOrigin(bounds.x(), bounds.z()),
                new Vector2d(bounds.halfX(), bounds.halfZ()),
                fromOrigin(frame.wakes().focusX(), frame.wakes().focusZ()),
                drops.size() + PLAINEST_HULLS,
                fields);
    }

    private Vector2dc fromOrigin(double x, double z) {
        return new Vector2d(x - frame.originX(), z - frame.originZ());
    }
}
