/** An ocean for your own scene: waves from a sea state, queries, buoyancy, wakes and drawing. */
module dev.swell.water {
    requires transitive dev.swell.webgpu;
    requires transitive org.joml;
    requires static org.jspecify;

    exports dev.swell.water;
}
