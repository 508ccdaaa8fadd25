package dev.swell.water;

import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureUsage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * A camera, and the colour and depth that it has drawn, for {@link Water#draw}. Make one in each frame.
 *
 * <p>The projection is a perspective whose depth runs from 0 to 1, or from 1 to 0, and its far plane may be infinite.
 * Where nothing has been drawn the depth must be that of the far plane. A float colour texture gets linear light, and
 * any other gets the water tone-mapped. The two textures may be multisampled.
 */
public final class Scene {
    final Matrix4dc view;
    final Matrix4dc projection;
    final Texture color;
    final Texture depth;

    @Nullable
    Texture resolveTarget;

    @Nullable
    Texture mask;

    @Nullable
    ShadowMap shadow;

    final List<DryHulls.Placed> dryHulls = new ArrayList<>();

    /** Takes matrices of floats. */
    public Scene(Matrix4fc view, Matrix4fc projection, Texture color, Texture depth) {
        this(new Matrix4d(view), new Matrix4d(projection), color, depth);
    }

    /** Takes matrices of doubles, which keep a camera steady far from the origin. */
    public Scene(Matrix4dc view, Matrix4dc projection, Texture color, Texture depth) {
        this.view = new Matrix4d(view);
        this.projection = new Matrix4d(projection);
        this.color = color;
        this.depth = depth;
        require("colour", color, false);
        require("depth", depth, true);
        if (depth.sampleCount() != color.sampleCount()) {
            throw new IllegalArgumentException("the colour texture has %s samples and the depth texture %s"
                    .formatted(color.sampleCount(), depth.sampleCount()));
        }
    }

    /** {@return this} The multisampled colour is resolved into the texture at the end, such as a window's frame. */
    public Scene resolveTarget(Texture target) {
        resolveTarget = target;
        return this;
    }

    /**
     * {@return this} No water is drawn behind what is in a second depth texture, which keeps it out of open hulls. Draw
     * into it, with the same camera and one sample, a lid across each hull's opening.
     */
    public Scene mask(Texture lids) {
        require("mask", lids, true);
        if (lids.sampleCount() != 1) {
            throw new IllegalArgumentException("the mask texture must have one sample, and has " + lids.sampleCount());
        }
        if (lids.equals(depth)) {
            throw new IllegalArgumentException("the mask must be a texture of its own, and not the scene's depth");
        }
        mask = lids;
        return this;
    }

    /**
     * {@return this} No water is drawn inside a hull, and an eye that is in it stays in the air, below the waterline too.
     * Call it for each boat. The hull must enclose what you draw of the boat's inside.
     *
     * @param transform takes the hull's points, measured from its origin, to the world's, as {@link
     *     FloatingBody#transform} does
     */
    public Scene keepDry(Hull hull, Matrix4dc transform) {
        dryHulls.add(DryHulls.Placed.of(hull, transform));
        return this;
    }

    /**
     * {@return this} What is in a shadow map keeps the light of {@link Sky#towardSun} off the water, its foam and its
     * glitter. Its depth runs from 0 to 1 or from 1 to 0, and is that of the far plane where nothing has been drawn.
     *
     * @param map a depth texture with one sample, and a layer for each matrix
     * @param toClip the light's orthographic projection times its view. Give up to four cascades, the finest first
     */
    public Scene shadow(Texture map, Matrix4dc... toClip) {
        requireReadable("shadow", map, true);
        if (map.equals(depth)) {
            throw new IllegalArgumentException("the shadow must be a texture of its own, and not the scene's depth");
        }
        shadow = new ShadowMap(
                map, Arrays.stream(toClip).<Matrix4dc>map(Matrix4d::new).toList());
        return this;
    }

    private void require(String role, Texture texture, boolean ofDepth) {
        requireReadable(role, texture, ofDepth);
        if (texture.width() != color.width() || texture.height() != color.height()) {
            throw new IllegalArgumentException("the %s texture is %sx%s, and the colour texture %sx%s"
                    .formatted(role, texture.width(), texture.height(), color.width(), color.height()));
        }
    }

    private static void requireReadable(String role, Texture texture, boolean ofDepth) {
        if (texture.format().name().startsWith("DEPTH") != ofDepth
                || texture.format().name().endsWith("INT")) {
            throw new IllegalArgumentException("the " + role + " texture cannot have the format " + texture.format());
        }
        if (!texture.usage().contains(TextureUsage.TEXTURE_BINDING)) {
            throw new IllegalArgumentException("the water reads the " + role + " texture, so it needs the usage"
                    + " TEXTURE_BINDING. For a window, draw into a multisampled texture and use resolveTarget. On OpenGL"
                    + " a multisampled texture cannot be read, so use one sample there");
        }
    }
}
