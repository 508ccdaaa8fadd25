package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_QuerySetDescriptorExtras;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateQuerySet;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUQuerySetDescriptor;
import dev.swell.webgpu.ffi.WGPUQuerySetDescriptorExtras;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Describes a {@link QuerySet}. */
public final class QuerySetDescriptor extends Descriptor<QuerySetDescriptor> {
    private final QueryType type;
    private final int count;
    private final Set<PipelineStatistic> statistics = EnumSet.noneOf(PipelineStatistic.class);

    /** Describes {@code count} queries, at most 4,096. Timestamps need {@link Feature#TIMESTAMP_QUERY}. */
    public QuerySetDescriptor(QueryType type, int count) {
        this.type = requireNonNull(type);
        this.count = count;
    }

    /**
     * Chooses what a {@link QueryType#PIPELINE_STATISTICS} query counts; the default is everything. Each query gives
     * one value for each statistic, in the enum's order. It needs {@link Feature#PIPELINE_STATISTICS_QUERY}.
     */
    public QuerySetDescriptor statistics(PipelineStatistic... counted) {
        statistics.addAll(List.of(counted));
        return this;
    }

    QuerySet create(Call call) {
        String name = labelOrNumber();
        Rules.atLeast(ObjectKind.QUERY_SET.describe(name), "count", count, 1);
        MemorySegment descriptor = call.descriptor(WGPUQuerySetDescriptor.layout(), name);
        WGPUQuerySetDescriptor.type(descriptor, type.code);
        WGPUQuerySetDescriptor.count(descriptor, count);
        int values = 1;
        if (type == QueryType.PIPELINE_STATISTICS) {
            Set<PipelineStatistic> counted = statistics.isEmpty() ? EnumSet.allOf(PipelineStatistic.class) : statistics;
            values = counted.size();
            MemorySegment extras = Structs.extension(
                    call, WGPUQuerySetDescriptorExtras.layout(), WGPUSType_QuerySetDescriptorExtras());
            WGPUQuerySetDescriptorExtras.pipelineStatisticCount(extras, values);
            WGPUQuerySetDescriptorExtras.pipelineStatistics(extras, Structs.codes(call, counted, one -> one.code));
            WGPUQuerySetDescriptor.nextInChain(descriptor, extras);
        }
        return new QuerySet(call.gpu, name, wgpuDeviceCreateQuerySet(call.gpu.handle, descriptor), type, count, values);
    }
}
