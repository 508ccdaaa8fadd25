/** The built-in effects, export and the window, with all that they are built on. It is open for picocli. */
@SuppressWarnings("requires-automatic")
open module dev.swell {
    requires transitive dev.swell.host;
    requires transitive dev.swell.panel;
    requires static org.jspecify;
    requires com.google.gson;
    requires commons.math3;
    requires dev.swell.toys;
    requires info.picocli;
    requires java.management;
    requires org.apache.commons.io;

    exports dev.swell.effects;
    exports dev.swell.export;
    exports dev.swell.window;
}
