package dev.swell.webgpu.hazards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A group of hazards, each a public method, and the child JVM that runs those named in its arguments.
 *
 * <p>A case passes if it prints nothing, its device still works afterwards, and no native handle is left.
 */
abstract class Hazards extends GpuTest {
    static final String END = "-- end of case --";
    static final TextureFormat COLOR = TextureFormat.RGBA8_UNORM;

    static Stream<String> namesIn(Class<?> group) {
        return Stream.of(group.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(method -> group.getSimpleName() + "." + method.getName())
                .sorted();
    }

    @SuppressWarnings("CatchAndPrintStackTrace") // The trace is the case's report to the parent.
    public static void main(String[] names) throws ReflectiveOperationException {
        for (String name : names) {
            String[] parts = name.split("\\.", -1);
            Hazards group = Class.forName(Hazards.class.getPackageName() + "." + parts[0])
                    .asSubclass(Hazards.class)
                    .getDeclaredConstructor()
                    .newInstance();
            try {
                group.run(group.getClass().getMethod(parts[1]));
            } catch (InvocationTargetException e) {
                e.getCause().printStackTrace();
            } catch (AssertionError | RuntimeException e) {
                e.printStackTrace();
            }
            System.err.println(END);
        }
    }

    void run(Method hazard) throws ReflectiveOperationException {
        openDevice();
        try {
            hazard.invoke(this);
            assertThat(gpu.createBuffer(new int[] {4, 2}).readInts()).containsExactly(4, 2);
        } finally {
            closeDevice();
        }
    }

    final GpuBuffer buffer(String label, long size, BufferUsage... usage) {
        return gpu.createBuffer(new BufferDescriptor(size).usage(usage).label(label));
    }

    final Texture texture(String label) {
        return gpu.createTexture(new TextureDescriptor(4, 4, COLOR).label(label));
    }

    final ComputePipeline doubler() {
        return gpu.createComputePipeline(Shaders.DOUBLE);
    }

    final RenderPipelineDescriptor red() {
        return new RenderPipelineDescriptor(gpu.createShaderModule(Shaders.RED)).target(COLOR);
    }

    final void refuseCommands(Consumer<CommandEncoder> commands, String... words) {
        assertRefused(() -> gpu.submit(commands), words);
    }

    final void refuseDispatches(Consumer<ComputePassEncoder> dispatches, String... words) {
        refuseCommands(commands -> commands.computePass(dispatches), words);
    }

    final void refuseDraws(Consumer<RenderPassEncoder> draws, String... words) {
        refuseCommands(commands -> commands.renderPass(texture("target"), draws), words);
    }
}
