package dev.swell.canvas;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_FRAMEBUFFER_ACCELERATION;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLRender.SDL_CreateRenderer;
import static org.lwjgl.sdl.SDLRender.SDL_CreateTexture;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyRenderer;
import static org.lwjgl.sdl.SDLRender.SDL_RenderDebugText;
import static org.lwjgl.sdl.SDLRender.SDL_RenderFillRect;
import static org.lwjgl.sdl.SDLRender.SDL_RenderPresent;
import static org.lwjgl.sdl.SDLRender.SDL_RenderTexture;
import static org.lwjgl.sdl.SDLRender.SDL_SOFTWARE_RENDERER;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderDrawColorFloat;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderScale;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureBlendMode;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_STATIC;
import static org.lwjgl.sdl.SDLRender.SDL_UpdateTexture;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDLBlendMode;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.sdl.SDL_Texture;

/** A window that shows one image and a caption with no GPU: what a program can fall back on where no adapter will do. */
public final class PlainWindow {
    private static final int WAIT_MILLIS = 100;

    // In pixels of SDL's own font, whose letters are 8 by 8.
    private static final int LETTER = 8;
    private static final int LINE = 13;

    private final NativeWindow window;
    private final long renderer;
    private final SDL_Texture texture;
    private final String caption;
    private boolean pictureLost = true;
    private boolean stopped;

    private PlainWindow(NativeWindow window, long renderer, BufferedImage image, String caption) {
        this.window = window;
        this.renderer = renderer;
        this.caption = caption;
        int width = image.getWidth();
        int height = image.getHeight();
        SDL_Texture made =
                SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
        if (made == null) {
            throw cannotShow();
        }
        texture = made;
        ByteBuffer pixels = BufferUtils.createByteBuffer(Math.multiplyExact(width * height, Integer.BYTES));
        pixels.asIntBuffer().put(image.getRGB(0, 0, width, height, null, 0, width));
        SDL_UpdateTexture(texture, null, pixels, width * Integer.BYTES);
        SDL_SetTextureBlendMode(texture, SDLBlendMode.SDL_BLENDMODE_NONE);
    }

    /**
     * Shows an image that covers the window, and returns when the user has closed it or pressed Escape. The options
     * that concern a device or its frames have no effect.
     *
     * @param caption text in Latin letters for the bottom of the window, or an empty string
     * @throws CanvasException if there is no display, or another window is open
     */
    public static void show(CanvasOptions options, BufferedImage image, String caption) {
        try (NativeWindow window = new NativeWindow(options, Sdl.hasWayland())) {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, Sdl.driver().equals("x11") ? "0" : null);
            window.show();
            long renderer = SDL_CreateRenderer(window.handle, SDL_SOFTWARE_RENDERER);
            if (renderer == 0) {
                throw cannotShow();
            }
            try {
                new PlainWindow(window, renderer, image, caption).run();
            } finally {
                SDL_DestroyRenderer(renderer);
            }
        }
    }

    private static CanvasException cannotShow() {
        return new CanvasException("cannot show the plain image: " + SDL_GetError());
    }

    private void run() {
        EventPump events = new EventPump(
                window,
                event -> stopped |= event instanceof CanvasEvent.KeyDown down && down.key() == Key.ESCAPE,
                () -> pictureLost = true,
                () -> stopped = true);
        while (!stopped && !window.isDestroyed()) {
            if (pictureLost) {
                pictureLost = false;
                draw();
            }
            events.pump(WAIT_MILLIS);
        }
    }

    private List<String> captionLines(int columns) {
        String piece = "\\S.{0," + Math.max(0, columns - 1) + "}";
        return Pattern.compile(piece + "(?=\\s|$)|" + piece)
                .matcher(caption)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private void draw() {
        window.measure();
        float cover = Math.max((float) window.width() / texture.w(), (float) window.height() / texture.h());
        float across = window.width() / cover;
        float down = window.height() / cover;
        SDL_FRect rect = SDL_FRect.create().set((texture.w() - across) / 2, (texture.h() - down) / 2, across, down);
        SDL_SetRenderScale(renderer, 1, 1);
        SDL_RenderTexture(renderer, texture, rect, null);

        float scale = Math.max(1, Math.round(window.displayScale()));
        float width = window.width() / scale;
        List<String> lines = captionLines((int) (width / LETTER) - 2);
        float height = lines.isEmpty() ? 0 : LINE * lines.size() + LINE;
        float top = window.height() / scale - height;
        SDL_SetRenderScale(renderer, scale, scale);
        SDL_SetRenderDrawColorFloat(renderer, 0.04f, 0.08f, 0.12f, 1);
        SDL_RenderFillRect(renderer, rect.set(0, top, width, height));
        SDL_SetRenderDrawColorFloat(renderer, 1, 1, 1, 1);
        for (int i = 0; i < lines.size(); i++) {
            SDL_RenderDebugText(renderer, LETTER, top + LETTER + LINE * i, lines.get(i));
        }
        SDL_RenderPresent(renderer);
    }
}
