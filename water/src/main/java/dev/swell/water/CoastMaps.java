package dev.swell.water;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The two textures of {@code coast.wgsl}, for one seabed or for none. */
final class CoastMaps implements AutoCloseable {
    private static final int TRAINS = 2 * Coast.MOST_OF_A_KIND;

    /** The struct {@code WaterGrid}. */
    record Grid(Vector2dc cell, Vector2dc density, Vector2dc last, Vector2dc texel) {
        static Grid of(int columns, int rows, double cellX, double cellZ) {
            return new Grid(
                    new Vector2d(cellX, cellZ),
                    new Vector2d(1 / cellX, 1 / cellZ),
                    new Vector2d(columns - 1, rows - 1),
                    new Vector2d(1.0 / columns, 1.0 / rows));
        }
    }

    /** The struct {@code WaterCoast}, which says what each part is. */
    record Uniform(
            List<Coast.Train> trains,
            Sines lumps,
            Sines heaps,
            Grid cells,
            Grid nodes,
            Vector2dc corner,
            Vector2dc size,
            Vector3dc chopInDepth,
            double margin,
            int count,
            int running) {
        private static final Uniform NONE = new Uniform(
                Collections.nCopies(TRAINS, Coast.Train.NONE),
                Sines.NONE,
                Sines.NONE,
                Grid.of(2, 2, 1, 1),
                Grid.of(2, 2, 1, 1),
                new Vector2d(),
                new Vector2d(1),
                new Vector3d(),
                0,
                0,
                0);

        static Uniform of(@Nullable Coast coast, double originX, double originZ) {
            if (coast == null) {
                return NONE;
            }
            HeightMap map = coast.seabed.map;
            TravelGrid grid = coast.seabed.trains.grid;
            return new Uniform(
                    Stream.concat(Arrays.stream(coast.trains), NONE.trains.stream())
                            .limit(TRAINS)
                            .toList(),
                    coast.lumps,
                    coast.heaps,
                    Grid.of(map.columns, map.rows, map.cell, map.cell),
                    Grid.of(grid.columns, grid.rows, grid.cellX, grid.cellZ),
                    new Vector2d(map.x - originX, map.z - originZ),
                    new Vector2d(map.width, map.length),
                    coast.chopInDepth,
                    map.margin,
                    coast.trains.length,
                    coast.running);
        }
    }

    final @Nullable Seabed seabed;
    final Texture bed;
    final Texture trains;
    private final @Nullable TrainField[] uploaded = new TrainField[TRAINS];
    private boolean bedUploaded;

    CoastMaps(Gpu gpu, @Nullable Seabed seabed) {
        this.seabed = seabed;
        bed = seabed == null
                ? texture(gpu, 2, 2, 1, "bed")
                : texture(gpu, seabed.map.columns, seabed.map.rows, 1, "bed");
        // OpenGL would take twelve square layers for cubes.
        trains = seabed == null
                ? texture(gpu, 2, 2, 2, "trains")
                : texture(gpu, seabed.trains.grid.columns, seabed.trains.grid.rows, 2 * TRAINS + 1, "trains");
    }

    private static Texture texture(Gpu gpu, int width, int height, int layers, String name) {
        return gpu.createTexture(new TextureDescriptor(width, height, TextureFormat.RGBA16_FLOAT)
                .depthOrArrayLayers(layers)
                .usage(TextureUsage.TEXTURE_BINDING, TextureUsage.COPY_DST)
                .label("water: " + name));
    }

    @SuppressWarnings("ReferenceEquality") // A field is made once, and shared.
    void upload(Coast coast) {
        if (!bedUploaded) {
            bed.write(MemorySegment.ofArray(coast.seabed.map.texels()));
            bedUploaded = true;
        }
        for (int i = 0; i < coast.fields.length; i++) {
            TrainField field = coast.fields[i];
            if (uploaded[i] != field) {
                trains.region().layers(2 * i, 1).write(MemorySegment.ofArray(field.ways));
                trains.region().layers(2 * i + 1, 1).write(field.heights);
                uploaded[i] = field;
            }
        }
    }

    /** Makes the next frame count on nothing from the earlier ones. */
    void forget() {
        bedUploaded = false;
        Arrays.fill(uploaded, null);
    }

    @Override
    public void close() {
        bed.close();
        trains.close();
    }
}
