/**
 * Text, sliders, switches, choices and colours over any canvas. Start at {@link dev.swell.panel.Panel}.
 *
 * <p>Add {@code org.lwjgl.nuklear} to the modules that the canvas needs in {@code --enable-native-access}.
 */
module dev.swell.panel {
    requires transitive dev.swell.canvas;
    requires static org.jspecify;
    requires org.lwjgl.nuklear;

    // This holds only a native library, which LWJGL finds only in a module that something requires.
    requires org.lwjgl.nuklear.natives;

    exports dev.swell.panel;
}
