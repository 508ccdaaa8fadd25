package dev.swell.host;

import dev.swell.host.internal.Program;
import dev.swell.webgpu.Gpu;
import java.util.concurrent.Executor;

/** What a renderer keeps on its device from one frame to the next. */
record EffectObjects(
        Gpu gpu,
        Program program,
        PassPipelines pipelines,
        Resources resources,
        ImageStore images,
        LiveImages liveImages,
        EffectWater water,
        MovingImages movingImages,
        PieceUniform piece,
        Resampler resampler)
        implements AutoCloseable {
    static EffectObjects of(Gpu gpu, Effect effect, Executor background) {
        return new EffectObjects(
                gpu,
                effect.program(),
                new PassPipelines(gpu, effect),
                new Resources(gpu),
                new ImageStore(gpu, background),
                new LiveImages(gpu, effect.program()),
                new EffectWater(gpu, effect.program()),
                new MovingImages(gpu),
                new PieceUniform(gpu),
                new Resampler(gpu));
    }

    /** The background work must have ended. */
    @Override
    public void close() {
        images.close();
        liveImages.close();
        water.close();
        movingImages.close();
        resources.close();
        pipelines.close();
        piece.close();
        resampler.close();
    }
}
