package dev.swell.webgpu.kernels;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.BufferRange;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.GpuBuffer;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Binds a record of 32-bit numbers as a uniform, and buffers after it. Bind groups are kept. */
final class Jobs {
    private static final int MOST_KEPT = 256;
    private static final Map<List<Object>, BindGroup> GROUPS = new HashMap<>();

    private Jobs() {}

    static synchronized ComputePassEncoder bind(
            ComputePassEncoder pass, ComputePipeline pipeline, Record job, BindingResource... buffers) {
        List<Object> key = new ArrayList<>(List.of(pipeline, job));
        for (BindingResource each : buffers) {
            key.add(each instanceof BufferRange range ? List.of(range.buffer(), range.offset(), range.size()) : each);
        }
        if (GROUPS.size() > MOST_KEPT) {
            GROUPS.values().forEach(BindGroup::close);
            GROUPS.clear();
        }
        return pass.setPipeline(pipeline).setBindGroup(0, GROUPS.computeIfAbsent(key, _ -> {
            try (GpuBuffer uniform = pipeline.gpu().createBuffer(words(job), BufferUsage.UNIFORM)) {
                List<BindingResource> all = new ArrayList<>(List.of(buffers));
                all.addFirst(uniform);
                return pipeline.createBindGroup(0, all.toArray(BindingResource[]::new));
            }
        }));
    }

    private static int[] words(Record job) {
        var fields = job.getClass().getRecordComponents();
        int[] words = new int[8];
        for (int i = 0; i < fields.length; i++) {
            Method field = fields[i].getAccessor();
            field.setAccessible(true);
            try {
                Object value = field.invoke(job);
                words[i] = value instanceof Float number ? Float.floatToIntBits(number) : (Integer) value;
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return words;
    }
}
