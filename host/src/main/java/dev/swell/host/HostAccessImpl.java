package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.access.HostAccess;
import dev.swell.host.internal.formats.FileKind;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

final class HostAccessImpl implements HostAccess {
    @Override
    public boolean isEffect(Path shader) {
        return FileKind.of(new ShaderFile.OnDisk(shader)) == FileKind.EFFECT;
    }

    @Override
    public String checkPart(Path shader, String adapter) {
        return PartCheck.run(shader, adapter);
    }

    @Override
    public boolean hasDriver(Effect effect) {
        return effect.hasDriver();
    }

    @Override
    public boolean wantsAllKeys(Effect effect) {
        return effect.program().wantsAllKeys();
    }

    @Override
    public List<Path> shaderFiles(Effect effect) {
        return effect.shaderFiles();
    }

    @Override
    public List<Path> imageFiles(Effect effect) {
        return effect.imageFiles();
    }

    @Override
    public Stream<Path> openedFiles(Frame frame) {
        return frame.openedFiles();
    }

    @Override
    public Optional<Path> audibleFilm(Renderer renderer) {
        return renderer.audibleFilm();
    }

    @Override
    public Program program(Effect effect) {
        return effect.program();
    }

    @Override
    public void drawUnrounded(Renderer renderer, Frame frame) {
        renderer.drawUnrounded(frame);
    }

    @Override
    public Texture unroundedPicture(Renderer renderer) {
        return renderer.unroundedPicture();
    }

    @Override
    public <T> T withBuffer(Renderer renderer, String name, BiFunction<GpuBuffer, DataLayout, T> reader) {
        return renderer.withBuffer(name, reader);
    }

    @Override
    public Optional<SwellException> takeProblem(Renderer renderer) {
        return renderer.takeProblem();
    }
}
