package dev.swell.effects.sea;

import dev.swell.host.Stage;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Has the passes of {@code survey.wgsl} map the island once, and its shadows again when the sun moves. */
final class Survey {
    /** Texels in a metre of the fine maps, on a GPU and on a CPU. */
    private static final int DENSITY = 4;

    private static final int CPU_DENSITY = 2;

    /** The most by which the shader's bushes stand above the map, and its boulders above the rock beside them, in metres. */
    private static final float OVERGROWTH = 1;

    /** Bushes grow above this height. */
    private static final double GREEN = 2.2;

    private boolean mapped;
    private @Nullable Vector3fc shaded;

    void write(Stage stage, @Nullable Island island, Vector3fc towardSun, Vector3dc origin) {
        if (island == null || mapped) {
            stage.skip("carve_land");
            stage.skip("paint_land");
        } else {
            map(stage, island);
        }
        if (island == null || towardSun.equals(shaded)) {
            stage.skip("shade_land");
        } else {
            shaded = towardSun;
        }
        stage.data("island_corner").set(Island.WEST - origin.x(), Island.SOUTH - origin.z());
    }

    private void map(Stage stage, Island island) {
        mapped = true;
        int side = Math.min((Island.SIDE - 1) * (stage.onCpu() ? CPU_DENSITY : DENSITY), stage.maxTextureSide());
        stage.data("map_texel").set((Island.SIDE - 1.0) / side);
        stage.resize("relief", side, side);
        stage.resize("land_paint", side, side);
        stage.resize("land_shade", side / 2, side / 2);

        int count = island.sand.length;
        float[] tops = island.sand.clone();
        for (int i = Island.SIDE; i < count - Island.SIDE; i++) {
            float[] rock = island.rock;
            float beside = Math.max(
                    Math.max(rock[i - 1], rock[i + 1]), Math.max(rock[i - Island.SIDE], rock[i + Island.SIDE]));
            tops[i] = Math.max(tops[i] + (tops[i] > GREEN ? OVERGROWTH : 0), Math.max(beside, rock[i]) + OVERGROWTH);
        }
        float[] steep = roof(tops, (float) stage.constant("STEEP_ROOF"));
        float[] gentle = roof(tops, (float) stage.constant("GENTLE_ROOF"));
        var contours = new float[4 * count];
        for (int i = 0; i < count; i++) {
            contours[4 * i] = island.sand[i];
            contours[4 * i + 1] = island.rock[i];
            contours[4 * i + 2] = steep[i];
            contours[4 * i + 3] = gentle[i];
        }
        stage.resize("contours", count);
        stage.data("contours").put(contours);
    }

    /** Returns the lowest surface over some heights that is nowhere steeper than a slope, by a sweep each way. */
    private static float[] roof(float[] heights, float slope) {
        float[] roof = heights.clone();
        float diagonal = slope * (float) Math.sqrt(2);
        for (int way : new int[] {1, -1}) {
            // The edges are deep and level, so it does not matter that a row runs on into the next.
            for (int done = Island.SIDE + 1; done < roof.length; done++) {
                int i = way > 0 ? done : roof.length - 1 - done;
                int behind = i - way * Island.SIDE;
                float beside = Math.max(roof[i - way], roof[behind]) - slope;
                roof[i] = Math.max(roof[i], Math.max(beside, Math.max(roof[behind - 1], roof[behind + 1]) - diagonal));
            }
        }
        return roof;
    }
}
