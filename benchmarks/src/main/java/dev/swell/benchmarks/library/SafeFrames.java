package dev.swell.benchmarks.library;

import dev.swell.webgpu.IndexFormat;

/** The frames through the safe API. */
record SafeFrames(Scene scene) implements Frames {

    @Override
    public void typicalFrame() {
        scene.uniforms.write(0, scene.uniformData);
        scene.gpu.submit(commands -> {
            commands.computePass(pass -> pass.setPipeline(scene.counter)
                    .setBindGroup(0, scene.counterGroup)
                    .dispatchWorkgroups(1));
            commands.renderPass(scene.targets, pass -> {
                pass.setPipeline(scene.pipeline);
                for (int i = 0; i < Scene.MESHES; i++) {
                    Scene.Mesh mesh = scene.meshes.get(i);
                    pass.setBindGroup(0, mesh.group(), Scene.offset(i))
                            .setVertexBuffer(0, mesh.vertices())
                            .setIndexBuffer(mesh.indices(), IndexFormat.UINT32)
                            .drawIndexed(3);
                }
            });
        });
    }

    @Override
    public void manyDraws() {
        Scene.Mesh mesh = scene.meshes.getFirst();
        scene.gpu.submit(commands -> commands.renderPass(scene.targets, pass -> {
            pass.setPipeline(scene.pipeline).setVertexBuffer(0, mesh.vertices());
            for (int i = 0; i < Scene.DRAWS; i++) {
                pass.setBindGroup(0, mesh.group(), Scene.offset(i)).draw(3);
            }
        }));
    }
}
