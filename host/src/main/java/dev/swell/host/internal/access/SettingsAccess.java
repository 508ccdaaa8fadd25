package dev.swell.host.internal.access;

import dev.swell.SwellException;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import java.util.List;
import java.util.Map;

/** How formats make parameters and settings. */
public interface SettingsAccess {
    SettingsAccess PARAMETERS = Access.implementedBeside(Settings.class, SettingsAccess.class);

    /** Reads a declaration such as {@code speed: f32 = 0.5 in 0..2}, or throws a {@link SwellException}. */
    Parameter declare(String declaration, String description);

    /** Gives each parameter its default. */
    Settings defaults(List<Parameter> parameters);

    /** Returns settings with those of the values that suit a parameter, in order, and without the others. */
    default Settings withSuitable(Settings settings, Map<String, String> values) {
        Settings result = settings;
        for (Map.Entry<String, String> value : values.entrySet()) {
            try {
                result = result.with(value.getKey(), value.getValue());
            } catch (SwellException _) {
                // Its parameter has gone, or has another type or range.
            }
        }
        return result;
    }
}
