package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.Shaders;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** A process that exits with its device open and busy, which crashes the driver unless the work ends first. */
class ExitTest {
    @Test
    void exitingUnderABusyDriverPrintsNothing() {
        assertThat(exit("alone")).isEmpty();
    }

    @Test
    void theWorkIsWaitedForAndOtherHooksKeepTheDevice() {
        assertThat(exit("hooked")).isEqualTo("finished: true, red: -1");
    }

    private static String exit(String manner) {
        return Child.run(Child.mainOf(ExitTest.class, manner), Map.of("MESA_SHADER_CACHE_DISABLE", "true"))
                .succeeded();
    }

    public static void main(String[] args) {
        Gpu gpu = Gpu.open();
        Texture target = gpu.createTexture(256, 256, TextureFormat.R8_UNORM);
        RenderPipeline red = gpu.createRenderPipeline(Shaders.RED, target.format());
        Submission work = gpu.submit(commands ->
                commands.renderPass(target, pass -> pass.setPipeline(red).draw(3, 100)));
        if (args[0].equals("hooked")) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> report(work, target)));
        }
        System.exit(0);
    }

    /** {@code hasFinished} does not poll, so only the library's own hook can make it true. */
    private static void report(Submission work, Texture target) {
        long patience = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!work.hasFinished() && System.nanoTime() < patience) {
            LockSupport.parkNanos(1_000_000);
        }
        System.out.print("finished: " + work.hasFinished() + ", red: " + target.readBytes()[0]);
        target.gpu().close();
    }
}
