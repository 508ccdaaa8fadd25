package dev.swell.host;

import dev.swell.host.settings.Settings;
import java.util.List;

/**
 * Jobs that would go in one submission if they were light, and what is known of their weight.
 *
 * @param kind equal for batches that run the same shaders
 * @param load grows at least as fast as their time does, while the kind and the settings stay the same
 */
record Batch(List<Job> jobs, Tile tile, Object kind, Settings settings, double load) {}
