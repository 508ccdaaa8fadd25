/** Lets the host run shaders of Shadertoy and compute.toys. It has no API. It is open for Gson. */
@SuppressWarnings({"module", "requires-automatic"})
open module dev.swell.toys {
    requires dev.swell.host;
    requires static org.jspecify;
    requires com.google.gson;
    requires org.apache.commons.io;
    requires org.apache.commons.logging; // FontBox needs it, and as an automatic module cannot say so.
    requires org.apache.commons.text;
    requires org.apache.fontbox;

    exports dev.swell.toys to
            dev.swell;
    exports dev.swell.toys.shadertoy to
            dev.swell;

    provides dev.swell.host.internal.ShaderFormat with
            dev.swell.toys.shadertoy.ShadertoyFormat,
            dev.swell.toys.computetoys.ComputeToysFormat;
}
