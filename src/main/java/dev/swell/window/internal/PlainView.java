package dev.swell.window.internal;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_WaitEventTimeout;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_FRAMEBUFFER_ACCELERATION;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_RGBA32;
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
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_ESCAPE;

import dev.swell.SwellException;
import dev.swell.internal.Images;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.commons.text.WordUtils;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDLBlendMode;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.sdl.SDL_Texture;

/** What the window shows with no adapter: an image as it is, and the reason, drawn by SDL on the processor. */
final class PlainView implements AutoCloseable {
    static final int MAX_WINDOW_SIDE = 16_384;
    private static final int MAX_IMAGE_SIDE = 4096;
    private static final int WAIT_MILLIS = 100;

    // In pixels of SDL's own font, whose letters are 8 by 8.
    private static final int LETTER = 8;
    private static final int LINE = 13;

    private final NativeWindow window;
    private final String reason;
    private final long renderer;
    private final SDL_Texture texture;
    private final SDL_Event event = SDL_Event.create();

    PlainView(NativeWindow window, BufferedImage image, String reason) {
        this.window = window;
        this.reason = reason;
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, Sdl.driver().equals("x11") ? "0" : null);
        renderer = SDL_CreateRenderer(window.handle(), SDL_SOFTWARE_RENDERER);
        BufferedImage fitted = Images.fit(image, MAX_IMAGE_SIDE);
        SDL_Texture made = renderer == 0
                ? null
                : SDL_CreateTexture(
                        renderer,
                        SDL_PIXELFORMAT_RGBA32,
                        SDL_TEXTUREACCESS_STATIC,
                        fitted.getWidth(),
                        fitted.getHeight());
        if (made == null) {
            throw new SwellException("cannot show the plain image either: " + SDL_GetError());
        }
        texture = made;
        byte[] rgba = Images.toRgba(fitted);
        ByteBuffer pixels = BufferUtils.createByteBuffer(rgba.length).put(0, rgba);
        SDL_UpdateTexture(texture, null, pixels, fitted.getWidth() * Integer.BYTES);
        SDL_SetTextureBlendMode(texture, SDLBlendMode.SDL_BLENDMODE_NONE);
        window.setTitle("Swell - no adapter");
        draw();
    }

    /** Handles an event. Returns false once the user has quit. */
    boolean step() {
        if (!SDL_WaitEventTimeout(event, WAIT_MILLIS)) {
            return !window.isDestroyed();
        }
        int type = event.type();
        if (type == SDL_EVENT_WINDOW_EXPOSED || type == SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED) {
            draw();
        }
        return type != SDL_EVENT_QUIT
                && !(type == SDL_EVENT_KEY_DOWN && event.key().scancode() == SDL_SCANCODE_ESCAPE);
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
        List<String> lines = WordUtils.wrap(reason, (int) (width / LETTER) - 2, "\n", true)
                .lines()
                .toList();
        float height = LINE * lines.size() + LINE;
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

    @Override
    public void close() {
        SDL_DestroyRenderer(renderer);
    }
}
