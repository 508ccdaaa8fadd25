package dev.swell.host.internal.inspect;

/**
 * How a texture's numbers become colours.
 *
 * @param channel the one to show as grey, from 0, or {@link #COLORS}
 * @param low the value that is black
 * @param high the value that is white
 */
public record Look(int channel, double low, double high) {
    /** In place of a channel: red, green and blue as they are. */
    public static final int COLORS = -1;
}
