package dev.swell.host.internal.inspect;

import dev.swell.host.internal.EffectFiles;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDimension;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.internal.source.Includes;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a texture's numbers as colours, with NaNs in magenta and infinities in cyan, and sums them up on the GPU. */
public final class TextureViewer implements AutoCloseable {
    private static final Point NOWHERE = new Point(-1, -1);

    private final Gpu gpu;
    private final ShaderModule module;
    private final ComputePipeline summarise;
    private final GpuBuffer summary;
    private final int rowsPerThread;
    private final Map<TextureFormat, RenderPipeline> painters = new EnumMap<>(TextureFormat.class);

    /** The layers of the last sheet that was not a flat texture already. */
    private @Nullable Texture copy;

    public TextureViewer(Gpu gpu) {
        this.gpu = gpu;
        module = gpu.createShaderModule(EffectFiles.own("host/view.wgsl").read()
                + Includes.standard("color").read()
                + EffectFiles.own("host/triangle.wgsl").read());
        summarise = gpu.createComputePipeline(new ComputePipelineDescriptor(module)
                .constant("LINEAR_TARGET", 0)
                .label("summarise"));
        summary = gpu.createBuffer(summarise.layoutOf("summary").size());
        rowsPerThread = (int) module.reflection().constant("ROWS_PER_THREAD");
    }

    /** Sums up the channel or the colours that would be shown, and waits for the GPU. */
    public Summary summarise(Sheet sheet, int channel) {
        Texture flat = flatten(sheet);
        summary.write(0, new int[] {-1, 0, 0, 0, -1});
        gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(summarise)
                .bind("sheet", flat)
                .bind("layers", layers(sheet))
                .bind("channel", channel(sheet, channel))
                .bind("summary", summary)
                .dispatchThreads(sheet.width(), Math.ceilDiv(sheet.height(), rowsPerThread))));
        int[] sums = summary.readInts();
        Optional<Texel> firstNan =
                sums[2] == 0 ? Optional.empty() : sheet.texelAt(sums[4] % sheet.width(), sums[4] / sheet.width());
        return new Summary(fromOrdered(sums[0]), fromOrdered(sums[1]), sums[2], sums[3], firstNan);
    }

    /** What no texel has changed comes back as a NaN. */
    private static float fromOrdered(int ordered) {
        return Float.intBitsToFloat(ordered < 0 ? ordered & Integer.MAX_VALUE : ~ordered);
    }

    /** Submits a drawing of a sheet over a target, with a box round one texel and a ring round another. */
    public Submission draw(Sheet sheet, Look look, Optional<Texel> boxed, Optional<Texel> ringed, Texture target) {
        Texture flat = flatten(sheet);
        RenderPipeline painter = painters.computeIfAbsent(
                target.format(),
                format -> gpu.createRenderPipeline(new RenderPipelineDescriptor(module)
                        .target(format)
                        .constant("LINEAR_TARGET", format.isSrgb() ? 1 : 0)
                        .label("view")));
        Rectangle2D area = sheet.areaIn(target.width(), target.height());
        Point box = boxed.map(sheet::placeOf).orElse(NOWHERE);
        Point ring = ringed.map(sheet::placeOf).orElse(NOWHERE);
        double gain = Math.clamp(1 / (look.high() - look.low()), -Float.MAX_VALUE, Float.MAX_VALUE);
        return gpu.submit(commands -> commands.renderPass(
                target,
                pass -> pass.setPipeline(painter)
                        .bind("sheet", flat)
                        .bind("layers", layers(sheet))
                        .bind("channel", channel(sheet, look.channel()))
                        .bind("area", new double[] {area.getX(), area.getY(), area.getWidth(), area.getHeight()})
                        .bind("range", new double[] {look.low(), gain})
                        .bind("marks", new int[] {box.x, box.y, ring.x, ring.y})
                        .draw(3)));
    }

    private static int[] layers(Sheet sheet) {
        return new int[] {sheet.layerWidth(), sheet.layerHeight(), sheet.layers(), sheet.columns()};
    }

    private static int channel(Sheet sheet, int wanted) {
        return sheet.channels() == 1 && wanted == Look.COLORS ? 0 : wanted;
    }

    /** Copying the layers lets one shader read every shape, which OpenGL could not show it as an array. */
    private Texture flatten(Sheet sheet) {
        Texture texture = sheet.texture();
        if (sheet.level() == 0 && !sheet.hasDepth() && texture.dimension() == TextureDimension.D2) {
            return texture;
        }
        Texture flat = copyFor(sheet);
        gpu.submit(commands -> {
            for (int layer = sheet.firstLayer(); layer < sheet.firstLayer() + sheet.layers(); layer++) {
                Point corner = sheet.placeOf(new Texel(0, 0, layer));
                commands.copyTextureToTexture(
                        sheet.region(layer),
                        flat.region().rectangle(corner.x, corner.y, sheet.layerWidth(), sheet.layerHeight()));
            }
        });
        return flat;
    }

    private Texture copyFor(Sheet sheet) {
        TextureFormat format = sheet.texture().format();
        if (copy != null
                && copy.width() == sheet.width()
                && copy.height() == sheet.height()
                && copy.format() == format) {
            return copy;
        }
        sheet.requireRoom();
        dropCopy();
        copy = gpu.createTexture(
                sheet.width(), sheet.height(), format, TextureUsage.TEXTURE_BINDING, TextureUsage.COPY_DST);
        return copy;
    }

    private void dropCopy() {
        if (copy != null) {
            copy.close();
            copy = null;
        }
    }

    @Override
    public void close() {
        dropCopy();
        painters.values().forEach(RenderPipeline::close);
        summary.close();
        summarise.close();
        module.close();
    }
}
