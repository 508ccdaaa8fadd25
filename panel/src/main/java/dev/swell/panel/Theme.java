package dev.swell.panel;

/** The panel's colours, as 0xRRGGBBAA in sRGB, and its common measures, in points. */
final class Theme {
    static final int GLASS = 0x0a141ee6;
    static final int WELL = 0xffffff10;
    static final int WELL_HOVERED = 0xffffff22;
    static final int RULE = 0xffffff38;
    static final int TEXT = 0xeef4f8ff;
    static final int QUIET_TEXT = 0xb0c0ccff;
    static final int ACCENT = 0x6fd6e0ff;
    static final int ACCENT_WASH = 0x4fc3d648;
    static final int GRAPH = 0x6fd6e088;
    static final int ERROR_GLASS = 0x24090cee;
    static final int ERROR_TEXT = 0xff9d94ff;

    static final float MARGIN = 12;
    static final float PADDING = 10;
    static final float GAP = 6;
    static final float CARD_RADIUS = 9;
    static final float CONTROL_RADIUS = 4;
    static final float LINE = 17;

    private Theme() {}
}
