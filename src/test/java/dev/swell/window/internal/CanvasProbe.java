package dev.swell.window.internal;

import static org.lwjgl.sdl.SDLEvents.SDL_AddEventWatch;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_PushEvent;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_F6;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasOptions;
import dev.swell.canvas.Key;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.TextureFormat;
import org.lwjgl.sdl.SDL_Event;

/** A green canvas that prints its events, and draws a frame only when it must. Its title tells of the latest one. */
public final class CanvasProbe {
    static final int GREEN = 0x00bc00;
    static final int DRAG_STEPS = 5;

    private static final String SHADER = """
            @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                return vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);
            }
            @fragment fn shade() -> @location(0) vec4f { return vec4f(0, 0.503, 0, 1); }
            """;

    private static long frames;

    private CanvasProbe() {}

    public static void main(String[] arguments) {
        try (Canvas canvas = Canvas.open(new CanvasOptions().size(200, 100))) {
            RenderPipeline green = canvas.gpu().createRenderPipeline(SHADER, canvas.format());
            canvas.setAnimated(false);
            canvas.setTextInput(true);
            canvas.onEvent(event -> {
                if (!(event instanceof CanvasEvent.PointerMove)) {
                    System.out.println(event);
                }
            });
            canvas.onKey(Key.F3, () -> {
                canvas.setVsync(false);
                canvas.requestFrame();
            });
            canvas.onKey(Key.F7, () -> {
                throw new IllegalStateException("from a listener");
            });
            SDL_AddEventWatch((_, event) -> dragOnF6(SDL_Event.create(event)), 0);
            canvas.run(frame -> {
                frames++;
                frame.renderPass(pass -> pass.setPipeline(green).draw(3));
                int depthWidth = frame.attachment(TextureFormat.DEPTH32_FLOAT).width();
                canvas.setTitle("Swell - %s %s %s".formatted(depthWidth, frame.height(), canvas.hasVsync()));
            });
        }
    }

    /** Does what Windows and macOS do in a drag: stays inside SDL's call for events, and sends live expose events. */
    private static boolean dragOnF6(SDL_Event event) {
        if (event.type() == SDL_EVENT_KEY_DOWN && event.key().scancode() == SDL_SCANCODE_F6) {
            long before = frames;
            for (int step = 0; step < DRAG_STEPS; step++) {
                SDL_Event exposed = SDL_Event.create();
                exposed.window().type(SDL_EVENT_WINDOW_EXPOSED).data1(1);
                SDL_PushEvent(exposed);
            }
            System.out.println(frames - before + " frames in the drag");
        }
        return true;
    }
}
