/** Runs effects: shaders with parameters, images and input. Start at {@link dev.swell.host.Effect}. */
@SuppressWarnings({"module", "requires-automatic"}) // The modules that see its insides are built after it.
module dev.swell.host {
    requires transitive dev.swell.water;
    requires transitive java.desktop;
    requires static org.jspecify;
    requires com.google.gson;
    requires com.twelvemonkeys.common.image;
    requires metadata.extractor;
    requires net.coobird.thumbnailator;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.apache.commons.lang3;
    requires org.apache.commons.text;

    exports dev.swell;
    exports dev.swell.host;
    exports dev.swell.host.input;
    exports dev.swell.host.settings;
    exports dev.swell.host.internal to
            dev.swell,
            dev.swell.toys;
    exports dev.swell.host.internal.access to
            dev.swell,
            dev.swell.toys;
    exports dev.swell.host.internal.files to
            dev.swell;
    exports dev.swell.host.internal.inspect to
            dev.swell;
    exports dev.swell.host.internal.media to
            dev.swell,
            dev.swell.toys;
    exports dev.swell.host.internal.text to
            dev.swell,
            dev.swell.toys;
    exports dev.swell.host.internal.wgsl to
            dev.swell.toys;

    opens dev.swell.host.internal.media to
            com.google.gson;

    uses dev.swell.host.internal.ShaderFormat;
}
