package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.Child;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A driver's destructors crash a compile only now and then, so the child has one of its own, which prints. */
@EnabledOnOs(OS.LINUX)
class ExitInCompileTest {
    @Test
    void anExitInACompileKeepsItsStatusAndHooksAndRunsNoDestructor() {
        assertThat(run("exit")).isEqualTo(new Child(7, "hook "));
    }

    @Test
    void soDoesASignal() {
        assertThat(run("signal")).isEqualTo(new Child(143, "hook "));
    }

    @Test
    void afterACompileTheDestructorsRun() {
        assertThat(run("after")).isEqualTo(new Child(7, "hook destructor\n"));
    }

    private static Child run(String manner) {
        return Child.run(Child.mainOf(ExitInCompileTest.class, manner), Map.of("MESA_SHADER_CACHE_DISABLE", "true"));
    }

    public static void main(String[] args) throws Throwable {
        Gpu gpu = Gpu.open();
        addDestructor();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook ")));
        if (args[0].equals("after")) {
            gpu.createComputePipeline(doublingCalls(1));
        } else {
            Thread.ofPlatform().start(() -> {
                while (true) {
                    gpu.createComputePipeline(doublingCalls(16)).close();
                }
            });
            while (!isCompiling()) {
                LockSupport.parkNanos(10_000_000);
            }
        }
        if (args[0].equals("signal")) {
            new ProcessBuilder("sh", "-c", "kill " + ProcessHandle.current().pid()).start();
        } else {
            System.exit(7);
        }
    }

    /** The driver inlines every call, so each level doubles its work. */
    private static String doublingCalls(int levels) {
        var wgsl = new StringBuilder("fn f0(x: f32) -> f32 { return sin(x); }");
        for (int i = 1; i <= levels; i++) {
            wgsl.append("fn f%s(x: f32) -> f32 { return f%s(f%2$s(x) + x); }".formatted(i, i - 1));
        }
        return wgsl + """
                @group(0) @binding(0) var<storage, read_write> x: f32;
                @compute @workgroup_size(1) fn main() { x = f%s(x); }""".formatted(levels);
    }

    private static boolean isCompiling() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getMethodName().equals("wgpuDeviceCreateComputePipeline"));
    }

    @SuppressWarnings("restricted")
    private static void addDestructor() throws Throwable {
        Linker linker = Linker.nativeLinker();
        var _ = (int) linker.downcallHandle(
                        linker.defaultLookup().find("__cxa_atexit").orElseThrow(),
                        FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, ADDRESS))
                .invokeExact(
                        linker.defaultLookup().find("puts").orElseThrow(),
                        Arena.global().allocateFrom("destructor"),
                        MemorySegment.NULL);
    }
}
