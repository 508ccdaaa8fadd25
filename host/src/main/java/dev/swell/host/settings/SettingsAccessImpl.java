package dev.swell.host.settings;

import dev.swell.host.internal.access.SettingsAccess;
import java.util.List;

final class SettingsAccessImpl implements SettingsAccess {
    @Override
    public Parameter declare(String declaration, String description) {
        return Parameter.declare(declaration, description);
    }

    @Override
    public Settings defaults(List<Parameter> parameters) {
        return Settings.defaults(parameters);
    }
}
