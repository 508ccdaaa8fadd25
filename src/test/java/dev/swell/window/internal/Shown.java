package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;

/** Swell's window on a desktop, as a user sees and works it. Positions are pixels from the window's top left. */
final class Shown implements AutoCloseable {
    final App app;
    private final Desktop desktop;
    private String id = "";
    private Rectangle bounds = new Rectangle();

    Shown(Desktop desktop, ProcessBuilder program) throws IOException {
        this.desktop = desktop;
        app = new App(desktop.on(program), desktop.folder);
        try {
            find("^Swell - ");
        } catch (RuntimeException | AssertionError e) {
            app.close();
            throw e;
        }
    }

    /** Waits for a window with such a title, and gives it the keyboard. */
    void find(String title) {
        until(() -> id = desktop.xdotool("search", "--onlyvisible", "--name", title));
        measure();
        desktop.xdotool("windowfocus", id);
    }

    void until(Runnable assertions) {
        Wait.until(() -> {
            app.requireAlive();
            assertions.run();
        });
    }

    /** The position is right only where no window manager has put a frame around the window. */
    Rectangle measure() {
        int[] values = desktop.xdotool("getwindowgeometry", "--shell", id)
                .lines()
                .mapToInt(line -> Integer.parseInt(line.substring(line.indexOf('=') + 1)))
                .toArray();
        bounds = new Rectangle(values[1], values[2], values[3], values[4]);
        return bounds;
    }

    String title() {
        return desktop.xdotool("getwindowname", id);
    }

    void awaitTitle(String pattern) {
        until(() -> assertThat(title()).matches(pattern));
    }

    void awaitPlaying(String effect) {
        awaitTitle("Swell - " + effect + " - [\\d.]+ ms.*");
    }

    /** Runs one of xdotool's commands on this window. */
    void command(String name, Object... arguments) {
        desktop.xdotool((Object[]) Desktop.words(new String[] {name, id}, arguments));
    }

    void resize(int width, int height) {
        command("windowsize", width, height);
        until(() -> assertThat(Arrays.asList(measure().width, bounds.height)).containsExactly(width, height));
    }

    void key(String key) {
        desktop.xdotool("key", key);
    }

    void point(int x, int y) {
        desktop.xdotool("mousemove", "--window", id, x, y);
    }

    void click(int x, int y) {
        click(x, y, 1);
    }

    void click(int x, int y, int button) {
        desktop.xdotool("mousemove", "--window", id, x, y, "click", button);
    }

    BufferedImage picture() {
        return desktop.screen().getSubimage(bounds.x, bounds.y, bounds.width, bounds.height);
    }

    int rgb(int x, int y) {
        return picture().getRGB(x, y) & 0xffffff;
    }

    void awaitRgb(int x, int y, int rgb) {
        until(() -> assertThat(rgb(x, y)).inHexadecimal().isEqualTo(rgb));
    }

    int cell(Board.Cell cell) {
        return rgb(bounds.width - Board.CELL / 2, cell.middle());
    }

    void awaitCell(Board.Cell cell, int rgb) {
        awaitRgb(bounds.width - Board.CELL / 2, cell.middle(), rgb);
    }

    /** Returns the time that the board shows, in seconds. */
    double time() {
        int rgb = cell(Board.Cell.TIME);
        return (rgb >> 16) + (rgb >> 8 & 0xff) / 255.0;
    }

    /** Returns the settings as F2 prints them. */
    String commandLine() {
        key("F2");
        return app.awaitOut();
    }

    void quit() {
        key("Escape");
        app.assertEndsQuietly();
    }

    @Override
    public void close() {
        app.close();
    }
}
