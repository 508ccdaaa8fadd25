package dev.swell.webgpu.internal.guards;

import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.interop.LimitsStruct;
import java.util.Map;
import java.util.Set;

/** The features and limits that a device was granted, and the checks against them. */
public final class Capabilities {
    public final Set<Feature> features;
    private final long[] limits;

    /** There is a value for each limit, in their order. */
    public Capabilities(Set<Feature> features, Map<Limit, Long> limits) {
        this.features = features;
        this.limits = limits.values().stream().mapToLong(Long::longValue).toArray();
    }

    @SuppressWarnings("EnumOrdinal") // Every dispatch asks, so this is an array read.
    public long limit(Limit limit) {
        return limits[limit.ordinal()];
    }

    public void requireWithin(Object subject, String field, long value, Limit limit) {
        Rules.atLeast(subject, field, value, 0);
        if (value > limit(limit)) {
            throw Failures.invalid(
                    subject,
                    field + " " + value + " is over the limit " + LimitsStruct.name(limit) + " of " + limit(limit));
        }
    }

    public void requireFeature(Object subject, String action, Feature feature) {
        if (!features.contains(feature)) {
            throw Failures.invalid(subject, action + " needs a device opened with the feature " + feature);
        }
    }
}
